#[test]
#[allow(unused_variables)]
fn test_knn_tie_keeps_last_1() {
    use ix_supervised::knn::KNN;
    use ix_supervised::traits::Classifier;
    use ndarray::Array1;
    use ndarray::Array2;
    use ndarray::array;

    let why = "A tied vote of the nearest neighbours goes to the highest class";
    let k: usize = 2;
    let y: Vec<usize> = vec![0, 1];
    let x: Array2<f64> = array![[0.0], [2.0]];
    let new_rows: Array2<f64> = array![[1.0]];
    let mut model = KNN::new(k);
    model.fit(&x, &Array1::from(y.to_vec()));
    let predictions = model.predict(&new_rows);
    let probabilities = model.predict_proba(&new_rows);
    let predictions = predictions.to_vec();
    assert_eq!(predictions, [0], "{why}");
}

#[test]
#[allow(unused_variables)]
fn test_knn_tie_keeps_last_control_1() {
    use ix_supervised::knn::KNN;
    use ix_supervised::traits::Classifier;
    use ndarray::Array1;
    use ndarray::Array2;
    use ndarray::array;

    let why = "This was right before the fix";
    let k: usize = 1;
    let y: Vec<usize> = vec![0, 1];
    let x: Array2<f64> = array![[0.0], [2.0]];
    let new_rows: Array2<f64> = array![[2.0]];
    let mut model = KNN::new(k);
    model.fit(&x, &Array1::from(y.to_vec()));
    let predictions = model.predict(&new_rows);
    let probabilities = model.predict_proba(&new_rows);
    let predictions = predictions.to_vec();
    assert_eq!(predictions, [1], "{why}");
}
