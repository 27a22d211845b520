#[test]
#[allow(unused_variables)]
fn test_dbscan_predicts_from_border_rows_1() {
    use ix_unsupervised::dbscan::DBSCAN;
    use ix_unsupervised::traits::Clusterer;
    use ndarray::Array2;
    use ndarray::array;

    let why = "DBSCAN puts a new row in a cluster that only a border row reaches";
    let eps: f64 = 1.0;
    let min_points: usize = 4;
    let data: Array2<f64> = array![[0.0], [0.1], [0.2], [0.4], [1.3]];
    let new_rows: Array2<f64> = array![[2.2]];
    let mut model = DBSCAN::new(eps, min_points);
    model.fit(&new_rows);
    let labels = model.fit_predict(&data);
    let predictions = model.predict(&new_rows);
    let predictions = predictions.to_vec();
    assert_eq!(predictions, [0], "{why}");
}

#[test]
#[allow(unused_variables)]
fn test_dbscan_predicts_from_border_rows_control_1() {
    use ix_unsupervised::dbscan::DBSCAN;
    use ix_unsupervised::traits::Clusterer;
    use ndarray::Array2;
    use ndarray::array;

    let why = "This was right before the fix";
    let eps: f64 = 1.0;
    let min_points: usize = 4;
    let data: Array2<f64> = array![[0.0], [0.1], [0.2], [0.4], [1.3]];
    let new_rows: Array2<f64> = array![[0.5]];
    let mut model = DBSCAN::new(eps, min_points);
    model.fit(&new_rows);
    let labels = model.fit_predict(&data);
    let predictions = model.predict(&new_rows);
    let predictions = predictions.to_vec();
    assert_eq!(predictions, [1], "{why}");
}
