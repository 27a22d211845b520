#[test]
fn test_chain_arguments_unchecked_1() {
    use ix_graph::markov::MarkovChain;
    use ndarray::array;

    let why = "The methods of `MarkovChain` do not check their arguments (the time to state 2, \
        where the states are 0 and 1)";
    let transition = array![[0.7, 0.3], [0.4, 0.6]];
    let result = std::panic::catch_unwind(move || {
        MarkovChain::new(transition)
            .map(|model| model.mean_first_passage(0, 2, 1, 10, 42))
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

#[test]
fn test_chain_arguments_unchecked_2() {
    use ix_graph::markov::MarkovChain;
    use ndarray::array;

    let why = "The methods of `MarkovChain` do not check their arguments (a walk from state 2, \
        where the states are 0 and 1)";
    let transition = array![[0.7, 0.3], [0.4, 0.6]];
    let result = std::panic::catch_unwind(move || {
        MarkovChain::new(transition)
            .map(|model| model.simulate(2, 1, 42))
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

#[test]
fn test_chain_arguments_unchecked_3() {
    use ix_graph::markov::MarkovChain;
    use ndarray::array;

    let why = "The methods of `MarkovChain` do not check their arguments (a start given in \
        percent)";
    let transition = array![[0.7, 0.3], [0.4, 0.6]];
    let initial = array![30.0, 70.0];
    let result = std::panic::catch_unwind(move || {
        MarkovChain::new(transition)
            .map(|model| model.state_distribution(&initial, 1))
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
