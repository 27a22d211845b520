#[test]
#[cfg(feature = "physics")]
fn test_evolution_unusable_history_1() {
    use ix_code::physics::model_code_evolution;

    let why = "`model_code_evolution` calls a constant score, or a missing one, critical (a \
        model of the scores 100, 100)";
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

    let why = "`model_code_evolution` calls a constant score, or a missing one, critical (a \
        model of the scores 1, 2, NaN)";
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
