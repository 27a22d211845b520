format: 1
title: The skill router, and the remaining contracts of ix-graph
models:
  load: &load {id: load, token_cost: 1, capabilities: [read], dependencies: []}
  fit: &fit {id: fit, token_cost: 5, capabilities: [train], dependencies: [load]}
  training: &training {skills: [*fit, *load], required_capabilities: [train], token_budget: 6}
  hidden_cost: &hidden_cost
    call:
      op: routing.route
      args:
        skills:
          - {id: a, token_cost: 1, capabilities: [x], dependencies: [b]}
          - {id: b, token_cost: 1000, capabilities: [], dependencies: []}
          - {id: c, token_cost: 2, capabilities: [x], dependencies: []}
        required_capabilities: [x]
        token_budget: 10
    select: total_token_cost
    label: the cost of the plan, where a skill of cost 1 needs one of 1,000 and a rival costs 2
    expect: {equals: 2}
  router: &router {path: crates/ix-graph/src/routing.rs, item: SkillRouter}

claims:
  - id: contract-skill-unvalidated
    kind: contract
    says: >-
      `add_skill` does not check that a skill's dependencies exist. The caller must add them before
      `build_graph`, which drops the edges to any that are still unknown.
    exceptions: [route-plans-unknown-skill]
    probes:
      - call: {op: routing.route, args: {<<: *training, skills: [*fit]}}
        expect: {outcome: ok}
      - call: {op: routing.route, args: *training}
        select: execution_order
        expect: {equals: [load, fit]}

  - id: contract-route-cheapest
    kind: contract
    says: Of the plans that respect the dependencies, `route` gives one of least total cost.
    general: [routing.route]
    probes: [*hidden_cost]

  - id: contract-route-cycles
    kind: contract
    says: "`route` does not detect a cycle of dependencies, and its result is then undefined."
    probes:
      - call:
          op: routing.route
          args: {<<: *training, skills: [*fit, {<<: *load, dependencies: [fit]}]}
        expect: {outcome: ok}

  - id: contract-router-shared
    kind: contract
    says: Threads may share a `SkillRouter` to route, but not to change it.
    probes:
      - fact: signature
        given: {<<: *router, item: "SkillRouter::route"}
        select: receiver
        label: how `route` takes the router
        expect: {equals: "&self"}
      - fact: signature
        given: {<<: *router, item: "SkillRouter::add_skill"}
        select: receiver
        label: how `add_skill` takes the router
        expect: {equals: "&mut self"}
      - fact: count
        given: {path: crates/ix-graph/src/routing.rs, pattern: '\b(Cell|RefCell|Rc|unsafe)\b'}
        label: uses of `Cell`, `RefCell`, `Rc` or `unsafe` in the router
        expect: {equals: 0}

  - id: contract-route-stable
    kind: contract
    says: The order of the plan that `route` gives is stable, whatever the order of its hash maps.
    probes:
      - call:
          op: stable.route
          args:
            skills:
              - {id: a, token_cost: 1, capabilities: [x], dependencies: []}
              - {id: b, token_cost: 2, capabilities: [y], dependencies: []}
            required_capabilities: [x, y]
            token_budget: 10
        label: whether 200 routers with two independent skills all give the same order
        expect: {equals: true}

  - id: contract-router-memory
    kind: contract
    says: The router owns its skills in one map, and keeps two more between ids and indices.
    probes:
      - fact: fields
        given: *router
        select: skills
        expect: {equals: "HashMap<String, SkillNode>"}
      - fact: fields
        given: *router
        select: id_to_index
        expect: {equals: "HashMap<String, usize>"}
      - fact: fields
        given: *router
        select: index_to_id
        expect: {equals: "HashMap<usize, String>"}

  - id: contract-passes-not-streaming
    kind: contract
    says: An HMM's forward and backward passes take the whole sequence, and each fills a matrix.
    probes:
      - fact: signature
        given: {path: crates/ix-graph/src/hmm.rs, item: "HiddenMarkovModel::forward_backward"}
        select: parameters
        label: what `forward_backward` takes
        expect: {equals: ["[usize]"]}
      - fact: cost
        given: {path: crates/ix-graph/src/hmm.rs, item: "HiddenMarkovModel::forward_scaled"}
        select: array_axes
        label: the most axes of an array in the forward pass
        expect: {equals: 2}
      - fact: cost
        given: {path: crates/ix-graph/src/hmm.rs, item: "HiddenMarkovModel::backward_scaled"}
        select: array_axes
        label: the most axes of an array in the backward pass
        expect: {equals: 2}

  - id: route-minimises-cost
    kind: comment
    says: The router picks the skills that meet a request with the fewest tokens in all.
    general: [routing.route]
    probes: [*hidden_cost]

  - id: route-reports-budget
    kind: comment
    says: A plan tells whether it fits the budget, and which capabilities no skill provides.
    probes:
      - call: {op: routing.route, args: *training}
        select: within_budget
        expect: {equals: true}
      - call: &wanting
          op: routing.route
          args: {<<: *training, required_capabilities: [train, plot], token_budget: 5}
        select: within_budget
        expect: {equals: false}
      - call: *wanting
        select: uncovered_capabilities
        expect: {equals: [plot]}

  - id: rank-skills-by-relevance
    kind: comment
    says: "`rank_skills` orders skills by their relevance to a type of query."
    general: [routing.rank_skills]
    probes:
      - call:
          op: routing.rank_skills
          args:
            skills:
              - {id: load, relevance_scores: [[data, 0.9], [ml, 0.3]]}
              - {id: fit, relevance_scores: [[ml, 0.8]]}
              - {id: plot, relevance_scores: []}
            query_type: ml
            top_k: 2
        select: ids
        expect: {equals: [fit, load]}
