#[test]
fn test_inverse_fixed_pivot_1() {
    use ix_math::linalg::inverse;
    use ndarray::Array2;
    use ndarray::array;

    let why = "`inverse` calls a matrix singular because its entries are small";
    let a: Array2<f64> = array![[1e-13, 0.0], [0.0, 1e-13]];
    let answer = inverse(&a).expect(why);
    let value = answer.outer_iter().map(|row| row.to_vec()).collect::<Vec<_>>();
    assert_eq!(value.len(), 2, "{why}: wrong length");
    assert_eq!(value[0].len(), 2, "{why}: wrong length");
    let expected = [[10000000000000.0, 0.0], [0.0, 10000000000000.0]];
    for (got, want) in value.concat().iter().zip(expected.concat()) {
        assert!(
            (got - want).abs() <= 1.0,
            "{why}: got {got:?}, expected {want:?} within 1.0, in {value:?}",
        );
    }
}

#[test]
fn test_inverse_fixed_pivot_control_1() {
    use ix_math::linalg::inverse;
    use ndarray::Array2;
    use ndarray::array;

    let why = "This was right before the fix";
    let a: Array2<f64> = array![[1.0, 2.0], [3.0, 4.0]];
    let answer = inverse(&a).expect(why);
    let value = answer.outer_iter().map(|row| row.to_vec()).collect::<Vec<_>>();
    assert_eq!(value.len(), 2, "{why}: wrong length");
    assert_eq!(value[0].len(), 2, "{why}: wrong length");
    let expected = [[-2.0, 1.0], [1.5, -0.5]];
    for (got, want) in value.concat().iter().zip(expected.concat()) {
        assert!(
            (got - want).abs() <= 1e-12,
            "{why}: got {got:?}, expected {want:?} within 1e-12, in {value:?}",
        );
    }
}

#[test]
fn test_inverse_fixed_pivot_control_2() {
    use ix_math::linalg::inverse;
    use ndarray::Array2;
    use ndarray::array;

    let why = "This was right before the fix";
    let a: Array2<f64> = array![[1.0, 2.0], [2.0, 4.0]];
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let answer = inverse(&a).map_err(refusal)?;
        let shown = answer.outer_iter().map(|row| row.to_vec()).collect::<Vec<_>>();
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
