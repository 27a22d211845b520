#[test]
#[allow(unused_variables)]
fn test_haar_drops_samples_1() {
    use ix_signal::wavelet::haar_dwt;
    use ix_signal::wavelet::haar_idwt;

    let why = "The Haar transform drops samples without a word (the transform of three \
        samples)";
    let levels: usize = 1;
    let signal: Vec<f64> = vec![1.0, 2.0, 3.0];
    let attempt = move || -> Result<String, String> {
        let answer = haar_dwt(&signal, levels);
        let restored = haar_idwt(&answer.0, &answer.1);
        let shown = answer.0.to_vec();
        Ok(format!("{shown:?}"))
    };
    let result = std::panic::catch_unwind(attempt);
    let (outcome, text) = match result {
        Ok(Ok(text)) => ("ok", text),
        Ok(Err(text)) => ("error", text),
        Err(_) => ("panic", String::new()),
    };
    let expected = ["panic"];
    assert!(
        expected.contains(&outcome),
        "{why}: expected {expected:?}, got {outcome} {text}",
    );
}
