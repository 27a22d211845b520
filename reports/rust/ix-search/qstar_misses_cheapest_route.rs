#[test]
fn test_qstar_misses_cheapest_route_1() {
    use ix_search::astar::SearchState;
    use ix_search::qstar::TabularQ;
    use ix_search::qstar::qstar_search;

    let why = "Q* search misses the cheapest route even when its estimates are exact (the cost \
        of the route)";
    let edges: Vec<(usize, usize, f64)> = vec![(0, 1, 9.0), (0, 2, 2.0), (2, 1, 5.0), (1, 3, 4.0)];
    let goals: Vec<usize> = vec![3];
    let estimates: Vec<f64> = vec![11.0, 4.0, 9.0, 0.0];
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
    let mut table = TabularQ::new(0.0);
    for (node, &estimate) in estimates.iter().enumerate() {
        table.set(Node(node, &graph, &goals), estimate);
    }
    let found = qstar_search(start, &table);
    let path: Vec<usize> = found.iter().flat_map(|route| &route.path).map(|node| node.0).collect();
    let actions: Vec<usize> = found.iter().flat_map(|route| route.actions.clone()).collect();
    let cost: f64 = found.map_or(0.0, |route| route.cost);
    let cost = cost;
    assert_eq!(cost, 11.0, "{why}");
}

#[test]
fn test_qstar_misses_cheapest_route_control_1() {
    use ix_search::astar::SearchState;
    use ix_search::qstar::TabularQ;
    use ix_search::qstar::qstar_search;

    let why = "This was right before the fix";
    let edges: Vec<(usize, usize, f64)> = vec![(0, 1, 9.0), (0, 2, 2.0), (2, 1, 5.0), (1, 3, 4.0)];
    let goals: Vec<usize> = vec![3];
    let estimates: Vec<f64> = vec![0.0];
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
    let mut table = TabularQ::new(0.0);
    for (node, &estimate) in estimates.iter().enumerate() {
        table.set(Node(node, &graph, &goals), estimate);
    }
    let found = qstar_search(start, &table);
    let path: Vec<usize> = found.iter().flat_map(|route| &route.path).map(|node| node.0).collect();
    let actions: Vec<usize> = found.iter().flat_map(|route| route.actions.clone()).collect();
    let cost: f64 = found.map_or(0.0, |route| route.cost);
    let cost = cost;
    assert_eq!(cost, 11.0, "{why}");
}
