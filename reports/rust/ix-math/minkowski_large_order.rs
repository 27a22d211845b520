#[test]
fn test_minkowski_large_order_1() {
    use ix_math::distance::minkowski;
    use ndarray::Array1;
    use ndarray::array;

    let why = "`minkowski` gives 1 for the order infinity, and infinity or 0 for a large \
        order";
    let p: f64 = 100.0;
    let a: Array1<f64> = array![0.0, 0.0];
    let b: Array1<f64> = array![3000.0, 4000.0];
    let answer = minkowski(&a, &b, p).expect(why);
    let got = answer;
    assert!((got - 4000.0).abs() <= 1e-06, "{why}: got {got:?}, expected 4000 within 1e-06");
}

#[test]
fn test_minkowski_large_order_control_1() {
    use ix_math::distance::minkowski;
    use ndarray::Array1;
    use ndarray::array;

    let why = "This was right before the fix";
    let p: f64 = 2.0;
    let a: Array1<f64> = array![0.0, 0.0];
    let b: Array1<f64> = array![3.0, 4.0];
    let answer = minkowski(&a, &b, p).expect(why);
    let got = answer;
    assert!((got - 5.0).abs() <= 1e-12, "{why}: got {got:?}, expected 5 within 1e-12");
}

#[test]
fn test_minkowski_large_order_control_2() {
    use ix_math::distance::minkowski;
    use ndarray::Array1;
    use ndarray::array;

    let why = "This was right before the fix";
    let p: f64 = 3.0;
    let a: Array1<f64> = array![3.0, 4.0];
    let b: Array1<f64> = array![3.0, 4.0];
    let answer = minkowski(&a, &b, p).expect(why);
    let got = answer;
    assert_eq!(got, 0.0, "{why}");
}
