format: 1
title: What the unit tests say they check
models:
  mixing: &mixing [[0.7, 0.3], [0.4, 0.6]]
  flipping: &flipping [[0, 1], [1, 0]]
  short_row: &short_row [[0.5, 0.3], [0.4, 0.6]]
  valid: &valid {initial: [0.5, 0.5], transition: *mixing, emission: [[0.5, 0.5], [0.3, 0.7]]}
  weather: &weather
    initial: [0.6, 0.4]
    transition: *mixing
    emission: [[0.1, 0.4, 0.5], [0.6, 0.3, 0.1]]
  alternating: &alternating
    initial: [1, 0]
    transition: [[0.1, 0.9], [0.9, 0.1]]
    emission: [[0.99, 0.01], [0.01, 0.99]]
    observations: [0, 1, 0, 1]
  zigzag: &zigzag
    op: code.model_code_evolution
    args: {quality_history: [1, 5, 1, 5, 1, 5], n_states: 4}

# A test is misleading only if its name or a comment announces a check that it does not make.
# One that checks little, and says no more, holds; `ix-audit mutate` measures what it misses.
claims:
  - id: test-chain-bad-row
    kind: test
    says: A chain with a row that totals 0.8 is refused.
    probes:
      - call: {op: chain.new, args: {transition: *short_row}}
        expect: {outcome: error}

  - id: test-chain-analytic
    kind: test
    says: The test's two-state chain settles at four sevenths and three sevenths.
    probes:
      - call:
          op: chain.stationary_distribution
          args: {transition: *mixing, max_iter: 1000, tol: 1e-10}
        expect: {close_to: ["4/7", "3/7"], within: 1e-6}

  - id: test-chain-alternating
    kind: test
    says: A chain that always changes state alternates, both in distribution and on a walk.
    probes:
      - call:
          op: chain.state_distribution
          args: {transition: *flipping, initial: [1, 0], steps: 1}
        expect: {close_to: [0, 1], within: 1e-10}
      - call:
          op: chain.state_distribution
          args: {transition: *flipping, initial: [1, 0], steps: 2}
        expect: {close_to: [1, 0], within: 1e-10}
      - call:
          op: chain.simulate
          args: {transition: *flipping, start_state: 0, steps: 4, seed: 42}
        expect: {equals: [0, 1, 0, 1, 0]}

  - id: test-chain-ergodic-coverage
    kind: test
    says: The test's chain, in which every move is possible, is reported as ergodic.
    probes:
      - call: {op: chain.is_ergodic, args: {transition: *mixing, steps: 100}}
        expect: {equals: true}

  - id: test-hmm-constructor
    kind: test
    says: >-
      An HMM is refused for a transition matrix of the wrong size, a start vector or transition row
      that does not total 1, or a negative start probability.
    probes:
      - call:
          op: hmm.new
          args: {<<: *valid, transition: [[0.7, 0.3, 0], [0.4, 0.6, 0], [0, 0, 1]]}
        expect: {outcome: error}
      - call: {op: hmm.new, args: {<<: *valid, initial: [0.3, 0.3]}}
        expect: {outcome: error}
      - call: {op: hmm.new, args: {<<: *valid, transition: *short_row}}
        expect: {outcome: error}
      - call: {op: hmm.new, args: {<<: *valid, initial: [1.5, -0.5]}}
        expect: {outcome: error}

  - id: test-hmm-forward-empty
    kind: test
    says: An empty sequence has log-probability 0.
    probes:
      - call: {op: hmm.forward, args: {<<: *weather, observations: []}}
        expect: {close_to: 0, within: 1e-10}

  - id: test-hmm-forward-single
    kind: test
    says: In the weather model, one day of walking has probability 0.3.
    probes:
      - call: {op: hmm.forward, args: {<<: *weather, observations: [0]}}
        label: its log-probability, which should be ln 0.3
        expect: {close_to: -1.2039728, within: 1e-6}

  - id: test-hmm-backward-shape-only
    kind: test
    says: The backward table has a row for each observation and a column for each state.
    probes:
      - measure: unit_tests.row_lengths
        given: {op: hmm.backward, args: {<<: *weather, observations: [0, 1, 2]}}
        label: the length of each row, for three observations and two states
        expect: {equals: [2, 2, 2]}

  - id: test-hmm-always-emits
    kind: test
    says: In the tests' nearly deterministic model, a symbol all but gives away its state.
    probes:
      - call: {op: hmm.forward_backward, args: *alternating}
        label: the posteriors for the symbols 0, 1, 0, 1
        expect: {close_to: [[1, 0], [0, 1], [1, 0], [0, 1]], within: 0.01}

  - id: test-hmm-deterministic
    kind: test
    says: In the nearly deterministic model, alternating symbols decode to alternating states.
    probes:
      - call: {op: hmm.viterbi, args: *alternating}
        select: path
        expect: {equals: [0, 1, 0, 1]}

  - id: test-hmm-single
    kind: test
    says: One day of walking decodes to the sunny state, whose joint probability is 0.24.
    probes:
      - call: &one_walk {op: hmm.viterbi, args: {<<: *weather, observations: [0]}}
        select: path
        expect: {equals: [1]}
      - call: *one_walk
        select: log_probability
        label: the score, which should be ln 0.24
        expect: {close_to: -1.4271164, within: 1e-6}

  - id: test-hmm-viterbi-weak
    kind: test
    says: Walking, shopping and cleaning decode to a path that starts sunny, with a finite score.
    probes:
      - call: &three_days {op: hmm.viterbi, args: {<<: *weather, observations: [0, 1, 2]}}
        select: path.0
        label: the first state of the path
        expect: {equals: 1}
      - call: *three_days
        select: log_probability
        expect: {between: [-1e300, 1e300]}

  - id: test-hmm-map
    kind: test
    says: In the nearly deterministic model, the likeliest state at each step alternates too.
    probes:
      - call: {op: hmm.map_estimate, args: *alternating}
        expect: {equals: [0, 1, 0, 1]}

  - id: test-hmm-improves
    kind: test
    says: Training does not lower the likelihood of the test's sequence.
    in_lesson: true
    probes:
      - measure: hmms.likelihood_gain
        given:
          model: *weather
          observations: [0, 1, 2, 0, 1, 2, 0, 0, 1, 2, 2, 1, 0]
          iterations: [0, 50]
          tol: 1e-8
        label: the gain in log-likelihood from 50 iterations
        expect: {between: [-1e-6, null]}

  - id: test-hmm-stochastic
    kind: test
    says: After the test's training, the start vector and each row of both matrices total 1.
    probes:
      - measure: unit_tests.trained_totals
        given: {<<: *weather, observations: [0, 1, 2, 0, 1, 2, 0, 0, 1], max_iter: 20, tol: 1e-8}
        label: the totals of the start vector, the transition rows and the emission rows
        expect: {close_to: [1, 1, 1, 1, 1], within: 1e-6}

  - id: test-hmm-specialises
    kind: test
    says: Trained on alternating symbols, each state comes to emit mostly one of them.
    in_lesson: true
    probes:
      - call:
          op: hmm.baum_welch
          args:
            initial: [0.6, 0.4]
            transition: [[0.4, 0.6], [0.6, 0.4]]
            emission: [[0.6, 0.4], [0.4, 0.6]]
            observations:
              [0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1,
               0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1,
               0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1,
               0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1,
               0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1]
            max_iter: 100
            tol: 1e-10
        select: emission
        expect: {close_to: [[1, 0], [0, 1]], within: 0.2}

  - id: test-hmm-consistency
    kind: test
    says: >-
      `test_forward_backward_consistency` checks the log-probability from `forward` against a second
      computation.
    misleads: >-
      It asserts only that the score is finite and the posteriors lie between 0 and 1, so a
      maintainer who trusts it misses a wrong likelihood.
    in_lesson: true
    probes:
      - measure: unit_tests.result_under_fault
        given:
          test: test_forward_backward_consistency
          fault: forward scores only the first observation
        label: the test, when `forward` scores only the first observation
        finds: The test still passes when `forward` scores only the first observation.
        expect: {equals: fails}

  - id: test-code-shapes-only
    kind: test
    says: A zigzag history in four bins gives rows that total 1, five edges and four shares.
    in_lesson: true
    probes:
      - measure: answers.row_totals
        given: {<<: *zigzag, path: transition_matrix}
        label: the total of each row
        expect: {close_to: [1, 1, 1, 1], within: 1e-9}
      - measure: unit_tests.row_lengths
        given: {<<: *zigzag, fields: [states, steady_state]}
        label: the number of edges and of steady-state shares
        expect: {equals: [5, 4]}

dropped:
  - id: test-hmm-labels
    reason: The tests' comments name the states, but no answer can show whether a name is right.
