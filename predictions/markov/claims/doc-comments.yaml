format: 1
title: The comments in markov.rs and hmm.rs
models:
  two_states: &two_states [[0.7, 0.3], [0.4, 0.6]]
  weather: &weather
    initial: [0.6, 0.4]
    transition: *two_states
    emission: [[0.1, 0.4, 0.5], [0.6, 0.3, 0.1]]
  queue: &queue
    - [0.999, 0.001, 0.0, 0.0, 0.0]
    - [0.5, 0.499, 0.001, 0.0, 0.0]
    - [0.0, 0.5, 0.499, 0.001, 0.0]
    - [0.0, 0.0, 0.5, 0.499, 0.001]
    - [0.0, 0.0, 0.0, 0.5, 0.5]

claims:
  - id: doc-chain-validates
    kind: comment
    says: The chain's constructor checks that the matrix is row-stochastic.
    in_lesson: true
    exceptions: [nan-passes-validation, negative-entries-accepted]
    probes:
      - call: {op: chain.new, args: {transition: [[0.5, 0.3], [0.4, 0.6]]}}
        label: a row that totals 0.8
        expect: {outcome: error}

  - id: doc-chain-distribution
    kind: comment
    says: "`state_distribution` gives each state's probability a number of steps after the start."
    general: [chain.state_distribution]
    exceptions: [row-slack-compounds]
    probes:
      - call:
          op: chain.state_distribution
          args: {transition: *two_states, initial: [0.25, 0.75], steps: 3}
        expect: {judged: agrees}

  - id: doc-chain-stationary-mass
    kind: comment
    says: >-
      `stationary_distribution` estimates the stationary distribution by power iteration.
    general: [chain.stationary_distribution]
    exceptions: [stationary-stops-early, row-slack-compounds]
    describes: ["MarkovChain::stationary_distribution"]
    probes:
      - call:
          op: chain.stationary_distribution
          args: {transition: *two_states, max_iter: 1000, tol: 1e-10}
        expect: {judged: agrees}

  - id: doc-chain-simulate
    kind: comment
    says: "`simulate` walks the chain at random from the given state."
    general: [chain.simulate]
    exceptions: [row-slack-compounds]
    probes:
      - call:
          op: chain.simulate
          args: {transition: [[0, 1], [1, 0]], start_state: 0, steps: 4, seed: 42}
        label: four steps of the chain that alternates
        expect: {equals: [0, 1, 0, 1, 0]}
      - measure: chains.move_shares
        given: {transition: *two_states, start_state: 0, steps: 2000, seed: 42}
        label: how often each move is taken in 2,000 steps
        expect: {close_to: *two_states, within: 0.08}

  - id: doc-chain-passage-truncated
    kind: comment
    says: >-
      `mean_first_passage` estimates the mean passage time from one state to another, by simulation.
    misleads: >-
      Nothing says that walks longer than `max_steps` are left out, so a caller takes the mean of
      the quick walks for the mean of all.
    in_lesson: true
    describes: ["MarkovChain::mean_first_passage"]
    probes:
      - call:
          op: chain.mean_first_passage
          args:
            transition: [[0, 0.5, 0.5], [0, 1, 0], [0, 0, 1]]
            from: 0
            to: 1
            n_simulations: 100
            max_steps: 1000
            seed: 0
        label: the mean time to a state that half the walks never reach
        expect: {judged: agrees}
      - call:
          op: chain.mean_first_passage
          args:
            transition: [[0.9, 0.1], [0, 1]]
            from: 0
            to: 1
            n_simulations: 10000
            max_steps: 10
            seed: 42
        label: the mean wait for a 1 in 10 event, from 10,000 walks of at most 10 steps
        expect: {judged: agrees}

  - id: doc-chain-ergodic-false-negative
    kind: comment
    says: >-
      `is_ergodic` tells whether a chain is irreducible and aperiodic, by a simple check that every
      state has a positive probability after many steps.
    misleads: >-
      The comment calls the check simple, but does not say that a small probability counts as none,
      so a caller takes a false answer for proof.
    in_lesson: true
    probes:
      - call: {op: chain.is_ergodic, args: {transition: *queue, steps: 100}}
        label: whether a queue of five states that is rarely full is ergodic
        why: Every state is possible from the fourth step on.
        expect: {equals: true}
      - call: {op: chain.is_ergodic, args: {transition: *queue, steps: 1000}}
        label: the same queue at 1,000 steps
        expect: {equals: true}

  - id: doc-chain-ergodic-false-positive
    kind: comment
    says: "`is_ergodic` is false for a Markov chain that is reducible or periodic."
    probes:
      - call: {op: chain.is_ergodic, args: {transition: [[0.9, 0.1], [0, 1]], steps: 100}}
        label: a reducible chain
        expect: {equals: false}
      - call:
          op: chain.is_ergodic
          args: {transition: [[0, 1, 0], [0, 0, 1], [1, 0, 0]], steps: 100}
        label: a cycle of three states
        expect: {equals: false}

  - id: doc-chain-absorbing-analysis
    kind: comment
    says: "`AbsorbingChain` finds the states that a chain cannot leave."
    in_lesson: true
    general: [chain.absorbing_states]
    exceptions: [row-slack-compounds]
    probes:
      - call:
          op: chain.absorbing_states
          args: {transition: [[1, 0, 0], [0.0005, 0.999, 0.0005], [0, 0, 1]]}
        label: two absorbing states around one that is only sticky
        expect: {equals: [0, 2]}

  - id: doc-hmm-validates
    kind: comment
    says: The HMM's constructor checks the shapes and that the parameters are stochastic.
    in_lesson: true
    exceptions: [nan-passes-validation]
    probes:
      - call: {op: hmm.new, args: {initial: [1], transition: [[1]], emission: [[0.9]]}}
        label: an emission row that totals 0.9
        expect: {outcome: error}

  - id: doc-hmm-forward-no-underflow
    kind: comment
    says: >-
      `forward` gives the log-probability of the sequence, and scaling prevents underflow on long
      ones.
    general: [hmm.forward]
    exceptions: [row-slack-compounds]
    probes:
      - call:
          op: hmm.forward
          args:
            initial: [1, 0]
            transition: [[0.5, 0.5], [0, 1]]
            emission: [[0.01, 0.99], [1, 0]]
            observations: {runs: [[0, 142], [1, 1]]}
        label: the log-likelihood of a possible sequence of 143 symbols
        expect: {judged: agrees}

  - id: doc-hmm-backward-log
    kind: comment
    says: "`backward` gives the backward probabilities as logarithms."
    probes:
      - call: {op: hmm.backward, args: {<<: *weather, observations: [0]}}
        label: the table for one symbol
        why: The logarithm of a probability is never positive.
        expect: {between: [null, 0]}

  - id: doc-hmm-gamma-overflow
    kind: comment
    says: Each row from `forward_backward` holds the posteriors of the states and totals 1.
    general: [hmm.forward_backward]
    exceptions: [unlikely-state-underflows, impossible-sequence-answered, row-slack-compounds]
    probes:
      - call:
          op: hmm.forward_backward
          args:
            initial: [1, 0]
            transition: [[1, 0], [0, 1]]
            emission: [[0.1, 0.9], [0.9, 0.1]]
            observations: {runs: [[0, 323]]}
        select: "0"
        label: the first row for 323 symbols, when only state 0 is possible
        expect: {close_to: [1, 0], within: 1e-6}

  - id: doc-hmm-viterbi-log-space
    kind: comment
    says: >-
      The decoder adds logarithms so that a path's probability does not underflow (the guide limits
      this to parameters above about 1e-100).
    exceptions: [viterbi-first-step-underflow]
    probes:
      - call: {op: hmm.viterbi, args: {<<: *weather, observations: {runs: [[[0, 1, 2], 200]]}}}
        label: 600 symbols, whose best path is too improbable for a double
        expect: {judged: agrees}

  - id: doc-hmm-map
    kind: comment
    says: "`map_estimate` gives, for each time, the state whose posterior is largest."
    general: [hmm.map_estimate]
    exceptions: [unlikely-state-underflows, impossible-sequence-answered, row-slack-compounds]
    probes:
      - call:
          op: hmm.map_estimate
          args:
            initial: [0, 1]
            transition: [[1, 0], [0, 1]]
            emission: [[0.9, 0.1], [0.1, 0.9]]
            observations: {runs: [[0, 330]]}
        select: "0"
        label: the state given for the first of 330 symbols, when only state 1 is possible
        expect: {equals: 1}

  - id: doc-hmm-bw-new-model
    kind: comment
    says: "`baum_welch` returns a model whose parameters were re-estimated up to `max_iter` times."
    in_lesson: true
    general: [hmm.baum_welch]
    exceptions:
      - unlikely-state-underflows
      - excluded-state-overflows
      - impossible-sequence-answered
      - row-slack-compounds
    probes:
      - call:
          op: hmm.baum_welch
          args: {<<: *weather, observations: [0, 1, 2], max_iter: 2, tol: 1e-8}
        expect: {judged: agrees}

dropped:
  - id: doc-chain-passage-bad-target
    reason: >-
      The comment promises nothing for a state that does not exist, and an infinite time is a fair
      answer for a target that no walk reaches.
  - id: doc-chain-power-zero
    reason: Only zero steps are affected, and the comment asks for many.
  - id: doc-hmm-alpha-joint
    reason: >-
      The comment of this private method says that its table is scaled. What it says of underflow
      is part of `doc-hmm-forward-no-underflow`.
  - id: doc-chain-passage-infinite
    reason: The same sentence as `doc-chain-passage-truncated`.
  - id: doc-hmm-gamma-impossible
    reason: The same sentence as `doc-hmm-gamma-overflow`.
  - id: doc-hmm-bw-invalid-model
    reason: The comment says nothing of a sequence that the model cannot emit.
  - id: doc-hmm-bw-single-symbol
    reason: The comment says nothing of a row for which the sequence gives no evidence.
