#[test]
fn test_snapshot_1_of_state_distribution() {
    use ix_graph::markov::MarkovChain;
    use ndarray::array;

    let why = "snapshot 1 of state_distribution";
    let transition = array![[0.9, 0.1], [0.5, 0.5]];
    let initial = array![1.0];
    let model = MarkovChain::new(transition).expect(why);
    let answer = model.state_distribution(&initial, 0);
    let value = answer.to_vec();
    assert_eq!(value, [1.0], "{why}");
}

#[test]
fn test_snapshot_2_of_state_distribution() {
    use ix_graph::markov::MarkovChain;
    use ndarray::array;

    let why = "snapshot 2 of state_distribution";
    let transition = array![[0.9, 0.1], [0.5, 0.5]];
    let initial = array![1.0, 0.0, 0.0];
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let model = MarkovChain::new(transition).map_err(refusal)?;
        let answer = model.state_distribution(&initial, 1);
        let shown = answer.to_vec();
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

#[test]
fn test_snapshot_3_of_stationary_distribution() {
    use ix_graph::markov::MarkovChain;
    use ndarray::array;

    let why = "snapshot 3 of stationary_distribution";
    let transition = array![[1.0, 0.0], [0.5, 0.5]];
    let model = MarkovChain::new(transition).expect(why);
    let answer = model.stationary_distribution(100, 0.5);
    let value = answer.to_vec();
    assert_eq!(value, [0.875, 0.125], "{why}");
}

#[test]
fn test_snapshot_4_of_simulate() {
    use ix_graph::markov::MarkovChain;
    use ndarray::array;

    let why = "snapshot 4 of simulate";
    let transition = array![[f64::NAN, 1.0], [1.0, 0.0]];
    let model = MarkovChain::new(transition).expect(why);
    let answer = model.simulate(0, 2, 1);
    let value = answer;
    assert_eq!(value, [0, 0, 0], "{why}");
}

#[test]
fn test_snapshot_5_of_simulate() {
    use ix_graph::markov::MarkovChain;
    use ndarray::array;

    let why = "snapshot 5 of simulate";
    let transition = array![[0.9, 0.1], [0.5, 0.5]];
    let model = MarkovChain::new(transition).expect(why);
    let answer = model.simulate(2, 0, 1);
    let value = answer;
    assert_eq!(value, [2], "{why}");
}

#[test]
fn test_snapshot_6_of_mean_first_passage() {
    use ix_graph::markov::MarkovChain;
    use ndarray::array;

    let why = "snapshot 6 of mean_first_passage";
    let transition = array![[0.9, 0.1], [0.5, 0.5]];
    let model = MarkovChain::new(transition).expect(why);
    let answer = model.mean_first_passage(2, 0, 0, 1, 1);
    let got = answer;
    assert_eq!(got, f64::INFINITY, "{why}");
}

#[test]
fn test_snapshot_7_of_is_ergodic() {
    use ix_graph::markov::MarkovChain;
    use ndarray::array;

    let why = "snapshot 7 of is_ergodic";
    let transition = array![[0.0, 1.0], [0.5, 0.5]];
    let model = MarkovChain::new(transition).expect(why);
    let answer = model.is_ergodic(0);
    let got = answer;
    assert!(!got, "{why}: got {got}, expected false");
}

#[test]
fn test_snapshot_8_of_is_ergodic() {
    use ix_graph::markov::MarkovChain;
    use ndarray::array;

    let why = "snapshot 8 of is_ergodic";
    let transition = array![[0.99999999995, 5e-11], [0.5, 0.5]];
    let model = MarkovChain::new(transition).expect(why);
    let answer = model.is_ergodic(1);
    let got = answer;
    assert!(!got, "{why}: got {got}, expected false");
}

#[test]
fn test_snapshot_9_of_backward() {
    use ix_graph::hmm::HiddenMarkovModel;
    use ndarray::array;

    let why = "snapshot 9 of backward";
    let initial = array![0.8, 0.2];
    let transition = array![[0.9, 0.1], [0.5, 0.5]];
    let emission = array![[0.7, 0.3], [0.1, 0.9]];
    let observations = [0];
    let model = HiddenMarkovModel::new(initial, transition, emission).expect(why);
    let answer = model.backward(&observations);
    let value = answer.outer_iter().map(|row| row.to_vec()).collect::<Vec<_>>();
    assert_eq!(value, [[1.7241379310344829, 1.7241379310344829]], "{why}");
}

#[test]
fn test_snapshot_10_of_viterbi() {
    use ix_graph::hmm::HiddenMarkovModel;
    use ndarray::array;

    let why = "snapshot 10 of viterbi";
    let initial = array![1.0, 0.0, 0.0];
    let transition = array![[0.6, 0.4, 0.0], [0.0, 0.6, 0.4], [0.0, 0.0, 1.0]];
    let emission = array![[0.9, 0.1, 0.0], [0.2, 0.5, 0.3], [0.0, 0.25, 0.75]];
    let observations = [2, 0];
    let model = HiddenMarkovModel::new(initial, transition, emission).expect(why);
    let answer = model.viterbi(&observations);
    let path = answer.0;
    assert_eq!(path, [0, 0], "{why}");
    let log_probability = answer.1;
    assert_eq!(log_probability, f64::NEG_INFINITY, "{why}");
}

#[test]
fn test_snapshot_11_of_baum_welch() {
    use ix_graph::hmm::HiddenMarkovModel;
    use ndarray::array;

    let why = "snapshot 11 of baum_welch";
    let initial = array![1.0, 0.0, 0.0];
    let transition = array![[0.6, 0.4, 0.0], [0.0, 0.6, 0.4], [0.0, 0.0, 1.0]];
    let emission = array![[0.9, 0.1, 0.0], [0.2, 0.5, 0.3], [0.0, 0.25, 0.75]];
    let observations = [2, 0];
    let model = HiddenMarkovModel::new(initial, transition, emission).expect(why);
    let answer = model.baum_welch(&observations, 1, 0.0).expect(why);
    let initial = answer.initial.to_vec();
    assert_eq!(initial, [0.0, 0.0, 0.0], "{why}");
    let transition = answer.transition.outer_iter().map(|row| row.to_vec()).collect::<Vec<_>>();
    assert_eq!(
        transition,
        [
            [0.3333333333333333, 0.3333333333333333, 0.3333333333333333],
            [0.3333333333333333, 0.3333333333333333, 0.3333333333333333],
            [0.3333333333333333, 0.3333333333333333, 0.3333333333333333],
        ],
        "{why}",
    );
    let emission = answer.emission.outer_iter().map(|row| row.to_vec()).collect::<Vec<_>>();
    assert_eq!(
        emission,
        [
            [0.3333333333333333, 0.3333333333333333, 0.3333333333333333],
            [0.3333333333333333, 0.3333333333333333, 0.3333333333333333],
            [0.3333333333333333, 0.3333333333333333, 0.3333333333333333],
        ],
        "{why}",
    );
}

#[test]
fn test_snapshot_12_of_baum_welch() {
    use ix_graph::hmm::HiddenMarkovModel;
    use ndarray::array;

    let why = "snapshot 12 of baum_welch";
    let initial = array![0.8, 0.2];
    let transition = array![[0.9, 0.1], [0.5, 0.5]];
    let emission = array![[0.7, 0.3], [0.1, 0.9]];
    let observations = [2];
    let model = HiddenMarkovModel::new(initial, transition, emission).expect(why);
    let answer = model.baum_welch(&observations, 0, 0.0).expect(why);
    let initial = answer.initial.to_vec();
    assert_eq!(initial, [0.8, 0.2], "{why}");
    let transition = answer.transition.outer_iter().map(|row| row.to_vec()).collect::<Vec<_>>();
    assert_eq!(transition, [[0.9, 0.1], [0.5, 0.5]], "{why}");
    let emission = answer.emission.outer_iter().map(|row| row.to_vec()).collect::<Vec<_>>();
    assert_eq!(emission, [[0.7, 0.3], [0.1, 0.9]], "{why}");
}
