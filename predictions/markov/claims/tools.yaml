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
    says: "`ix_markov` takes a `steps` of 1 or more."
    misleads: >-
      A client that counts on the server to enforce its schema gets no error for 0, and is given
      the uniform vector as the stationary distribution.
    probes:
      - call: {op: handler.markov, args: {transition_matrix: *two_states, steps: 0}}
        label: a request with 0 steps
        expect: {outcome: error}

  - id: schema-markov-steps
    kind: schema
    says: "`ix_markov` gives the stationary distribution of the chain."
    misleads: >-
      The schema does not say that `steps` caps the iteration, and the reply does not say when the
      cap was reached. An agent that sees only the tool reports an unfinished vector as the answer.
    in_lesson: true
    probes:
      - call:
          op: handler.markov
          args: {transition_matrix: [[0, 1, 0], [0.5, 0, 0.5], [0, 1, 0]], steps: 99}
        select: stationary_distribution
        label: the stationary distribution of a chain of period 2
        expect: {close_to: [1/4, 1/2, 1/4], within: 0.001}
      - call:
          op: handler.markov
          args: {transition_matrix: [[0.9999, 0.0001], [0.0002, 0.9998]], steps: 1000}
        select: stationary_distribution
        label: that of a slow chain, which the same reply calls ergodic
        expect: {close_to: [2/3, 1/3], within: 0.001}

  - id: schema-markov-negative
    kind: schema
    says: When `ix_markov` succeeds, its reply holds a probability distribution.
    misleads: >-
      The crate's contracts admit that negative entries pass, but the tool's schema and description
      do not. An agent that sends one gets a negative probability and no error.
    in_lesson: true
    probes:
      - call: {op: handler.markov, args: {transition_matrix: [[1.1, -0.1], [0.5, 0.5]], steps: 100}}
        label: a matrix with a negative entry
        expect: {outcome: error}

  - id: schema-deterministic
    kind: schema
    says: Both tools are deterministic.
    probes:
      - measure: answers.count_distinct
        given:
          op: handler.markov
          args: {transition_matrix: *two_states}
          variants: [{steps: 1000}, {steps: 1001}]
        label: different replies to two requests that both run to convergence
        expect: {equals: 1}
      - measure: answers.count_distinct
        given:
          op: handler.viterbi
          args: {initial: &even [0.5, 0.5], transition: [*even, *even], emission: [*even, *even]}
          variants:
            - {observations: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}
            - {observations: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
        label: different replies to two equivalent requests in which all 1,024 paths tie
        expect: {equals: 1}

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

  - id: schema-viterbi-symbols
    kind: schema
    says: Any list of integers may be sent to `ix_viterbi` as the observations.
    misleads: >-
      A client expects a result or an error for a request that fits the schema. A symbol past the
      last emission column makes the handler panic, and no reply is sent.
    in_lesson: true
    probes:
      - call:
          op: handler.viterbi
          args: {initial: [1], transition: [[1]], emission: [[1]], observations: [1]}
        label: a symbol outside the model's alphabet
        expect: {outcome: [ok, error]}

  - id: schema-viterbi-impossible
    kind: schema
    says: When `ix_viterbi` succeeds, its reply holds the most probable path.
    misleads: >-
      For observations that no path can produce, an agent gets a successful reply with a path of
      zeros. The only sign is a null score, which the tool does not explain.
    in_lesson: true
    probes:
      - call:
          op: handler.viterbi
          args: {initial: [1], transition: [[1]], emission: [[1, 0]], observations: [1]}
        label: an impossible sequence
        expect: {outcome: error}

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
      The schema says nothing of row totals. The promise is contract-chain-nan, and the route to it
      through JSON is the witness of lesson-nan-only-from-rust.
