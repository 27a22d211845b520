#[test]
#[allow(unused_variables)]
fn test_saved_model_cannot_predict_1() {
    use ix_agent::handlers::ml_pipeline;
    use ix_agent::handlers::ml_predict;
    use serde_json::Value;
    use serde_json::from_value;
    use serde_json::json;

    let why = "`ix_ml_pipeline` reports as saved a model that `ix_ml_predict` cannot use (the \
        saved model's classes for its own ten rows)";
    let normalize: bool = false;
    let pca_components: usize = 0;
    let model: String = "knn".to_string();
    let task: String = "classify".to_string();
    let table: Vec<Vec<f64>> = vec![
        vec![100.0, 100.0, 0.0],
        vec![101.0, 101.1, 0.0],
        vec![102.0, 102.2, 0.0],
        vec![103.0, 103.0, 0.0],
        vec![104.0, 104.1, 0.0],
        vec![115.0, 115.2, 1.0],
        vec![116.0, 116.0, 1.0],
        vec![117.0, 117.1, 1.0],
        vec![118.0, 118.2, 1.0],
        vec![119.0, 119.0, 1.0],
    ];
    let key: String = "model".to_string();
    let width = table.first().map_or(1, Vec::len) - usize::from(model != "kmeans");
    let target = (model != "kmeans").then_some(width);
    let settings = json!({
        "source": {"type": "inline", "data": table, "target_column": target},
        "preprocess": {"normalize": normalize, "pca_components": pca_components},
        "model": model, "task": task, "return_predictions": true,
        "persist": true, "persist_key": key,
    });
    let run = ml_pipeline(settings).expect(why);
    let rows: Vec<&[f64]> = table.iter().map(|row| &row[..width]).collect();
    let request = json!({"persist_key": key, "data": rows});
    let is_usable = ix_agent::handlers::ml_predict(request.clone()).is_ok();
    let reply = if is_usable { ml_predict(request).expect(why) } else { Value::Null };
    let held_out: Vec<f64> = from_value(run["predictions"].clone()).unwrap_or_default();
    let predictions: Vec<f64> = from_value(reply["predictions"].clone()).unwrap_or_default();
    let fields = ["persist_key", "algorithm", "n_samples"].map(|key| reply[key].to_string());
    let echoes: Vec<String> = [&[run["persisted"].to_string()], &fields[..]].concat();
    let predictions = predictions.to_vec();
    assert_eq!(predictions.len(), 10, "{why}: wrong length");
    let expected = [0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0];
    for (got, want) in predictions.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 0.0,
            "{why}: got {got:?}, expected {want:?} within 0.0, in {predictions:?}",
        );
    }
}

#[test]
#[allow(unused_variables)]
fn test_saved_model_cannot_predict_control_1() {
    use ix_agent::handlers::ml_pipeline;
    use ix_agent::handlers::ml_predict;
    use serde_json::Value;
    use serde_json::from_value;
    use serde_json::json;

    let why = "This was right before the fix";
    let normalize: bool = false;
    let pca_components: usize = 0;
    let model: String = "decision_tree".to_string();
    let task: String = "classify".to_string();
    let table: Vec<Vec<f64>> = vec![
        vec![100.0, 100.0, 0.0],
        vec![101.0, 101.1, 0.0],
        vec![102.0, 102.2, 0.0],
        vec![103.0, 103.0, 0.0],
        vec![104.0, 104.1, 0.0],
        vec![115.0, 115.2, 1.0],
        vec![116.0, 116.0, 1.0],
        vec![117.0, 117.1, 1.0],
        vec![118.0, 118.2, 1.0],
        vec![119.0, 119.0, 1.0],
    ];
    let key: String = "model".to_string();
    let width = table.first().map_or(1, Vec::len) - usize::from(model != "kmeans");
    let target = (model != "kmeans").then_some(width);
    let settings = json!({
        "source": {"type": "inline", "data": table, "target_column": target},
        "preprocess": {"normalize": normalize, "pca_components": pca_components},
        "model": model, "task": task, "return_predictions": true,
        "persist": true, "persist_key": key,
    });
    let run = ml_pipeline(settings).expect(why);
    let rows: Vec<&[f64]> = table.iter().map(|row| &row[..width]).collect();
    let request = json!({"persist_key": key, "data": rows});
    let is_usable = ix_agent::handlers::ml_predict(request.clone()).is_ok();
    let reply = if is_usable { ml_predict(request).expect(why) } else { Value::Null };
    let held_out: Vec<f64> = from_value(run["predictions"].clone()).unwrap_or_default();
    let predictions: Vec<f64> = from_value(reply["predictions"].clone()).unwrap_or_default();
    let fields = ["persist_key", "algorithm", "n_samples"].map(|key| reply[key].to_string());
    let echoes: Vec<String> = [&[run["persisted"].to_string()], &fields[..]].concat();
    let predictions = predictions.to_vec();
    assert_eq!(predictions.len(), 10, "{why}: wrong length");
    let expected = [0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0];
    for (got, want) in predictions.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 0.0,
            "{why}: got {got:?}, expected {want:?} within 0.0, in {predictions:?}",
        );
    }
}
