#[test]
fn test_astar_needs_consistent_estimates_1() {
    use ix_search::astar::SearchState;
    use ix_search::astar::weighted_astar;

    let why = "A* needs consistent estimates, where IX's contract asks only for admissible \
        ones (the cost of the route, at a weight of 1.125)";
    let weight: f64 = 1.125;
    let edges: Vec<(usize, usize, f64)> = vec![(0, 1, 1.0), (0, 2, 3.0), (1, 2, 1.0), (2, 3, 3.0)];
    let goals: Vec<usize> = vec![3];
    let estimates: Vec<f64> = vec![0.0, 4.0];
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
    let found = weighted_astar(start, heuristic, weight);
    let path: Vec<usize> = found.iter().flat_map(|route| &route.path).map(|node| node.0).collect();
    let actions: Vec<usize> = found.iter().flat_map(|route| route.actions.clone()).collect();
    let cost: f64 = found.map_or(0.0, |route| route.cost);
    let cost = cost;
    let got = cost;
    assert!((5.0..=5.625).contains(&got), "{why}: got {got:?}, expected 5.0..=5.625");
}

#[test]
fn test_astar_needs_consistent_estimates_control_1() {
    use ix_search::astar::SearchState;
    use ix_search::astar::astar;

    let why = "This was right before the fix";
    let edges: Vec<(usize, usize, f64)> = vec![(0, 1, 1.0), (0, 2, 3.0), (1, 2, 1.0), (2, 3, 3.0)];
    let goals: Vec<usize> = vec![3];
    let estimates: Vec<f64> = vec![5.0, 4.0, 3.0];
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
    let found = astar(start, heuristic);
    let path: Vec<usize> = found.iter().flat_map(|route| &route.path).map(|node| node.0).collect();
    let actions: Vec<usize> = found.iter().flat_map(|route| route.actions.clone()).collect();
    let cost: f64 = found.map_or(0.0, |route| route.cost);
    let cost = cost;
    assert_eq!(cost, 5.0, "{why}");
}
