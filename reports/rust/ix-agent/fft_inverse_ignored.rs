#[test]
fn test_fft_inverse_ignored_1() {
    use ix_agent::handlers::fft;
    use serde_json::json;

    let why = "`ix_fft` gives the forward transform when it is asked for the inverse (the \
        magnitudes of the inverse transform)";
    let params = json!({"signal": [4, 0, 0, 0], "inverse": true});
    let answer = fft(params).expect(why);
    let magnitudes = answer["magnitudes"].as_array().expect("a list").iter().map(|item| item.as_f64().unwrap_or(f64::NAN)).collect::<Vec<_>>();
    assert_eq!(magnitudes.len(), 4, "{why}: wrong length");
    let expected = [1.0, 1.0, 1.0, 1.0];
    for (got, want) in magnitudes.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-09,
            "{why}: got {got:?}, expected {want:?} within 1e-09, in {magnitudes:?}",
        );
    }
}

#[test]
fn test_fft_inverse_ignored_control_1() {
    use ix_agent::handlers::fft;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({"signal": [4, 0, 0, 0]});
    let answer = fft(params).expect(why);
    let magnitudes = answer["magnitudes"].as_array().expect("a list").iter().map(|item| item.as_f64().unwrap_or(f64::NAN)).collect::<Vec<_>>();
    assert_eq!(magnitudes.len(), 4, "{why}: wrong length");
    let expected = [4.0, 4.0, 4.0, 4.0];
    for (got, want) in magnitudes.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-09,
            "{why}: got {got:?}, expected {want:?} within 1e-09, in {magnitudes:?}",
        );
    }
}
