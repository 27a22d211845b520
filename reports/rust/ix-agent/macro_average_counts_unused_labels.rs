#[test]
fn test_macro_average_counts_unused_labels_1() {
    use ix_agent::handlers::ml_pipeline;
    use serde_json::json;

    let why = "`ix_ml_pipeline` gives perfect predictions an F1 of 2/3 when the labels are 1 \
        and 2";
    let params = json!({
        "model": "decision_tree",
        "split": {"seed": 0},
        "return_predictions": true,
        "source": {
            "type": "inline",
            "data": [
                [0, 1],
                [1, 1],
                [2, 1],
                [3, 1],
                [4, 1],
                [20, 2],
                [21, 2],
                [22, 2],
                [23, 2],
                [24, 2],
            ],
            "target_column": 1,
        },
    });
    let answer = ml_pipeline(params).expect(why);
    let f1 = answer["metrics"]["f1"].as_f64().unwrap_or(f64::NAN);
    let got = f1;
    assert!((got - 1.0).abs() <= 1e-12, "{why}: got {got:?}, expected 1 within 1e-12");
}

#[test]
fn test_macro_average_counts_unused_labels_control_1() {
    use ix_agent::handlers::ml_pipeline;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({
        "model": "decision_tree",
        "split": {"seed": 0},
        "return_predictions": true,
        "source": {
            "type": "inline",
            "data": [
                [100, 100, 0],
                [101, 101.1, 0],
                [102, 102.2, 0],
                [103, 103, 0],
                [104, 104.1, 0],
                [115, 115.2, 1],
                [116, 116, 1],
                [117, 117.1, 1],
                [118, 118.2, 1],
                [119, 119, 1],
            ],
            "target_column": 2,
        },
    });
    let answer = ml_pipeline(params).expect(why);
    let f1 = answer["metrics"]["f1"].as_f64().unwrap_or(f64::NAN);
    let got = f1;
    assert!((got - 1.0).abs() <= 1e-12, "{why}: got {got:?}, expected 1 within 1e-12");
}
