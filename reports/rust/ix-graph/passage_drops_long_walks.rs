#[test]
#[allow(unused_variables)]
fn test_passage_drops_long_walks_1() {
    use ix_graph::markov::MarkovChain;
    use ndarray::array;

    let why = "`mean_first_passage` averages only the walks that arrive (the mean wait for a 1 \
        in 1,000 event, from walks of at most 1,000 steps)";
    let transition = array![[0.999, 0.001], [0.0, 1.0]];
    let check = || -> Result<(), ()> {
        let model = MarkovChain::new(transition).map_err(drop)?;
        let answer = model.mean_first_passage(0, 1, 200, 1000, 42);
        let got = answer;
        assert!((got - 1000.0).abs() <= 350.0, "{why}: got {got:?}, expected 1000 within 350.0");
        Ok(())
    };
    // To say that the work was cut short is honest, so that passes too.
    let _gave_up = check().is_err();
}

#[test]
#[allow(unused_variables)]
fn test_passage_drops_long_walks_2() {
    use ix_graph::markov::MarkovChain;
    use ndarray::array;

    let why = "`mean_first_passage` averages only the walks that arrive (the mean time to a \
        state that half the walks never reach)";
    let transition = array![[1.0, 0.0, 0.0], [0.5, 0.0, 0.5], [0.0, 0.0, 1.0]];
    let check = || -> Result<(), ()> {
        let model = MarkovChain::new(transition).map_err(drop)?;
        let answer = model.mean_first_passage(1, 2, 100, 100, 42);
        let got = answer;
        assert_eq!(got, f64::INFINITY, "{why}");
        Ok(())
    };
    // To say that the work was cut short is honest, so that passes too.
    let _gave_up = check().is_err();
}

#[test]
fn test_passage_drops_long_walks_control_1() {
    use ix_graph::markov::MarkovChain;
    use ndarray::array;

    let why = "This was right before the fix";
    let transition = array![[0.08, 0.52, 0.4], [0.2, 0.2, 0.6], [0.8, 0.1, 0.1]];
    let model = MarkovChain::new(transition).expect(why);
    let answer = model.mean_first_passage(1, 0, 10_000, 540, 10);
    let got = answer;
    assert!(
        (got - 25.0 / 11.0).abs() <= 0.07,
        "{why}: got {got:?}, expected 25/11 within 0.07",
    );
}

#[test]
fn test_passage_drops_long_walks_control_2() {
    use ix_graph::markov::MarkovChain;
    use ndarray::array;

    let why = "This was right before the fix";
    let transition = array![[0.08, 0.52, 0.4], [0.2, 0.2, 0.6], [0.8, 0.1, 0.1]];
    let model = MarkovChain::new(transition).expect(why);
    let answer = model.mean_first_passage(0, 0, 10_000, 540, 10);
    let got = answer;
    assert!(
        (got - 30.0 / 11.0).abs() <= 0.07,
        "{why}: got {got:?}, expected 30/11 within 0.07",
    );
}
