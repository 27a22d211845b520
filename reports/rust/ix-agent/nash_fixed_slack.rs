#[test]
fn test_nash_fixed_slack_1() {
    use ix_agent::handlers::game_nash;
    use serde_json::json;

    let why = "`ix_game_nash` drops or invents equilibria when the payoffs are very large or \
        very small (the number of equilibria)";
    let params = json!({
        "payoff_a": [[2000000000.0, 0], [0, 8000000000.0]],
        "payoff_b": [[-2000000000.0, 0], [0, -8000000000.0]],
    });
    let answer = game_nash(params).expect(why);
    let count = answer["count"].as_u64().expect("a count") as usize;
    assert_eq!(count, 1, "{why}");
}

#[test]
fn test_nash_fixed_slack_2() {
    use ix_agent::handlers::game_nash;
    use serde_json::json;

    let why = "`ix_game_nash` drops or invents equilibria when the payoffs are very large or \
        very small (the number of equilibria of a prisoner's dilemma)";
    let params = json!({
        "payoff_a": [[3e-11, 0], [5e-11, 1e-11]],
        "payoff_b": [[3e-11, 5e-11], [0, 1e-11]],
    });
    let answer = game_nash(params).expect(why);
    let count = answer["count"].as_u64().expect("a count") as usize;
    assert_eq!(count, 1, "{why}");
}

#[test]
fn test_nash_fixed_slack_control_1() {
    use ix_agent::handlers::game_nash;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({"payoff_a": [[2, 0], [0, 8]], "payoff_b": [[-2, 0], [0, -8]]});
    let answer = game_nash(params).expect(why);
    let count = answer["count"].as_u64().expect("a count") as usize;
    assert_eq!(count, 1, "{why}");
}

#[test]
fn test_nash_fixed_slack_control_2() {
    use ix_agent::handlers::game_nash;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({"payoff_a": [[3, 0], [5, 1]], "payoff_b": [[3, 5], [0, 1]]});
    let answer = game_nash(params).expect(why);
    let count = answer["count"].as_u64().expect("a count") as usize;
    assert_eq!(count, 1, "{why}");
}
