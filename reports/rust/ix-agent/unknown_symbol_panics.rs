#[test]
fn test_unknown_symbol_panics_1() {
    use ix_agent::handlers;
    use serde_json::json;

    let why = "A symbol outside the alphabet panics in every HMM method (decoding the symbol \
        3, where the symbols are 0 to 2)";
    let params = json!({
        "initial": [0.6, 0.4],
        "transition": [[0.7, 0.3], [0.4, 0.6]],
        "emission": [[0.1, 0.4, 0.5], [0.6, 0.3, 0.1]],
        "observations": [3],
    });
    let result = std::panic::catch_unwind(move || {
        handlers::viterbi(params)
    });
    // Read as text, so that this compiles whether or not the method returns a Result.
    let (outcome, text) = match result.map(|answer| format!("{answer:?}")) {
        Ok(text) if text.contains("Err(") => ("error", text),
        Ok(text) => ("ok", text),
        Err(_) => ("panic", String::new()),
    };
    let expected = ["error"];
    assert!(
        expected.contains(&outcome),
        "{why}: expected {expected:?}, got {outcome} {text}",
    );
}
