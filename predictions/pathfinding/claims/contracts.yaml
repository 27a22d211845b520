format: 1
title: The contracts, comments and guides of ix-search
models:
  detour: &detour {edges: [[0, 1, 1], [0, 2, 3], [1, 2, 1], [2, 3, 3]], goals: [3]}
claims:
  - id: pathfinding-none-means-no-route
    kind: contract
    says: A* finds a route exactly when there is one, even if its estimates are too high.
    general: [astar.astar]
    probes:
      - call: {op: astar.astar, args: {edges: [[1, 0, 1]], goals: [1], estimates: [0]}}
        select: path
        expect: {equals: []}
      - call: {op: astar.astar, args: {<<: *detour, estimates: [99, 99, 99]}}
        expect: {judged: agrees}
  - id: pathfinding-admissible-is-enough
    kind: contract
    says: What A* needs to find the cheapest route is that no estimate is too high.
    probes:
      - call: {op: astar.astar, args: {<<: *detour, estimates: [0, 4]}}
        select: cost
        expect: {equals: 5}
  - id: pathfinding-consistent-is-enough
    kind: comment
    says: With consistent estimates, A* finds a cheapest route.
    general: [astar.astar]
    probes:
      - call: {op: astar.astar, args: {<<: *detour, estimates: [5, 4, 3]}}
        select: cost
        expect: {equals: 5}
  - id: pathfinding-weighted-bound
    kind: comment
    says: If no estimate is too high, the route of weighted A* costs at most the weight times the least.
    probes:
      - call: {op: astar.weighted_astar, args: {<<: *detour, estimates: [0, 4], weight: 1.125}}
        select: cost
        expect: {between: [5, 5.625]}
  - id: pathfinding-actions-follow-path
    kind: contract
    says: The path of A* runs from the start to a goal, and each action leads to its next state.
    probes:
      - call: {op: astar.astar, args: {<<: *detour, estimates: [0]}}
        expect: {equals: {path: [0, 1, 2, 3], actions: [0, 2, 3], cost: 5}}
  - id: pathfinding-bfs-counts-edges
    kind: contract
    says: Breadth-first search finds the route with the fewest edges, and not the cheapest.
    general: [uninformed.bfs]
    probes:
      - call: {op: uninformed.bfs, args: *detour}
        select: path
        expect: {equals: [0, 2, 3]}
  - id: pathfinding-mcts-first-wins-ties
    kind: contract
    says: Of the most visited moves, Monte Carlo tree search returns the one that it met first.
    probes:
      - measure: ties.keeps_first_move_tried
        given: {seeds: [0, 1, 2, 3]}
        finds: Of two moves with one visit each, it returns the one that it tried second.
        expect: {equals: true}
  - id: pathfinding-hill-climbing-keeps-best
    kind: contract
    says: Hill climbing returns the best state that it has seen.
    general: [local.hill_climbing]
    probes:
      - call: {op: local.hill_climbing, args: {heights: [0, 1, 5, 1, 0], start: 0, max_steps: 10}}
        expect: {equals: {place: 2, height: 5}}
  - id: pathfinding-qstar-bound
    kind: comment
    says: If no estimate is too high, the route of weighted Q* costs at most the weight times the least.
    probes:
      - call:
          op: qstar.qstar_weighted
          args: {edges: [[0, 1, 9], [0, 2, 2], [2, 1, 5], [1, 3, 4]], goals: [3], estimates: [11, 4, 9, 0], weight: 1.1}
        select: cost
        expect: {between: [11, 12.1]}
  - id: pathfinding-bidirectional-is-optimal
    kind: guide
    says: Bidirectional A* finds the cheapest route.
    probes:
      - call:
          op: astar.bidirectional_astar
          args:
            edges: [[0, 1, 5], [0, 2, 7], [1, 2, 1], [1, 0, 5], [2, 0, 7], [2, 1, 1]]
            goals: [2]
            estimates: [6, 1, 0]
            estimates_back: [0, 5, 6]
        select: cost
        expect: {equals: 6}
  - id: pathfinding-negamax-matches-alpha-beta
    kind: guide
    says: Negamax gives the same results as alpha-beta pruning.
    exceptions: [negamax-ignores-whose-turn]
    probes:
      - call:
          op: adversarial.negamax
          args: {tree: [[0, max, 0], [0, min, 0], [0, min, 2], [1, max, 1], [1, max, 9]], depth: 2}
        expect: {equals: {value: 2, best_moves: [2]}}
