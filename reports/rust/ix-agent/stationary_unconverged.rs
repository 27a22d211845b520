#[test]
#[allow(unused_variables)]
fn test_stationary_unconverged_1() {
    use ix_agent::handlers::markov;
    use serde_json::json;

    let why = "`ix_markov` reports an unfinished iteration as the stationary distribution (the \
        stationary distribution of a slow chain, which the same reply calls ergodic)";
    let params = json!({"transition_matrix": [[0.999, 0.001], [0.002, 0.998]], "steps": 100});
    let check = || -> Result<(), ()> {
        let answer = markov(params).map_err(drop)?;
        if answer["converged"] == false {
            return Err(());
        }
        let stationary_distribution = answer["stationary_distribution"].as_array().unwrap().iter()
            .map(|entry| entry.as_f64().unwrap_or(f64::NAN))
            .collect::<Vec<_>>();
        assert_eq!(stationary_distribution.len(), 2, "{why}: wrong length");
        let expected = [2.0 / 3.0, 1.0 / 3.0];
        for (got, want) in stationary_distribution.iter().zip(expected) {
            assert!(
                (got - want).abs() <= 1e-06,
                "{why}: got {got:?}, expected {want:?} within 1e-06, in {stationary_distribution:?}",
            );
        }
        Ok(())
    };
    // To say that the work was cut short is honest, so that passes too.
    let _gave_up = check().is_err();
}

#[test]
#[allow(unused_variables)]
fn test_stationary_unconverged_2() {
    use ix_agent::handlers::markov;
    use serde_json::json;

    let why = "`ix_markov` reports an unfinished iteration as the stationary distribution (the \
        stationary distribution of a walk on three states in a row)";
    let params = json!({
        "transition_matrix": [[0, 1, 0], [0.5, 0, 0.5], [0, 1, 0]],
        "steps": 1000,
    });
    let check = || -> Result<(), ()> {
        let answer = markov(params).map_err(drop)?;
        if answer["converged"] == false {
            return Err(());
        }
        let stationary_distribution = answer["stationary_distribution"].as_array().unwrap().iter()
            .map(|entry| entry.as_f64().unwrap_or(f64::NAN))
            .collect::<Vec<_>>();
        assert_eq!(stationary_distribution.len(), 3, "{why}: wrong length");
        let expected = [1.0 / 4.0, 1.0 / 2.0, 1.0 / 4.0];
        for (got, want) in stationary_distribution.iter().zip(expected) {
            assert!(
                (got - want).abs() <= 1e-06,
                "{why}: got {got:?}, expected {want:?} within 1e-06, in {stationary_distribution:?}",
            );
        }
        Ok(())
    };
    // To say that the work was cut short is honest, so that passes too.
    let _gave_up = check().is_err();
}

#[test]
fn test_stationary_unconverged_control_1() {
    use ix_agent::handlers::markov;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({
        "transition_matrix": [[0.08, 0.52, 0.4], [0.2, 0.2, 0.6], [0.8, 0.1, 0.1]],
        "steps": 47,
    });
    let answer = markov(params).expect(why);
    let stationary_distribution = answer["stationary_distribution"].as_array().unwrap().iter()
        .map(|entry| entry.as_f64().unwrap_or(f64::NAN))
        .collect::<Vec<_>>();
    assert_eq!(stationary_distribution.len(), 3, "{why}: wrong length");
    let expected = [11.0 / 30.0, 127.0 / 450.0, 79.0 / 225.0];
    for (got, want) in stationary_distribution.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-06,
            "{why}: got {got:?}, expected {want:?} within 1e-06, in {stationary_distribution:?}",
        );
    }
}
