#[test]
fn test_unknown_symbol_panics_1() {
    use ix_agent::handlers::viterbi;
    use serde_json::from_value;
    use serde_json::json;

    let why = "`ix_viterbi` and the HMM's methods panic on a symbol outside the alphabet \
        (decoding the symbol 3, where the symbols are 0 to 2)";
    let params = json!({
        "initial": [0.6, 0.4],
        "transition": [[0.7, 0.3], [0.4, 0.6]],
        "emission": [[0.1, 0.4, 0.5], [0.6, 0.3, 0.1]],
        "observations": [3],
    });
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let answer = viterbi(params).map_err(refusal)?;
        let shown = from_value::<Vec<usize>>(answer["path"].clone()).unwrap();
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
fn test_unknown_symbol_panics_control_1() {
    use ix_agent::handlers::viterbi;
    use serde_json::from_value;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({
        "initial": [0.56, 0.44],
        "transition": [[1, 0], [0.076, 0.924]],
        "emission": [[1, 0, 0, 0], [0, 0, 0.13, 0.87]],
        "observations": [3, 3, 0, 0],
    });
    let answer = viterbi(params).expect(why);
    let path = from_value::<Vec<usize>>(answer["path"].clone()).unwrap();
    assert_eq!(path, [1, 1, 0, 0], "{why}");
}
