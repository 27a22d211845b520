#[test]
fn test_svd_extreme_entries_1() {
    use ix_math::svd::truncated_svd;
    use ndarray::Array2;
    use ndarray::array;

    let why = "`ix_svd` gives wrong factors for a matrix with tiny or huge entries (the second \
        row of U\u{b7}S\u{b7}V\u{1d40})";
    let k: usize = 2;
    let a: Array2<f64> = array![[3e-13, 0.0], [4e-13, 5e-13]];
    let answer = truncated_svd(&a, k).expect(why);
    let reconstruction = answer.reconstruct();
    let reconstruction = reconstruction.outer_iter().map(|row| row.to_vec()).collect::<Vec<_>>();
    let reconstruction = reconstruction[1].clone();
    assert_eq!(reconstruction.len(), 2, "{why}: wrong length");
    let expected = [4e-13, 5e-13];
    for (got, want) in reconstruction.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-20,
            "{why}: got {got:?}, expected {want:?} within 1e-20, in {reconstruction:?}",
        );
    }
}
