format: 1
models:
  chain: &chain
    skills:
      - {id: fit, token_cost: 5, capabilities: [train], dependencies: [load]}
      - {id: load, token_cost: 1, capabilities: [], dependencies: []}
    required_capabilities: [train]
    token_budget: 10

findings:
  - id: route-not-cheapest
    title: "`SkillRouter::route` does not find the cheapest plan"
    harm: >-
      A caller can get a plan that costs 1,001 and is called over budget, where one that costs 2
      exists.
    cause: >-
      For each capability in turn, it takes the skill whose own cost is lowest. It counts neither
      what that skill depends on nor what else a dearer skill would provide. One comment inside the
      function calls this greedy, but the contract and the doc comments promise the least total.
    expected: The plan with the least total cost
    reach: Nothing in IX's workspace calls the router, but other projects may rely on its contract.
    rating: {reached_by: rust-caller, effect: wrong-answer, input: ordinary, promised: true}
    claims: [contract-route-cheapest, route-minimises-cost]
    witnesses:
      - call:
          op: routing.route
          args:
            skills:
              - {id: a, token_cost: 1, capabilities: [x], dependencies: [b]}
              - {id: b, token_cost: 1000, capabilities: [], dependencies: []}
              - {id: c, token_cost: 2, capabilities: [x], dependencies: []}
            required_capabilities: [x]
            token_budget: 10
        select: total_token_cost
        label: the cost of the plan
        why: The skill `c` provides `x` for 2. The skill `a` costs 1, but needs `b`, which costs 1,000.
        expect: {equals: 2}
      - call:
          op: routing.route
          args:
            skills:
              - {id: a, token_cost: 2, capabilities: [x], dependencies: []}
              - {id: b, token_cost: 2, capabilities: [y], dependencies: []}
              - {id: c, token_cost: 3, capabilities: [x, y], dependencies: []}
            required_capabilities: [x, y]
            token_budget: 10
        select: total_token_cost
        label: the cost of the plan
        why: The skill `c` provides both for 3, where `a` and `b` together cost 4.
        expect: {equals: 3}
    controls:
      - call: {op: routing.route, args: *chain}
        select: execution_order
        expect: {equals: [load, fit]}
    covers: {greedy-choice: [routing.route]}
    remedy:
      fix: code
      how: >-
        Search over the providers of each capability that is still lacking, with their
        dependencies, and drop a branch once it costs as much as the best plan so far. The worst
        case takes exponential time.
      otherwise: Keep the method, and call it greedy in the contract and the two comments.
      tried: >-
        The tests of this finding pass, and so do the 13 unit tests of `graph.rs` and
        `routing.rs`. No signature changes.

  - id: route-drops-skill
    title: "`SkillRouter::route` leaves out a skill that names a dependency twice"
    harm: >-
      The plan lacks the very skill that was asked for, yet it lists no capability as uncovered.
    cause: >-
      The sort counts a repeated dependency twice and ticks it off once, so the skill never becomes
      ready. Whatever depends on that skill is left out with it.
    expected: The same plan as with the dependency named once
    reach: Nothing in IX's workspace calls the router.
    rating: {reached_by: rust-caller, effect: wrong-answer, input: unusual}
    witnesses:
      - call:
          op: routing.route
          args:
            <<: *chain
            skills:
              - {id: fit, token_cost: 5, capabilities: [train], dependencies: [load, load]}
              - {id: load, token_cost: 1, capabilities: [], dependencies: []}
        select: execution_order
        label: the plan
        why: Only `fit` provides `train`.
        expect: {equals: [load, fit]}
    controls:
      - call: {op: routing.route, args: *chain}
        select: execution_order
        expect: {equals: [load, fit]}
    covers: {repeated-dependency: [routing.route]}
    remedy:
      fix: code
      how: In `topo_sort_subset`, count each distinct dependency once.
      tried: >-
        The tests of this finding pass, and so do the 13 unit tests of `graph.rs` and
        `routing.rs`. No signature changes.

  - id: route-order-varies
    title: "`SkillRouter::route` can order the same plan differently on each run"
    harm: A caller who caches, logs or compares plans sees changes where nothing has changed.
    cause: >-
      The skills that depend on nothing enter the sort in the order of a hash map. Among providers
      of equal cost, that order also decides which one is chosen. It breaks the ties of
      `rank_skills` too, of which IX promises nothing.
    expected: One order for one input
    reach: Nothing in IX's workspace calls the router, but other projects may rely on its contract.
    rating: {reached_by: rust-caller, effect: unrepeatable, promised: true}
    part_of: hash-order
    claims: [contract-route-stable]
    witnesses:
      - call:
          op: stable.route
          args:
            skills:
              - {id: a, token_cost: 1, capabilities: [x], dependencies: []}
              - {id: b, token_cost: 2, capabilities: [y], dependencies: []}
            required_capabilities: [x, y]
            token_budget: 10
        label: whether 200 routers with these skills all give the same order
        why: The contract calls the order stable.
        expect: {equals: true}
      - call:
          op: stable.route
          args:
            skills:
              - {id: a, token_cost: 1, capabilities: [x], dependencies: []}
              - {id: b, token_cost: 1, capabilities: [x], dependencies: []}
            required_capabilities: [x]
            token_budget: 10
        label: whether 200 routers all choose the same one of two skills that cost the same
        expect: {equals: true}
    controls:
      - call: {op: routing.route, args: *chain}
        select: execution_order
        expect: {equals: [load, fit]}
    remedy:
      fix: code
      how: >-
        In `topo_sort_subset`, fill the first queue from `subset` and not from the map. In `route`,
        break a tie in cost by the skill's id.
      tried: >-
        The tests of this finding pass, and so do the 13 unit tests of `graph.rs` and
        `routing.rs`. No signature changes.

  - id: route-plans-unknown-skill
    title: "`SkillRouter::route` puts a dependency that is no skill into the plan"
    harm: >-
      A caller who misspells a dependency gets a plan with a step that does not exist and costs
      nothing. The plan is within budget, and lists nothing as uncovered.
    cause: >-
      The contracts leave it to the caller to add every dependency, and say that the edge to an
      unknown one is dropped. That is true of the graph, but `route` never reads the graph.
    rating: {reached_by: rust-caller, effect: wrong-answer, input: invalid}
    witnesses:
      - call:
          op: routing.route
          args: {<<: *chain, skills: [{id: fit, token_cost: 5, capabilities: [train], dependencies: [laod]}]}
        select: execution_order
        label: the plan, when the only skill depends on the unknown `laod`
        expect: {equals: [fit]}
    remedy: {fix: code, how: "Leave unknown dependencies out of the plan, and list them in it."}
