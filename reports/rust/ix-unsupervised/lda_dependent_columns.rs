#[test]
#[allow(unused_variables)]
fn test_lda_dependent_columns_1() {
    use ix_unsupervised::lda::LinearDiscriminantAnalysis;
    use ndarray::Array1;
    use ndarray::Array2;
    use ndarray::array;

    let why = "LDA misjudges or refuses a table with a total column (the eigenvalue)";
    let n_components: usize = 1;
    let y: Vec<usize> = vec![0, 0, 0, 1, 1, 1];
    let x: Array2<f64> = array![
        [200.0, 500.0, 700.0],
        [200.0, 300.0, 500.0],
        [900.0, 800.0, 1700.0],
        [400.0, 800.0, 1200.0],
        [700.0, 100.0, 800.0],
        [300.0, 800.0, 1100.0],
    ];
    let mut answer = LinearDiscriminantAnalysis::new(n_components);
    let scores = answer.fit_transform(&x, &Array1::from(y.to_vec())).expect(why);
    let explained = answer.explained.as_ref().expect("a value").to_vec();
    let explained = explained[0];
    let got = explained;
    assert!(
        (got - 0.0073149).abs() <= 1e-06,
        "{why}: got {got:?}, expected 0.0073149 within 1e-06",
    );
}

#[test]
#[allow(unused_variables)]
fn test_lda_dependent_columns_2() {
    use ix_unsupervised::lda::LinearDiscriminantAnalysis;
    use ndarray::Array1;
    use ndarray::Array2;
    use ndarray::array;

    let why = "LDA misjudges or refuses a table with a total column";
    let n_components: usize = 1;
    let y: Vec<usize> = vec![0, 0, 0, 1, 1, 1];
    let x: Array2<f64> = array![
        [1800.0, 5400.0, 7200.0],
        [5800.0, 5300.0, 11100.0],
        [100.0, 4800.0, 4900.0],
        [3300.0, 5600.0, 8900.0],
        [5500.0, 2000.0, 7500.0],
        [3300.0, 2300.0, 5600.0],
    ];
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let mut answer = LinearDiscriminantAnalysis::new(n_components);
        let scores = answer.fit_transform(&x, &Array1::from(y.to_vec())).map_err(refusal)?;
        let shown = answer.components.as_ref().expect("a value").outer_iter().map(|row| row.to_vec()).collect::<Vec<_>>();
        Ok(format!("{shown:?}"))
    };
    let result = std::panic::catch_unwind(attempt);
    let (outcome, text) = match result {
        Ok(Ok(text)) => ("ok", text),
        Ok(Err(text)) => ("error", text),
        Err(_) => ("panic", String::new()),
    };
    let expected = ["ok"];
    assert!(
        expected.contains(&outcome),
        "{why}: expected {expected:?}, got {outcome} {text}",
    );
}

#[test]
#[allow(unused_variables)]
fn test_lda_dependent_columns_control_1() {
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
