#[test]
fn test_kaiser_large_beta_1() {
    use ix_signal::window::kaiser;

    let why = "Kaiser's window is wrong for a very large beta (the second of four points)";
    let n: usize = 4;
    let beta: f64 = 100.0;
    let answer = kaiser(n, beta);
    let got = answer.to_vec();
    let got = got[1];
    assert!(
        (got - 0.003381035).abs() <= 1e-08,
        "{why}: got {got:?}, expected 0.003381035 within 1e-08",
    );
}
