#[test]
#[allow(clippy::approx_constant)]
fn test_entropy_total_overflows_1() {
    use ix_math::inference::shannon_entropy;

    let why = "The entropy of weights whose total overflows is given as 0";
    let p: Vec<f64> = vec![1e+308, 1e+308];
    let answer = shannon_entropy(&p).expect(why);
    let got = answer;
    assert!(
        (got - 0.69314718).abs() <= 1e-08,
        "{why}: got {got:?}, expected 0.69314718 within 1e-08",
    );
}

#[test]
fn test_entropy_total_overflows_2() {
    use ix_math::inference::kl_divergence;

    let why = "The entropy of weights whose total overflows is given as 0";
    let p: Vec<f64> = vec![1e+308, 1e+308];
    let q: Vec<f64> = vec![1.0, 3.0];
    let answer = kl_divergence(&p, &q).expect(why);
    let got = answer;
    assert!(
        (got - 0.14384104).abs() <= 1e-08,
        "{why}: got {got:?}, expected 0.14384104 within 1e-08",
    );
}

#[test]
#[allow(clippy::approx_constant)]
fn test_entropy_total_overflows_control_1() {
    use ix_math::inference::shannon_entropy;

    let why = "This was right before the fix";
    let p: Vec<f64> = vec![5.0, 5.0, 0.0];
    let answer = shannon_entropy(&p).expect(why);
    let got = answer;
    assert!(
        (got - 0.69314718).abs() <= 1e-08,
        "{why}: got {got:?}, expected 0.69314718 within 1e-08",
    );
}
