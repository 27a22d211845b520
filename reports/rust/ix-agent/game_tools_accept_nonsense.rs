#[test]
fn test_game_tools_accept_nonsense_1() {
    use ix_agent::handlers::grammar_weights;
    use serde_json::json;

    let why = "The grammar tools and `ix_bandit` answer for numbers and names that mean \
        nothing";
    let params = json!({
        "rules": [{"id": "a"}],
        "observation": {"rule_id": "A", "success": true},
    });
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let answer = grammar_weights(params).map_err(refusal)?;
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
fn test_game_tools_accept_nonsense_3() {
    use ix_agent::handlers::grammar_weights;
    use serde_json::json;

    let why = "The grammar tools and `ix_bandit` answer for numbers and names that mean \
        nothing";
    let params = json!({"rules": [{"id": "a", "alpha": 0, "beta": 0}, {"id": "b"}]});
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let answer = grammar_weights(params).map_err(refusal)?;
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
fn test_game_tools_accept_nonsense_4() {
    use ix_agent::handlers::grammar_weights;
    use serde_json::json;

    let why = "The grammar tools and `ix_bandit` answer for numbers and names that mean \
        nothing";
    let params = json!({"rules": [{"id": "a", "alpha": -3, "beta": 1}, {"id": "b"}]});
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let answer = grammar_weights(params).map_err(refusal)?;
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
fn test_game_tools_accept_nonsense_5() {
    use ix_agent::handlers::bandit;
    use serde_json::json;

    let why = "The grammar tools and `ix_bandit` answer for numbers and names that mean \
        nothing";
    let params = json!({
        "algorithm": "epsilon_greedy",
        "true_means": [1, 2],
        "rounds": 100,
        "epsilon": 10,
    });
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
fn test_game_tools_accept_nonsense_control_2() {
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
