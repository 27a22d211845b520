#[test]
fn test_constant_sample_not_refused_1() {
    use ix_math::inference::welch_t_test;

    let why = "Welch's test finds a significant difference between two runs of the same \
        constant";
    let a: Vec<f64> = vec![0.95; 30];
    let b: Vec<f64> = vec![0.95; 50];
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let answer = welch_t_test(&a, &b).map_err(refusal)?;
        let shown = answer.statistic;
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

#[test]
fn test_constant_sample_not_refused_2() {
    use ix_math::inference::pearson;

    let why = "Welch's test finds a significant difference between two runs of the same \
        constant";
    let a: Vec<f64> = vec![0.1, 0.1, 0.1];
    let b: Vec<f64> = vec![0.7, 0.7, 0.7];
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let answer = pearson(&a, &b).map_err(refusal)?;
        let shown = answer;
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

#[test]
fn test_constant_sample_not_refused_3() {
    use ix_math::inference::skewness;

    let why = "Welch's test finds a significant difference between two runs of the same \
        constant";
    let x: Vec<f64> = vec![0.1, 0.1, 0.1];
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let answer = skewness(&x).map_err(refusal)?;
        let shown = answer;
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

#[test]
fn test_constant_sample_not_refused_4() {
    use ix_math::inference::kurtosis;

    let why = "Welch's test finds a significant difference between two runs of the same \
        constant";
    let x: Vec<f64> = vec![0.1, 0.1, 0.1];
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let answer = kurtosis(&x).map_err(refusal)?;
        let shown = answer;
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

#[test]
fn test_constant_sample_not_refused_5() {
    use ix_math::inference::zscore;

    let why = "Welch's test finds a significant difference between two runs of the same \
        constant";
    let x: Vec<f64> = vec![0.1, 0.1, 0.1];
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let answer = zscore(&x).map_err(refusal)?;
        let shown = answer.to_vec();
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

#[test]
fn test_constant_sample_not_refused_control_1() {
    use ix_math::inference::welch_t_test;

    let why = "This was right before the fix";
    let a: Vec<f64> = vec![0.1, 0.1, 0.1];
    let b: Vec<f64> = vec![0.1, 1.1, 2.1];
    let answer = welch_t_test(&a, &b).expect(why);
    let statistic = answer.statistic;
    let got = statistic;
    assert!(
        (got + 1.7320508).abs() <= 1e-06,
        "{why}: got {got:?}, expected -1.7320508 within 1e-06",
    );
}

#[test]
fn test_constant_sample_not_refused_control_2() {
    use ix_math::inference::zscore;

    let why = "This was right before the fix";
    let x: Vec<f64> = vec![1e-20, 3e-20];
    let answer = zscore(&x).expect(why);
    let value = answer.to_vec();
    assert_eq!(value.len(), 2, "{why}: wrong length");
    let expected = [-1.0, 1.0];
    for (got, want) in value.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-09,
            "{why}: got {got:?}, expected {want:?} within 1e-09, in {value:?}",
        );
    }
}
