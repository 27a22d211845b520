#[test]
fn test_schema_edges_panic_1() {
    use ix_agent::handlers::adversarial_fgsm;
    use serde_json::json;

    let why = "Thirteen tools panic on input that their schemas allow";
    let params = json!({"input": [1, 2], "gradient": [1, 2, 3], "epsilon": 0.1});
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let answer = adversarial_fgsm(params).map_err(refusal)?;
        let shown = answer.to_string();
        Ok(format!("{shown:?}"))
    };
    let (sender, receiver) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(std::panic::catch_unwind(attempt)).is_ok());
    let patience = std::time::Duration::from_secs(5);
    let Ok(result) = receiver.recv_timeout(patience) else {
        panic!("{why}: no answer within {patience:?}");
    };
    let (outcome, text) = match result {
        Ok(Ok(text)) => ("ok", text),
        Ok(Err(text)) => ("error", text),
        Err(_) => ("panic", String::new()),
    };
    let expected = ["error"];
    assert!(
        expected.contains(&outcome),
        "{why}: expected {expected:?}, got {outcome} {text}",
    );
}

#[test]
fn test_schema_edges_panic_2() {
    use ix_agent::handlers::random_forest;
    use serde_json::json;

    let why = "Thirteen tools panic on input that their schemas allow";
    let params = json!({"x_train": [[1], [2]], "x_test": [[1]], "y_train": []});
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let answer = random_forest(params).map_err(refusal)?;
        let shown = answer.to_string();
        Ok(format!("{shown:?}"))
    };
    let (sender, receiver) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(std::panic::catch_unwind(attempt)).is_ok());
    let patience = std::time::Duration::from_secs(5);
    let Ok(result) = receiver.recv_timeout(patience) else {
        panic!("{why}: no answer within {patience:?}");
    };
    let (outcome, text) = match result {
        Ok(Ok(text)) => ("ok", text),
        Ok(Err(text)) => ("error", text),
        Err(_) => ("panic", String::new()),
    };
    let expected = ["error"];
    assert!(
        expected.contains(&outcome),
        "{why}: expected {expected:?}, got {outcome} {text}",
    );
}

#[test]
fn test_schema_edges_panic_3() {
    use ix_agent::handlers::gradient_boosting;
    use serde_json::json;

    let why = "Thirteen tools panic on input that their schemas allow";
    let params = json!({"x_train": [[1], [2]], "x_test": [[1]], "y_train": []});
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let answer = gradient_boosting(params).map_err(refusal)?;
        let shown = answer.to_string();
        Ok(format!("{shown:?}"))
    };
    let (sender, receiver) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(std::panic::catch_unwind(attempt)).is_ok());
    let patience = std::time::Duration::from_secs(5);
    let Ok(result) = receiver.recv_timeout(patience) else {
        panic!("{why}: no answer within {patience:?}");
    };
    let (outcome, text) = match result {
        Ok(Ok(text)) => ("ok", text),
        Ok(Err(text)) => ("error", text),
        Err(_) => ("panic", String::new()),
    };
    let expected = ["error"];
    assert!(
        expected.contains(&outcome),
        "{why}: expected {expected:?}, got {outcome} {text}",
    );
}

#[test]
fn test_schema_edges_panic_4() {
    use ix_agent::handlers::nn_forward;
    use serde_json::json;

    let why = "Thirteen tools panic on input that their schemas allow";
    let params = json!({"operation": "mse_loss", "input": [[1, 2]], "target": [[1, 2, 3]]});
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let answer = nn_forward(params).map_err(refusal)?;
        let shown = answer.to_string();
        Ok(format!("{shown:?}"))
    };
    let (sender, receiver) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(std::panic::catch_unwind(attempt)).is_ok());
    let patience = std::time::Duration::from_secs(5);
    let Ok(result) = receiver.recv_timeout(patience) else {
        panic!("{why}: no answer within {patience:?}");
    };
    let (outcome, text) = match result {
        Ok(Ok(text)) => ("ok", text),
        Ok(Err(text)) => ("error", text),
        Err(_) => ("panic", String::new()),
    };
    let expected = ["error"];
    assert!(
        expected.contains(&outcome),
        "{why}: expected {expected:?}, got {outcome} {text}",
    );
}

#[test]
fn test_schema_edges_panic_5() {
    use ix_agent::handlers::sedenion;
    use serde_json::json;

    let why = "Thirteen tools panic on input that their schemas allow";
    let params = json!({"operation": "multiply", "a": [1, 2, 3], "b": [1, 2, 3]});
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let answer = sedenion(params).map_err(refusal)?;
        let shown = answer.to_string();
        Ok(format!("{shown:?}"))
    };
    let (sender, receiver) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(std::panic::catch_unwind(attempt)).is_ok());
    let patience = std::time::Duration::from_secs(5);
    let Ok(result) = receiver.recv_timeout(patience) else {
        panic!("{why}: no answer within {patience:?}");
    };
    let (outcome, text) = match result {
        Ok(Ok(text)) => ("ok", text),
        Ok(Err(text)) => ("error", text),
        Err(_) => ("panic", String::new()),
    };
    let expected = ["error"];
    assert!(
        expected.contains(&outcome),
        "{why}: expected {expected:?}, got {outcome} {text}",
    );
}

#[test]
fn test_schema_edges_panic_control_1() {
    use ix_agent::handlers::random_forest;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({"x_train": [[1], [2]], "x_test": [[1]], "y_train": [0, 1]});
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let answer = random_forest(params).map_err(refusal)?;
        let shown = answer.to_string();
        Ok(format!("{shown:?}"))
    };
    let (sender, receiver) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(std::panic::catch_unwind(attempt)).is_ok());
    let patience = std::time::Duration::from_secs(5);
    let Ok(result) = receiver.recv_timeout(patience) else {
        panic!("{why}: no answer within {patience:?}");
    };
    let (outcome, text) = match result {
        Ok(Ok(text)) => ("ok", text),
        Ok(Err(text)) => ("error", text),
        Err(_) => ("panic", String::new()),
    };
    let expected = ["ok"];
    assert!(
        expected.contains(&outcome),
        "{why}: expected {expected:?}, got {outcome} {text}",
    );
}
