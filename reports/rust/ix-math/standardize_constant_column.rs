#[test]
fn test_standardize_constant_column_1() {
    use ix_math::linalg::standardize;
    use ndarray::Array2;
    use ndarray::array;

    let why = "`standardize` can turn a constant column into a column of ones (the first \
        standardised value)";
    let a: Array2<f64> = array![
        [1000000.1],
        [1000000.1],
        [1000000.1],
        [1000000.1],
        [1000000.1],
        [1000000.1],
        [1000000.1],
    ];
    let answer = standardize(&a);
    let normalized = answer.0.outer_iter().map(|row| row.to_vec()).collect::<Vec<_>>();
    let normalized = normalized[0][0];
    let got = normalized;
    assert!((got - 0.0).abs() <= 1e-06, "{why}: got {got:?}, expected 0 within 1e-06");
}
