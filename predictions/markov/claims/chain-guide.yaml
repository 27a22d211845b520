format: 1
title: The guide to Markov chains, in English and French
models:
  two_states: &two_states [[0.7, 0.3], [0.4, 0.6]]
  weather: &weather [[0.7, 0.2, 0.1], [0.3, 0.4, 0.3], [0.2, 0.3, 0.5]]
  weather_equilibrium: &weather_equilibrium [21/46, 13/46, 12/46]
  churn: &churn [[0.7, 0.2, 0.1], [0.3, 0.4, 0.3], [0, 0, 1]]
  alternating: &alternating [[0, 1], [1, 0]]
  periodic_path: &periodic_path [[0, 1, 0], [0.5, 0, 0.5], [0, 1, 0]]
  two_sinks: &two_sinks [[1, 0, 0], [0.5, 0, 0.5], [0, 0, 1]]
  queue: &queue
    - [0.999, 0.001, 0.0, 0.0, 0.0]
    - [0.5, 0.499, 0.001, 0.0, 0.0]
    - [0.0, 0.5, 0.499, 0.001, 0.0]
    - [0.0, 0.0, 0.5, 0.499, 0.001]
    - [0.0, 0.0, 0.0, 0.5, 0.5]
  sample_five_days: &sample_five_days
    op: chain.state_distribution
    args: {transition: *weather, initial: [1, 0, 0], steps: 5}
  sample_equilibrium: &sample_equilibrium
    op: chain.stationary_distribution
    args: {transition: *weather, max_iter: 1000, tol: 1e-10}
  sample_forecast: &sample_forecast
    op: chain.simulate
    args: {transition: *weather, start_state: 2, steps: 30, seed: 42}
  sample_passage: &sample_passage
    op: chain.mean_first_passage
    args: {transition: *weather, from: 2, to: 0, n_simulations: 10000, max_steps: 1000, seed: 42}
  sample_ergodic: &sample_ergodic {op: chain.is_ergodic, args: {transition: *weather, steps: 100}}
  sample_absorbing: &sample_absorbing {op: chain.absorbing_states, args: {transition: *churn}}

claims:
  - id: guide-chain-any-start
    kind: guide
    says: >-
      A long walk spends the stationary share of its time in each state, wherever it began
      (the pitfalls except chains that are not ergodic).
    probes:
      - measure: chains.visit_shares
        given: {transition: *weather, start_state: 0, steps: 2000, seed: 1}
        label: shares of 2,000 days that begin with sun
        expect: {close_to: *weather_equilibrium, within: 0.09}
      - measure: chains.visit_shares
        given: {transition: *weather, start_state: 2, steps: 2000, seed: 2}
        label: shares of 2,000 days that begin with rain
        expect: {close_to: *weather_equilibrium, within: 0.09}

  - id: guide-chain-k-steps
    kind: guide
    says: The distribution after k steps is the initial one multiplied k times by the matrix.
    general: [chain.state_distribution]
    exceptions: [row-slack-compounds]
    probes:
      - call:
          op: chain.state_distribution
          args: {transition: *two_states, initial: [1, 0], steps: 2}
        expect: {close_to: [0.61, 0.39], within: 1e-12}

  - id: guide-chain-finds-equilibrium
    kind: guide
    says: >-
      IX finds the stationary distribution by power iteration, multiplying until the vector no
      longer changes.
    in_lesson: true
    general: [chain.stationary_distribution]
    exceptions: [stationary-stops-early, row-slack-compounds]
    describes: ["MarkovChain::stationary_distribution"]
    probes:
      - {call: *sample_equilibrium, expect: {judged: agrees}}

  - id: guide-chain-return-time
    kind: guide
    says: >-
      A passage takes at least one step, so from a state to itself it is the time to return. IX
      estimates it by Monte Carlo.
    in_lesson: true
    general: [chain.mean_first_passage]
    exceptions: [passage-drops-long-walks, row-slack-compounds]
    describes: ["MarkovChain::mean_first_passage"]
    probes:
      - call:
          op: chain.mean_first_passage
          args:
            {transition: *two_states, from: 0, to: 0, n_simulations: 10000, max_steps: 1000, seed: 7}
        label: the mean return time, which is exactly 7/4
        expect: {judged: agrees}

  - id: guide-chain-snippets-run
    kind: guide
    says: Every call in the two samples succeeds.
    probes:
      - {call: *sample_five_days, expect: {outcome: ok}}
      - {call: *sample_equilibrium, expect: {outcome: ok}}
      - {call: *sample_forecast, expect: {outcome: ok}}
      - {call: *sample_passage, expect: {outcome: ok}}
      - {call: *sample_ergodic, expect: {outcome: ok}}
      - {call: *sample_absorbing, expect: {outcome: ok}}

  - id: guide-chain-five-days
    kind: guide
    says: Five days after sun, the sample gives 0.4861, 0.2714, 0.2425 (marked as an example).
    misleads: A reader who compares the two suspects the code.
    probes:
      - call: *sample_five_days
        label: the sample's output
        why: The sample involves no chance, so this is the only output that it can have.
        expect: {rounds_to: ["0.4861", "0.2714", "0.2425"]}

  - id: guide-chain-weather-converges
    kind: guide
    says: The weather chain settles on one distribution from any start, and the sample finds it.
    probes:
      - call: *sample_equilibrium
        expect: {close_to: *weather_equilibrium, within: 1e-9}
      - call:
          op: chain.state_distribution
          args: {transition: *weather, initial: [0, 0, 1], steps: 50}
        label: the distribution 50 days after rain
        expect: {close_to: *weather_equilibrium, within: 1e-9}

  - id: guide-chain-forecast
    kind: guide
    says: The sample's forecast is a walk of 30 steps that begins with rain.
    probes:
      - {call: *sample_forecast, select: "0", label: the first state, expect: {equals: 2}}
      - call: *sample_forecast
        select: "30"
        label: the state after 30 steps
        expect: {between: [0, 2]}

  - id: guide-chain-rain-to-sun
    kind: guide
    says: The sample estimates the mean number of days from rain to sun.
    probes:
      - call: *sample_passage
        label: the estimate of a mean that is exactly 30/7
        expect: {judged: agrees}

  - id: guide-chain-weather-ergodic
    kind: guide
    says: The sample reports the weather chain as ergodic.
    probes:
      - {call: *sample_ergodic, expect: {equals: true}}

  - id: guide-chain-absorbing
    kind: guide
    says: In the customer sample, the churned state is the only absorbing one.
    probes:
      - {call: *sample_absorbing, expect: {equals: [2]}}

  - id: guide-chain-ergodic-positive
    kind: guide
    says: "`is_ergodic` tells whether every entry of the requested power of the matrix is positive."
    in_lesson: true
    describes: ["MarkovChain::is_ergodic"]
    probes:
      - call: {op: chain.is_ergodic, args: {transition: *queue, steps: 100}}
        label: whether the 100th power is positive, for a queue of five states that is rarely full
        why: Its least entry is about 1.6e-11, and the code asks for more than 1e-10.
        expect: {equals: true}

  - id: guide-chain-tolerance
    kind: guide
    says: The constructor allows a row's total to miss 1 by up to 1e-6.
    in_lesson: true
    exceptions: [nan-passes-validation]
    probes:
      - call: {op: chain.new, args: {transition: [[1.0000009]]}}
        expect: {outcome: ok}
      - call: {op: chain.new, args: {transition: [[1.000002]]}}
        expect: {outcome: error}

  - id: guide-chain-normalise-recipe
    kind: guide
    says: To build a chain from data, divide each row of counts by its total.
    exceptions: [nan-passes-validation]
    probes:
      - call: {op: chain.new, args: {transition: [[0.25, 0.75], [1, 0]]}}
        label: the counts [[1, 3], [2, 0]], each row divided by its total
        expect: {outcome: ok}

  - id: guide-chain-nonergodic-nonunique
    kind: guide
    says: A chain that is not ergodic has no unique stationary distribution.
    probes:
      - measure: chains.count_equilibria
        given: {transition: *churn}
        label: independent stationary distributions of the guide's absorbing customer chain
        finds: >-
          The guide's own customer chain is not ergodic, and has exactly one stationary
          distribution: (0, 0, 1).
        expect: {between: [2, null]}
      - measure: chains.count_equilibria
        given: {transition: *alternating}
        label: independent stationary distributions of the guide's chain of period 2
        expect: {between: [2, null]}

  - id: guide-chain-check-ergodic-first
    kind: guide
    says: Calling `is_ergodic` beforehand catches chains with absorbing states or a period.
    probes:
      - call: {op: chain.is_ergodic, args: {transition: *two_sinks, steps: 100}}
        label: a chain with two absorbing states
        expect: {equals: false}
      - call: {op: chain.is_ergodic, args: {transition: *periodic_path, steps: 100}}
        label: a chain of period 2
        expect: {equals: false}

  - id: guide-chain-ten-thousand
    kind: guide
    says: >-
      `mean_first_passage` uses Monte Carlo, so its result varies with the seed, and 10,000 walks
      make it stable.
    in_lesson: true
    exceptions: [passage-drops-long-walks]
    describes: ["MarkovChain::mean_first_passage"]
    probes:
      - {call: *sample_passage, expect: {judged: agrees}}
      - call:
          op: chain.mean_first_passage
          args:
            {transition: *weather, from: 2, to: 0, n_simulations: 10000, max_steps: 1000, seed: 7}
        label: the same with another seed
        expect: {judged: agrees}

  - id: guide-chain-exact-system
    kind: guide
    says: Exact passage times, which IX does not offer yet, would come from solving M = 1 + PM.
    misleads: A reader has to know to add that a walk stops at its target.
    in_lesson: true
    probes:
      - measure: chains.passage_system_solutions
        given: {transition: *weather, stop_at: []}
        label: the number of solutions of the system as printed, which does not stop at the target
        finds: >-
          As printed, the system has no solution for the guide's weather chain, or for any other.
        expect: {equals: 1}

  - id: guide-chain-alternating-oscillates
    kind: guide
    says: >-
      The chain that alternates has the stationary distribution (1/2, 1/2), but a walk keeps
      swinging between the states and does not approach it.
    in_lesson: true
    probes:
      - call:
          op: chain.stationary_distribution
          args: {transition: *alternating, max_iter: 1000, tol: 1e-10}
        expect: {close_to: [0.5, 0.5], within: 1e-12}
      - call:
          op: chain.state_distribution
          args: {transition: *alternating, initial: [1, 0], steps: 100}
        label: the distribution after 100 steps
        expect: {equals: [1, 0]}
      - call:
          op: chain.state_distribution
          args: {transition: *alternating, initial: [1, 0], steps: 101}
        label: the distribution after 101 steps
        expect: {equals: [0, 1]}

  - id: guide-chain-alternating-not-ergodic
    kind: guide
    says: "`is_ergodic` is false for the chain that alternates."
    probes:
      - call: {op: chain.is_ergodic, args: {transition: *alternating, steps: 100}}
        expect: {equals: false}

dropped:
  - id: guide-chain-story-matrix
    reason: >-
      The opening story and the later sample are two illustrations, and the guide never says that
      they share their numbers.
  - id: guide-chain-analytical
    reason: Advice on when to choose a chain, not a statement about the code.
  - id: guide-chain-nonnegative
    reason: It defines a transition matrix, and promises no check by the code.
  - id: guide-chain-ergodic-definition
    reason: A true theorem, not a statement about the code.
  - id: guide-chain-start-dependence
    reason: >-
      The guide says that with absorbing states the result can depend on the start. That is true,
      but `stationary_distribution` takes no start, so no call can test it.
