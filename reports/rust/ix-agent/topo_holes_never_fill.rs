#[test]
fn test_topo_holes_never_fill_1() {
    use ix_agent::handlers::topo;
    use serde_json::json;

    let why = "`ix_topo` counts holes that are not there, in the highest dimension asked for \
        (the number of loops)";
    let params = json!({
        "operation": "betti_at_radius",
        "points": [
            [1, 0],
            [0.866, 0.5],
            [0.5, 0.866],
            [0, 1],
            [-0.5, 0.866],
            [-0.866, 0.5],
            [-1, 0],
            [-0.866, -0.5],
            [-0.5, -0.866],
            [0, -1],
            [0.5, -0.866],
            [0.866, -0.5],
        ],
        "radius": 2,
    });
    let answer = topo(params).expect(why);
    let betti_numbers = answer["betti_numbers"].as_array().expect("a list").iter().map(|item| item.as_i64().expect("an integer")).collect::<Vec<_>>();
    let betti_numbers = betti_numbers[1];
    assert_eq!(betti_numbers, 0, "{why}");
}
