#[test]
fn test_game_tools_panic_1() {
    use ix_agent::handlers::game_nash;
    use serde_json::json;

    let why = "`ix_game_nash`, `ix_bandit` and `ix_evolution` panic on mismatched or empty \
        input";
    let params = json!({"payoff_a": [[1, 0], [0, 1]], "payoff_b": [[1, 0]]});
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let answer = game_nash(params).map_err(refusal)?;
        let shown = answer.to_string();
        Ok(format!("{shown:?}"))
    };
    let result = std::panic::catch_unwind(attempt);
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
fn test_game_tools_panic_2() {
    use ix_agent::handlers::bandit;
    use serde_json::json;

    let why = "`ix_game_nash`, `ix_bandit` and `ix_evolution` panic on mismatched or empty \
        input";
    let params = json!({"algorithm": "ucb1", "true_means": [], "rounds": 10});
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let answer = bandit(params).map_err(refusal)?;
        let shown = answer.to_string();
        Ok(format!("{shown:?}"))
    };
    let result = std::panic::catch_unwind(attempt);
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
fn test_game_tools_panic_3() {
    use ix_agent::handlers::evolution;
    use serde_json::json;

    let why = "`ix_game_nash`, `ix_bandit` and `ix_evolution` panic on mismatched or empty \
        input";
    let params = json!({
        "algorithm": "genetic",
        "function": "sphere",
        "dimensions": 2,
        "generations": 5,
        "population_size": 0,
    });
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let answer = evolution(params).map_err(refusal)?;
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
fn test_game_tools_panic_control_1() {
    use ix_agent::handlers::game_nash;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({"payoff_a": [[3, 0], [0, 2]], "payoff_b": [[2, 0], [0, 3]]});
    let answer = game_nash(params).expect(why);
    let count = answer["count"].as_u64().expect("a count") as usize;
    assert_eq!(count, 3, "{why}");
}

#[test]
fn test_game_tools_panic_control_2() {
    use ix_agent::handlers::bandit;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({"algorithm": "thompson", "true_means": [1, -1, -3], "rounds": 10000});
    let answer = bandit(params).expect(why);
    let arm_pulls = answer["arm_pulls"].as_array().expect("a list").iter().map(|item| item.as_u64().expect("a count") as usize).collect::<Vec<_>>();
    let arm_pulls = arm_pulls[0];
    let arm_pulls = arm_pulls as f64;
    let got = arm_pulls;
    assert!(
        (5000.0..=f64::INFINITY).contains(&got),
        "{why}: got {got:?}, expected 5000.0..=f64::INFINITY",
    );
}
