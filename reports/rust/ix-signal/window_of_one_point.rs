#[test]
fn test_window_of_one_point_1() {
    use ix_signal::window::hanning;

    let why = "A window of one point is NaN (the Hann window of one point)";
    let n: usize = 1;
    let answer = hanning(n);
    let value = answer.to_vec();
    assert_eq!(value.len(), 1, "{why}: wrong length");
    let expected = [1.0];
    for (got, want) in value.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-09,
            "{why}: got {got:?}, expected {want:?} within 1e-09, in {value:?}",
        );
    }
}
