#[test]
fn test_diagram_distances_not_matched_1() {
    use ix_topo::persistence::PersistenceDiagram;
    use ix_topo::persistence::bottleneck_distance;

    let why = "The bottleneck and Wasserstein distances do not look for the best matching";
    let first: Vec<(f64, f64)> = vec![(0.0, 1.0), (5.0, 6.0)];
    let second: Vec<(f64, f64)> = vec![(5.0, 6.0), (0.0, 1.0)];
    let pd1 = PersistenceDiagram { dimension: 0, pairs: first.clone() };
    let pd2 = PersistenceDiagram { dimension: 0, pairs: second.clone() };
    let answer = bottleneck_distance(&pd1, &pd2);
    let got = answer;
    assert!((got - 0.0).abs() <= 1e-09, "{why}: got {got:?}, expected 0 within 1e-09");
}

#[test]
fn test_diagram_distances_not_matched_2() {
    use ix_topo::persistence::PersistenceDiagram;
    use ix_topo::persistence::wasserstein_distance;

    let why = "The bottleneck and Wasserstein distances do not look for the best matching";
    let p: f64 = 1.0;
    let first: Vec<(f64, f64)> = vec![(0.0, 1.0)];
    let second: Vec<(f64, f64)> = vec![(10.0, 11.0)];
    let pd1 = PersistenceDiagram { dimension: 0, pairs: first.clone() };
    let pd2 = PersistenceDiagram { dimension: 0, pairs: second.clone() };
    let answer = wasserstein_distance(&pd1, &pd2, p);
    let got = answer;
    assert!((got - 1.0).abs() <= 1e-09, "{why}: got {got:?}, expected 1 within 1e-09");
}

#[test]
fn test_diagram_distances_not_matched_control_1() {
    use ix_topo::persistence::PersistenceDiagram;
    use ix_topo::persistence::bottleneck_distance;

    let why = "This was right before the fix";
    let first: Vec<(f64, f64)> = vec![(0.0, 4.0)];
    let second: Vec<(f64, f64)> = vec![(0.0, 5.0)];
    let pd1 = PersistenceDiagram { dimension: 0, pairs: first.clone() };
    let pd2 = PersistenceDiagram { dimension: 0, pairs: second.clone() };
    let answer = bottleneck_distance(&pd1, &pd2);
    let got = answer;
    assert!((got - 1.0).abs() <= 1e-09, "{why}: got {got:?}, expected 1 within 1e-09");
}
