#[test]
#[allow(unused_variables)]
fn test_nmf_small_units_1() {
    use ix_unsupervised::nmf::NonNegativeMatrixFactorization;
    use ndarray::Array2;

    let why = "NMF returns factors of zeros for data in small units (the first row of \
        W\u{b7}H)";
    let n_components: usize = 1;
    let max_iterations: usize = 200;
    let tolerance: f64 = 0.0;
    let seed: u64 = 42;
    let reverses: bool = false;
    let v: Vec<Vec<f64>> = vec![vec![1e-08, 2e-08], vec![2e-08, 4e-08]];
    let model = NonNegativeMatrixFactorization::new(n_components);
    let model = model.with_max_iterations(max_iterations);
    let model = model.with_tolerance(tolerance);
    let mut answer = model.with_seed(seed);
    let w = answer.fit_transform(&Array2::from_shape_fn((v.len(), v.first().map_or(0, |row| row.len())), |(i, j)| v[i][j])).expect(why);
    let reconstruction = answer.reconstruct(&w).expect(why);
    let row = |i: usize| if reverses { v.len() - 1 - i } else { i };
    let moved = Array2::from_shape_fn((v.len(), v[0].len()), |(i, j)| v[row(i)][j]);
    let transformed = answer.transform(&moved).expect(why);
    let mut longer: NonNegativeMatrixFactorization = answer.clone();
    (longer.max_iterations, longer.tolerance) = (answer.n_iter + 1, 0.0);
    longer.fit_transform(&Array2::from_shape_fn((v.len(), v.first().map_or(0, |row| row.len())), |(i, j)| v[i][j])).expect(why);
    let next_error: f64 = longer.reconstruction_err.unwrap_or(f64::NAN);
    let reconstruction = reconstruction.outer_iter().map(|row| row.to_vec()).collect::<Vec<_>>();
    let reconstruction = reconstruction[0].clone();
    assert_eq!(reconstruction.len(), 2, "{why}: wrong length");
    let expected = [1e-08, 2e-08];
    for (got, want) in reconstruction.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-12,
            "{why}: got {got:?}, expected {want:?} within 1e-12, in {reconstruction:?}",
        );
    }
}

#[test]
#[allow(unused_variables)]
fn test_nmf_small_units_control_1() {
    use ix_unsupervised::nmf::NonNegativeMatrixFactorization;
    use ndarray::Array2;

    let why = "This was right before the fix";
    let n_components: usize = 1;
    let max_iterations: usize = 200;
    let tolerance: f64 = 0.0;
    let seed: u64 = 42;
    let reverses: bool = false;
    let v: Vec<Vec<f64>> = vec![vec![1.0, 2.0], vec![2.0, 4.0]];
    let model = NonNegativeMatrixFactorization::new(n_components);
    let model = model.with_max_iterations(max_iterations);
    let model = model.with_tolerance(tolerance);
    let mut answer = model.with_seed(seed);
    let w = answer.fit_transform(&Array2::from_shape_fn((v.len(), v.first().map_or(0, |row| row.len())), |(i, j)| v[i][j])).expect(why);
    let reconstruction = answer.reconstruct(&w).expect(why);
    let row = |i: usize| if reverses { v.len() - 1 - i } else { i };
    let moved = Array2::from_shape_fn((v.len(), v[0].len()), |(i, j)| v[row(i)][j]);
    let transformed = answer.transform(&moved).expect(why);
    let mut longer: NonNegativeMatrixFactorization = answer.clone();
    (longer.max_iterations, longer.tolerance) = (answer.n_iter + 1, 0.0);
    longer.fit_transform(&Array2::from_shape_fn((v.len(), v.first().map_or(0, |row| row.len())), |(i, j)| v[i][j])).expect(why);
    let next_error: f64 = longer.reconstruction_err.unwrap_or(f64::NAN);
    let reconstruction = reconstruction.outer_iter().map(|row| row.to_vec()).collect::<Vec<_>>();
    let reconstruction = reconstruction[0].clone();
    assert_eq!(reconstruction.len(), 2, "{why}: wrong length");
    let expected = [1.0, 2.0];
    for (got, want) in reconstruction.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 0.0001,
            "{why}: got {got:?}, expected {want:?} within 0.0001, in {reconstruction:?}",
        );
    }
}
