# Every search starts at node 0. An edge is [from, to, cost], and a position of a game tree is
# [its parent, whose turn it is, its value].
format: 1
models:
  lesson_16: &lesson_16
    by: lesson 16 of the course machine-learning-ix
    url: https://github.com/spareilleux/learn/blob/29b7efb0a23c43c8fbcfc507fa0c5cae4e4cc96e/src/content/docs/machine-learning-ix/16-search.md
  shortcut: &shortcut {edges: [[0, 1, 9], [0, 2, 2], [2, 1, 5], [1, 3, 4]], goals: [3]}
  detour: &detour {edges: [[0, 1, 1], [0, 2, 3], [1, 2, 1], [2, 3, 3]], goals: [3]}
  triangle: &triangle
    edges: [[0, 1, 5], [0, 2, 7], [1, 2, 1], [1, 0, 5], [2, 0, 7], [2, 1, 1]]
    goals: [2]
  unguided: &unguided {estimates: [0], estimates_back: [0]}
  triangle_cost: &triangle_cost
    call: {op: astar.bidirectional_astar, args: {<<: [*triangle, *unguided]}}
    select: cost
    expect: {equals: 6}
  settled: &settled {iterations: 2000, exploration: 1.41, seed: 1}
findings:
  - id: qstar-misses-cheapest-route
    title: Q* search misses the cheapest route even when its estimates are exact
    harm: >-
      `qstar_search` returns a dearer route where IX promises the cheapest, and its weighted and
      bounded forms break their bounds. The stated cost can also differ from that of the route.
    cause: >-
      IX ranks a node by its parent's estimate less the step, which can be too low. The node is then
      closed before the cheapest way to it is known, and is never opened again.
    rating: {reached_by: rust-caller, effect: wrong-answer, input: ordinary, promised: true}
    leads: [search-qstar-suboptimal]
    witnesses:
      - call: {op: qstar.qstar_search, args: {<<: *shortcut, estimates: [11, 4, 9, 0]}}
        select: cost
        label: the cost of the route
        why: The route 0, 2, 1, 3 costs 11, and each estimate is the true cost that is left.
        expect: {equals: 11}
    controls:
      - call: {op: qstar.qstar_search, args: {<<: *shortcut, estimates: [0]}}
        select: cost
        expect: {equals: 11}
    claims: [pathfinding-qstar-bound]
    covers:
      estimate-from-parent: [qstar.qstar_search, qstar.qstar_weighted, qstar.qstar_bounded]
    remedy:
      fix: code
      how: >-
        Open a node again when a cheaper way to it is found. In place of the closed set, skip an
        entry of the queue whose cost is above the best known for its node. Add up the stated cost
        along the route that is returned.
      tried: >-
        We applied it except for its last sentence, and the audit no longer found the fault. A
        search still met 2 wrong answers among some 600 random graphs.

  - id: bidirectional-astar-is-unsound
    title: Bidirectional A* misses the cheapest route, and lists some actions backwards
    harm: >-
      Even when every edge runs both ways, it can miss the cheapest route, and the actions after the
      meeting point lead the wrong way. With one-way edges it can return a route that does not
      exist.
    cause: >-
      The search from the goal follows edges forwards, and its actions are copied into the answer as
      they are. Both searches rank a node by the estimate of its parent.
    reach: >-
      IX's guide says that it is faster on graphs whose edges run both ways, but does not limit it
      to them. Its comment asks for a function that gives a node's predecessors, but there is no
      such parameter.
    rating: {reached_by: rust-caller, effect: wrong-answer, input: ordinary, promised: true}
    leads: [search-bidirectional-directed, search-bidirectional-symmetric]
    reported: [*lesson_16]
    witnesses:
      - call:
          op: astar.bidirectional_astar
          args: {<<: *triangle, estimates: [6, 1, 0], estimates_back: [0, 5, 6]}
        select: cost
        label: the cost of the route, with two-way edges and exact estimates
        why: The route 0, 1, 2 costs 6.
        expect: {equals: 6}
      - call: {op: astar.bidirectional_astar, args: {edges: [[2, 0, 3]], goals: [2], <<: *unguided}}
        select: path
        label: the route from 0 to 2, when the only edge leads from 2 to 0
        right: none
        expect: {equals: []}
      - call: {op: astar.bidirectional_astar, args: {<<: [*triangle, *unguided]}}
        select: actions
        label: the edges taken, by their places in the list
        why: Edge 2 leads from node 1 to the goal, and edge 5 leads back.
        expect: {equals: [0, 2]}
    controls: [*triangle_cost]
    claims: [pathfinding-bidirectional-is-optimal]
    covers:
      estimates-from-parents: [astar.bidirectional_astar]
      one-way-edge: [astar.bidirectional_astar]
      backward-actions: [astar.bidirectional_astar]
    remedy:
      fix: code
      how: >-
        Take the function for predecessors that the comment asks for, with the forward action of
        each edge, and rank each node by its own estimate.
      otherwise: Remove the function, since `astar` answers the same question rightly.

  - id: mcts-takes-opponent-for-partner
    title: Monte Carlo tree search expects the opponent to help
    harm: In a game of two players, it prefers a move that loses against the best reply to a sure draw.
    cause: At every level the search favours the moves that are best for the first player.
    reach: >-
      It is right for puzzles of one player, which is how ix-grammar uses it. IX's guide says that it
      is meant for adversarial games, and to give rewards as the first player sees them. The guide
      also says that all levels get the same reward, but no choice of rewards makes up for that.
    rating: {reached_by: rust-caller, effect: wrong-answer, input: ordinary}
    leads: [search-mcts-opponent]
    reported: [*lesson_16]
    witnesses:
      - call:
          op: mcts.mcts_search
          args: {tree: [[0, max, 0], [0, min, 0], [0, min, 0.5], [1, max, 1], [1, max, 0]], <<: *settled}
        label: the move chosen
        why: Move 2 is a draw. After move 1, the opponent chooses between our win and our loss.
        expect: {equals: 2}
    controls:
      - call: {op: mcts.mcts_search, args: {tree: [[0, max, 0], [0, min, 1], [0, min, 0.5]], <<: *settled}}
        expect: {equals: 1}
    covers: {opponent-taken-for-partner: [mcts.mcts_search]}
    remedy:
      fix: code
      how: >-
        At every second level, credit a move with 1 less the reward. Let a state say that it has
        only one player, for callers such as ix-grammar.
      otherwise: Say in the guide that the search is for one player only.
      tried: >-
        We made the first half of this change, and the audit no longer found the fault.

  - id: astar-needs-consistent-estimates
    title: A* needs consistent estimates, where IX's contract asks only for admissible ones
    harm: >-
      With estimates that are never too high (admissible), but that fall along some edge by more than
      its cost (inconsistent), `astar` misses the cheapest route and `weighted_astar` breaks its
      bound.
    cause: A node that has been expanded is never opened again.
    reach: >-
      The comment on `astar` says so itself. The contract, the guide and the comment on
      `weighted_astar` do not.
    rating: {reached_by: rust-caller, effect: wrong-answer, input: unusual, promised: true}
    leads: [search-astar-admissible]
    reported: [*lesson_16]
    witnesses:
      - call: {op: astar.weighted_astar, args: {<<: *detour, estimates: [0, 4], weight: 1.125}}
        select: cost
        label: the cost of the route, at a weight of 1.125
        why: The route 0, 1, 2, 3 costs 5.
        expect: {between: [5, 5.625]}
    controls:
      - call: {op: astar.astar, args: {<<: *detour, estimates: [5, 4, 3]}}
        select: cost
        expect: {equals: 5}
    claims: [pathfinding-admissible-is-enough, pathfinding-weighted-bound]
    covers: {inconsistent-estimates: [astar.weighted_astar]}
    remedy:
      fix: code
      how: >-
        Open a node again when a cheaper way to it is found. In place of the closed set, skip an
        entry of the queue whose cost is above the best known for its node.
      otherwise: Ask for consistent estimates in the contract and the guide too.
      tried: >-
        The audit then no longer found the fault.

  - id: negamax-ignores-whose-turn
    title: "`negamax` gives another value than `alpha_beta` if a player moves twice in a row"
    harm: In a game with extra turns, such as mancala, it lets the opponent choose a player's second move.
    cause: It changes sides at every level, although each position says whose turn it is.
    reach: Textbooks assume alternating turns too, but IX does not say that it does.
    rating: {reached_by: rust-caller, effect: wrong-answer, input: unusual}
    leads: [search-negamax-extra-turn]
    witnesses:
      - call:
          op: adversarial.negamax
          args: {tree: [[0, max, 0], [0, max, 0], [1, min, 1], [1, min, 9]], depth: 2}
        select: value
        label: the value of two moves by one player, of which the second picks 1 or 9
        expect: {equals: 9}
    controls:
      - call:
          op: adversarial.negamax
          args: {tree: [[0, max, 0], [0, min, 0], [1, max, 1], [1, max, 9]], depth: 2}
        select: value
        expect: {equals: 1}
    covers: {player-moves-twice: [adversarial.negamax]}
    remedy:
      fix: code
      how: Negate the value and the window only when the turn really changes.
      otherwise: Say that the turns must alternate.
      tried: >-
        The audit then no longer found the fault.

  - id: mcts-tie-goes-to-last
    part_of: tie-keeps-last
    title: Monte Carlo tree search gives a tie to the move that it tried last
    harm: The contract promises the move that was tried first. Both are visited equally often.
    rating: {reached_by: rust-caller, effect: misleading-text}
    leads: [search-mcts-tie]
    reported: [*lesson_16]
    claims: [pathfinding-mcts-first-wins-ties]
    remedy: {fix: text, how: Say in the contract that a tie goes to the last move tried.}

  - id: beam-search-forgets-its-best
    title: Beam search can end lower than it began
    harm: A caller who expects the best state seen, as the other local searches give, gets a worse one.
    cause: It returns the best of its last beam, which textbooks allow, and IX promises no more.
    rating: {reached_by: rust-caller, effect: slight}
    leads: [search-beam-forgets]
    reported: [*lesson_16]
    witnesses:
      - call: {op: local.beam_search, args: {heights: [0, 1, 5, 1, 0], start: 2, max_steps: 1, beam_width: 2}}
        select: height
        label: the height after one step from the summit
        expect: {equals: 5}
    remedy: {fix: code, how: "Remember the best state seen, and return it."}
