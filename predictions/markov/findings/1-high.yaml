format: 1
models:
  left_to_right: &left_to_right
    initial: [1, 0]
    transition: [[0.99, 0.01], [0, 1]]
    emission: [[0.99, 0.01], [0.01, 0.99]]
  ruled_out: &ruled_out
    initial: [0.5, 0.5]
    transition: [[0.99, 0.01], [0, 1]]
    emission: [[1, 0], [0.01, 0.99]]
    observations: {runs: [[1, 1], [0, 155]]}
  panics: &panics
    op: server.session
    suspects:
      - tool: ix_viterbi
        arguments: {initial: [1], transition: [[1]], emission: [[1]], observations: [1]}
      - {tool: ix_linear_regression, arguments: {x: [[1], [1]], y: [1, 2]}}
      - {tool: ix_game_nash, arguments: {payoff_a: [[1]], payoff_b: [[1, 2]]}}
    then: {tool: ix_markov, arguments: {transition_matrix: [[1]], steps: 1}}

findings:
  - id: tool-panic-unanswered
    title: One panicking MCP call is never answered, and neither are the tool calls after it
    harm: >-
      A client that sends `ix_viterbi` one symbol outside the alphabet gets no reply, and its later
      valid calls, to `ix_markov` too, go unanswered until the server is restarted.
    cause: >-
      The server runs each tool call on a thread that writes the reply as its last act. A panic ends
      that thread first, and only stderr tells. The thread also holds the lock on the middleware
      chain, so the lock is poisoned and each later call that needs it panics in turn.
    severity: high
    witnesses:
      - measure: delivery.after_panics
        given: *panics
        select: unanswered
        label: the tools whose panic gets no reply
        finds: A call that panics, such as `ix_viterbi` on an unknown symbol, gets no reply.
        expect: {equals: []}
      - measure: delivery.after_panics
        given: *panics
        select: spoiling
        label: the tools whose panic makes the next call fail
        finds: After that panic, a valid call to `ix_markov` on the same server gets no result.
        expect: {equals: []}
    remedy:
      fix: code
      how: >-
        Wrap the call of the skill in `RegistryLookupHandler::run` in `std::panic::catch_unwind`,
        and turn a panic into an error. Catching it in the worker thread alone would answer the
        call but still poison the lock.

  - id: passage-drops-long-walks
    title: "`mean_first_passage` averages only the walks that arrive"
    harm: >-
      A caller gets a time that is too short, even a finite one for a target that half the walks
      never reach, and nothing says that walks were left out.
    cause: >-
      A walk that has not arrived after `max_steps` is counted in neither the total nor the
      divisor, and no arrival at all is reported as infinity. More walks do not reduce this bias.
      The guide warns only of sampling noise. `model_code_evolution` inherits the fault, with 200
      walks of at most 1,000 steps.
    severity: high
    in_lesson: true
    witnesses:
      - call:
          op: chain.mean_first_passage
          args:
            transition: [[0.999, 0.001], [0, 1]]
            from: 0
            to: 1
            n_simulations: 200
            max_steps: 1000
            seed: 42
        label: the mean wait for a 1 in 1,000 event, from walks of at most 1,000 steps
        expect: {close_to: 1000, within: 350}
      - call:
          op: chain.mean_first_passage
          args:
            transition: [[1, 0, 0], [0.5, 0, 0.5], [0, 0, 1]]
            from: 1
            to: 2
            n_simulations: 100
            max_steps: 100
            seed: 42
        label: the mean time to a state that half the walks never reach
        expect: {equals: Infinity}
      - call:
          op: code.model_code_evolution
          args: {quality_history: [0, 1, 1], n_states: 2}
        select: mean_time_to_critical
        label: the fitted chain's mean time to the lowest bin, after the scores 0, 1, 1
        expect: {close_to: 1000002, within: 350000}
    claims:
      - doc-chain-passage-truncated
      - doc-chain-passage-infinite
      - guide-chain-ten-thousand
      - code-time-truncated
      - code-time-infinite
    fault_classes:
      - passage-finite-where-infinite
      - passage-infinite-where-finite
      - evolution-time-infinite-or-seed-artifact
    covers:
      cutoff-bias: &passages [chain.mean_first_passage, code.model_code_evolution]
      no-arrival: *passages
      uncertain-arrival: [chain.mean_first_passage]
    remedy:
      fix: code
      how: >-
        Solve for the time: h = 1 + Qh, where Q holds the moves among the states, other than the
        target, that a walk can visit on its way. Return infinity when one of those states cannot
        reach the target. If a sampled estimate is still wanted, give it another name and return
        the number of walks that arrived with it. The guide's account of the method changes too.

  - id: stationary-unconverged
    title: "`ix_markov` reports an unfinished iteration as the stationary distribution"
    harm: >-
      An agent that asks about a slow or periodic chain gets a plausible vector that is not
      stationary, and the reply does not say so.
    cause: >-
      `stationary_distribution` returns its last iterate when `max_iter` runs out, and on a periodic
      chain the iterates may never settle. The crate's contracts document this cutoff for Rust
      callers. The tool does not: it passes `steps` as the cap, with no description in its schema and
      no flag in its reply. `model_code_evolution` has a fixed cap of 1,000.
    severity: high
    in_lesson: true
    witnesses:
      - call:
          op: handler.markov
          args: {transition_matrix: [[0.999, 0.001], [0.002, 0.998]], steps: 100}
        select: stationary_distribution
        label: the stationary distribution of a slow chain, which the same reply calls ergodic
        expect: {close_to: [2/3, 1/3], within: 1e-6}
      - call:
          op: chain.stationary_distribution
          args: {transition: [[0, 1, 0], [0.5, 0, 0.5], [0, 1, 0]], max_iter: 1000, tol: 1e-10}
        label: the stationary distribution of a walk on three states in a row
        expect: {close_to: [1/4, 1/2, 1/4], within: 1e-6}
      - call:
          op: code.model_code_evolution
          args: {quality_history: [2, 1, 0, 1], n_states: 3}
        select: steady_state
        label: the steady state fitted to the scores 2, 1, 0, 1
        expect: {close_to: [0.5, 0.5, 0], within: 1e-5}
    claims: [schema-markov-steps, guide-chain-finds-equilibrium, code-steady-state]
    fault_classes:
      - stationary-cutoff-on-ergodic-chain
      - evolution-steady-state-unconverged
      - handler-markov-unbounded-steps
    covers:
      periodic-chain: &iterations
        [chain.stationary_distribution, handler.markov, code.model_code_evolution]
      slow-mixing: *iterations
      few-iterations: [chain.stationary_distribution, handler.markov]
    remedy:
      fix: code
      how: >-
        Solve πP = π directly. The elimination of Grassmann, Taksar and Heyman takes about n³ steps,
        needs no tolerance and copes with periodic chains. Where there are several closed classes,
        weight each by the share of the uniform start that ends in it, which is what the iteration
        tends to now. Until then, add the residual ‖πP − π‖₁ to the tool's reply.
      contract: >-
        The contracts describe the power iteration: its start (`contract-uniform-start`), its early
        stop (`contract-stationary-early-stop`) and its cutoff. Those sentences would go.

  - id: unlikely-state-underflows
    title: The forward pass loses a state that stays unlikely for a few hundred steps
    harm: >-
      Someone who scores or trains a left-to-right HMM can get a wrong likelihood, minus infinity
      for a possible sequence, or `Ok` with NaN in the model, from a few hundred symbols.
    cause: >-
      One scale factor a step keeps the total of the forward values in range, but not a state that
      is 1e308 times less likely than the rest. That state loses its digits and then becomes 0. If
      no other state leads back to it, it cannot recover when the evidence turns. Models whose
      entries are all well above zero are not affected. The guide expects trouble only past
      10,000 symbols.
    severity: high
    witnesses:
      - call:
          op: hmm.forward
          args: {<<: *left_to_right, observations: {runs: [[1, 170], [0, 200]]}}
        label: the log-likelihood of 370 symbols under a left-to-right model
        expect: {close_to: -788.59747, within: 1e-5}
      - call:
          op: hmm.forward
          args:
            initial: [1, 0]
            transition: [[0.5, 0.5], [0, 1]]
            emission: [[0.01, 0.99], [1, 0]]
            observations: {runs: [[0, 142], [1, 1]]}
        label: the log-likelihood of a possible sequence of 143 symbols
        expect: {close_to: -752.37112, within: 1e-5}
      - call:
          op: hmm.baum_welch
          args:
            {<<: *left_to_right, observations: {runs: [[1, 160], [0, 160]]}, max_iter: 1, tol: 0}
        select: initial
        label: the initial distribution after one iteration on 320 symbols
        expect: {close_to: [1, 0], within: 1e-6}
      - call:
          op: hmm.baum_welch
          args:
            initial: [0.5, 0.5]
            transition: [[1, 0], [0, 1]]
            emission: [[0.91, 0.09], [0.001, 0.999]]
            observations: {runs: [[0, 109], [1, 32]]}
            max_iter: 1
            tol: 0
        select: emission.1
        label: the trained emissions of an unlikely state, which should be the symbols' frequencies
        expect: {close_to: [109/141, 32/141], within: 1e-6}
    claims: [doc-hmm-forward-no-underflow, guide-hmm-scaling-safe, guide-hmm-bw-monotone]
    fault_classes:
      - forward-possible-called-impossible
      - forward-finite-too-low
      - forward-finite-too-high
      - forward-one-step-product-underflow
      - posterior-nan-subnormal-state
      - baum-welch-nan-model
      - baum-welch-zero-model-on-possible-sequence
      - baum-welch-row-reset-by-underflow
    covers:
      beyond-double-range:
        [hmm.forward, hmm.forward_backward, hmm.map_estimate, hmm.baum_welch]
      every-path-underflows: [hmm.forward]
    remedy:
      fix: code
      how: &log_space >-
        Run the forward and backward recursions on logarithms, adding with log-sum-exp, and gather
        the expected counts of training as logarithms too. This is slower than scaling, and can be
        kept for the calls in which a scaled value leaves the normal range of doubles.

  - id: excluded-state-overflows
    title: The backward pass overflows on a state that is already ruled out
    harm: >-
      Someone who smooths, decodes or trains an HMM with zeros in it can get NaN posteriors, a NaN
      model, or a clean-looking `map_estimate` that names an impossible state, from 156 symbols.
    cause: >-
      The backward values are divided by the forward pass's scale factors, which ignore a state of
      probability 0. If that state would fit the later symbols better, its value grows at each step
      until it is infinite, and 0 times infinity is NaN. `map_estimate` then reads a row of NaN as
      state 0. `forward` is right on the same input.
    severity: high
    witnesses:
      - call: {op: hmm.forward_backward, args: *ruled_out}
        select: "0"
        label: the posteriors at a first symbol that only state 1 can emit
        expect: {close_to: [0, 1], within: 1e-6}
      - call: {op: hmm.map_estimate, args: *ruled_out}
        select: "0"
        label: the state at a first symbol that only state 1 can emit
        expect: {equals: 1}
      - call: {op: hmm.baum_welch, args: {<<: *ruled_out, max_iter: 1, tol: 0}}
        select: initial
        label: the initial distribution trained on the same 156 symbols
        expect: {close_to: [0, 1], within: 1e-6}
    claims: [doc-hmm-gamma-overflow, doc-hmm-map, contract-bw-graceful]
    fault_classes: [posterior-nan-excluded-state, map-estimate-masks-nan]
    covers:
      excluded-state-overflow:
        [hmm.forward_backward, hmm.map_estimate, hmm.baum_welch]
    remedy: {fix: code, how: *log_space}
