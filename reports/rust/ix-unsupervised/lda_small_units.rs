#[test]
#[allow(unused_variables)]
fn test_lda_small_units_1() {
    use ix_unsupervised::lda::LinearDiscriminantAnalysis;
    use ndarray::Array1;
    use ndarray::Array2;
    use ndarray::array;

    let why = "LDA finds the wrong axes for data in small units (the eigenvalue)";
    let n_components: usize = 1;
    let y: Vec<usize> = vec![0, 0, 1, 1];
    let x: Array2<f64> = array![[1e-06], [3e-06], [7e-06], [9e-06]];
    let mut answer = LinearDiscriminantAnalysis::new(n_components);
    let scores = answer.fit_transform(&x, &Array1::from(y.to_vec())).expect(why);
    let explained = answer.explained.as_ref().expect("a value").to_vec();
    let explained = explained[0];
    let got = explained;
    assert!((got - 9.0).abs() <= 1e-06, "{why}: got {got:?}, expected 9 within 1e-06");
}

#[test]
#[allow(unused_variables)]
fn test_lda_small_units_control_1() {
    use ix_unsupervised::lda::LinearDiscriminantAnalysis;
    use ndarray::Array1;
    use ndarray::Array2;
    use ndarray::array;

    let why = "This was right before the fix";
    let n_components: usize = 1;
    let y: Vec<usize> = vec![0, 0, 1, 1];
    let x: Array2<f64> = array![[1.0], [3.0], [7.0], [9.0]];
    let mut answer = LinearDiscriminantAnalysis::new(n_components);
    let scores = answer.fit_transform(&x, &Array1::from(y.to_vec())).expect(why);
    let explained = answer.explained.as_ref().expect("a value").to_vec();
    let explained = explained[0];
    let got = explained;
    assert!((got - 9.0).abs() <= 1e-06, "{why}: got {got:?}, expected 9 within 1e-06");
}
