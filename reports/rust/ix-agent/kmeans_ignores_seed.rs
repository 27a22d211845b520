#[test]
fn test_kmeans_ignores_seed_1() {
    use ix_agent::handlers::kmeans;
    use serde_json::json;

    let why = "`ix_kmeans` ignores its `seed`";
    let params = json!({"data": [[0, 0], [0, 1], [4, 0], [4, 1]], "k": 2, "seed": 3});
    let answer = kmeans(params).expect(why);
    let inertia = answer["inertia"].as_f64().unwrap_or(f64::NAN);
    let got = inertia;
    assert!((got - 16.0).abs() <= 1e-12, "{why}: got {got:?}, expected 16 within 1e-12");
}

#[test]
fn test_kmeans_ignores_seed_control_2() {
    use ix_agent::handlers::kmeans;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({"data": [[1], [2], [8], [9]], "k": 2});
    let answer = kmeans(params).expect(why);
    let inertia = answer["inertia"].as_f64().unwrap_or(f64::NAN);
    let got = inertia;
    assert!((got - 1.0).abs() <= 1e-12, "{why}: got {got:?}, expected 1 within 1e-12");
}
