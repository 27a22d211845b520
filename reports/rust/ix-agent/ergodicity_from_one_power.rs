#[test]
fn test_ergodicity_from_one_power_1() {
    use ix_agent::handlers::markov;
    use serde_json::json;

    let why = "`is_ergodic` can be false for an ergodic chain with a rare state or a long way \
        round (whether a walk on a row of 46 states, which stays put half the time, is \
        ergodic)";
    let params = json!({
        "transition_matrix": vec![
            json!(vec![
                json!(0.75), json!(0.25), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
            ]),
            json!(vec![
                json!(0.25), json!(0.5), json!(0.25), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
            ]),
            json!(vec![
                json!(0), json!(0.25), json!(0.5), json!(0.25), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
            ]),
            json!(vec![
                json!(0), json!(0), json!(0.25), json!(0.5), json!(0.25), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
            ]),
            json!(vec![
                json!(0), json!(0), json!(0), json!(0.25), json!(0.5), json!(0.25), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
            ]),
            json!(vec![
                json!(0), json!(0), json!(0), json!(0), json!(0.25), json!(0.5), json!(0.25),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
            ]),
            json!(vec![
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0.25), json!(0.5),
                json!(0.25), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
            ]),
            json!(vec![
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0.25), json!(0.5),
                json!(0.25), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
            ]),
            json!(vec![
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0.25),
                json!(0.5), json!(0.25), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
            ]),
            json!(vec![
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0.25), json!(0.5), json!(0.25), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
            ]),
            json!(vec![
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0.25), json!(0.5), json!(0.25), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
            ]),
            json!(vec![
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0.25), json!(0.5), json!(0.25), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
            ]),
            json!(vec![
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0.25), json!(0.5), json!(0.25), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
            ]),
            json!(vec![
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0.25), json!(0.5), json!(0.25),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
            ]),
            json!(vec![
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0.25), json!(0.5),
                json!(0.25), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
            ]),
            json!(vec![
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0.25), json!(0.5),
                json!(0.25), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
            ]),
            json!(vec![
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0.25),
                json!(0.5), json!(0.25), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
            ]),
            json!(vec![
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0.25), json!(0.5), json!(0.25), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
            ]),
            json!(vec![
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0.25), json!(0.5), json!(0.25), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
            ]),
            json!(vec![
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0.25), json!(0.5), json!(0.25), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
            ]),
            json!(vec![
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0.25), json!(0.5), json!(0.25), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
            ]),
            json!(vec![
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0.25), json!(0.5), json!(0.25),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
            ]),
            json!(vec![
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0.25), json!(0.5),
                json!(0.25), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
            ]),
            json!(vec![
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0.25), json!(0.5),
                json!(0.25), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
            ]),
            json!(vec![
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0.25),
                json!(0.5), json!(0.25), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
            ]),
            json!(vec![
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0.25), json!(0.5), json!(0.25), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
            ]),
            json!(vec![
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0.25), json!(0.5), json!(0.25), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
            ]),
            json!(vec![
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0.25), json!(0.5), json!(0.25), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
            ]),
            json!(vec![
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0.25), json!(0.5), json!(0.25), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
            ]),
            json!(vec![
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0.25), json!(0.5), json!(0.25),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
            ]),
            json!(vec![
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0.25), json!(0.5),
                json!(0.25), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
            ]),
            json!(vec![
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0.25), json!(0.5),
                json!(0.25), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
            ]),
            json!(vec![
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0.25),
                json!(0.5), json!(0.25), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
            ]),
            json!(vec![
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0.25), json!(0.5), json!(0.25), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
            ]),
            json!(vec![
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0.25), json!(0.5), json!(0.25), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
            ]),
            json!(vec![
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0.25), json!(0.5), json!(0.25), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
            ]),
            json!(vec![
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0.25), json!(0.5), json!(0.25), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
            ]),
            json!(vec![
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0.25), json!(0.5), json!(0.25),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
            ]),
            json!(vec![
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0.25), json!(0.5),
                json!(0.25), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
            ]),
            json!(vec![
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0.25), json!(0.5),
                json!(0.25), json!(0), json!(0), json!(0), json!(0), json!(0),
            ]),
            json!(vec![
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0.25),
                json!(0.5), json!(0.25), json!(0), json!(0), json!(0), json!(0),
            ]),
            json!(vec![
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0.25), json!(0.5), json!(0.25), json!(0), json!(0), json!(0),
            ]),
            json!(vec![
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0.25), json!(0.5), json!(0.25), json!(0), json!(0),
            ]),
            json!(vec![
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0.25), json!(0.5), json!(0.25), json!(0),
            ]),
            json!(vec![
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0.25), json!(0.5), json!(0.25),
            ]),
            json!(vec![
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0), json!(0),
                json!(0), json!(0), json!(0), json!(0), json!(0.25), json!(0.75),
            ]),
        ],
        "steps": 100,
    });
    let answer = markov(params).expect(why);
    let is_ergodic = answer["is_ergodic"].as_bool().unwrap();
    assert!(is_ergodic, "{why}: got {is_ergodic}, expected true");
}

#[test]
fn test_ergodicity_from_one_power_2() {
    use ix_agent::handlers::markov;
    use serde_json::json;

    let why = "`is_ergodic` can be false for an ergodic chain with a rare state or a long way \
        round (whether a queue of five states that is rarely full is ergodic)";
    let params = json!({
        "transition_matrix": [
            [0.999, 0.001, 0, 0, 0],
            [0.5, 0.499, 0.001, 0, 0],
            [0, 0.5, 0.499, 0.001, 0],
            [0, 0, 0.5, 0.499, 0.001],
            [0, 0, 0, 0.5, 0.5],
        ],
        "steps": 100,
    });
    let answer = markov(params).expect(why);
    let is_ergodic = answer["is_ergodic"].as_bool().unwrap();
    assert!(is_ergodic, "{why}: got {is_ergodic}, expected true");
}

#[test]
fn test_ergodicity_from_one_power_control_3() {
    use ix_agent::handlers::markov;
    use serde_json::json;

    let why = "This was right before the fix (a reducible chain)";
    let params = json!({
        "transition_matrix": [[1, 0, 0], [0.453, 0.547, 0], [0, 0.341, 0.659]],
        "steps": 2000,
    });
    let answer = markov(params).expect(why);
    let is_ergodic = answer["is_ergodic"].as_bool().unwrap();
    assert!(!is_ergodic, "{why}: got {is_ergodic}, expected false");
}
