#[test]
#[allow(unused_variables)]
fn test_scaler_divides_by_rounding_error_1() {
    use ix_math::preprocessing::StandardScaler;
    use ndarray::Array2;
    use ndarray::array;

    let why = "`StandardScaler` divides a constant column by its rounding error (the scaled \
        value of 0.2)";
    let x: Array2<f64> = array![[0.1], [0.1], [0.1]];
    let new_rows: Array2<f64> = array![[0.2]];
    let fitted = StandardScaler::fit_transform(&x).expect(why);
    let answer: StandardScaler = fitted.0;
    let scaled: Array2<f64> = fitted.1;
    let new_scaled = answer.transform(&new_rows);
    let new_unscaled = answer.inverse_transform(&new_rows);
    let new_scaled = new_scaled.outer_iter().map(|row| row.to_vec()).collect::<Vec<_>>();
    let new_scaled = new_scaled[0][0];
    let got = new_scaled;
    assert!((got - 0.1).abs() <= 1e-09, "{why}: got {got:?}, expected 0.1 within 1e-09");
}

#[test]
#[allow(unused_variables)]
fn test_scaler_divides_by_rounding_error_control_1() {
    use ix_math::preprocessing::StandardScaler;
    use ndarray::Array2;
    use ndarray::array;

    let why = "This was right before the fix";
    let x: Array2<f64> = array![[1e-20], [3e-20]];
    let new_rows: Array2<f64> = array![[4e-20]];
    let fitted = StandardScaler::fit_transform(&x).expect(why);
    let answer: StandardScaler = fitted.0;
    let scaled: Array2<f64> = fitted.1;
    let new_scaled = answer.transform(&new_rows);
    let new_unscaled = answer.inverse_transform(&new_rows);
    let new_scaled = new_scaled.outer_iter().map(|row| row.to_vec()).collect::<Vec<_>>();
    let new_scaled = new_scaled[0][0];
    let got = new_scaled;
    assert!((got - 2.0).abs() <= 1e-09, "{why}: got {got:?}, expected 2 within 1e-09");
}
