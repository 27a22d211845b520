#[test]
fn test_training_invents_uniform_rows_1() {
    use ix_graph::hmm::HiddenMarkovModel;
    use ndarray::array;

    let why = "`baum_welch` makes a row uniform when the sequence says nothing about it (the \
        trained row of a final state that cannot be left)";
    let initial = array![1.0, 0.0];
    let transition = array![[0.9, 0.1], [0.0, 1.0]];
    let emission = array![[1.0, 0.0], [0.0, 1.0]];
    let observations = [0, 1];
    let model = HiddenMarkovModel::new(initial, transition, emission).expect(why);
    let answer = model.baum_welch(&observations, 1, 0.0).expect(why);
    let transition = answer.transition.outer_iter().map(|row| row.to_vec()).collect::<Vec<_>>();
    let transition = transition[1].clone();
    assert_eq!(transition.len(), 2, "{why}: wrong length");
    let expected = [0.0, 1.0];
    for (got, want) in transition.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-06,
            "{why}: got {got:?}, expected {want:?} within 1e-06, in {transition:?}",
        );
    }
}
