#[test]
fn test_number_theory_overflows_2() {
    use ix_number_theory::totient::divisor_sum;

    let why = "The Chinese remainder and the sum of divisors overflow without a word (the sum \
        of the divisors of 3 \u{d7} 2\u{2076}\u{b2})";
    let n: u64 = 13_835_058_055_282_163_712;
    let attempt = move || -> Result<String, String> {
        let answer = divisor_sum(n);
        let shown = answer as usize;
        Ok(format!("{shown:?}"))
    };
    let result = std::panic::catch_unwind(attempt);
    let (outcome, text) = match result {
        Ok(Ok(text)) => ("ok", text),
        Ok(Err(text)) => ("error", text),
        Err(_) => ("panic", String::new()),
    };
    let expected = ["error", "panic"];
    assert!(
        expected.contains(&outcome),
        "{why}: expected {expected:?}, got {outcome} {text}",
    );
}

#[test]
fn test_number_theory_overflows_control_1() {
    use ix_number_theory::crt::chinese_remainder_theorem;

    let why = "This was right before the fix";
    let residues: Vec<(usize, usize)> = vec![(2, 3), (3, 5), (2, 7)];
    let answer = chinese_remainder_theorem(&residues.iter().map(|item| (item.0 as u64, item.1 as u64)).collect::<Vec<_>>());
    let got = answer.as_ref().map(|&item| item as usize);
    let got = got.expect(why);
    assert_eq!(got, 23, "{why}");
}
