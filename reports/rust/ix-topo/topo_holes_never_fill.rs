#[test]
fn test_topo_holes_never_fill_3() {
    use ix_topo::pointcloud::betti_at_radius;

    let why = "`ix_topo` counts holes that are not there, in the highest dimension asked for";
    let max_dim: usize = 1;
    let radius: f64 = 2.0;
    let points: Vec<Vec<f64>> = vec![vec![0.0, 0.0], vec![1.0, 0.0], vec![0.0, 1.0]];
    let answer = betti_at_radius(&points, max_dim, radius);
    let value = answer.to_vec();
    assert_eq!(value, [1, 0], "{why}");
}

#[test]
fn test_topo_holes_never_fill_control_1() {
    use ix_topo::pointcloud::betti_at_radius;

    let why = "This was right before the fix";
    let max_dim: usize = 1;
    let radius: f64 = 1.2;
    let points: Vec<Vec<f64>> = vec![vec![0.0, 0.0], vec![1.0, 0.0], vec![1.0, 1.0], vec![0.0, 1.0]];
    let answer = betti_at_radius(&points, max_dim, radius);
    let value = answer.to_vec();
    assert_eq!(value, [1, 1], "{why}");
}
