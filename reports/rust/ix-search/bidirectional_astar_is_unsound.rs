#[test]
fn test_bidirectional_astar_is_unsound_1() {
    use ix_search::astar::SearchState;
    use ix_search::astar::bidirectional_astar;

    let why = "Bidirectional A* misses the cheapest route, and lists some actions backwards \
        (the cost of the route, with two-way edges and exact estimates)";
    let edges: Vec<(usize, usize, f64)> = vec![
        (0, 1, 5.0),
        (0, 2, 7.0),
        (1, 2, 1.0),
        (1, 0, 5.0),
        (2, 0, 7.0),
        (2, 1, 1.0),
    ];
    let goals: Vec<usize> = vec![2];
    let estimates: Vec<f64> = vec![6.0, 1.0, 0.0];
    let estimates_back: Vec<f64> = vec![0.0, 5.0, 6.0];
    #[derive(Clone)]
    struct Node<'a>(usize, &'a std::collections::HashMap<usize, Vec<(usize, usize, f64)>>, &'a [usize]);
    impl PartialEq for Node<'_> {
        fn eq(&self, other: &Self) -> bool { self.0 == other.0 }
    }
    impl Eq for Node<'_> {}
    impl std::hash::Hash for Node<'_> {
        fn hash<H: std::hash::Hasher>(&self, state: &mut H) { state.write_usize(self.0) }
    }
    impl SearchState for Node<'_> {
        type Action = usize;
        fn successors(&self) -> Vec<(usize, Self, f64)> {
            let leaving = self.1.get(&self.0).into_iter().flatten();
            leaving.map(|&(place, to, cost)| (place, Node(to, self.1, self.2), cost)).collect()
        }
        fn is_goal(&self) -> bool { self.2.contains(&self.0) }
    }
    let mut graph = std::collections::HashMap::new();
    for (place, &(from, to, cost)) in edges.iter().enumerate() {
        graph.entry(from).or_insert_with(Vec::new).push((place, to, cost));
    }
    let start = Node(0, &graph, &goals);
    let heuristic = |node: &Node| estimates.get(node.0).copied().unwrap_or(0.0);
    let goal = Node(goals[0], &graph, &goals);
    let back = |node: &Node| estimates_back.get(node.0).copied().unwrap_or(0.0);
    let found = bidirectional_astar(start, goal, heuristic, back);
    let path: Vec<usize> = found.iter().flat_map(|route| &route.path).map(|node| node.0).collect();
    let actions: Vec<usize> = found.iter().flat_map(|route| route.actions.clone()).collect();
    let cost: f64 = found.map_or(0.0, |route| route.cost);
    let cost = cost;
    assert_eq!(cost, 6.0, "{why}");
}

#[test]
fn test_bidirectional_astar_is_unsound_2() {
    use ix_search::astar::SearchState;
    use ix_search::astar::bidirectional_astar;

    let why = "Bidirectional A* misses the cheapest route, and lists some actions backwards \
        (the route from 0 to 2, when the only edge leads from 2 to 0)";
    let edges: Vec<(usize, usize, f64)> = vec![(2, 0, 3.0)];
    let goals: Vec<usize> = vec![2];
    let estimates: Vec<f64> = vec![0.0];
    let estimates_back: Vec<f64> = vec![0.0];
    #[derive(Clone)]
    struct Node<'a>(usize, &'a std::collections::HashMap<usize, Vec<(usize, usize, f64)>>, &'a [usize]);
    impl PartialEq for Node<'_> {
        fn eq(&self, other: &Self) -> bool { self.0 == other.0 }
    }
    impl Eq for Node<'_> {}
    impl std::hash::Hash for Node<'_> {
        fn hash<H: std::hash::Hasher>(&self, state: &mut H) { state.write_usize(self.0) }
    }
    impl SearchState for Node<'_> {
        type Action = usize;
        fn successors(&self) -> Vec<(usize, Self, f64)> {
            let leaving = self.1.get(&self.0).into_iter().flatten();
            leaving.map(|&(place, to, cost)| (place, Node(to, self.1, self.2), cost)).collect()
        }
        fn is_goal(&self) -> bool { self.2.contains(&self.0) }
    }
    let mut graph = std::collections::HashMap::new();
    for (place, &(from, to, cost)) in edges.iter().enumerate() {
        graph.entry(from).or_insert_with(Vec::new).push((place, to, cost));
    }
    let start = Node(0, &graph, &goals);
    let heuristic = |node: &Node| estimates.get(node.0).copied().unwrap_or(0.0);
    let goal = Node(goals[0], &graph, &goals);
    let back = |node: &Node| estimates_back.get(node.0).copied().unwrap_or(0.0);
    let found = bidirectional_astar(start, goal, heuristic, back);
    let path: Vec<usize> = found.iter().flat_map(|route| &route.path).map(|node| node.0).collect();
    let actions: Vec<usize> = found.iter().flat_map(|route| route.actions.clone()).collect();
    let cost: f64 = found.map_or(0.0, |route| route.cost);
    let path = path.to_vec();
    assert!(path.is_empty(), "{why}: got {path:?}, expected nothing");
}

#[test]
fn test_bidirectional_astar_is_unsound_3() {
    use ix_search::astar::SearchState;
    use ix_search::astar::bidirectional_astar;

    let why = "Bidirectional A* misses the cheapest route, and lists some actions backwards \
        (the edges taken, by their places in the list)";
    let edges: Vec<(usize, usize, f64)> = vec![
        (0, 1, 5.0),
        (0, 2, 7.0),
        (1, 2, 1.0),
        (1, 0, 5.0),
        (2, 0, 7.0),
        (2, 1, 1.0),
    ];
    let goals: Vec<usize> = vec![2];
    let estimates: Vec<f64> = vec![0.0];
    let estimates_back: Vec<f64> = vec![0.0];
    #[derive(Clone)]
    struct Node<'a>(usize, &'a std::collections::HashMap<usize, Vec<(usize, usize, f64)>>, &'a [usize]);
    impl PartialEq for Node<'_> {
        fn eq(&self, other: &Self) -> bool { self.0 == other.0 }
    }
    impl Eq for Node<'_> {}
    impl std::hash::Hash for Node<'_> {
        fn hash<H: std::hash::Hasher>(&self, state: &mut H) { state.write_usize(self.0) }
    }
    impl SearchState for Node<'_> {
        type Action = usize;
        fn successors(&self) -> Vec<(usize, Self, f64)> {
            let leaving = self.1.get(&self.0).into_iter().flatten();
            leaving.map(|&(place, to, cost)| (place, Node(to, self.1, self.2), cost)).collect()
        }
        fn is_goal(&self) -> bool { self.2.contains(&self.0) }
    }
    let mut graph = std::collections::HashMap::new();
    for (place, &(from, to, cost)) in edges.iter().enumerate() {
        graph.entry(from).or_insert_with(Vec::new).push((place, to, cost));
    }
    let start = Node(0, &graph, &goals);
    let heuristic = |node: &Node| estimates.get(node.0).copied().unwrap_or(0.0);
    let goal = Node(goals[0], &graph, &goals);
    let back = |node: &Node| estimates_back.get(node.0).copied().unwrap_or(0.0);
    let found = bidirectional_astar(start, goal, heuristic, back);
    let path: Vec<usize> = found.iter().flat_map(|route| &route.path).map(|node| node.0).collect();
    let actions: Vec<usize> = found.iter().flat_map(|route| route.actions.clone()).collect();
    let cost: f64 = found.map_or(0.0, |route| route.cost);
    let actions = actions.to_vec();
    assert_eq!(actions, [0, 2], "{why}");
}

#[test]
fn test_bidirectional_astar_is_unsound_control_1() {
    use ix_search::astar::SearchState;
    use ix_search::astar::bidirectional_astar;

    let why = "This was right before the fix";
    let edges: Vec<(usize, usize, f64)> = vec![
        (0, 1, 5.0),
        (0, 2, 7.0),
        (1, 2, 1.0),
        (1, 0, 5.0),
        (2, 0, 7.0),
        (2, 1, 1.0),
    ];
    let goals: Vec<usize> = vec![2];
    let estimates: Vec<f64> = vec![0.0];
    let estimates_back: Vec<f64> = vec![0.0];
    #[derive(Clone)]
    struct Node<'a>(usize, &'a std::collections::HashMap<usize, Vec<(usize, usize, f64)>>, &'a [usize]);
    impl PartialEq for Node<'_> {
        fn eq(&self, other: &Self) -> bool { self.0 == other.0 }
    }
    impl Eq for Node<'_> {}
    impl std::hash::Hash for Node<'_> {
        fn hash<H: std::hash::Hasher>(&self, state: &mut H) { state.write_usize(self.0) }
    }
    impl SearchState for Node<'_> {
        type Action = usize;
        fn successors(&self) -> Vec<(usize, Self, f64)> {
            let leaving = self.1.get(&self.0).into_iter().flatten();
            leaving.map(|&(place, to, cost)| (place, Node(to, self.1, self.2), cost)).collect()
        }
        fn is_goal(&self) -> bool { self.2.contains(&self.0) }
    }
    let mut graph = std::collections::HashMap::new();
    for (place, &(from, to, cost)) in edges.iter().enumerate() {
        graph.entry(from).or_insert_with(Vec::new).push((place, to, cost));
    }
    let start = Node(0, &graph, &goals);
    let heuristic = |node: &Node| estimates.get(node.0).copied().unwrap_or(0.0);
    let goal = Node(goals[0], &graph, &goals);
    let back = |node: &Node| estimates_back.get(node.0).copied().unwrap_or(0.0);
    let found = bidirectional_astar(start, goal, heuristic, back);
    let path: Vec<usize> = found.iter().flat_map(|route| &route.path).map(|node| node.0).collect();
    let actions: Vec<usize> = found.iter().flat_map(|route| route.actions.clone()).collect();
    let cost: f64 = found.map_or(0.0, |route| route.cost);
    let cost = cost;
    assert_eq!(cost, 6.0, "{why}");
}
