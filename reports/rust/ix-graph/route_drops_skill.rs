#[test]
fn test_route_drops_skill_1() {
    use ix_graph::routing::SkillNode;
    use ix_graph::routing::SkillRouter;

    let why = "`SkillRouter::route` leaves out a skill that names a dependency twice (the \
        plan)";
    let token_budget: f64 = 10.0;
    let skills: Vec<(String, f64, Vec<String>, Vec<String>)> = vec![
        (
            "fit".to_string(),
            5.0,
            vec!["train".to_string()],
            vec!["load".to_string(), "load".to_string()],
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

#[test]
fn test_route_drops_skill_control_1() {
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
