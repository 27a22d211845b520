#[test]
fn test_denoise_levels_wrap_1() {
    use ix_agent::handlers::wavelet_denoise;
    use serde_json::json;

    let why = "`ix_wavelet_denoise` loses samples when `levels` is 2\u{b3}\u{b2} (three \
        samples with 2\u{b3}\u{b2} levels)";
    let params = json!({"signal": [1, 2, 3], "levels": 4294967296_u64});
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let answer = wavelet_denoise(params).map_err(refusal)?;
        let shown = answer.to_string();
        Ok(format!("{shown:?}"))
    };
    let result = std::panic::catch_unwind(attempt);
    let (outcome, text) = match result {
        Ok(Ok(text)) => ("ok", text),
        Ok(Err(text)) => ("error", text),
        Err(_) => ("panic", String::new()),
    };
    let expected = ["error"];
    assert!(
        expected.contains(&outcome),
        "{why}: expected {expected:?}, got {outcome} {text}",
    );
}

#[test]
fn test_denoise_levels_wrap_control_1() {
    use ix_agent::handlers::wavelet_denoise;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({"signal": [1, 3, 5, 5], "levels": 1, "threshold": 2});
    let answer = wavelet_denoise(params).expect(why);
    let denoised = answer["denoised"].as_array().expect("a list").iter().map(|item| item.as_f64().unwrap_or(f64::NAN)).collect::<Vec<_>>();
    assert_eq!(denoised.len(), 4, "{why}: wrong length");
    let expected = [2.0, 2.0, 5.0, 5.0];
    for (got, want) in denoised.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-09,
            "{why}: got {got:?}, expected {want:?} within 1e-09, in {denoised:?}",
        );
    }
}
