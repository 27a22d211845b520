#[test]
fn test_determinant_cancels_1() {
    use ix_math::linalg::determinant;
    use ndarray::Array2;
    use ndarray::array;

    let why = "`determinant` loses its digits when the entries share a large offset";
    let a: Array2<f64> = array![
        [1700000001.0, 1700000012.0, 1700000003.0],
        [1700000014.0, 1700000006.0, 1700000025.0],
        [1700000009.0, 1700000017.0, 1700000008.0],
    ];
    let answer = determinant(&a).expect(why);
    let got = answer;
    assert!(
        (got - 142800001531.0).abs() <= 10000000.0,
        "{why}: got {got:?}, expected 142800001531 within 10000000.0",
    );
}

#[test]
fn test_determinant_cancels_control_1() {
    use ix_math::linalg::determinant;
    use ndarray::Array2;
    use ndarray::array;

    let why = "This was right before the fix";
    let a: Array2<f64> = array![[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 10.0]];
    let answer = determinant(&a).expect(why);
    let got = answer;
    assert!((got + 3.0).abs() <= 1e-12, "{why}: got {got:?}, expected -3 within 1e-12");
}
