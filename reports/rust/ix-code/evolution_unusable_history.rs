#[test]
#[cfg(feature = "physics")]
fn test_evolution_unusable_history_1() {
    use ix_code::physics::model_code_evolution;

    let why = "`model_code_evolution` calls a constant score, or a missing one, critical (a \
        model of the scores 100, 100)";
    let quality_history = [100.0, 100.0];
    let result = std::panic::catch_unwind(move || {
        model_code_evolution(&quality_history, 2)
    });
    // Read as text, so that this compiles whether or not the method returns a Result.
    let (outcome, text) = match result.map(|answer| format!("{answer:?}")) {
        Ok(text) if text.contains("Err(") => ("error", text),
        Ok(text) => ("ok", text),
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
    let result = std::panic::catch_unwind(move || {
        model_code_evolution(&quality_history, 2)
    });
    // Read as text, so that this compiles whether or not the method returns a Result.
    let (outcome, text) = match result.map(|answer| format!("{answer:?}")) {
        Ok(text) if text.contains("Err(") => ("error", text),
        Ok(text) => ("ok", text),
        Err(_) => ("panic", String::new()),
    };
    let expected = ["error"];
    assert!(
        expected.contains(&outcome),
        "{why}: expected {expected:?}, got {outcome} {text}",
    );
}
