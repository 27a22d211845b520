format: 1
title: The guide to hidden Markov models, in English and French
models:
  weather: &weather
    initial: [0.6, 0.4]
    transition: [[0.7, 0.3], [0.4, 0.6]]
    emission: [[0.1, 0.4, 0.5], [0.6, 0.3, 0.1]]
  one_way: &one_way
    initial: [0.4, 0.3, 0.3]
    transition: [[1, 0, 0], [0, 0, 1], [0, 0, 1]]
    emission: [[1], [1], [1]]
    observations: [0, 0]
  training_sequence: &training_sequence [0, 1, 2, 0, 1, 2, 0, 0, 1, 2, 2, 1, 0]
  sample_model: &sample_model {op: hmm.new, args: *weather}
  sample_forward: &sample_forward {op: hmm.forward, args: {<<: *weather, observations: [0, 1, 2]}}
  sample_decoding: &sample_decoding
    op: hmm.viterbi
    args: {<<: *weather, observations: [0, 1, 2, 0]}
  sample_smoothing: &sample_smoothing
    op: hmm.forward_backward
    args: &five_symbols {<<: *weather, observations: [0, 1, 2, 0, 1]}

claims:
  - id: guide-hmm-forward-sum
    kind: guide
    says: The forward algorithm adds up the probability of the observations over all hidden paths.
    in_lesson: true
    general: [hmm.forward]
    exceptions: [unlikely-state-underflows, row-slack-compounds]
    probes:
      - call: *sample_forward
        label: the logarithm of a total that is exactly 0.033612
        expect: {judged: agrees}

  - id: guide-hmm-posterior
    kind: guide
    says: Smoothing tells how likely every state is at every step, given the whole sequence.
    in_lesson: true
    general: [hmm.forward_backward]
    exceptions:
      - unlikely-state-underflows
      - excluded-state-overflows
      - impossible-sequence-answered
      - row-slack-compounds
    probes:
      - call: {op: hmm.forward_backward, args: {<<: *weather, observations: [0, 1, 2]}}
        expect: {judged: agrees}

  - id: guide-hmm-bw-monotone
    kind: guide
    says: An iteration of Baum–Welch never lowers the likelihood.
    exceptions: [unlikely-state-underflows, excluded-state-overflows]
    probes:
      - measure: hmms.likelihood_gain
        given: {model: *weather, observations: *training_sequence, iterations: [0, 1], tol: 1e-8}
        label: the gain in log-likelihood from the first iteration
        expect: {between: [-1e-9, null]}
      - measure: hmms.likelihood_gain
        given: {model: *weather, observations: [0, 1, 2, 0, 1], iterations: [24, 25], tol: 0}
        label: the gain from an iteration close to convergence
        expect: {between: [-1e-9, null]}

  - id: guide-hmm-sizes
    kind: guide
    says: The weather model has two states and three symbols.
    probes:
      - {call: *sample_model, expect: {equals: {n_states: 2, n_observations: 3}}}

  - id: guide-hmm-snippets-run
    kind: guide
    says: Every call in the five samples succeeds.
    probes:
      - {call: *sample_model, expect: {outcome: ok}}
      - {call: *sample_forward, expect: {outcome: ok}}
      - {call: *sample_decoding, expect: {outcome: ok}}
      - {call: *sample_smoothing, expect: {outcome: ok}}
      - {call: {op: hmm.map_estimate, args: *five_symbols}, expect: {outcome: ok}}
      - call:
          op: hmm.baum_welch
          args: {<<: *weather, observations: *training_sequence, max_iter: 50, tol: 1e-8}
        expect: {outcome: ok}

  - id: guide-hmm-forward-negative
    kind: guide
    says: The sample's log-probability is finite and below zero.
    probes:
      - {call: *sample_forward, expect: {between: [-1e308, -1e-9]}}

  - id: guide-hmm-first-state
    kind: guide
    says: The sample's best path begins in state 1, the sunny one.
    probes:
      - {call: *sample_decoding, select: path.0, label: the first state, expect: {equals: 1}}

  - id: guide-hmm-first-state-reason
    kind: guide
    says: In the weather model, sun's lead of 0.24 to 0.06 after a walk settles the first state.
    probes:
      - call: {op: hmm.viterbi, args: {<<: *weather, observations: [0, 2, 2, 2]}}
        select: path.0
        label: the first state, when everything after the walk points to rain
        expect: {equals: 1}

  - id: guide-hmm-gamma-shape
    kind: guide
    says: Five symbols give five rows of two posteriors, and each row totals 1.
    probes:
      - measure: answers.row_totals
        given: *sample_smoothing
        label: the total of each row
        expect: {close_to: [1, 1, 1, 1, 1], within: 1e-6}

  - id: guide-hmm-training-sample
    kind: guide
    says: The sample's training leaves the likelihood of its sequence no lower than it was.
    in_lesson: true
    probes:
      - measure: hmms.likelihood_gain
        given: {model: *weather, observations: *training_sequence, iterations: [0, 50], tol: 1e-8}
        label: the gain in log-likelihood from 50 iterations
        expect: {between: [0, null]}

  - id: guide-hmm-tol
    kind: guide
    says: Training ends once the log-likelihood changes by less than `tol`.
    in_lesson: true
    probes:
      - measure: answers.count_distinct
        given:
          op: hmm.baum_welch
          args: {<<: *weather, observations: *training_sequence, tol: 1}
          variants: &two_limits [{max_iter: 5}, {max_iter: 6}]
        label: different models from limits of 5 and 6 iterations, when tol is 1
        expect: {equals: 1}
      - measure: answers.count_distinct
        given:
          op: hmm.baum_welch
          args: {<<: *weather, observations: *training_sequence, tol: 1e-8}
          variants: *two_limits
        label: different models from limits of 5 and 6 iterations, when tol is 1e-8
        expect: {equals: 2}

  - id: guide-hmm-symbol-range
    kind: guide
    says: The symbols of a model with M emission columns are 0 to M − 1, and no others.
    in_lesson: true
    probes:
      - {call: *sample_forward, label: the symbols 0 to 2 of three, expect: {outcome: ok}}
      - call: {op: hmm.forward, args: {<<: *weather, observations: [3]}}
        label: the symbol 3 of three
        expect: {outcome: [error, panic]}

  - id: guide-hmm-local-maximum
    kind: guide
    says: Training can settle short of the best model, and another start may then do better.
    in_lesson: true
    probes:
      - measure: hmms.trained_likelihood
        given:
          model:
            initial: [0.5, 0.5]
            transition: [[0.5, 0.5], [0.5, 0.5]]
            emission: [[0.6, 0.4], [0.6, 0.4]]
          observations: [0, 1, 0, 1]
          max_iter: 100
          tol: 1e-8
        label: the log-likelihood of an alternating sequence, trained from a symmetric start
        expect: {rounds_to: "-2.7726"}
      - measure: hmms.trained_likelihood
        given:
          model:
            initial: [0.6, 0.4]
            transition: [[0.4, 0.6], [0.6, 0.4]]
            emission: [[0.6, 0.4], [0.4, 0.6]]
          observations: [0, 1, 0, 1]
          max_iter: 100
          tol: 1e-8
        label: the same from an asymmetric start
        expect: {close_to: 0, within: 1e-6}

  - id: guide-hmm-scaling-safe
    kind: guide
    says: >-
      IX scales the forward values to prevent underflow, though sequences of more than 10,000
      symbols may lose precision.
    describes: ["HiddenMarkovModel::forward", "HiddenMarkovModel::forward_scaled"]
    exceptions: [unlikely-state-underflows]
    probes:
      - call: {op: hmm.forward, args: {<<: *weather, observations: {runs: [[[0, 1, 2], 500]]}}}
        label: the log-likelihood of 1,500 symbols under the weather model
        expect: {judged: agrees}

  - id: guide-hmm-zero-stays
    kind: guide
    says: Training cannot teach a state a symbol to which its emission row gives probability 0.
    in_lesson: true
    exceptions:
      [training-invents-uniform-rows, impossible-sequence-answered, unlikely-state-underflows]
    probes:
      - call:
          op: hmm.baum_welch
          args:
            <<: *weather
            initial: [0.5, 0.5]
            emission: [[1, 0], [0.5, 0.5]]
            observations: [0, 1, 0]
            max_iter: 5
            tol: 1e-8
        select: emission.0.1
        label: the zero emission of a visited state, after training
        expect: {equals: 0}

  - id: guide-hmm-map-inconsistent
    kind: guide
    says: "`map_estimate` may take a transition that the model forbids, where `viterbi` does not."
    in_lesson: true
    exceptions: [impossible-sequence-answered]
    probes:
      - measure: hmms.forbidden_moves
        given: {op: hmm.map_estimate, args: *one_way}
        label: moves of probability 0 in the answer of map_estimate
        expect: {equals: [[0, 2]]}
      - measure: hmms.forbidden_moves
        given: {op: hmm.viterbi, args: *one_way}
        label: moves of probability 0 in the answer of viterbi
        expect: {equals: []}

dropped:
  - id: guide-hmm-scaling-dense
    reason: The same sentence as `guide-hmm-scaling-safe`.
  - id: guide-hmm-zero-revived
    reason: The same sentence as `guide-hmm-zero-stays`.
