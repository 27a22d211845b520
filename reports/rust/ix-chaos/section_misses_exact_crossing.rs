#[test]
fn test_section_misses_exact_crossing_1() {
    use ix_chaos::attractors::State3D;
    use ix_chaos::poincare_map::poincare_section;

    let why = "`poincare_section` misses a crossing when a sample lies exactly on the plane \
        (the times at which the path (\u{2212}1, 0, 1) crosses 0)";
    let axis_value: f64 = 0.0;
    let positive_only: bool = false;
    let xs: Vec<f64> = vec![-1.0, 0.0, 1.0];
    let path: Vec<State3D> = xs.iter().map(|&x| State3D { x, y: 0.0, z: 0.0 }).collect();
    let crossings = poincare_section(&path, 1.0, 0, axis_value, positive_only);
    let answer: Vec<f64> = crossings.iter().map(|crossing| crossing.time).collect();
    let value = answer.to_vec();
    assert_eq!(value.len(), 1, "{why}: wrong length");
    let expected = [1.0];
    for (got, want) in value.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-09,
            "{why}: got {got:?}, expected {want:?} within 1e-09, in {value:?}",
        );
    }
}

#[test]
fn test_section_misses_exact_crossing_control_1() {
    use ix_chaos::attractors::State3D;
    use ix_chaos::poincare_map::poincare_section;

    let why = "This was right before the fix";
    let axis_value: f64 = 0.0;
    let positive_only: bool = false;
    let xs: Vec<f64> = vec![-1.0, 1.0];
    let path: Vec<State3D> = xs.iter().map(|&x| State3D { x, y: 0.0, z: 0.0 }).collect();
    let crossings = poincare_section(&path, 1.0, 0, axis_value, positive_only);
    let answer: Vec<f64> = crossings.iter().map(|crossing| crossing.time).collect();
    let value = answer.to_vec();
    assert_eq!(value.len(), 1, "{why}: wrong length");
    let expected = [0.5];
    for (got, want) in value.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-09,
            "{why}: got {got:?}, expected {want:?} within 1e-09, in {value:?}",
        );
    }
}
