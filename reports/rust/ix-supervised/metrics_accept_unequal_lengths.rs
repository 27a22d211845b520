#[test]
#[allow(unused_variables)]
fn test_metrics_accept_unequal_lengths_1() {
    use ix_supervised::metrics::accuracy;
    use ix_supervised::metrics::f1_score;
    use ix_supervised::metrics::precision;
    use ix_supervised::metrics::recall;
    use ndarray::Array1;

    let why = "`accuracy` and other metrics answer for lists of unequal length";
    let label: usize = 1;
    let y_true: Vec<usize> = vec![0, 1, 1, 0];
    let y_pred: Vec<usize> = vec![0, 1];
    let attempt = move || -> Result<String, String> {
        let accuracy = accuracy(&Array1::from(y_true.to_vec()), &Array1::from(y_pred.to_vec()));
        let precision = precision(&Array1::from(y_true.to_vec()), &Array1::from(y_pred.to_vec()), label);
        let recall = recall(&Array1::from(y_true.to_vec()), &Array1::from(y_pred.to_vec()), label);
        let f1 = f1_score(&Array1::from(y_true.to_vec()), &Array1::from(y_pred.to_vec()), label);
        let shown = accuracy;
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
#[allow(unused_variables)]
fn test_metrics_accept_unequal_lengths_control_1() {
    use ix_supervised::metrics::accuracy;
    use ix_supervised::metrics::f1_score;
    use ix_supervised::metrics::precision;
    use ix_supervised::metrics::recall;
    use ndarray::Array1;

    let why = "This was right before the fix";
    let label: usize = 1;
    let y_true: Vec<usize> = vec![0, 1, 1, 0];
    let y_pred: Vec<usize> = vec![0, 1, 1, 1];
    let accuracy = accuracy(&Array1::from(y_true.to_vec()), &Array1::from(y_pred.to_vec()));
    let precision = precision(&Array1::from(y_true.to_vec()), &Array1::from(y_pred.to_vec()), label);
    let recall = recall(&Array1::from(y_true.to_vec()), &Array1::from(y_pred.to_vec()), label);
    let f1 = f1_score(&Array1::from(y_true.to_vec()), &Array1::from(y_pred.to_vec()), label);
    let accuracy = accuracy;
    let got = accuracy;
    assert!((got - 0.75).abs() <= 1e-12, "{why}: got {got:?}, expected 0.75 within 1e-12");
}
