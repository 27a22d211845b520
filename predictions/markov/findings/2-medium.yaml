format: 1
models:
  weather: &weather
    initial: [0.6, 0.4]
    transition: [[0.7, 0.3], [0.4, 0.6]]
    emission: [[0.1, 0.4, 0.5], [0.6, 0.3, 0.1]]
  impossible: &impossible
    initial: [1, 0]
    transition: [[1, 0], [0, 1]]
    emission: [[1, 0], [0, 1]]
    observations: [0, 1]
  lesson_10: &lesson_10
    by: lesson 10 of the course machine-learning-ix
    url: https://github.com/spareilleux/learn/blob/6191f88606b67e081782af3ee2b413c6b9fa72e9/src/content/docs/machine-learning-ix/10-sequences.md
  # For controls: models drawn from the generators, with answers from the exact solvers.
  draining: &draining [[1, 0, 0], [0.453, 0.547, 0], [0, 0.341, 0.659]]
  sparse_hmm: &sparse_hmm
    initial: [0.56, 0.44]
    transition: [[1, 0], [0.076, 0.924]]
    emission: [[1, 0, 0, 0], [0, 0, 0.13, 0.87]]
    observations: [3, 3, 0, 0]
  dense_hmm: &dense_hmm
    initial: [0.64, 0.11, 0.25]
    transition: [[0.6, 0.3, 0.1], [0.04, 0.56, 0.4], [0.4, 0.3, 0.3]]
    emission: [[0.56, 0.44], [0.17, 0.83], [0.31, 0.69]]
    observations: [0, 1, 1]
  accepts_chain: &accepts_chain
    call: {op: chain.new, args: {transition: *draining}}
    expect: {outcome: ok}
  refuses_bad_total: &refuses_bad_total
    call: {op: chain.new, args: {transition: [[1, 0], [0.5, 0.499998]]}}
    expect: {outcome: error}
  scores: &scores
    call: {op: hmm.forward, args: *sparse_hmm}
    expect: {close_to: -3.7555698, within: 1e-6}
  smooths: &smooths
    call: {op: hmm.forward_backward, args: *dense_hmm}
    select: "0"
    expect: {close_to: [0.7639453, 0.0554572, 0.1805975], within: 1e-6}
  picks_states: &picks_states
    call: {op: hmm.map_estimate, args: *sparse_hmm}
    expect: {equals: [1, 1, 0, 0]}
  decodes: &decodes
    call: {op: hmm.viterbi, args: *sparse_hmm}
    expect: {close_to: {path: [1, 1, 0, 0], log_probability: -3.7555698}, within: 1e-6}
  trains_moves: &trains_moves
    call: {op: hmm.baum_welch, args: {<<: *dense_hmm, max_iter: 1, tol: 0}}
    select: transition.0
    expect: {close_to: [0.4154007, 0.4698945, 0.1147047], within: 1e-6}
  trains_emissions: &trains_emissions
    call: {op: hmm.baum_welch, args: {<<: *dense_hmm, max_iter: 1, tol: 0}}
    select: emission.1
    expect: {close_to: [0.0523415, 0.9476585], within: 1e-6}
  tool_decodes: &tool_decodes
    call: {op: handler.viterbi, args: *sparse_hmm}
    select: path
    expect: {equals: [1, 1, 0, 0]}

findings:
  - id: unknown-symbol-panics
    title: "`ix_viterbi` and the HMM's methods panic on a symbol outside the alphabet"
    harm: >-
      A client that passes on one bad symbol makes the tool panic instead of getting an error. So
      does a caller of `baum_welch`, which has an error to return.
    reach: Any MCP client can reach it, and the tool's schema gives no range for the symbols.
    cause: >-
      Symbols index the emission matrix unchecked. The guide gives Rust callers their range.
      DuckDB's function checks them; the MCP handler does not.
    expected: An error
    severity: medium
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
        The second fix cleared it; it changes five signatures, the handler, 14 of IX's tests and
        DuckDB's function, which we did not rebuild.

  - id: impossible-sequence-answered
    title: A sequence of probability 0 is smoothed and trained on without an error
    harm: >-
      Someone whose data contradict a zero in the model gets posteriors that are all 0, or `Ok` with
      a model whose rows do not total 1.
    reach: >-
      That takes a caller in Rust; through MCP or DuckDB, `ix_viterbi` returns a path that means
      nothing.
    cause: >-
      Nothing tests for a likelihood of 0: `forward_backward`, `map_estimate` and `baum_welch` skip
      their normalisation and go on. `viterbi` does signal it, by a score of minus infinity beside
      its path. The MCP tool writes that score as null, and DuckDB's function discards it.
    expected: An error
    severity: medium
    in_lesson: true
    witnesses:
      - call: {op: hmm.baum_welch, args: {<<: *impossible, max_iter: 1, tol: 0}}
        label: training on a sequence that no path can emit
        why: No model can be fitted from posteriors that do not exist.
        expect: {outcome: error}
      - call: {op: hmm.forward_backward, args: *impossible}
        label: the posteriors for a sequence that no path can emit
        why: Posteriors are divided by the probability of the sequence, which is 0.
        expect: {outcome: error}
      - call: {op: hmm.map_estimate, args: *impossible}
        label: the likeliest states for a sequence that no path can emit
        why: With no posteriors, no state is the likeliest.
        expect: {outcome: error}
    controls: [*smooths, *picks_states, *trains_moves, *tool_decodes]
    fault_classes: [baum-welch-impossible-sequence, posterior-impossible-sequence]
    covers:
      impossible-sequence: [hmm.forward_backward, hmm.map_estimate, hmm.baum_welch]
    remedy:
      fix: code
      how: >-
        Return an error from `baum_welch`, the MCP tool and DuckDB's function when the best path's
        score is minus infinity. Test that score, since the scaled forward pass can reach minus
        infinity on a possible sequence.
      otherwise: Also make `forward_backward` and `map_estimate` return a `Result`.
      tried: >-
        With the first fix, `baum_welch` and the MCP tool gave errors; we did not change DuckDB's
        function. No signature, contract or test of IX changes. `forward_backward` and
        `map_estimate` still answer, so the finding is then only partly fixed. The second fix
        cleared it; it changes those two signatures and five of IX's tests.

  - id: nan-passes-validation
    title: Both constructors accept NaN
    harm: >-
      Someone who builds a matrix from counts as the guide says, with one state never left, gets a
      model that is accepted and answers with NaN.
    reach: In practice only Rust callers can reach it.
    cause: >-
      The checks refuse a sum that is too far from 1 and, in the HMM, an entry below 0. Both
      comparisons are false for NaN. JSON has no NaN, but a row of huge entries of both signs can
      overflow to a NaN sum and so pass in `ix_markov`.
    expected: An error, as for any row that does not total 1
    severity: medium
    in_lesson: true
    witnesses:
      - call: {op: chain.new, args: {transition: [[0.25, 0.75], [NaN, NaN]]}}
        label: the counts [[1, 3], [0, 0]], each row divided by its total
        finds: "`MarkovChain::new` accepts a row of NaN."
        why: The second row is 0 divided by 0, and does not total 1.
        expect: {outcome: error}
      - call: {op: hmm.new, args: {initial: [1], transition: [[1]], emission: [[NaN]]}}
        label: an emission of NaN
        finds: "`HiddenMarkovModel::new` accepts an emission of NaN."
        why: The row does not total 1.
        expect: {outcome: error}
    controls: [*accepts_chain, *refuses_bad_total, *scores]
    claims: [contract-chain-nan, contract-hmm-nan]
    fault_classes: [simulate-on-nan-or-negative-row]
    covers:
      non-finite-entry:
        - chain.new
        - chain.state_distribution
        - chain.stationary_distribution
        - chain.simulate
        - chain.mean_first_passage
        - chain.is_ergodic
        - chain.absorbing_states
        - hmm.new
        - hmm.forward
        - hmm.backward
        - hmm.forward_backward
        - hmm.viterbi
        - hmm.map_estimate
        - hmm.baum_welch
      row-sum: [handler.markov]
    remedy:
      fix: code
      how: In both constructors, refuse a row or an initial distribution whose total is NaN.
      tried: Both constructors then refused NaN. No signature, contract or test of IX changes.

  - id: ergodicity-from-one-power
    title: "`is_ergodic` is false for ergodic chains with a rare state or a long way round"
    harm: >-
      Someone with a small queue that is rarely full, or a lazy walk on a row of 46 states, is told
      that the chain is not ergodic.
    reach: Any MCP client can reach it, through `ix_markov`.
    cause: >-
      The test is whether one power of the matrix, the 100th in `ix_markov`, exceeds 1e-10
      everywhere. IX calls it a simple check and documents the power, but not the threshold. A
      state whose stationary probability is below the threshold fails at every large power. A true
      answer is right for any valid chain.
    expected: True for every irreducible, aperiodic chain
    severity: medium
    in_lesson: true
    witnesses:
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

  - id: training-contract-wrong
    title: The contracts describe a `baum_welch` that does not exist
    harm: >-
      A caller who follows the contracts expects the model to be trained in place and a
      log-likelihood back, and gets an unchanged model and a `Result` holding a new one.
    cause: >-
      The contracts say that training changes its model, returns the final log-likelihood and has no
      `Result`. It borrows the model and returns a trained copy or an error, as its own comment and
      the guide say. A comment in the example `ix_dev_rhythm` also says that trained rows drift by
      1e-6; they are normalised.
    expected: Contracts that match the signature
    severity: medium
    in_lesson: true
    claims: [contract-bw-in-place, contract-bw-no-result, rhythm-drift]
    remedy:
      fix: text
      how: >-
        State that `baum_welch` leaves its model as it is and returns `Result<Self, String>`, with
        an error for an empty sequence, and that `forward` gives the log-likelihood. Drop the remark
        on drift.
      contract: Two sentences on `baum_welch` are reworded. No behaviour changes.

  - id: tests-miss-faults
    title: The unit tests pass on wrong code
    harm: >-
      A maintainer can break the forward pass, smoothing or decoding and still see every unit test
      pass.
    cause: >-
      Many tests assert only shapes, ranges or finiteness. The one named for consistency compares
      nothing, the test of `is_ergodic` has no negative case, and passage times have no test.
    expected: A test fails when the likelihood is wrong
    severity: medium
    in_lesson: true
    claims: [test-hmm-consistency]
    remedy:
      fix: tests
      how: >-
        Assert exact values on small models whose matrices are not symmetric. `ix-audit mutate`
        lists the faults that go unnoticed, and writes tests that catch them.

  - id: viterbi-example-broken
    title: The Viterbi example cannot be run and does not compile
    harm: A newcomer who follows the README or the guide to the example gets an error from cargo.
    cause: >-
      The file belongs to no package, so cargo has no such example and CI never compiles it. It also
      reads a field of the `Result` of `baum_welch` as if that were the model.
    expected: The example runs
    severity: medium
    claims: [readme-run-example, example-run-command, example-compiles, guide-hmm-working-example]
    remedy:
      fix: text
      how: >-
        Unwrap the result of `baum_welch`, and list the file as an example of `ix-graph`, where CI
        will compile it.
      tried: >-
        As it stands, the file fails to compile with E0609 on line 44. It ran once the result was
        unwrapped.
