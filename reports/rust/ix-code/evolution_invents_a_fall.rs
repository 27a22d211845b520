#[test]
#[cfg(feature = "physics")]
fn test_evolution_invents_a_fall_1() {
    use ix_code::physics::model_code_evolution;

    let why = "`model_code_evolution` forecasts a collapse for a score that has only risen \
        (steps to the lowest bin after the scores 0, 1, 2, 3)";
    let quality_history = [0.0, 1.0, 2.0, 3.0];
    let answer = model_code_evolution(&quality_history, 4);
    let mean_time_to_critical = answer.mean_time_to_critical;
    let got = mean_time_to_critical;
    assert!(
        (100.0..=f64::INFINITY).contains(&got),
        "{why}: got {got:?}, expected 100.0..=f64::INFINITY",
    );
}
