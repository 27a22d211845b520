#[test]
#[cfg(feature = "physics")]
fn test_stationary_unconverged_3() {
    use ix_code::physics::model_code_evolution;

    let why = "`ix_markov` reports an unfinished iteration as the stationary distribution (the \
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
fn test_stationary_unconverged_control_2() {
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
