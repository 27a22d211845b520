#[test]
fn test_kmeans_empty_cluster_at_origin_1() {
    use ix_agent::handlers::kmeans;
    use serde_json::json;

    let why = "K-means moves the centroid of an empty cluster to the origin";
    let params = json!({"data": [[10], [10], [14], [14]], "k": 3});
    let answer = kmeans(params).expect(why);
    let centroids = answer["centroids"].as_array().expect("a list").iter().map(|item| item.as_array().expect("a list").iter().map(|item| item.as_f64().unwrap_or(f64::NAN)).collect::<Vec<_>>()).collect::<Vec<_>>();
    assert!(!centroids.is_empty(), "{why}: got nothing");
    for &got in centroids.iter().flatten() {
        assert!((10.0..=14.0).contains(&got), "{why}: got {got:?}, expected 10.0..=14.0");
    }
}

#[test]
fn test_kmeans_empty_cluster_at_origin_control_1() {
    use ix_agent::handlers::kmeans;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({"data": [[1], [2], [8], [9]], "k": 2});
    let answer = kmeans(params).expect(why);
    let inertia = answer["inertia"].as_f64().unwrap_or(f64::NAN);
    let got = inertia;
    assert!((got - 1.0).abs() <= 1e-12, "{why}: got {got:?}, expected 1 within 1e-12");
}
