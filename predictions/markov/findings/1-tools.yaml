format: 1
models:
  lesson_21: &lesson_21
    by: lesson 21 of the course machine-learning-ix
    url: https://github.com/spareilleux/learn/blob/761de615e2dd32a09ccc3d5bb9b55bb22106e655/src/content/docs/machine-learning-ix/21-pipelines-mcp.md
  panics: &panics
    op: server.session
    suspects:
      - tool: ix_viterbi
        arguments: {initial: [1], transition: [[1]], emission: [[1]], observations: [1]}
      - {tool: ix_linear_regression, arguments: {x: [[1], [1]], y: [1, 2]}}
      - {tool: ix_game_nash, arguments: {payoff_a: [[1]], payoff_b: [[1, 2]]}}
    then: {tool: ix_markov, arguments: {transition_matrix: [[1]], steps: 1}}
  sparse_hmm: &sparse_hmm
    initial: [0.56, 0.44]
    transition: [[1, 0], [0.076, 0.924]]
    emission: [[1, 0, 0, 0], [0, 0, 0.13, 0.87]]
    observations: [3, 3, 0, 0]
  tool_decodes: &tool_decodes
    call: {op: handler.viterbi, args: *sparse_hmm}
    select: path
    expect: {equals: [1, 1, 0, 0]}
  dense: &dense [[0.08, 0.52, 0.4], [0.2, 0.2, 0.6], [0.8, 0.1, 0.1]]
  tool_settles: &tool_settles
    call: {op: handler.markov, args: {transition_matrix: *dense, steps: 47}}
    select: stationary_distribution
    expect: {close_to: [11/30, 127/450, 79/225], within: 1e-6}
  lesson_10: &lesson_10
    by: lesson 10 of the course machine-learning-ix
    url: https://github.com/spareilleux/learn/blob/6191f88606b67e081782af3ee2b413c6b9fa72e9/src/content/docs/machine-learning-ix/10-sequences.md
  weather: &weather
    initial: [0.6, 0.4]
    transition: [[0.7, 0.3], [0.4, 0.6]]
    emission: [[0.1, 0.4, 0.5], [0.6, 0.3, 0.1]]
  decodes: &decodes
    call: {op: hmm.viterbi, args: *sparse_hmm}
    expect: {close_to: {path: [1, 1, 0, 0], log_probability: -3.7555698}, within: 1e-6}
  dense_hmm: &dense_hmm
    initial: [0.64, 0.11, 0.25]
    transition: [[0.6, 0.3, 0.1], [0.04, 0.56, 0.4], [0.4, 0.3, 0.3]]
    emission: [[0.56, 0.44], [0.17, 0.83], [0.31, 0.69]]
    observations: [0, 1, 1]
  trains_emissions: &trains_emissions
    call: {op: hmm.baum_welch, args: {<<: *dense_hmm, max_iter: 1, tol: 0}}
    select: emission.1
    expect: {close_to: [0.0523415, 0.9476585], within: 1e-6}
  lazy_walk: &lazy_walk
    - [0.75,0.25,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]
    - [0.25,0.5,0.25,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]
    - [0,0.25,0.5,0.25,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]
    - [0,0,0.25,0.5,0.25,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]
    - [0,0,0,0.25,0.5,0.25,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]
    - [0,0,0,0,0.25,0.5,0.25,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]
    - [0,0,0,0,0,0.25,0.5,0.25,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]
    - [0,0,0,0,0,0,0.25,0.5,0.25,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]
    - [0,0,0,0,0,0,0,0.25,0.5,0.25,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]
    - [0,0,0,0,0,0,0,0,0.25,0.5,0.25,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]
    - [0,0,0,0,0,0,0,0,0,0.25,0.5,0.25,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]
    - [0,0,0,0,0,0,0,0,0,0,0.25,0.5,0.25,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]
    - [0,0,0,0,0,0,0,0,0,0,0,0.25,0.5,0.25,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]
    - [0,0,0,0,0,0,0,0,0,0,0,0,0.25,0.5,0.25,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]
    - [0,0,0,0,0,0,0,0,0,0,0,0,0,0.25,0.5,0.25,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]
    - [0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.25,0.5,0.25,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]
    - [0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.25,0.5,0.25,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]
    - [0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.25,0.5,0.25,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]
    - [0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.25,0.5,0.25,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]
    - [0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.25,0.5,0.25,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]
    - [0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.25,0.5,0.25,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]
    - [0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.25,0.5,0.25,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]
    - [0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.25,0.5,0.25,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]
    - [0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.25,0.5,0.25,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]
    - [0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.25,0.5,0.25,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]
    - [0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.25,0.5,0.25,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]
    - [0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.25,0.5,0.25,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]
    - [0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.25,0.5,0.25,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]
    - [0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.25,0.5,0.25,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]
    - [0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.25,0.5,0.25,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]
    - [0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.25,0.5,0.25,0,0,0,0,0,0,0,0,0,0,0,0,0,0]
    - [0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.25,0.5,0.25,0,0,0,0,0,0,0,0,0,0,0,0,0]
    - [0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.25,0.5,0.25,0,0,0,0,0,0,0,0,0,0,0,0]
    - [0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.25,0.5,0.25,0,0,0,0,0,0,0,0,0,0,0]
    - [0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.25,0.5,0.25,0,0,0,0,0,0,0,0,0,0]
    - [0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.25,0.5,0.25,0,0,0,0,0,0,0,0,0]
    - [0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.25,0.5,0.25,0,0,0,0,0,0,0,0]
    - [0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.25,0.5,0.25,0,0,0,0,0,0,0]
    - [0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.25,0.5,0.25,0,0,0,0,0,0]
    - [0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.25,0.5,0.25,0,0,0,0,0]
    - [0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.25,0.5,0.25,0,0,0,0]
    - [0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.25,0.5,0.25,0,0,0]
    - [0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.25,0.5,0.25,0,0]
    - [0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.25,0.5,0.25,0]
    - [0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.25,0.5,0.25]
    - [0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.25,0.75]
  draining: &draining [[1, 0, 0], [0.453, 0.547, 0], [0, 0.341, 0.659]]
  accepts_chain: &accepts_chain
    call: {op: chain.new, args: {transition: *draining}}
    expect: {outcome: ok}
  two_states: &two_states [[0.7, 0.3], [0.4, 0.6]]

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

  - id: stationary-unconverged
    title: "`ix_markov` reports an unfinished iteration as the stationary distribution"
    harm: >-
      An agent that asks about a slow or periodic chain can get a plausible vector that is not
      stationary, and the reply does not say so.
    cause: >-
      `stationary_distribution` returns its last vector when `max_iter` runs out, and on a periodic
      chain the vectors may never settle. The contracts tell Rust callers so. The tool does not tell
      its clients: it passes `steps` as the limit, with no description in its schema and no flag in
      its reply.
    expected: The stationary distribution, or word that it was not reached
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
        may_give_up: true
        expect: {close_to: [2/3, 1/3], within: 1e-6}
      - call:
          op: handler.markov
          args: {transition_matrix: [[0, 1, 0], [0.5, 0, 0.5], [0, 1, 0]], steps: 1000}
        select: stationary_distribution
        label: the stationary distribution of a walk on three states in a row
        why: The chain has period 2, so the iteration swings between two vectors for ever.
        may_give_up: true
        expect: {close_to: [1/4, 1/2, 1/4], within: 1e-6}
    controls:
      - *tool_settles
      - call: {op: handler.markov, args: {transition_matrix: *dense, steps: 1000}}
        label: a chain that settles, which the reply must not deny
        expect: {judged: agrees}
    claims: [schema-markov-steps]
    fault_classes:
      - stationary-cutoff-on-ergodic-chain
      - handler-markov-unbounded-steps
    covers:
      periodic-chain: [handler.markov]
      slow-mixing: [handler.markov]
      few-iterations: [handler.markov]
    remedy:
      fix: code
      how: >-
        In the handler, multiply the result by the matrix once more. If that moves it by 1e-10 or
        more, add `"converged": false` to the reply, or return an error.
      otherwise: >-
        Add a method that solves πP = π directly, and call it from the tool. The elimination of
        Grassmann, Taksar and Heyman takes about n³ steps, needs no tolerance and copes with
        periodic chains. Where there are several closed classes, weight each by the share of the
        uniform start that ends in it, as the iteration does.
      tried: >-
        With the flag, and also with the error, the audit no longer found the fault. The added
        method gave the right answers. None of the three changes a signature, a contract or a test
        of IX.

  - id: unknown-symbol-panics
    title: "`ix_viterbi` and the HMM's methods panic on a symbol outside the alphabet"
    harm: >-
      One symbol that the model does not have makes `ix_viterbi` panic, so its client gets no reply.
      `baum_welch` panics too, although it returns a `Result`.
    reach: The tool's schema gives no range for the symbols.
    cause: >-
      Symbols index the emission matrix unchecked. The guide tells Rust callers the range, and
      DuckDB's function checks it; the MCP handler does not.
    expected: An error
    rating: {reached_by: tool-user, effect: outage, input: invalid}
    part_of: panic-silences-server
    workaround: Check that every symbol is less than the number of columns of the emission matrix.
    reported: [*lesson_10]
    in_lesson: true
    witnesses:
      - call: {op: handler.viterbi, args: {<<: *weather, observations: [3]}}
        label: decoding the symbol 3, where the symbols are 0 to 2
        why: The model has no such symbol.
        expect: {outcome: error}
      - call: {op: hmm.baum_welch, args: {<<: *weather, observations: [3], max_iter: 1, tol: 0}}
        label: training on the symbol 3, where the symbols are 0 to 2
        why: The model has no such symbol.
        expect: {outcome: error}
    controls: [*tool_decodes, *decodes, *trains_emissions]
    fault_classes: [hmm-symbol-out-of-range-panic]
    covers:
      symbol-out-of-range:
        - hmm.forward
        - hmm.backward
        - hmm.forward_backward
        - hmm.viterbi
        - hmm.map_estimate
        - hmm.baum_welch
        - handler.viterbi
    remedy:
      fix: code
      how: >-
        Add a method that compares the symbols with `n_observations`, and call it from the handler
        and from `baum_welch`.
      otherwise: >-
        Also make the other five methods return a `Result`, which the contracts rule out for
        `viterbi`.
      tried: >-
        With the first fix, the tool and `baum_welch` gave errors. No signature, contract or test of
        IX changes. The other five methods still panic, so the finding is then only partly fixed.
        The larger fix removed the fault. It changes five signatures, the handler, 14 of IX's tests
        and DuckDB's function, which we did not rebuild.

  - id: ergodicity-from-one-power
    title: >-
      `is_ergodic` can be false for an ergodic chain with a rare state or a long way round
    harm: >-
      `ix_markov` says that a random walk on a row of 46 states, or a small queue that is rarely
      full, is not ergodic, although both are.
    cause: >-
      The test is whether one power of the matrix, the 100th in `ix_markov`, exceeds 1e-10
      everywhere. IX calls it a simple check and documents the power, but not the threshold. A
      state whose stationary probability is below the threshold fails at every large power. A true
      answer is right for any valid chain.
    expected: True for every irreducible, aperiodic chain
    rating: {reached_by: tool-user, effect: wrong-answer, input: unusual}
    workaround: >-
      Trust `is_ergodic` when it is true. When it is false, `ix-audit check` decides it exactly.
    in_lesson: true
    witnesses:
      - call: {op: handler.markov, args: {transition_matrix: *lazy_walk, steps: 100}}
        select: is_ergodic
        label: whether a walk on a row of 46 states, which stays put half the time, is ergodic
        why: >-
          Every state can reach every other and can stay put. The chance of being at the far end
          after 100 steps is 9e-11, just below the threshold.
        expect: {equals: true}
      - call:
          op: handler.markov
          args:
            transition_matrix:
              - [0.999, 0.001, 0, 0, 0]
              - [0.5, 0.499, 0.001, 0, 0]
              - [0, 0.5, 0.499, 0.001, 0]
              - [0, 0, 0.5, 0.499, 0.001]
              - [0, 0, 0, 0.5, 0.5]
            steps: 100
        select: is_ergodic
        label: whether a queue of five states that is rarely full is ergodic
        why: >-
          Every state can reach every other and can stay put. The full state has a probability of
          1.6e-11, below the threshold.
        expect: {equals: true}
      - call:
          op: chain.is_ergodic
          args: {transition: [[0.999999999999, 1e-12], [1e-12, 0.999999999999]], steps: 100}
        label: whether a matrix with no zero in it is ergodic
        why: After 100 steps, the chance of having moved is still just under the threshold of 1e-10.
        expect: {equals: true}
    controls:
      - call: {op: chain.is_ergodic, args: {transition: *draining, steps: 2000}}
        label: a reducible chain
        expect: {equals: false}
      - call: {op: chain.is_ergodic, args: {transition: [[0, 1], [1, 0]], steps: 100}}
        label: a periodic chain
        expect: {equals: false}
      - call: {op: handler.markov, args: {transition_matrix: *draining, steps: 2000}}
        select: is_ergodic
        label: a reducible chain
        expect: {equals: false}
    claims: [doc-chain-ergodic-false-negative, guide-chain-ergodic-positive]
    fault_classes: [ergodic-false-rare-state, ergodic-false-long-walk]
    covers:
      rare-state: &ergodicity [chain.is_ergodic, handler.markov]
      power-below-exponent: *ergodicity
      slow-mixing: [chain.is_ergodic]
      faint-power: [handler.markov]
    remedy:
      fix: code
      how: >-
        Keep the signature, and decide on the graph of positive entries. The chain is irreducible if
        a breadth-first search from state 0 reaches every state, both along and against the moves.
        Its period is the greatest common divisor of depth(i) + 1 − depth(j) over the moves from i
        to j. `steps` is then unused, and the comment and the guide's table should say so.
      tried: It gave the right answers. No signature, contract or test of IX changes.

  - id: negative-entries-accepted
    title: "`MarkovChain::new` and `ix_markov` accept negative probabilities"
    harm: >-
      An agent that sends a matrix with a negative entry gets no error. It can get a negative
      probability, or an innocent-looking vector with `is_ergodic` true.
    reach: >-
      The contracts tell Rust callers that such entries pass, but nothing tells the tool's clients.
    cause: >-
      `MarkovChain::new` checks only the totals of the rows, and the tool adds no check of its own.
      The HMM's constructor refuses such entries.
    expected: An error
    rating: {reached_by: tool-user, effect: wrong-answer, input: invalid}
    part_of: tool-input-unchecked
    workaround: Check that no entry of the matrix is negative.
    in_lesson: true
    witnesses:
      - call: {op: handler.markov, args: {transition_matrix: [[1.1, -0.1], [0.5, 0.5]], steps: 100}}
        label: a matrix with the entry −0.1
        why: A probability cannot be negative.
        expect: {outcome: error}
    controls: [*tool_settles, *accepts_chain]
    fault_classes: [ergodic-true-on-non-chain, handler-markov-null-vector]
    covers:
      negative-entry:
        - chain.new
        - chain.state_distribution
        - chain.stationary_distribution
        - chain.simulate
        - chain.mean_first_passage
        - chain.is_ergodic
        - chain.absorbing_states
        - handler.markov
    remedy:
      fix: code
      how: Refuse a negative entry in the handler of `ix_markov`.
      otherwise: Refuse it in `MarkovChain::new`, which ends the contract that lets it through.
      tried: >-
        Either way the tool gave an error, and no signature or test of IX changes. With the check in
        the handler, Rust callers can still pass such a matrix, so the finding is then only partly
        fixed.

  - id: tool-integers-off-schema
    title: >-
      `ix_markov` and `ix_viterbi` read integers differently from their schemas
    harm: >-
      A client that asks `ix_markov` for 0 steps gets the uniform vector as the stationary one. Both
      it and `ix_viterbi` refuse a whole number that is written as 100.0.
    reach: The first request breaks the schema, and the refusal of the second names the field.
    cause: >-
      The schema's minimum of 1 for `steps` is not enforced. JSON Schema counts 100.0 as an integer,
      and the handlers do not.
    expected: Integers as the schemas define them
    rating: {reached_by: tool-user, effect: wrong-answer, input: invalid}
    part_of: tool-input-unchecked
    workaround: >-
      Write whole numbers without a decimal point, and ask `ix_markov` for at least one step.
    witnesses:
      - call: {op: handler.markov, args: {transition_matrix: *two_states, steps: 0}}
        label: a request for 0 steps
        why: The schema asks for at least 1.
        expect: {outcome: error}
      - call: {op: handler.markov, args: {transition_matrix: *two_states, steps: 100.0}}
        select: stationary_distribution
        label: the stationary distribution, with steps written as 100.0
        why: To JSON Schema, 100.0 is an integer.
        expect: {close_to: [4/7, 3/7], within: 1e-6}
    controls: [*tool_settles, *tool_decodes]
    fault_classes: [handler-rejects-integral-floats, handler-zero-steps-uniform]
    covers:
      zero-budget: [handler.markov]
      integral-float: [handler.markov, handler.viterbi]
    remedy:
      fix: code
      how: Refuse 0 steps in the handler, and let the parsers take a float that is a whole number.
      tried: >-
        Both requests then got the right reply. No signature, contract or test of IX changes. Other
        tools share the two parsers, and then take such floats too.
