#[test]
fn test_nash_misses_mixed_equilibria_1() {
    use ix_agent::handlers::game_nash;
    use serde_json::json;

    let why = "`ix_game_nash` finds no mixed equilibrium in a game larger than 2 \u{d7} 2 (the \
        number of equilibria of rock-paper-scissors)";
    let params = json!({
        "payoff_a": [[0, -1, 1], [1, 0, -1], [-1, 1, 0]],
        "payoff_b": [[0, 1, -1], [-1, 0, 1], [1, -1, 0]],
    });
    let answer = game_nash(params).expect(why);
    let count = answer["count"].as_u64().expect("a count") as usize;
    assert_eq!(count, 1, "{why}");
}

#[test]
fn test_nash_misses_mixed_equilibria_2() {
    use ix_agent::handlers::game_nash;
    use serde_json::json;

    let why = "`ix_game_nash` finds no mixed equilibrium in a game larger than 2 \u{d7} 2 (the \
        number of equilibria when both players gain by choosing alike)";
    let params = json!({
        "payoff_a": [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
        "payoff_b": [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
    });
    let answer = game_nash(params).expect(why);
    let count = answer["count"].as_u64().expect("a count") as usize;
    assert_eq!(count, 7, "{why}");
}

#[test]
fn test_nash_misses_mixed_equilibria_control_1() {
    use ix_agent::handlers::game_nash;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({"payoff_a": [[3, 0], [0, 2]], "payoff_b": [[2, 0], [0, 3]]});
    let answer = game_nash(params).expect(why);
    let count = answer["count"].as_u64().expect("a count") as usize;
    assert_eq!(count, 3, "{why}");
}

#[test]
fn test_nash_misses_mixed_equilibria_control_2() {
    use ix_agent::handlers::game_nash;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({"payoff_a": [[3, 0], [5, 1]], "payoff_b": [[3, 5], [0, 1]]});
    let answer = game_nash(params).expect(why);
    let count = answer["count"].as_u64().expect("a count") as usize;
    assert_eq!(count, 1, "{why}");
}
