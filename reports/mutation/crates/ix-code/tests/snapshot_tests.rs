#[test]
#[cfg(feature = "physics")]
fn test_snapshot_13_of_model_code_evolution() {
    use ix_code::physics::model_code_evolution;

    let why = "snapshot 13 of model_code_evolution";
    let quality_history = [1.0, 3.0];
    let answer = model_code_evolution(&quality_history, 2);
    let transition_matrix = answer.transition_matrix;
    assert_eq!(transition_matrix, [[9.99998000004e-07, 0.999999000002], [0.5, 0.5]], "{why}");
    let states = answer.states;
    assert_eq!(states, [1.0, 2.0, 3.0], "{why}");
    let steady_state = answer.steady_state;
    assert_eq!(steady_state, [0.33333355556496, 0.6666664444350405], "{why}");
    let mean_time_to_critical = answer.mean_time_to_critical;
    assert_eq!(mean_time_to_critical, 2.015, "{why}");
    let current_state = answer.current_state;
    assert_eq!(current_state, 1, "{why}");
}

#[test]
#[cfg(feature = "physics")]
fn test_snapshot_14_of_model_code_evolution() {
    use ix_code::physics::model_code_evolution;

    let why = "snapshot 14 of model_code_evolution";
    let quality_history = [1.0];
    let answer = model_code_evolution(&quality_history, 2);
    let transition_matrix = answer.transition_matrix;
    assert_eq!(transition_matrix, [[0.5, 0.5], [0.5, 0.5]], "{why}");
    let states = answer.states;
    assert_eq!(states, [0.0, 1.0, 2.0], "{why}");
    let steady_state = answer.steady_state;
    assert_eq!(steady_state, [0.5, 0.5], "{why}");
    let mean_time_to_critical = answer.mean_time_to_critical;
    assert_eq!(mean_time_to_critical, f64::INFINITY, "{why}");
    let current_state = answer.current_state;
    assert_eq!(current_state, 0, "{why}");
}

#[test]
#[cfg(feature = "physics")]
fn test_snapshot_15_of_model_code_evolution() {
    use ix_code::physics::model_code_evolution;

    let why = "snapshot 15 of model_code_evolution";
    let quality_history = [0.0, 5e-13, 0.0];
    let answer = model_code_evolution(&quality_history, 2);
    let transition_matrix = answer.transition_matrix;
    assert_eq!(
        transition_matrix,
        [
            [9.99998000004e-07, 0.999999000002],
            [0.999999000002, 9.99998000004e-07],
        ],
        "{why}",
    );
    let states = answer.states;
    assert_eq!(states, [0.0, 5e-13, 1e-12], "{why}");
    let steady_state = answer.steady_state;
    assert_eq!(steady_state, [0.5, 0.5], "{why}");
    let mean_time_to_critical = answer.mean_time_to_critical;
    assert_eq!(mean_time_to_critical, 0.0, "{why}");
    let current_state = answer.current_state;
    assert_eq!(current_state, 0, "{why}");
}

#[test]
#[cfg(feature = "physics")]
fn test_snapshot_16_of_model_code_evolution() {
    use ix_code::physics::model_code_evolution;

    let why = "snapshot 16 of model_code_evolution";
    let quality_history = [vec![3.0; 300], vec![1.0; 900]].concat();
    let answer = model_code_evolution(&quality_history, 2);
    let transition_matrix = answer.transition_matrix;
    assert_eq!(
        transition_matrix,
        [
            [0.999999998887653, 1.1123470498056794e-09],
            [0.003333336644444422, 0.9966666633555555],
        ],
        "{why}",
    );
    let states = answer.states;
    assert_eq!(states, [1.0, 2.0, 3.0], "{why}");
    let steady_state = answer.steady_state;
    assert_eq!(steady_state, [0.9822617993966198, 0.017738200603423293], "{why}");
    let mean_time_to_critical = answer.mean_time_to_critical;
    assert_eq!(mean_time_to_critical, 0.0, "{why}");
    let current_state = answer.current_state;
    assert_eq!(current_state, 0, "{why}");
}
