#[test]
#[cfg(feature = "physics")]
fn test_evolution_estimates_unfinished_1() {
    use ix_code::physics::model_code_evolution;

    let why = "`model_code_evolution` cuts both of its estimates short at 1,000 steps (the \
        fitted chain's mean time to the lowest bin, after the scores 0, 1, 1)";
    let quality_history = [0.0, 1.0, 1.0];
    let answer = model_code_evolution(&quality_history, 2);
    let mean_time_to_critical = answer.mean_time_to_critical;
    let got = mean_time_to_critical;
    assert!(
        (got - 1000002.0).abs() <= 350000.0,
        "{why}: got {got:?}, expected 1000002 within 350000.0",
    );
}

#[test]
#[cfg(feature = "physics")]
fn test_evolution_estimates_unfinished_2() {
    use ix_code::physics::model_code_evolution;

    let why = "`model_code_evolution` cuts both of its estimates short at 1,000 steps (the \
        steady state fitted to the scores 2, 1, 0, 1)";
    let quality_history = [2.0, 1.0, 0.0, 1.0];
    let answer = model_code_evolution(&quality_history, 3);
    let steady_state = answer.steady_state;
    assert_eq!(steady_state.len(), 3, "{why}: wrong length");
    let expected = [0.5, 0.5, 0.0];
    for (got, want) in steady_state.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-05,
            "{why}: got {got:?}, expected {want:?} within 1e-05, in {steady_state:?}",
        );
    }
}

#[test]
#[cfg(feature = "physics")]
fn test_evolution_estimates_unfinished_control_1() {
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
fn test_evolution_estimates_unfinished_control_2() {
    use ix_code::physics::model_code_evolution;

    let why = "This was right before the fix";
    let quality_history = [0.25, 0.95, 1.0, 0.045, 0.86, 0.6];
    let answer = model_code_evolution(&quality_history, 3);
    let mean_time_to_critical = answer.mean_time_to_critical;
    let got = mean_time_to_critical;
    assert!((got - 3.0).abs() <= 0.9, "{why}: got {got:?}, expected 3 within 0.9");
}
