#[test]
#[allow(unused_variables)]
fn test_pca_state_does_not_load_1() {
    use ix_unsupervised::pca::PCA;
    use ix_unsupervised::traits::DimensionReducer;
    use ndarray::Array2;
    use ndarray::array;

    let why = "A PCA model with more components than columns is saved, but cannot be loaded \
        (the shares of the loaded model)";
    let n_components: usize = 3;
    let data: Array2<f64> = array![[2.0, 0.0], [-2.0, 0.0], [0.0, 1.0], [0.0, -1.0]];
    let new_rows: Array2<f64> = array![[1.0, 1.0]];
    let mut fresh = PCA::new(n_components);
    fresh.fit(&data);
    let scores = fresh.transform(&new_rows);
    let shares = fresh.explained_variance_ratio();
    let mut reused = PCA::new(n_components);
    reused.fit(&new_rows);
    reused.fit(&data);
    let saved = reused.save_state();
    let restored = PCA::load_state(&saved.expect("a fitted model"));
    let restored_scores = restored.transform(&new_rows);
    let restored_shares = restored.explained_variance_ratio();
    let restored_shares = restored_shares.as_ref().expect("a value").to_vec();
    assert_eq!(restored_shares.len(), 2, "{why}: wrong length");
    let expected = [0.8, 0.2];
    for (got, want) in restored_shares.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-06,
            "{why}: got {got:?}, expected {want:?} within 1e-06, in {restored_shares:?}",
        );
    }
}
