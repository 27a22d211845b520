format: 1
title: The MCP tools ix_markov and ix_viterbi
models:
  two_states: &two_states [[0.7, 0.3], [0.4, 0.6]]
  weather: &weather
    initial: &initial [0.6, 0.4]
    transition: *two_states
    emission: &emission [[0.1, 0.4, 0.5], [0.6, 0.3, 0.1]]

claims:
  - id: schema-markov-required
    kind: schema
    says: "`ix_markov` requires both `transition_matrix` and `steps`."
    probes:
      - call: {op: handler.markov, args: {transition_matrix: [[1]]}}
        expect: {outcome: error}
      - call: {op: handler.markov, args: {steps: 100}}
        expect: {outcome: error}

  - id: schema-markov-minimum
    kind: schema
    says: The `steps` of `ix_markov` is an integer of at least 1.
    exceptions: [tool-integers-off-schema]
    probes:
      - call: {op: handler.markov, args: {transition_matrix: [[1]], steps: 1}}
        expect: {outcome: ok}
      - call: {op: handler.markov, args: {transition_matrix: [[1]], steps: -1}}
        expect: {outcome: error}

  - id: schema-markov-steps
    kind: schema
    says: >-
      `ix_markov` gives the chain's stationary distribution, by power iteration.
    misleads: >-
      Neither the schema nor the reply says that `steps` cuts the iteration short, so an agent
      reports an unfinished vector as the answer.
    in_lesson: true
    describes: ["MarkovChain::stationary_distribution"]
    probes:
      - call:
          op: handler.markov
          args: {transition_matrix: [[0, 1, 0], [0.5, 0, 0.5], [0, 1, 0]], steps: 99}
        select: stationary_distribution
        label: the stationary distribution of a chain of period 2
        may_give_up: true
        expect: {close_to: [1/4, 1/2, 1/4], within: 0.001}
      - call:
          op: handler.markov
          args: {transition_matrix: [[0.9999, 0.0001], [0.0002, 0.9998]], steps: 1000}
        select: stationary_distribution
        label: that of a slow chain, which the same reply calls ergodic
        may_give_up: true
        expect: {close_to: [2/3, 1/3], within: 0.001}

  - id: schema-viterbi-required
    kind: schema
    says: "`ix_viterbi` requires all four of its parameters."
    probes:
      - call: {op: handler.viterbi, args: *weather}
        label: without observations
        expect: {outcome: error}
      - call:
          op: handler.viterbi
          args: {transition: *two_states, emission: *emission, observations: [0]}
        label: without initial
        expect: {outcome: error}
      - call:
          op: handler.viterbi
          args: {initial: *initial, emission: *emission, observations: [0]}
        label: without transition
        expect: {outcome: error}
      - call:
          op: handler.viterbi
          args: {initial: *initial, transition: *two_states, observations: [0]}
        label: without emission
        expect: {outcome: error}

  - id: schema-viterbi-path
    kind: schema
    says: "`ix_viterbi` gives the most likely sequence of hidden states."
    in_lesson: true
    general: [handler.viterbi]
    exceptions: [viterbi-first-step-underflow, row-slack-compounds, tool-integers-off-schema]
    probes:
      - call: {op: handler.viterbi, args: {<<: *weather, observations: [0, 1, 2]}}
        expect: {judged: agrees}

  - id: handler-negative-symbol
    kind: comment
    says: The Viterbi handler refuses a symbol that is negative or not a whole number.
    probes:
      - call: {op: handler.viterbi, args: {<<: *weather, observations: [-1]}}
        expect: {outcome: error}
      - call: {op: handler.viterbi, args: {<<: *weather, observations: [0.5]}}
        expect: {outcome: error}

dropped:
  - id: schema-markov-json-nan
    reason: >-
      The schema says nothing of row totals. That promise is `contract-chain-nan`.
  - id: schema-markov-negative
    reason: >-
      The description promises nothing for a matrix that is no chain, and the contracts say that
      negative entries pass.
  - id: schema-deterministic
    reason: >-
      `ix_markov` and `ix_viterbi` are tagged as deterministic. They draw nothing and use no hash
      map, and the suite compares their answers bit for bit.
  - id: schema-viterbi-symbols
    reason: The type of a parameter is no promise that every such value is accepted.
  - id: schema-viterbi-impossible
    reason: Where every path has probability 0, any path is as likely as the best.
