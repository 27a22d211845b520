#[test]
#[cfg(feature = "physics")]
fn test_evolution_bins_off_edges_1() {
    use ix_code::physics::model_code_evolution;

    let why = "`model_code_evolution` can put a score in a bin that does not contain it (the \
        bin of 0.2, when the edges are 0.1, 0.2, 0.3 and 0.4)";
    let quality_history = [0.1, 0.4, 0.2];
    let answer = model_code_evolution(&quality_history, 3);
    let current_state = answer.current_state;
    assert_eq!(current_state, 1, "{why}");
}

#[test]
#[cfg(feature = "physics")]
fn test_evolution_bins_off_edges_2() {
    use ix_code::physics::model_code_evolution;

    let why = "`model_code_evolution` can put a score in a bin that does not contain it (the \
        bin of the highest score, when the range is 1e-13)";
    let quality_history = [0.0, 1e-13];
    let answer = model_code_evolution(&quality_history, 2);
    let current_state = answer.current_state;
    assert_eq!(current_state, 1, "{why}");
}
