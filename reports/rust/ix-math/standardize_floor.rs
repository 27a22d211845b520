#[test]
fn test_standardize_floor_1() {
    use ix_math::linalg::standardize;
    use ndarray::Array2;
    use ndarray::array;

    let why = "`standardize` does not reach unit variance for values below 1e-12 (the last \
        standardised value)";
    let a: Array2<f64> = array![[1e-15], [2e-15], [3e-15]];
    let answer = standardize(&a);
    let normalized = answer.0.outer_iter().map(|row| row.to_vec()).collect::<Vec<_>>();
    let normalized = normalized[2][0];
    let got = normalized;
    assert!((0.99..=1.23).contains(&got), "{why}: got {got:?}, expected 0.99..=1.23");
}
