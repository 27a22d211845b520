#[test]
fn test_spectra_padded_window_2() {
    use ix_signal::spectral::spectrogram;

    let why = "Spectra have wrong frequencies when the window is not a power of two (the last \
        bin, for a tone at half the sample rate)";
    let window_size: usize = 6;
    let hop_size: usize = 6;
    let db: bool = false;
    let signal: Vec<f64> = vec![1.0, -1.0, 1.0, -1.0, 1.0, -1.0];
    assert!(hop_size > 0, "a hop of 0 would fill the memory");
    let answer = spectrogram(&signal, window_size, hop_size, db);
    let got = answer.iter().map(|item| item.to_vec()).collect::<Vec<_>>();
    let got = got[0][got[0].len() - 1];
    assert!((2.49..=3.01).contains(&got), "{why}: got {got:?}, expected 2.49..=3.01");
}
