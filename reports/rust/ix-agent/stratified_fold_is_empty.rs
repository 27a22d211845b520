#[test]
fn test_stratified_fold_is_empty_1() {
    use ix_agent::handlers::supervised;
    use serde_json::json;

    let why = "Cross-validation gives no mean accuracy when every class has fewer rows than \
        folds";
    let params = json!({
        "operation": "cross_validate",
        "model": "knn",
        "x_train": [[0], [1], [2], [3], [10], [11], [12], [13]],
        "y_train": [0, 0, 0, 0, 1, 1, 1, 1],
    });
    let answer = supervised(params).expect(why);
    let mean_accuracy = answer["mean_accuracy"].as_f64().unwrap_or(f64::NAN);
    let got = mean_accuracy;
    assert!((got - 1.0).abs() <= 1e-12, "{why}: got {got:?}, expected 1 within 1e-12");
}

#[test]
fn test_stratified_fold_is_empty_control_1() {
    use ix_agent::handlers::supervised;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({
        "operation": "cross_validate",
        "model": "knn",
        "x_train": [[0], [1], [2], [3], [10], [11], [12], [13]],
        "y_train": [0, 0, 0, 0, 1, 1, 1, 1],
        "k": 4,
    });
    let answer = supervised(params).expect(why);
    let mean_accuracy = answer["mean_accuracy"].as_f64().unwrap_or(f64::NAN);
    let got = mean_accuracy;
    assert!((got - 1.0).abs() <= 1e-12, "{why}: got {got:?}, expected 1 within 1e-12");
}
