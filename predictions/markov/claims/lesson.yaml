format: 1
title: What section 6 of the lesson says of IX
models:
  two_states: &two_states [[0.7, 0.3], [0.4, 0.6]]
  periodic_path: &periodic_path [[0, 1, 0], [0.5, 0, 0.5], [0, 1, 0]]
  signed: &signed [[1.1, -0.1], [0.5, 0.5]]
  weather: &weather
    initial: [0.6, 0.4]
    transition: *two_states
    emission: [[0.1, 0.4, 0.5], [0.6, 0.3, 0.1]]
  frozen: &frozen {initial: [0.5, 0.5], transition: [[1, 0], [0, 1]], emission: [[1, 0], [0, 1]]}

claims:
  - id: lesson-steps-is-iteration-cap
    kind: lesson
    says: The `steps` of `ix_markov` is the limit on power iteration from the uniform vector.
    in_lesson: true
    probes:
      - call: {op: handler.markov, args: {transition_matrix: *two_states, steps: 2}}
        select: stationary_distribution
        label: the reply for 2 steps
        expect: {close_to: [0.565, 0.435], within: 1e-12}

  - id: lesson-parity
    kind: lesson
    says: For the walk on a path of three states, `ix_markov` answers by the parity of `steps`.
    in_lesson: true
    probes:
      - call: {op: handler.markov, args: {transition_matrix: *periodic_path, steps: 99}}
        select: stationary_distribution
        label: the reply for 99 steps
        expect: {close_to: [1/6, 2/3, 1/6], within: 1e-12}
      - call: {op: handler.markov, args: {transition_matrix: *periodic_path, steps: 100}}
        select: stationary_distribution
        label: the reply for 100 steps
        expect: {close_to: [1/3, 1/3, 1/3], within: 1e-12}

  - id: lesson-alternating-chain-succeeds
    kind: lesson
    says: >-
      Although the chain that alternates does not converge, `stationary_distribution` gets it
      right, because the uniform start is its equilibrium.
    in_lesson: true
    probes:
      - call:
          op: chain.stationary_distribution
          args: {transition: [[0, 1], [1, 0]], max_iter: 1, tol: 1e-10}
        label: the vector after one pass
        expect: {close_to: [0.5, 0.5], within: 1e-12}

  - id: lesson-negative-entries
    kind: lesson
    says: "`ix_markov` accepts a negative entry and can answer with one; an HMM refuses it."
    in_lesson: true
    probes:
      - call: {op: handler.markov, args: {transition_matrix: *signed, steps: 1000}}
        select: stationary_distribution.1
        label: the second stationary probability
        expect: {between: [null, -0.1]}
      - call: {op: hmm.new, args: {<<: *weather, transition: *signed}}
        expect: {outcome: error}

  - id: lesson-ergodic-false-negatives
    kind: lesson
    says: >-
      `is_ergodic` denies an ergodic chain if the requested power still has a zero, or has an entry
      no greater than 1e-10.
    in_lesson: true
    probes:
      - call:
          op: chain.is_ergodic
          args: {transition: [[0, 1, 0], [0, 0, 1], [0.5, 0.5, 0]], steps: 4}
        label: Wielandt's chain on three states, one step before its first positive power
        expect: {equals: false}
      - call:
          op: chain.is_ergodic
          args: {transition: [[0.999999999999, 1e-12], [1e-12, 0.999999999999]], steps: 100}
        label: a positive matrix whose 100th power has entries just under 1e-10
        expect: {equals: false}

  - id: lesson-ergodic-true-is-right
    kind: lesson
    says: When `is_ergodic` says true, it is right.
    in_lesson: true
    exceptions: [negative-entries-accepted]
    probes:
      - call: {op: chain.is_ergodic, args: {transition: *periodic_path, steps: 100}}
        label: a chain of period 2
        expect: {equals: false}
      - call: {op: chain.is_ergodic, args: {transition: [[0.9, 0.1], [0, 1]], steps: 100}}
        label: a reducible chain
        expect: {equals: false}

  - id: lesson-passage-averages-arrivals
    kind: lesson
    says: "`mean_first_passage` estimates the mean of those walks that arrive within `max_steps`."
    in_lesson: true
    probes:
      - call:
          op: chain.mean_first_passage
          args:
            transition: [[0.9, 0.1], [0, 1]]
            from: 0
            to: 1
            n_simulations: 10000
            max_steps: 10
            seed: 42
        label: the estimate, against the conditional mean and five standard errors
        expect: {close_to: 4.6466, within: 0.18}

  - id: lesson-passage-system
    kind: lesson
    says: The guide's system for passage times has no solution; stopping at the target gives it one.
    in_lesson: true
    probes:
      - measure: chains.passage_system_solutions
        given: {transition: *two_states, stop_at: []}
        label: the number of solutions of the guide's system
        expect: {equals: 0}
      - measure: chains.passage_system_solutions
        given: {transition: *two_states, stop_at: [0]}
        label: the number of solutions when a walk stops at state 0
        expect: {equals: 1}

  - id: lesson-absorbing-by-diagonal
    kind: lesson
    says: "`AbsorbingChain` lists a state only if its diagonal entry equals 1 exactly."
    in_lesson: true
    probes:
      - call: {op: chain.absorbing_states, args: {transition: [[0.9999999, 0], [0, 1]]}}
        label: two states with no exit, one of whose loops is 0.9999999
        expect: {equals: [1]}

  - id: lesson-unseen-row-is-uniform
    kind: lesson
    says: "`model_code_evolution` gives a uniform row to a bin that the history never leaves."
    in_lesson: true
    probes:
      - call: {op: code.model_code_evolution, args: {quality_history: [0, 1, 2, 3], n_states: 4}}
        select: transition_matrix.3
        label: the row of the top bin after the scores 0, 1, 2, 3
        expect: {close_to: 0.25, within: 1e-12}

  - id: lesson-handler-skips-symbols
    kind: lesson
    says: The Viterbi handler validates the model, but panics on a symbol outside its alphabet.
    in_lesson: true
    probes:
      - call: {op: handler.viterbi, args: {<<: *frozen, initial: [0.5, 0.4], observations: [0]}}
        label: an initial distribution that totals 0.9
        expect: {outcome: error}
      - call: {op: handler.viterbi, args: {<<: *frozen, observations: [2]}}
        label: the symbol 2 of two
        expect: {outcome: panic}

  - id: lesson-impossible-sequence
    kind: lesson
    says: For an impossible sequence, `ix_viterbi` replies with a path of zeros and a null score.
    in_lesson: true
    probes:
      - call: {op: handler.viterbi, args: {<<: *frozen, observations: [0, 1]}}
        expect: {equals: {path: [0, 0], log_probability: null}}

  - id: lesson-nan-passes
    kind: lesson
    says: Neither constructor refuses NaN.
    in_lesson: true
    probes:
      - call: {op: chain.new, args: {transition: [[NaN, 0.5], [0.5, 0.5]]}}
        expect: {outcome: ok}
      - call: {op: hmm.new, args: {<<: *weather, initial: [NaN, 0.4]}}
        expect: {outcome: ok}

  - id: lesson-nan-only-from-rust
    kind: lesson
    says: JSON has no NaN, so only a caller in Rust can pass one to a constructor.
    in_lesson: true
    exceptions: [nan-passes-validation]
    probes:
      - call: {op: handler.markov, args: {transition_matrix: [[NaN]], steps: 1}}
        label: an entry that is the text NaN
        expect: {outcome: error}

dropped:
  - id: lesson-scaling-protects-training
    reason: The lesson says what the scaling is for, not that it always succeeds.
