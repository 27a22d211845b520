#[test]
fn test_thompson_sticks_to_first_arm_1() {
    use ix_agent::handlers::bandit;
    use serde_json::json;

    let why = "`ix_bandit`'s Thompson sampling keeps the first arm that it tries, if that pays \
        well (the number of pulls of the best arm)";
    let params = json!({"algorithm": "thompson", "true_means": [10, 8, 6], "rounds": 10000});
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

#[test]
fn test_thompson_sticks_to_first_arm_control_1() {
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
