#[test]
#[cfg(feature = "physics")]
fn test_evolution_unusable_history_1() {
    use ix_code::physics::model_code_evolution;

    let why = "`model_code_evolution` takes a score that never changes for critical (a model \
        of the scores 100, 100)";
    let quality_history = [100.0, 100.0];
    let attempt = move || -> Result<String, String> {
        let answer = model_code_evolution(&quality_history, 2);
        let shown = answer.transition_matrix;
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
#[cfg(feature = "physics")]
fn test_evolution_unusable_history_2() {
    use ix_code::physics::model_code_evolution;

    let why = "`model_code_evolution` takes a score that never changes for critical (a model \
        of the scores 1, 2, NaN)";
    let quality_history = [1.0, 2.0, f64::NAN];
    let attempt = move || -> Result<String, String> {
        let answer = model_code_evolution(&quality_history, 2);
        let shown = answer.transition_matrix;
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
#[cfg(feature = "physics")]
fn test_evolution_unusable_history_control_1() {
    use ix_code::physics::model_code_evolution;

    let why = "This was right before the fix";
    let quality_history = [0.25, 0.95, 1.0, 0.045, 0.86, 0.6];
    let answer = model_code_evolution(&quality_history, 3);
    let steady_state = answer.steady_state;
    assert_eq!(steady_state.len(), 3, "{why}: wrong length");
    let expected = [0.25, 0.25, 0.5];
    for (got, want) in steady_state.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-06,
            "{why}: got {got:?}, expected {want:?} within 1e-06, in {steady_state:?}",
        );
    }
}

#[test]
#[cfg(feature = "physics")]
fn test_evolution_unusable_history_control_2() {
    use ix_code::physics::model_code_evolution;

    let why = "This was right before the fix";
    let quality_history = [0.25, 0.95, 1.0, 0.045, 0.86, 0.6];
    let answer = model_code_evolution(&quality_history, 3);
    let mean_time_to_critical = answer.mean_time_to_critical;
    let got = mean_time_to_critical;
    assert!((got - 3.0).abs() <= 0.9, "{why}: got {got:?}, expected 3 within 0.9");
}
