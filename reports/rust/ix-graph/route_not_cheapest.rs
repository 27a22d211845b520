#[test]
fn test_route_not_cheapest_1() {
    use ix_graph::routing::SkillNode;
    use ix_graph::routing::SkillRouter;

    let why = "`SkillRouter::route` does not find the cheapest plan (the cost of the plan)";
    let token_budget: f64 = 10.0;
    let skills: Vec<(String, f64, Vec<String>, Vec<String>)> = vec![
        ("a".to_string(), 1.0, vec!["x".to_string()], vec!["b".to_string()]),
        ("b".to_string(), 1000.0, vec![], vec![]),
        ("c".to_string(), 2.0, vec!["x".to_string()], vec![]),
    ];
    let required_capabilities: Vec<String> = vec!["x".to_string()];
    let mut router = SkillRouter::new();
    router.build_graph();
    router.route(&required_capabilities, token_budget);
    for (id, token_cost, capabilities, dependencies) in skills.clone() {
        let skill = SkillNode {
            name: id.clone(),
            id,
            token_cost, capabilities, dependencies,
            relevance_scores: Default::default(),
        };
        router.add_skill(skill);
    }
    router.build_graph();
    let answer = router.route(&required_capabilities, token_budget);
    let total_token_cost = answer.total_token_cost;
    assert_eq!(total_token_cost, 2.0, "{why}");
}

#[test]
fn test_route_not_cheapest_2() {
    use ix_graph::routing::SkillNode;
    use ix_graph::routing::SkillRouter;

    let why = "`SkillRouter::route` does not find the cheapest plan (the cost of the plan)";
    let token_budget: f64 = 10.0;
    let skills: Vec<(String, f64, Vec<String>, Vec<String>)> = vec![
        ("a".to_string(), 2.0, vec!["x".to_string()], vec![]),
        ("b".to_string(), 2.0, vec!["y".to_string()], vec![]),
        ("c".to_string(), 3.0, vec!["x".to_string(), "y".to_string()], vec![]),
    ];
    let required_capabilities: Vec<String> = vec!["x".to_string(), "y".to_string()];
    let mut router = SkillRouter::new();
    router.build_graph();
    router.route(&required_capabilities, token_budget);
    for (id, token_cost, capabilities, dependencies) in skills.clone() {
        let skill = SkillNode {
            name: id.clone(),
            id,
            token_cost, capabilities, dependencies,
            relevance_scores: Default::default(),
        };
        router.add_skill(skill);
    }
    router.build_graph();
    let answer = router.route(&required_capabilities, token_budget);
    let total_token_cost = answer.total_token_cost;
    assert_eq!(total_token_cost, 3.0, "{why}");
}

#[test]
fn test_route_not_cheapest_control_1() {
    use ix_graph::routing::SkillNode;
    use ix_graph::routing::SkillRouter;

    let why = "This was right before the fix";
    let token_budget: f64 = 10.0;
    let skills: Vec<(String, f64, Vec<String>, Vec<String>)> = vec![
        (
            "fit".to_string(),
            5.0,
            vec!["train".to_string()],
            vec!["load".to_string()],
        ),
        ("load".to_string(), 1.0, vec![], vec![]),
    ];
    let required_capabilities: Vec<String> = vec!["train".to_string()];
    let mut router = SkillRouter::new();
    router.build_graph();
    router.route(&required_capabilities, token_budget);
    for (id, token_cost, capabilities, dependencies) in skills.clone() {
        let skill = SkillNode {
            name: id.clone(),
            id,
            token_cost, capabilities, dependencies,
            relevance_scores: Default::default(),
        };
        router.add_skill(skill);
    }
    router.build_graph();
    let answer = router.route(&required_capabilities, token_budget);
    let execution_order = answer.execution_order.to_vec();
    assert_eq!(execution_order, ["load", "fit"], "{why}");
}
