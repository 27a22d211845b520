#[test]
fn test_stationary_stops_early_2() {
    use ix_agent::handlers::markov;
    use serde_json::json;

    let why = "`stationary_distribution` takes a small step for convergence (the stationary \
        distribution of a chain whose moves are rarer than 1e-10)";
    let params = json!({
        "transition_matrix": [[0.99999999999, 1e-11], [9e-11, 0.99999999991]],
        "steps": 1000000,
    });
    let answer = markov(params).expect(why);
    let stationary_distribution = answer["stationary_distribution"].as_array().unwrap().iter()
        .map(|entry| entry.as_f64().unwrap_or(f64::NAN))
        .collect::<Vec<_>>();
    assert_eq!(stationary_distribution.len(), 2, "{why}: wrong length");
    let expected = [0.9, 0.1];
    for (got, want) in stationary_distribution.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 0.001,
            "{why}: got {got:?}, expected {want:?} within 0.001, in {stationary_distribution:?}",
        );
    }
}
