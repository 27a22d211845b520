#[test]
fn test_ddm_alarms_late_1() {
    use ix_signal::timeseries::DdmConfig;
    use ix_signal::timeseries::ddm_detect;

    let why = "The drift detector `DdmDetector` needs one more standard deviation than its \
        settings say (the state after three errors in 30 and then five in a row)";
    let min_samples: usize = 30;
    let warning_level: f64 = 2.0;
    let drift_level: f64 = 3.0;
    let errors: Vec<bool> = [
        vec![true, true, true],
        vec![false; 27],
        vec![true, true, true, true, true],
    ].concat();
    let (warning_level, drift_level) = (warning_level, drift_level);
    let config = DdmConfig { min_samples: min_samples, warning_level, drift_level };
    let answer = ddm_detect(&errors, config);
    let state = answer.iter().map(|item| format!("{:?}", item.state)).collect::<Vec<_>>();
    let state = state[34].clone();
    assert_eq!(state, "Drift", "{why}");
}
