format: 1
title: The behavioural contracts of ix-graph
models:
  two_states: &two_states [[0.7, 0.3], [0.4, 0.6]]
  weather: &weather
    initial: [0.6, 0.4]
    transition: *two_states
    emission: [[0.1, 0.4, 0.5], [0.6, 0.3, 0.1]]
  one_state: &one_state {initial: [1], transition: [[1]], emission: [[1]]}

claims:
  - id: contract-chain-nonsquare
    kind: contract
    says: "`MarkovChain::new` refuses a matrix that is not square."
    in_lesson: true
    probes:
      - call: {op: chain.new, args: {transition: [[0.5, 0.5]]}}
        expect: {outcome: error}
      - call: {op: chain.new, args: {transition: [[1], [1]]}}
        expect: {outcome: error}

  - id: contract-chain-nan
    kind: contract
    says: >-
      `MarkovChain::new` refuses any row whose total is not within 1e-6 of 1.
    in_lesson: true
    probes:
      - call: {op: chain.new, args: {transition: [[NaN, 0.5], [0.5, 0.5]]}}
        label: a row whose total is NaN
        finds: A row whose total is NaN is accepted.
        expect: {outcome: error}
      - call: {op: chain.new, args: {transition: [[1.000002]]}}
        expect: {outcome: error}
      - call: {op: chain.new, args: {transition: [[1, 0], [0.5, 0.499998]]}}
        expect: {outcome: error}

  - id: contract-chain-negative
    kind: contract
    says: "`MarkovChain::new` lets negative entries through."
    in_lesson: true
    probes:
      - call: {op: chain.new, args: {transition: [[1.1, -0.1], [0.5, 0.5]]}}
        expect: {outcome: ok}

  - id: contract-hmm-negative
    kind: contract
    says: "`HiddenMarkovModel::new` refuses a negative probability in any of its three arguments."
    in_lesson: true
    probes:
      - call: {op: hmm.new, args: {<<: *weather, initial: [1.5, -0.5]}}
        expect: {outcome: error}
      - call: {op: hmm.new, args: {<<: *weather, transition: [[1.1, -0.1], [0.5, 0.5]]}}
        expect: {outcome: error}
      - call: {op: hmm.new, args: {<<: *one_state, emission: [[1.5, -0.5]]}}
        expect: {outcome: error}

  - id: contract-hmm-transition-shape
    kind: contract
    says: An HMM's transition matrix must have one row and one column for each state.
    probes:
      - call: {op: hmm.new, args: {<<: *one_state, transition: [[1, 0], [0, 1]]}}
        expect: {outcome: error}
      - call: {op: hmm.new, args: {<<: *one_state, transition: [[0.5, 0.5]]}}
        expect: {outcome: error}

  - id: contract-hmm-emission-shape
    kind: contract
    says: An HMM's emission matrix must have one row for each state.
    probes:
      - call: {op: hmm.new, args: {<<: *one_state, emission: [[1], [1]]}}
        expect: {outcome: error}

  - id: contract-hmm-nan
    kind: contract
    says: >-
      `HiddenMarkovModel::new` checks that the initial distribution and every row total 1.
    in_lesson: true
    probes:
      - call: {op: hmm.new, args: {<<: *weather, initial: [NaN, 0.4]}}
        label: an initial distribution that holds NaN
        finds: An initial distribution that holds NaN is accepted.
        expect: {outcome: error}
      - call: {op: hmm.new, args: {<<: *one_state, transition: [[NaN]]}}
        label: a transition row that holds NaN
        finds: A transition row that holds NaN is accepted.
        expect: {outcome: error}
      - call: {op: hmm.new, args: {<<: *one_state, emission: [[NaN]]}}
        label: an emission row that holds NaN
        finds: An emission row that holds NaN is accepted.
        expect: {outcome: error}
      - call: {op: hmm.new, args: {<<: *one_state, initial: [0.9]}}
        expect: {outcome: error}
      - call: {op: hmm.new, args: {<<: *one_state, initial: [1.000002]}}
        expect: {outcome: error}
      - call: {op: hmm.new, args: {<<: *one_state, transition: [[0.9]]}}
        expect: {outcome: error}
      - call: {op: hmm.new, args: {<<: *one_state, emission: [[0.9]]}}
        expect: {outcome: error}

  - id: contract-zero-steps-distribution
    kind: contract
    says: After zero steps, `state_distribution` gives back the vector it was given.
    probes:
      - call:
          op: chain.state_distribution
          args: {transition: *two_states, initial: [0.25, 0.75], steps: 0}
        expect: {equals: [0.25, 0.75]}

  - id: contract-stationary-early-stop
    kind: contract
    says: Power iteration ends at the first pass that moves the vector by less than `tol` in L1.
    in_lesson: true
    describes: ["MarkovChain::stationary_distribution"]
    probes:
      - call:
          op: chain.stationary_distribution
          args: {transition: *two_states, max_iter: 1000, tol: 0.5}
        label: the vector when the first pass moves it by 0.1 and tol is 0.5
        expect: {close_to: [0.55, 0.45], within: 1e-12}
      - call:
          op: chain.stationary_distribution
          args: {transition: *two_states, max_iter: 1000, tol: 0.08}
        label: the vector when the first two passes move it by 0.1 and 0.03 and tol is 0.08
        expect: {close_to: [0.565, 0.435], within: 1e-12}

  - id: contract-stationary-cutoff
    kind: contract
    says: >-
      If `max_iter` runs out first, `stationary_distribution` may return a vector that is not
      stationary, with nothing to tell the caller so.
    in_lesson: true
    describes: ["MarkovChain::stationary_distribution"]
    probes:
      - call:
          op: chain.stationary_distribution
          args: {transition: [[0, 1, 0], [0.5, 0, 0.5], [0, 1, 0]], max_iter: 1, tol: 1e-10}
        label: one pass on a chain whose stationary distribution is 1/4, 1/2, 1/4
        expect: {close_to: [1/6, 2/3, 1/6], within: 1e-12}

  - id: contract-simulate-seed
    kind: contract
    says: The seed, the chain and the start fix the walk that `simulate` takes.
    probes:
      - measure: chains.replay_differences
        given:
          transition: [[0.7, 0.2, 0.1], [0.3, 0.4, 0.3], [0.2, 0.3, 0.5]]
          start_state: 2
          steps: 30
          seed: 42
        label: steps at which two walks from one seed differ
        expect: {equals: 0}

  - id: contract-viterbi-optimal
    kind: contract
    says: "`viterbi` gives the most probable sequence of hidden states."
    in_lesson: true
    general: [hmm.viterbi]
    exceptions: [viterbi-first-step-underflow, row-slack-compounds]
    probes:
      - call: {op: hmm.viterbi, args: {<<: *weather, observations: [0, 1, 2]}}
        expect: {judged: agrees}
      - call:
          op: hmm.viterbi
          args: {<<: *weather, transition: [[0.99, 0.01], [0.01, 0.99]], observations: [0, 2]}
        label: a best path that does not begin in the best first state
        expect: {judged: agrees}

  - id: contract-simulate-zero
    kind: contract
    says: A walk of zero steps consists of its start.
    probes:
      - call:
          op: chain.simulate
          args: {transition: *two_states, start_state: 1, steps: 0, seed: 0}
        expect: {equals: [1]}

  - id: contract-tie-lowest-index
    kind: contract
    says: Where scores tie, `viterbi` takes the state with the lowest index.
    exceptions: [viterbi-ties-by-rounding]
    probes:
      - call:
          op: hmm.viterbi
          args:
            initial: [0.5, 0.5]
            transition: [[0.5, 0.5], [0.5, 0.5]]
            emission: [[1], [1]]
            observations: [0, 0]
        select: path
        label: the path when all four tie
        expect: {equals: [0, 0]}

  - id: contract-uniform-start
    kind: contract
    says: Power iteration sets out from the uniform distribution.
    in_lesson: true
    describes: ["MarkovChain::stationary_distribution"]
    probes:
      - call:
          op: chain.stationary_distribution
          args: {transition: *two_states, max_iter: 0, tol: 1e-10}
        label: the vector before any pass
        expect: {equals: [0.5, 0.5]}

  - id: contract-simulate-length
    kind: contract
    says: A walk lists its start and then one state for each step.
    probes:
      - call:
          op: chain.simulate
          args: {transition: [[0, 1], [1, 0]], start_state: 0, steps: 3, seed: 0}
        label: three steps of the chain that alternates
        expect: {equals: [0, 1, 0, 1]}

dropped:
  - id: contract-chain-rowsum
    reason: The same sentence as `contract-chain-nan`.
  - id: contract-hmm-initial-sum
    reason: The same sentence as `contract-hmm-nan`.
  - id: contract-hmm-row-sums
    reason: The same sentence as `contract-hmm-nan`.
  - id: contract-stationary-only-cutoff
    reason: >-
      The contract states its stopping rule correctly, and does not say that an early stop is
      accurate.
  - id: contract-bw-not-monotone
    reason: It withholds a guarantee, so no answer can contradict it.
  - id: contract-viterbi-no-panic
    reason: The sentence is about numerical trouble, not about symbols outside the alphabet.
  - id: contract-bw-no-panic
    reason: The sentence is about numerical trouble, not about symbols outside the alphabet.
  - id: contract-bw-graceful
    reason: The contract says that wrong values may be finite, not that they will be.
