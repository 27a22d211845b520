#[test]
fn test_a_wide_matrix_is_refused() {
    use ix_graph::markov::MarkovChain;
    use ndarray::array;

    let why = "a wide matrix is refused";
    let transition = array![[0.5, 0.5]];
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let model = MarkovChain::new(transition).map_err(refusal)?;
        let shown = model.n_states();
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
fn test_a_tall_matrix_is_refused() {
    use ix_graph::markov::MarkovChain;
    use ndarray::array;

    let why = "a tall matrix is refused";
    let transition = array![[1.0], [1.0]];
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let model = MarkovChain::new(transition).map_err(refusal)?;
        let shown = model.n_states();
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
fn test_a_last_row_just_over_the_tolerance_is_refused() {
    use ix_graph::markov::MarkovChain;
    use ndarray::array;

    let why = "a last row just over the tolerance is refused";
    let transition = array![[1.0, 0.0], [0.5, 0.500002]];
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let model = MarkovChain::new(transition).map_err(refusal)?;
        let shown = model.n_states();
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
fn test_a_row_just_within_the_tolerance_is_accepted() {
    use ix_graph::markov::MarkovChain;
    use ndarray::array;

    let why = "a row just within the tolerance is accepted";
    let transition = array![[1.0, 0.0], [0.5, 0.4999995]];
    let model = MarkovChain::new(transition).expect(why);
    let n_states = model.n_states();
    assert_eq!(n_states, 2, "{why}");
}

#[test]
fn test_the_distribution_after_two_steps() {
    use ix_graph::markov::MarkovChain;
    use ndarray::array;

    let why = "the distribution after two steps";
    let transition = array![[0.5, 0.25, 0.25], [0.125, 0.25, 0.625], [0.75, 0.125, 0.125]];
    let initial = array![0.5, 0.5, 0.0];
    let model = MarkovChain::new(transition).expect(why);
    let answer = model.state_distribution(&initial, 2);
    let value = answer.to_vec();
    assert_eq!(value.len(), 3, "{why}: wrong length");
    let expected = [33.0 / 64.0, 25.0 / 128.0, 37.0 / 128.0];
    for (got, want) in value.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-09,
            "{why}: got {got:?}, expected {want:?} within 1e-09, in {value:?}",
        );
    }
}

#[test]
fn test_the_equilibrium_of_a_slow_chain() {
    use ix_graph::markov::MarkovChain;
    use ndarray::array;

    let why = "the equilibrium of a slow chain";
    let transition = array![[0.99, 0.01], [0.02, 0.98]];
    let model = MarkovChain::new(transition).expect(why);
    let answer = model.stationary_distribution(2000, 1e-13);
    let value = answer.to_vec();
    assert_eq!(value.len(), 2, "{why}: wrong length");
    let expected = [2.0 / 3.0, 1.0 / 3.0];
    for (got, want) in value.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-09,
            "{why}: got {got:?}, expected {want:?} within 1e-09, in {value:?}",
        );
    }
}

#[test]
fn test_a_walk_of_one_step() {
    use ix_graph::markov::MarkovChain;
    use ndarray::array;

    let why = "a walk of one step";
    let transition = array![[0.0, 1.0, 0.0], [0.0, 0.0, 1.0], [1.0, 0.0, 0.0]];
    let model = MarkovChain::new(transition).expect(why);
    let answer = model.simulate(1, 1, 1);
    let value = answer;
    assert_eq!(value, [1, 2], "{why}");
}

#[test]
fn test_a_long_walk_takes_the_less_likely_moves_too() {
    use ix_graph::markov::MarkovChain;
    use ndarray::array;

    let why = "a long walk takes the less likely moves too";
    let transition = array![[0.6, 0.4, 0.0], [0.0, 0.6, 0.4], [0.0, 0.0, 1.0]];
    let model = MarkovChain::new(transition).expect(why);
    let answer = model.simulate(0, 100, 1);
    let got = answer[answer.len() - 1];
    assert_eq!(got, 2, "{why}");
}

#[test]
fn test_one_walk_of_one_step_is_enough_for_a_certain_move() {
    use ix_graph::markov::MarkovChain;
    use ndarray::array;

    let why = "one walk of one step is enough for a certain move";
    let transition = array![[0.0, 1.0, 0.0], [0.0, 0.0, 1.0], [1.0, 0.0, 0.0]];
    let model = MarkovChain::new(transition).expect(why);
    let answer = model.mean_first_passage(0, 1, 1, 1, 1);
    let got = answer;
    assert!((got - 1.0).abs() <= 1e-09, "{why}: got {got:?}, expected 1 within 1e-09");
}

#[test]
fn test_a_state_that_cannot_be_reached_takes_for_ever() {
    use ix_graph::markov::MarkovChain;
    use ndarray::array;

    let why = "a state that cannot be reached takes for ever";
    let transition = array![[0.6, 0.4, 0.0], [0.0, 0.6, 0.4], [0.0, 0.0, 1.0]];
    let model = MarkovChain::new(transition).expect(why);
    let answer = model.mean_first_passage(1, 0, 3, 10, 1);
    let got = answer;
    assert_eq!(got, f64::INFINITY, "{why}");
}

#[test]
fn test_the_mean_passage_time_within_five_standard_errors() {
    use ix_graph::markov::MarkovChain;
    use ndarray::array;

    let why = "the mean passage time within five standard errors";
    let transition = array![[0.6, 0.4, 0.0], [0.0, 0.6, 0.4], [0.0, 0.0, 1.0]];
    let model = MarkovChain::new(transition).expect(why);
    let answer = model.mean_first_passage(0, 2, 400, 60, 1);
    let got = answer;
    assert!((got - 5.0).abs() <= 0.68, "{why}: got {got:?}, expected 5 within 0.68");
}

#[test]
fn test_a_cycle_is_not_ergodic() {
    use ix_graph::markov::MarkovChain;
    use ndarray::array;

    let why = "a cycle is not ergodic";
    let transition = array![[0.0, 1.0, 0.0], [0.0, 0.0, 1.0], [1.0, 0.0, 0.0]];
    let model = MarkovChain::new(transition).expect(why);
    let answer = model.is_ergodic(100);
    let got = answer;
    assert!(!got, "{why}: got {got}, expected false");
}

#[test]
fn test_a_chain_with_a_zero_entry_can_be_ergodic() {
    use ix_graph::markov::MarkovChain;
    use ndarray::array;

    let why = "a chain with a zero entry can be ergodic";
    let transition = array![[0.0, 1.0], [0.5, 0.5]];
    let model = MarkovChain::new(transition).expect(why);
    let answer = model.is_ergodic(100);
    let got = answer;
    assert!(got, "{why}: got {got}, expected true");
}

#[test]
fn test_a_chain_with_a_rare_state_is_ergodic() {
    use ix_graph::markov::MarkovChain;
    use ndarray::array;

    let why = "a chain with a rare state is ergodic";
    let transition = array![[0.9999999998, 2e-10], [0.5, 0.5]];
    let model = MarkovChain::new(transition).expect(why);
    let answer = model.is_ergodic(100);
    let got = answer;
    assert!(got, "{why}: got {got}, expected true");
}

#[test]
fn test_the_absorbing_states_are_those_that_are_never_left() {
    use ix_graph::markov::AbsorbingChain;
    use ix_graph::markov::MarkovChain;
    use ndarray::array;

    let why = "the absorbing states are those that are never left";
    let transition = array![[1.0, 0.0, 0.0], [0.25, 0.5, 0.25], [0.0, 0.0, 1.0]];
    let model = MarkovChain::new(transition).expect(why);
    let size = model.n_states();
    let absorbing = AbsorbingChain::new(model);
    let answer = absorbing.absorbing_states.clone();
    for state in 0..size {
        assert_eq!(absorbing.is_absorbing_state(state), answer.contains(&state), "the method and the list disagree");
    }
    let value = answer;
    assert_eq!(value, [0, 2], "{why}");
}

#[test]
fn test_too_few_emission_rows_are_refused() {
    use ix_graph::hmm::HiddenMarkovModel;
    use ndarray::array;

    let why = "too few emission rows are refused";
    let initial = array![0.8, 0.2];
    let transition = array![[0.9, 0.1], [0.5, 0.5]];
    let emission = array![[1.0, 0.0]];
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let model = HiddenMarkovModel::new(initial, transition, emission).map_err(refusal)?;
        let shown = model.n_states();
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
fn test_too_many_emission_rows_are_refused() {
    use ix_graph::hmm::HiddenMarkovModel;
    use ndarray::array;

    let why = "too many emission rows are refused";
    let initial = array![0.8, 0.2];
    let transition = array![[0.9, 0.1], [0.5, 0.5]];
    let emission = array![[1.0], [1.0], [1.0]];
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let model = HiddenMarkovModel::new(initial, transition, emission).map_err(refusal)?;
        let shown = model.n_states();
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
fn test_too_few_transition_rows_are_refused() {
    use ix_graph::hmm::HiddenMarkovModel;
    use ndarray::array;

    let why = "too few transition rows are refused";
    let initial = array![0.8, 0.2];
    let transition = array![[1.0]];
    let emission = array![[0.7, 0.3], [0.1, 0.9]];
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let model = HiddenMarkovModel::new(initial, transition, emission).map_err(refusal)?;
        let shown = model.n_states();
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
fn test_the_likelihood_of_three_symbols() {
    use ix_graph::hmm::HiddenMarkovModel;
    use ndarray::array;

    let why = "the likelihood of three symbols";
    let initial = array![0.2, 0.5, 0.3];
    let transition = array![[0.5, 0.25, 0.25], [0.125, 0.25, 0.625], [0.75, 0.125, 0.125]];
    let emission = array![[0.7, 0.3], [0.4, 0.6], [0.1, 0.9]];
    let observations = [0, 1, 1];
    let model = HiddenMarkovModel::new(initial, transition, emission).expect(why);
    let answer = model.forward(&observations);
    let got = answer;
    assert!(
        (got + 2.1266510806956322).abs() <= 1e-09,
        "{why}: got {got:?}, expected -2.1266510806956322 within 1e-09",
    );
}

#[test]
fn test_an_impossible_sequence_has_no_likelihood() {
    use ix_graph::hmm::HiddenMarkovModel;
    use ndarray::array;

    let why = "an impossible sequence has no likelihood";
    let initial = array![1.0, 0.0, 0.0];
    let transition = array![[0.6, 0.4, 0.0], [0.0, 0.6, 0.4], [0.0, 0.0, 1.0]];
    let emission = array![[0.9, 0.1, 0.0], [0.2, 0.5, 0.3], [0.0, 0.25, 0.75]];
    let observations = [2, 0];
    let model = HiddenMarkovModel::new(initial, transition, emission).expect(why);
    let answer = model.forward(&observations);
    let got = answer;
    assert_eq!(got, f64::NEG_INFINITY, "{why}");
}

#[test]
fn test_the_posterior_of_one_symbol() {
    use ix_graph::hmm::HiddenMarkovModel;
    use ndarray::array;

    let why = "the posterior of one symbol";
    let initial = array![0.8, 0.2];
    let transition = array![[0.9, 0.1], [0.5, 0.5]];
    let emission = array![[0.7, 0.3], [0.1, 0.9]];
    let observations = [1];
    let model = HiddenMarkovModel::new(initial, transition, emission).expect(why);
    let answer = model.forward_backward(&observations);
    let value = answer.outer_iter().map(|row| row.to_vec()).collect::<Vec<_>>();
    assert_eq!(value.len(), 1, "{why}: wrong length");
    assert_eq!(value[0].len(), 2, "{why}: wrong length");
    let expected = [[4.0 / 7.0, 3.0 / 7.0]];
    for (got, want) in value.concat().iter().zip(expected.concat()) {
        assert!(
            (got - want).abs() <= 1e-09,
            "{why}: got {got:?}, expected {want:?} within 1e-09, in {value:?}",
        );
    }
}

#[test]
fn test_the_posteriors_of_a_long_sequence_do_not_underflow() {
    use ix_graph::hmm::HiddenMarkovModel;
    use ndarray::array;

    let why = "the posteriors of a long sequence do not underflow";
    let initial = array![0.8, 0.2];
    let transition = array![[0.9, 0.1], [0.5, 0.5]];
    let emission = array![[0.999, 0.001], [0.998, 0.002]];
    let observations: Vec<usize> = vec![1; 150];
    let model = HiddenMarkovModel::new(initial, transition, emission).expect(why);
    let answer = model.forward_backward(&observations);
    let value = answer.outer_iter().map(|row| row.to_vec()).collect::<Vec<_>>();
    let value = value[0].clone();
    assert_eq!(value.len(), 2, "{why}: wrong length");
    let expected = [0.5193751525134302, 0.48062484748656975];
    for (got, want) in value.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-09,
            "{why}: got {got:?}, expected {want:?} within 1e-09, in {value:?}",
        );
    }
}

#[test]
fn test_the_best_path_through_stages() {
    use ix_graph::hmm::HiddenMarkovModel;
    use ndarray::array;

    let why = "the best path through stages";
    let initial = array![1.0, 0.0, 0.0];
    let transition = array![[0.6, 0.4, 0.0], [0.0, 0.6, 0.4], [0.0, 0.0, 1.0]];
    let emission = array![[0.9, 0.1, 0.0], [0.2, 0.5, 0.3], [0.0, 0.25, 0.75]];
    let observations = [1, 0, 1, 2, 1];
    let model = HiddenMarkovModel::new(initial, transition, emission).expect(why);
    let answer = model.viterbi(&observations);
    let path = answer.0;
    let path = path.iter().map(|&n| n as f64).collect::<Vec<_>>();
    assert_eq!(path.len(), 5, "{why}: wrong length");
    let expected = [0.0, 0.0, 1.0, 2.0, 2.0];
    for (got, want) in path.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-09,
            "{why}: got {got:?}, expected {want:?} within 1e-09, in {path:?}",
        );
    }
    let log_probability = answer.1;
    let got = log_probability;
    assert!(
        (got + 7.1184763102977895).abs() <= 1e-09,
        "{why}: got {got:?}, expected -7.1184763102977895 within 1e-09",
    );
}

#[test]
fn test_tied_paths_go_to_the_lowest_state() {
    use ix_graph::hmm::HiddenMarkovModel;
    use ndarray::array;

    let why = "tied paths go to the lowest state";
    let initial = array![0.5, 0.5];
    let transition = array![[0.5, 0.5], [0.5, 0.5]];
    let emission = array![[0.5, 0.5], [0.5, 0.5]];
    let observations = [0, 1];
    let model = HiddenMarkovModel::new(initial, transition, emission).expect(why);
    let answer = model.viterbi(&observations);
    let path = answer.0;
    let path = path.iter().map(|&n| n as f64).collect::<Vec<_>>();
    assert_eq!(path.len(), 2, "{why}: wrong length");
    let expected = [0.0, 0.0];
    for (got, want) in path.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-09,
            "{why}: got {got:?}, expected {want:?} within 1e-09, in {path:?}",
        );
    }
    let log_probability = answer.1;
    let got = log_probability;
    assert!(
        (got + 2.772588722239781).abs() <= 1e-09,
        "{why}: got {got:?}, expected -2.772588722239781 within 1e-09",
    );
}

#[test]
fn test_the_likeliest_states_of_three_symbols() {
    use ix_graph::hmm::HiddenMarkovModel;
    use ndarray::array;

    let why = "the likeliest states of three symbols";
    let initial = array![0.2, 0.5, 0.3];
    let transition = array![[0.5, 0.25, 0.25], [0.125, 0.25, 0.625], [0.75, 0.125, 0.125]];
    let emission = array![[0.7, 0.3], [0.4, 0.6], [0.1, 0.9]];
    let observations = [0, 1, 1];
    let model = HiddenMarkovModel::new(initial, transition, emission).expect(why);
    let answer = model.map_estimate(&observations);
    let value = answer;
    assert_eq!(value, [1, 2, 2], "{why}");
}

#[test]
fn test_one_pass_of_training() {
    use ix_graph::hmm::HiddenMarkovModel;
    use ndarray::array;

    let why = "one pass of training";
    let initial = array![0.8, 0.2];
    let transition = array![[0.9, 0.1], [0.5, 0.5]];
    let emission = array![[0.7, 0.3], [0.1, 0.9]];
    let observations = [0, 1, 1];
    let model = HiddenMarkovModel::new(initial, transition, emission).expect(why);
    let answer = model.baum_welch(&observations, 1, 0.0).expect(why);
    let initial = answer.initial.to_vec();
    assert_eq!(initial.len(), 2, "{why}: wrong length");
    let expected = [196.0 / 211.0, 15.0 / 211.0];
    for (got, want) in initial.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-09,
            "{why}: got {got:?}, expected {want:?} within 1e-09, in {initial:?}",
        );
    }
    let transition = answer.transition.outer_iter().map(|row| row.to_vec()).collect::<Vec<_>>();
    assert_eq!(transition.len(), 2, "{why}: wrong length");
    assert_eq!(transition[0].len(), 2, "{why}: wrong length");
    let expected = [[1779.0 / 2596.0, 817.0 / 2596.0], [37.0 / 156.0, 119.0 / 156.0]];
    for (got, want) in transition.concat().iter().zip(expected.concat()) {
        assert!(
            (got - want).abs() <= 1e-09,
            "{why}: got {got:?}, expected {want:?} within 1e-09, in {transition:?}",
        );
    }
    let emission = answer.emission.outer_iter().map(|row| row.to_vec()).collect::<Vec<_>>();
    assert_eq!(emission.len(), 2, "{why}: wrong length");
    assert_eq!(emission[0].len(), 2, "{why}: wrong length");
    let expected = [[392.0 / 883.0, 491.0 / 883.0], [30.0 / 383.0, 353.0 / 383.0]];
    for (got, want) in emission.concat().iter().zip(expected.concat()) {
        assert!(
            (got - want).abs() <= 1e-09,
            "{why}: got {got:?}, expected {want:?} within 1e-09, in {emission:?}",
        );
    }
}

#[test]
fn test_training_on_states_that_can_be_seen_counts_their_moves() {
    use ix_graph::hmm::HiddenMarkovModel;
    use ndarray::array;

    let why = "training on states that can be seen counts their moves";
    let initial = array![1.0, 0.0];
    let transition = array![[0.9, 0.1], [0.0, 1.0]];
    let emission = array![[1.0, 0.0], [0.0, 1.0]];
    let observations = [0, 0, 0, 1, 1];
    let model = HiddenMarkovModel::new(initial, transition, emission).expect(why);
    let answer = model.baum_welch(&observations, 1, 0.0).expect(why);
    let initial = answer.initial.to_vec();
    assert_eq!(initial.len(), 2, "{why}: wrong length");
    let expected = [1.0, 0.0];
    for (got, want) in initial.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-09,
            "{why}: got {got:?}, expected {want:?} within 1e-09, in {initial:?}",
        );
    }
    let transition = answer.transition.outer_iter().map(|row| row.to_vec()).collect::<Vec<_>>();
    assert_eq!(transition.len(), 2, "{why}: wrong length");
    assert_eq!(transition[0].len(), 2, "{why}: wrong length");
    let expected = [[2.0 / 3.0, 1.0 / 3.0], [0.0, 1.0]];
    for (got, want) in transition.concat().iter().zip(expected.concat()) {
        assert!(
            (got - want).abs() <= 1e-09,
            "{why}: got {got:?}, expected {want:?} within 1e-09, in {transition:?}",
        );
    }
    let emission = answer.emission.outer_iter().map(|row| row.to_vec()).collect::<Vec<_>>();
    assert_eq!(emission.len(), 2, "{why}: wrong length");
    assert_eq!(emission[0].len(), 2, "{why}: wrong length");
    let expected = [[1.0, 0.0], [0.0, 1.0]];
    for (got, want) in emission.concat().iter().zip(expected.concat()) {
        assert!(
            (got - want).abs() <= 1e-09,
            "{why}: got {got:?}, expected {want:?} within 1e-09, in {emission:?}",
        );
    }
}

#[test]
fn test_a_state_that_is_never_visited_still_gets_probabilities() {
    use ix_graph::hmm::HiddenMarkovModel;
    use ndarray::array;

    let why = "a state that is never visited still gets probabilities";
    let initial = array![1.0, 0.0];
    let transition = array![[1.0, 0.0], [0.5, 0.5]];
    let emission = array![[0.7, 0.3], [0.1, 0.9]];
    let observations = [0, 1, 1];
    let model = HiddenMarkovModel::new(initial, transition, emission).expect(why);
    let answer = model.baum_welch(&observations, 1, 0.0).expect(why);
    let transition = answer.transition.outer_iter().map(|row| row.to_vec()).collect::<Vec<_>>();
    assert!(!transition.is_empty(), "{why}: got nothing");
    for &got in transition.iter().flatten() {
        assert!((0.0..=1.0).contains(&got), "{why}: got {got:?}, expected 0.0..=1.0");
    }
}

#[test]
fn test_training_stops_once_it_gains_less_than_tol() {
    use ix_graph::hmm::HiddenMarkovModel;
    use ndarray::array;

    let why = "training stops once it gains less than tol";
    let initial = array![0.5, 0.5];
    let transition = array![[0.5, 0.5], [0.5, 0.5]];
    let emission = array![[0.51, 0.49], [0.49, 0.51]];
    let observations = [0, 0, 0, 1, 1, 1];
    let model = HiddenMarkovModel::new(initial, transition, emission).expect(why);
    let answer = model.baum_welch(&observations, 50, 0.01).expect(why);
    let emission = answer.emission.outer_iter().map(|row| row.to_vec()).collect::<Vec<_>>();
    assert_eq!(emission.len(), 2, "{why}: wrong length");
    assert_eq!(emission[0].len(), 2, "{why}: wrong length");
    let expected = [[51.0 / 100.0, 49.0 / 100.0], [49.0 / 100.0, 51.0 / 100.0]];
    for (got, want) in emission.concat().iter().zip(expected.concat()) {
        assert!(
            (got - want).abs() <= 0.05,
            "{why}: got {got:?}, expected {want:?} within 0.05, in {emission:?}",
        );
    }
}
