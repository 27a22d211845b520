#[test]
#[cfg(feature = "physics")]
fn test_passage_drops_long_walks_3() {
    use ix_code::physics::model_code_evolution;

    let why = "`mean_first_passage` averages only the walks that arrive (the fitted chain's \
        mean time to the lowest bin, after the scores 0, 1, 1)";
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
fn test_passage_drops_long_walks_control_3() {
    use ix_code::physics::model_code_evolution;

    let why = "This was right before the fix";
    let quality_history = [0.25, 0.95, 1.0, 0.045, 0.86, 0.6];
    let answer = model_code_evolution(&quality_history, 3);
    let mean_time_to_critical = answer.mean_time_to_critical;
    let got = mean_time_to_critical;
    assert!((got - 3.0).abs() <= 0.9, "{why}: got {got:?}, expected 3 within 0.9");
}
