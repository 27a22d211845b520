#[test]
fn test_kmeans_stops_early_in_small_units_1() {
    use ix_agent::handlers::kmeans;
    use serde_json::json;

    let why = "K-means stops as soon as its centroids move by less than 1e-5";
    let params = json!({
        "data": [
            [0],
            [1e-06],
            [2e-06],
            [8e-06],
            [9e-06],
            [1.5e-05],
            [1.9e-05],
            [2.5e-05],
        ],
        "k": 2,
    });
    let answer = kmeans(params).expect(why);
    let inertia = answer["inertia"].as_f64().unwrap_or(f64::NAN);
    let got = inertia;
    assert!((0.0..=1.21e-10).contains(&got), "{why}: got {got:?}, expected 0.0..=1.21e-10");
}

#[test]
fn test_kmeans_stops_early_in_small_units_control_1() {
    use ix_agent::handlers::kmeans;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({"data": [[1], [2], [8], [9]], "k": 2});
    let answer = kmeans(params).expect(why);
    let inertia = answer["inertia"].as_f64().unwrap_or(f64::NAN);
    let got = inertia;
    assert!((got - 1.0).abs() <= 1e-12, "{why}: got {got:?}, expected 1 within 1e-12");
}
