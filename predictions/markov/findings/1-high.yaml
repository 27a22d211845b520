format: 1
models:
  panics: &panics
    op: server.session
    suspects:
      - tool: ix_viterbi
        arguments: {initial: [1], transition: [[1]], emission: [[1]], observations: [1]}
      - {tool: ix_linear_regression, arguments: {x: [[1], [1]], y: [1, 2]}}
      - {tool: ix_game_nash, arguments: {payoff_a: [[1]], payoff_b: [[1, 2]]}}
    then: {tool: ix_markov, arguments: {transition_matrix: [[1]], steps: 1}}
  lesson_10: &lesson_10
    by: lesson 10 of the course machine-learning-ix
    url: https://github.com/spareilleux/learn/blob/6191f88606b67e081782af3ee2b413c6b9fa72e9/src/content/docs/machine-learning-ix/10-sequences.md
  lesson_21: &lesson_21
    by: lesson 21 of the course machine-learning-ix
    url: https://github.com/spareilleux/learn/blob/761de615e2dd32a09ccc3d5bb9b55bb22106e655/src/content/docs/machine-learning-ix/21-pipelines-mcp.md
  # For controls: models drawn from the generators, with answers from the exact solvers.
  dense: &dense [[0.08, 0.52, 0.4], [0.2, 0.2, 0.6], [0.8, 0.1, 0.1]]
  sparse_hmm: &sparse_hmm
    initial: [0.56, 0.44]
    transition: [[1, 0], [0.076, 0.924]]
    emission: [[1, 0, 0, 0], [0, 0, 0.13, 0.87]]
    observations: [3, 3, 0, 0]
  arrives: &arrives
    call:
      op: chain.mean_first_passage
      args: {transition: *dense, from: 1, to: 0, n_simulations: 10000, max_steps: 540, seed: 10}
    expect: {close_to: 25/11, within: 0.07}
  returns: &returns
    call:
      op: chain.mean_first_passage
      args: {transition: *dense, from: 0, to: 0, n_simulations: 10000, max_steps: 540, seed: 10}
    expect: {close_to: 30/11, within: 0.07}
  tool_settles: &tool_settles
    call: {op: handler.markov, args: {transition_matrix: *dense, steps: 47}}
    select: stationary_distribution
    expect: {close_to: [11/30, 127/450, 79/225], within: 1e-6}
  tool_decodes: &tool_decodes
    call: {op: handler.viterbi, args: *sparse_hmm}
    select: path
    expect: {equals: [1, 1, 0, 0]}
  history: &history
    op: code.model_code_evolution
    args: {quality_history: [0.25, 0.95, 1, 0.045, 0.86, 0.6], n_states: 3}
  fits_history: &fits_history
    call: *history
    select: steady_state
    expect: {close_to: [0.25, 0.25, 0.5], within: 1e-6}
  times_history: &times_history
    call: *history
    select: mean_time_to_critical
    expect: {close_to: 3, within: 0.9}

findings:
  - id: tool-panic-unanswered
    title: A panic in one MCP tool gets no reply, and silences every registered skill after it
    harm: >-
      A client that sends `ix_viterbi` one symbol outside the alphabet gets no reply, and its later
      valid calls, to `ix_markov` too, go unanswered until the server is restarted.
    reach: >-
      Any MCP client can cause it, through other tools as well. `tools/list` and the catalogue
      tools, which do not go through the registry, still answer.
    cause: >-
      The server runs each tool call on a thread that writes the reply as its last act. A panic ends
      that thread first, and only stderr tells. The thread also holds the lock on the middleware
      chain, so the lock is poisoned and each later call that needs it panics in turn.
    expected: A tool that panics gives an error, and the next call is answered
    rating: {reached_by: tool-user, effect: outage, input: invalid}
    part_of: panic-silences-server
    workaround: Check your input before you send it. If a call gets no reply, restart the server.
    reported: [*lesson_21]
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
    controls:
      - *tool_decodes
      - measure: delivery.mcp_reply
        given: {op: handler.markov, args: {transition_matrix: [[0.5]], steps: 1}}
        label: whether a request that the handler refuses gets a reply
        expect: {equals: true}
    remedy:
      fix: code
      how: >-
        Wrap the call of the skill in `RegistryLookupHandler::run` in `std::panic::catch_unwind`,
        and turn a panic into an error.
      tried: >-
        Panics in `ix_viterbi`, `ix_linear_regression` and `ix_game_nash` then gave errors, and the
        next call got its result. No signature, contract or test of IX changes. Catching the panic
        in the worker thread alone answered the call, but the lock was still poisoned and the next
        call failed.

  - id: passage-drops-long-walks
    title: "`mean_first_passage` averages only the walks that arrive"
    harm: >-
      When some walks outlast `max_steps`, the caller gets a time that is too short, even a finite
      one for a target that half the walks never reach, and nothing says so.
    reach: >-
      Only Rust callers can reach it. Within IX, its one caller is `model_code_evolution`, behind
      the `physics` feature.
    cause: >-
      A walk that has not arrived after `max_steps` is counted in neither the total nor the divisor,
      and no arrival at all is reported as infinity. More walks do not reduce this bias, and the
      guide warns only of sampling noise. `model_code_evolution` fixes the limit at 1,000 steps, for
      200 walks.
    expected: The mean over all walks, and infinity when the target can be missed
    rating: {reached_by: rust-caller, effect: wrong-answer, input: ordinary}
    reported: [*lesson_10]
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
        right: 1,000, give or take the noise of 200 walks
        why: 37% of walks take more than 1,000 steps, and are left out of the mean.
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
        why: The walks that end in state 0 never arrive, and are left out of the mean.
        expect: {equals: Infinity}
      - call:
          op: code.model_code_evolution
          args: {quality_history: [0, 1, 1], n_states: 2}
        select: mean_time_to_critical
        label: the fitted chain's mean time to the lowest bin, after the scores 0, 1, 1
        right: about 1,000,000
        why: >-
          Only one of the 200 walks fell to the lowest bin within 1,000 steps, and its time is given
          as the mean.
        expect: {close_to: 1000002, within: 350000}
    controls: [*arrives, *returns, *times_history]
    claims: [doc-chain-passage-truncated, code-time-truncated]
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
        Keep the signature, and solve for the time: h = 1 + Qh, where Q holds the moves among the
        states that a walk can visit before the target. Return infinity when one of them cannot
        reach the target. The comment and the guide should then no longer speak of simulation.
      otherwise: Also remove `n_simulations`, `max_steps` and `seed`, which are then unused.
      tried: >-
        Both forms gave the right answers. With the signature kept, no contract or test of IX
        changes; without the three parameters, the call in `model_code_evolution` and the guide's
        sample do. An exact method added beside the old one mends `model_code_evolution`, but leaves
        `mean_first_passage`, and so this finding, as it is.

  - id: stationary-unconverged
    title: "`ix_markov` reports an unfinished iteration as the stationary distribution"
    harm: >-
      An agent that asks about a slow or periodic chain can get a plausible vector that is not
      stationary, and the reply does not say so.
    reach: Any MCP client can reach it.
    cause: >-
      `stationary_distribution` returns its last iterate when `max_iter` runs out, and on a periodic
      chain the iterates may never settle. The contracts tell Rust callers so. The tool does not
      tell its clients: it passes `steps` as the cap, with no description in its schema and no flag
      in its reply. `model_code_evolution` has a fixed cap of 1,000.
    expected: The stationary distribution of the chain
    rating: {reached_by: tool-user, effect: wrong-answer, input: ordinary}
    workaround: >-
      Ask for a million steps. Multiply the answer by the matrix, and trust it only if it does not
      change. For a periodic chain, send the average of your matrix and the identity, which has the
      same stationary distribution.
    in_lesson: true
    witnesses:
      - call:
          op: handler.markov
          args: {transition_matrix: [[0.999, 0.001], [0.002, 0.998]], steps: 100}
        select: stationary_distribution
        label: the stationary distribution of a slow chain, which the same reply calls ergodic
        why: A hundred passes cover only a quarter of the way from the uniform start.
        expect: {close_to: [2/3, 1/3], within: 1e-6}
      - call:
          op: handler.markov
          args: {transition_matrix: [[0, 1, 0], [0.5, 0, 0.5], [0, 1, 0]], steps: 1000}
        select: stationary_distribution
        label: the stationary distribution of a walk on three states in a row
        why: The chain has period 2, so the iteration swings between two vectors for ever.
        expect: {close_to: [1/4, 1/2, 1/4], within: 1e-6}
      - call:
          op: code.model_code_evolution
          args: {quality_history: [2, 1, 0, 1], n_states: 3}
        select: steady_state
        label: the steady state fitted to the scores 2, 1, 0, 1
        why: The fitted chain all but alternates, so 1,000 passes do not settle it.
        expect: {close_to: [0.5, 0.5, 0], within: 1e-5}
    controls: [*tool_settles, *fits_history]
    claims: [schema-markov-steps]
    fault_classes:
      - stationary-cutoff-on-ergodic-chain
      - evolution-steady-state-unconverged
      - handler-markov-unbounded-steps
    covers:
      periodic-chain: [handler.markov, code.model_code_evolution]
      slow-mixing: [handler.markov, code.model_code_evolution]
      few-iterations: [handler.markov]
    remedy:
      fix: code
      how: >-
        Add a method that solves πP = π directly, and call it from the tool and from
        `model_code_evolution`. The elimination of Grassmann, Taksar and Heyman takes about n³
        steps, needs no tolerance and copes with periodic chains. Where there are several closed
        classes, weight each by the share of the uniform start that ends in it, as the iteration
        does.
      otherwise: >-
        Replace the iteration in `stationary_distribution` itself, and remove `max_iter` and `tol`.
        That ends the contracts on its start, its early stop and its cutoff.
      tried: >-
        Both forms gave the right answers. The added method changes no signature, contract or test
        of IX; the tool's description and the comment on `steady_state` still name power iteration.
        The replacement also changes `test_stationary_distribution` and the example `ix_dev_rhythm`.
