#[test]
#[allow(unused_variables)]
fn test_macro_average_counts_unused_labels_2() {
    use ix_supervised::metrics::Average;
    use ix_supervised::metrics::accuracy;
    use ix_supervised::metrics::f1_avg;
    use ix_supervised::metrics::precision_avg;
    use ix_supervised::metrics::recall_avg;
    use ndarray::Array1;

    let why = "`ix_ml_pipeline` gives perfect predictions an F1 of 2/3 when the labels are 1 \
        and 2";
    let y_true: Vec<usize> = vec![1, 2];
    let y_pred: Vec<usize> = vec![1, 2];
    let avg: String = "macro".to_string();
    let accuracy = accuracy(&Array1::from(y_true.to_vec()), &Array1::from(y_pred.to_vec()));
    let precision = precision_avg(&Array1::from(y_true.to_vec()), &Array1::from(y_pred.to_vec()), match avg.as_str() { "macro" => Average::Macro, "weighted" => Average::Weighted, _ => unreachable!() });
    let recall = recall_avg(&Array1::from(y_true.to_vec()), &Array1::from(y_pred.to_vec()), match avg.as_str() { "macro" => Average::Macro, "weighted" => Average::Weighted, _ => unreachable!() });
    let f1 = f1_avg(&Array1::from(y_true.to_vec()), &Array1::from(y_pred.to_vec()), match avg.as_str() { "macro" => Average::Macro, "weighted" => Average::Weighted, _ => unreachable!() });
    let f1 = f1;
    let got = f1;
    assert!((got - 1.0).abs() <= 1e-12, "{why}: got {got:?}, expected 1 within 1e-12");
}

#[test]
#[allow(unused_variables)]
fn test_macro_average_counts_unused_labels_control_2() {
    use ix_supervised::metrics::Average;
    use ix_supervised::metrics::accuracy;
    use ix_supervised::metrics::f1_avg;
    use ix_supervised::metrics::precision_avg;
    use ix_supervised::metrics::recall_avg;
    use ndarray::Array1;

    let why = "This was right before the fix";
    let y_true: Vec<usize> = vec![0, 0, 1, 1];
    let y_pred: Vec<usize> = vec![0, 1, 1, 1];
    let avg: String = "macro".to_string();
    let accuracy = accuracy(&Array1::from(y_true.to_vec()), &Array1::from(y_pred.to_vec()));
    let precision = precision_avg(&Array1::from(y_true.to_vec()), &Array1::from(y_pred.to_vec()), match avg.as_str() { "macro" => Average::Macro, "weighted" => Average::Weighted, _ => unreachable!() });
    let recall = recall_avg(&Array1::from(y_true.to_vec()), &Array1::from(y_pred.to_vec()), match avg.as_str() { "macro" => Average::Macro, "weighted" => Average::Weighted, _ => unreachable!() });
    let f1 = f1_avg(&Array1::from(y_true.to_vec()), &Array1::from(y_pred.to_vec()), match avg.as_str() { "macro" => Average::Macro, "weighted" => Average::Weighted, _ => unreachable!() });
    let f1 = f1;
    let got = f1;
    assert!(
        (got - 11.0 / 15.0).abs() <= 1e-12,
        "{why}: got {got:?}, expected 11/15 within 1e-12",
    );
}
