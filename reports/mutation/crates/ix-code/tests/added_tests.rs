#[test]
#[cfg(feature = "physics")]
fn test_the_chain_fitted_to_two_bins() {
    use ix_code::physics::model_code_evolution;

    let why = "the chain fitted to two bins";
    let quality_history = [1.0, 7.0, 7.0, 3.0, 7.0, 3.0];
    let answer = model_code_evolution(&quality_history, 2);
    let transition_matrix = answer.transition_matrix;
    assert_eq!(transition_matrix.len(), 2, "{why}: wrong length");
    assert_eq!(transition_matrix[0].len(), 2, "{why}: wrong length");
    let expected = [
        [4.999995000005e-07, 0.9999995000005],
        [0.6666665555556296, 0.33333344444437035],
    ];
    for (got, want) in transition_matrix.concat().iter().zip(expected.concat()) {
        assert!(
            (got - want).abs() <= 0.0001,
            "{why}: got {got:?}, expected {want:?} within 0.0001, in {transition_matrix:?}",
        );
    }
    let states = answer.states;
    assert_eq!(states.len(), 3, "{why}: wrong length");
    let expected = [1.0, 4.0, 7.0];
    for (got, want) in states.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 0.0001,
            "{why}: got {got:?}, expected {want:?} within 0.0001, in {states:?}",
        );
    }
    let steady_state = answer.steady_state;
    assert_eq!(steady_state.len(), 2, "{why}: wrong length");
    let expected = [0.400000079999936, 0.599999920000064];
    for (got, want) in steady_state.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 0.0001,
            "{why}: got {got:?}, expected {want:?} within 0.0001, in {steady_state:?}",
        );
    }
    let mean_time_to_critical = answer.mean_time_to_critical;
    let got = mean_time_to_critical;
    assert!((got - 0.0).abs() <= 0.0001, "{why}: got {got:?}, expected 0 within 0.0001");
    let current_state = answer.current_state;
    let current_state = current_state as f64;
    let got = current_state;
    assert!((got - 0.0).abs() <= 0.0001, "{why}: got {got:?}, expected 0 within 0.0001");
}

#[test]
#[cfg(feature = "physics")]
fn test_a_move_that_was_never_seen_still_gets_a_probability() {
    use ix_code::physics::model_code_evolution;

    let why = "a move that was never seen still gets a probability";
    let quality_history = [1.0, 3.0, 1.0];
    let answer = model_code_evolution(&quality_history, 2);
    let transition_matrix = answer.transition_matrix;
    assert!(!transition_matrix.is_empty(), "{why}: got nothing");
    for &got in transition_matrix.iter().flatten() {
        assert!((0.0..=1.0).contains(&got), "{why}: got {got:?}, expected 0.0..=1.0");
    }
}

#[test]
#[cfg(feature = "physics")]
fn test_one_bin_is_raised_to_two() {
    use ix_code::physics::model_code_evolution;

    let why = "one bin is raised to two";
    let quality_history = [1.0, 3.0];
    let answer = model_code_evolution(&quality_history, 1);
    let states = answer.states;
    assert_eq!(states.len(), 3, "{why}: wrong length");
    let expected = [1.0, 2.0, 3.0];
    for (got, want) in states.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-09,
            "{why}: got {got:?}, expected {want:?} within 1e-09, in {states:?}",
        );
    }
}

#[test]
#[cfg(feature = "physics")]
fn test_the_time_to_the_lowest_bin_within_five_standard_errors() {
    use ix_code::physics::model_code_evolution;

    let why = "the time to the lowest bin within five standard errors";
    let quality_history = [1.0, 2.5, 1.0, 4.0, 2.5, 4.0];
    let answer = model_code_evolution(&quality_history, 3);
    let mean_time_to_critical = answer.mean_time_to_critical;
    let got = mean_time_to_critical;
    assert!(
        (got - 3.999997000009).abs() <= 1.0,
        "{why}: got {got:?}, expected 3.999997000009 within 1.0",
    );
}
