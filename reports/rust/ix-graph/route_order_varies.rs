#[test]
fn test_route_order_varies_1() {
    use ix_graph::routing::SkillNode;
    use ix_graph::routing::SkillRouter;

    let why = "`SkillRouter::route` can order the same plan differently on each run (whether \
        200 routers with these skills all give the same order)";
    let token_budget: f64 = 10.0;
    let skills: Vec<(String, f64, Vec<String>, Vec<String>)> = vec![
        ("a".to_string(), 1.0, vec!["x".to_string()], vec![]),
        ("b".to_string(), 2.0, vec!["y".to_string()], vec![]),
    ];
    let required_capabilities: Vec<String> = vec!["x".to_string(), "y".to_string()];
    let mut orders = std::collections::HashSet::new();
    for _ in 0..200 {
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
        orders.insert(answer.execution_order);
    }
    let answer = orders.len() == 1;
    let got = answer;
    assert!(got, "{why}: got {got}, expected true");
}

#[test]
fn test_route_order_varies_2() {
    use ix_graph::routing::SkillNode;
    use ix_graph::routing::SkillRouter;

    let why = "`SkillRouter::route` can order the same plan differently on each run (whether \
        200 routers all choose the same one of two skills that cost the same)";
    let token_budget: f64 = 10.0;
    let skills: Vec<(String, f64, Vec<String>, Vec<String>)> = vec![
        ("a".to_string(), 1.0, vec!["x".to_string()], vec![]),
        ("b".to_string(), 1.0, vec!["x".to_string()], vec![]),
    ];
    let required_capabilities: Vec<String> = vec!["x".to_string()];
    let mut orders = std::collections::HashSet::new();
    for _ in 0..200 {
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
        orders.insert(answer.execution_order);
    }
    let answer = orders.len() == 1;
    let got = answer;
    assert!(got, "{why}: got {got}, expected true");
}

#[test]
fn test_route_order_varies_control_1() {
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
