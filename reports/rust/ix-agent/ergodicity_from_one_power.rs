#[test]
fn test_ergodicity_from_one_power_1() {
    use ix_agent::handlers::markov;
    use serde_json::json;

    let why = "`is_ergodic` is false for ergodic chains with a rare state or a long way round \
        (whether a queue of five states that is rarely full is ergodic)";
    let params = json!({
        "transition_matrix": [
            [0.999, 0.001, 0, 0, 0],
            [0.5, 0.499, 0.001, 0, 0],
            [0, 0.5, 0.499, 0.001, 0],
            [0, 0, 0.5, 0.499, 0.001],
            [0, 0, 0, 0.5, 0.5],
        ],
        "steps": 100,
    });
    let answer = markov(params).expect(why);
    let is_ergodic = answer["is_ergodic"].as_bool().unwrap();
    assert!(is_ergodic, "{why}: got {is_ergodic}, expected true");
}
