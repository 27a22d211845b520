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

  - id: contract-chain-rowsum
    kind: contract
    says: "`MarkovChain::new` refuses a row whose total is more than 1e-6 above or below 1."
    in_lesson: true
    probes:
      - call: {op: chain.new, args: {transition: [[1.000002]]}}
        expect: {outcome: error}
      - call: {op: chain.new, args: {transition: [[1, 0], [0.5, 0.499998]]}}
        expect: {outcome: error}

  - id: contract-chain-nan
    kind: contract
    says: Whenever a row's total is not within 1e-6 of 1, `MarkovChain::new` gives an error.
    in_lesson: true
    probes:
      - call: {op: chain.new, args: {transition: [[NaN, 0.5], [0.5, 0.5]]}}
        label: a row whose total is NaN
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

  - id: contract-hmm-initial-sum
    kind: contract
    says: An initial distribution whose total is more than 1e-6 from 1 is refused.
    probes:
      - call: {op: hmm.new, args: {<<: *one_state, initial: [0.9]}}
        expect: {outcome: error}
      - call: {op: hmm.new, args: {<<: *one_state, initial: [1.000002]}}
        expect: {outcome: error}

  - id: contract-hmm-row-sums
    kind: contract
    says: A transition row or an emission row that does not total 1 is refused.
    probes:
      - call: {op: hmm.new, args: {<<: *one_state, transition: [[0.9]]}}
        expect: {outcome: error}
      - call: {op: hmm.new, args: {<<: *one_state, emission: [[0.9]]}}
        expect: {outcome: error}

  - id: contract-hmm-nan
    kind: contract
    says: "`HiddenMarkovModel::new` accepts only non-negative distributions that total 1."
    in_lesson: true
    probes:
      - call: {op: hmm.new, args: {<<: *weather, initial: [NaN, 0.4]}}
        label: an initial distribution that holds NaN
        expect: {outcome: error}
      - call: {op: hmm.new, args: {<<: *one_state, transition: [[NaN]]}}
        label: a transition row that holds NaN
        expect: {outcome: error}
      - call: {op: hmm.new, args: {<<: *one_state, emission: [[NaN]]}}
        label: an emission row that holds NaN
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
      When `max_iter` runs out before convergence, `stationary_distribution` still returns a
      distribution, and nothing marks it as unfinished.
    in_lesson: true
    probes:
      - call:
          op: chain.stationary_distribution
          args: {transition: [[0, 1, 0], [0.5, 0, 0.5], [0, 1, 0]], max_iter: 1, tol: 1e-10}
        label: the entries after a single pass on a chain of period 2
        expect: {between: [0, 1]}

  - id: contract-stationary-only-cutoff
    kind: contract
    says: A run of `stationary_distribution` that ends before `max_iter` has found the equilibrium.
    misleads: >-
      The stopping rule is stated correctly, but the cutoff is the only risk named. A caller who
      rules it out with a large `max_iter` trusts the result, while a chain whose moves are rarer
      than `tol` stops at the first pass, far from its equilibrium.
    probes:
      - call:
          op: chain.stationary_distribution
          args:
            transition: [[0.99999999999, 1e-11], [3e-11, 0.99999999997]]
            max_iter: 1000000
            tol: 1e-10
        label: the equilibrium of a chain that rarely moves, with a million passes allowed
        expect: {close_to: [0.75, 0.25], within: 0.001}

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
    probes:
      - call: {op: hmm.viterbi, args: {<<: *weather, observations: [0, 1, 2]}}
        expect: {judged: agrees}
      - call:
          op: hmm.viterbi
          args: {<<: *weather, transition: [[0.99, 0.01], [0.01, 0.99]], observations: [0, 2]}
        label: a best path that does not begin in the best first state
        expect: {judged: agrees}

  - id: contract-bw-not-monotone
    kind: contract
    says: >-
      Close to convergence an iteration of `baum_welch` may gain nothing, or lose a little to
      floating-point error.
    in_lesson: true
    probes:
      - measure: hmms.likelihood_gain
        given: {model: *weather, observations: [0, 1, 2, 0, 1], iterations: [24, 25], tol: 0}
        label: the change of the log-likelihood from iteration 24 to 25
        expect: {between: [-1e-9, 1e-9]}

  - id: contract-viterbi-no-panic
    kind: contract
    says: When `viterbi` fails, it does so with a wrong value and not with a panic.
    misleads: >-
      The sentence has numerical trouble in mind, but it is all that the failure contracts say of
      this method. A caller who relies on them leaves the symbols unchecked, and gets a panic.
    in_lesson: true
    probes:
      - call: {op: hmm.viterbi, args: {<<: *one_state, observations: [1]}}
        label: a symbol outside the model's alphabet
        expect: {outcome: [ok, error]}

  - id: contract-bw-no-panic
    kind: contract
    says: When `baum_welch` fails, it does so with a wrong value and not with a panic.
    misleads: >-
      The sentence has numerical trouble in mind, but it is all that the failure contracts say of
      this method. A caller who relies on them leaves the symbols unchecked, and gets a panic.
    probes:
      - call:
          op: hmm.baum_welch
          args: {<<: *one_state, observations: [1], max_iter: 1, tol: 1e-8}
        label: a symbol outside the model's alphabet
        expect: {outcome: [ok, error]}

  - id: contract-bw-graceful
    kind: contract
    says: Numerical trouble makes `baum_welch` degrade gently, to values that are wrong but finite.
    probes:
      - call:
          op: hmm.baum_welch
          args:
            initial: [1, 0]
            transition: [[1, 0], [0, 1]]
            emission: [[0.1, 0.9], [0.9, 0.1]]
            observations: {runs: [[0, 323]]}
            max_iter: 1
            tol: 1e-8
        select: initial
        label: the initial distribution trained on a possible sequence of 323 symbols
        expect: {between: [-1e308, 1e308]}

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
    says: Where paths are equally probable, `viterbi` prefers the state with the lower index.
    misleads: >-
      The rule is applied to sums of rounded logarithms, which can differ for paths that tie
      exactly. Someone who compares IX's path with another decoder's by this rule finds them apart.
    probes:
      - call:
          op: hmm.viterbi
          args:
            initial: [0.25, 0.75]
            transition: [[0.125, 0.875], [0.25, 0.75]]
            emission: [[0.625, 0.375], [0.875, 0.125]]
            observations: [0, 1]
        select: path
        label: the path when [1, 0] and [1, 1] both have probability 63/1024
        expect: {equals: [1, 0]}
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
