#[test]
fn test_lines_in_small_units_1() {
    use ix_rotation::plucker::PluckerLine;

    let why = "`closest_distance` takes lines in small units for parallel";
    let a: Vec<f64> = vec![0.0, 0.0, 0.0];
    let b: Vec<f64> = vec![1e-07, 0.0, 0.0];
    let c: Vec<f64> = vec![1e-07, 0.0, 0.0];
    let d: Vec<f64> = vec![0.0, 1e-07, 0.0];
    let first = PluckerLine::from_two_points([a[0], a[1], a[2]], [b[0], b[1], b[2]]);
    let second = PluckerLine::from_two_points([c[0], c[1], c[2]], [d[0], d[1], d[2]]);
    let answer = PluckerLine::closest_distance(&first, &second);
    let got = answer;
    assert!((got - 0.0).abs() <= 1e-15, "{why}: got {got:?}, expected 0 within 1e-15");
}

#[test]
fn test_lines_in_small_units_control_1() {
    use ix_rotation::plucker::PluckerLine;

    let why = "This was right before the fix";
    let a: Vec<f64> = vec![0.0, 0.0, 0.0];
    let b: Vec<f64> = vec![1.0, 0.0, 0.0];
    let c: Vec<f64> = vec![0.0, 1.0, 0.0];
    let d: Vec<f64> = vec![2.0, 1.0, 0.0];
    let first = PluckerLine::from_two_points([a[0], a[1], a[2]], [b[0], b[1], b[2]]);
    let second = PluckerLine::from_two_points([c[0], c[1], c[2]], [d[0], d[1], d[2]]);
    let answer = PluckerLine::closest_distance(&first, &second);
    let got = answer;
    assert!((got - 1.0).abs() <= 1e-09, "{why}: got {got:?}, expected 1 within 1e-09");
}
