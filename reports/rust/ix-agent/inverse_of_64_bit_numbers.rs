#[test]
fn test_inverse_of_64_bit_numbers_1() {
    use ix_agent::handlers::number_theory;
    use serde_json::json;

    let why = "`ix_number_theory` gives wrong modular inverses for numbers of 63 and 64 bits \
        (the inverse of 3 modulo the largest 64-bit prime)";
    let params = json!({
        "operation": "mod_inverse",
        "a": 3,
        "modulus": 18446744073709551557_u64,
    });
    let answer = number_theory(params).expect(why);
    let inverse = answer["inverse"].as_u64().expect("a count") as usize;
    assert_eq!(inverse, 6_148_914_691_236_517_186, "{why}");
}

#[test]
fn test_inverse_of_64_bit_numbers_control_1() {
    use ix_agent::handlers::number_theory;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({"operation": "mod_inverse", "a": 3, "modulus": 11});
    let answer = number_theory(params).expect(why);
    let inverse = answer["inverse"].as_u64().expect("a count") as usize;
    assert_eq!(inverse, 4, "{why}");
}
