format: 1
models:
  weather: &weather
    initial: [0.6, 0.4]
    transition: [[0.7, 0.3], [0.4, 0.6]]
    emission: [[0.1, 0.4, 0.5], [0.6, 0.3, 0.1]]
  left_to_right: &left_to_right
    initial: [1, 0]
    transition: [[0.99, 0.01], [0, 1]]
    emission: [[0.99, 0.01], [0.01, 0.99]]
  ruled_out: &ruled_out
    initial: [0.5, 0.5]
    transition: [[0.99, 0.01], [0, 1]]
    emission: [[1, 0], [0.01, 0.99]]
    observations: {runs: [[1, 1], [0, 155]]}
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
  sums_paths: &sums_paths
    call: {op: hmm.forward, args: *dense_hmm}
    expect: {close_to: -1.7085116, within: 1e-6}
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
  - id: unlikely-state-underflows
    title: The forward pass loses a state that stays very unlikely for many steps
    harm: >-
      Someone who scores or trains a left-to-right HMM can get a wrong likelihood, minus infinity
      for a possible sequence, or `Ok` with NaN in the model. A few hundred symbols can be enough.
    reach: >-
      Only Rust callers can reach it, and models whose entries are all well above zero are safe.
    cause: >-
      One scale factor a step keeps the total of the forward values in range, but not a state that
      is 1e308 times less likely than the rest. That state loses its digits and then becomes 0. If
      no other state leads back to it, it cannot recover when the evidence turns. The contracts
      allow that underflow may spoil `baum_welch`; for `forward`, the guide expects trouble only
      past 10,000 symbols.
    expected: The right likelihood and trained model for any possible sequence
    rating: {reached_by: rust-caller, effect: wrong-answer, input: unusual, promised: true}
    also_clears: [excluded-state-overflows]
    witnesses:
      - call:
          op: hmm.forward
          args: {<<: *left_to_right, observations: {runs: [[1, 170], [0, 200]]}}
        label: the log-likelihood of 370 symbols under a left-to-right model
        why: State 0 underflows during the first 170 symbols, and so cannot explain the last 200.
        expect: {close_to: -788.59747, within: 1e-5}
      - call:
          op: hmm.forward
          args:
            initial: [1, 0]
            transition: [[0.5, 0.5], [0, 1]]
            emission: [[0.01, 0.99], [1, 0]]
            observations: {runs: [[0, 142], [1, 1]]}
        label: the log-likelihood of a possible sequence of 143 symbols
        why: Only state 0 can emit the last symbol, and by then its share has underflowed to 0.
        expect: {close_to: -752.37112, within: 1e-5}
      - call:
          op: hmm.baum_welch
          args:
            {<<: *left_to_right, observations: {runs: [[1, 160], [0, 160]]}, max_iter: 1, tol: 0}
        select: initial
        label: the initial distribution after one iteration on 320 symbols
        why: The model can only start in state 0.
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
        label: the trained emissions of an unlikely state
        why: Neither state can be left, so each should learn how often each symbol occurs.
        expect: {close_to: [109/141, 32/141], within: 1e-6}
    controls: [*scores, *sums_paths, *trains_moves, *trains_emissions]
    claims: [doc-hmm-forward-no-underflow, guide-hmm-scaling-safe]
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
    remedy: &logarithms
      fix: code
      how: >-
        Run the forward and backward recursions on logarithms, adding with log-sum-exp, and gather
        the expected counts of training as logarithms too. This is slower than scaling, so you may
        want it only for the calls in which a scaled value leaves the normal range of doubles.
      tried: >-
        With logarithms throughout, `forward`, `forward_backward`, `map_estimate` and `baum_welch`
        gave the right answers. No signature, contract or test of IX changes. The comment and the
        guide that speak of scaling need rewording.

  - id: excluded-state-overflows
    title: The backward pass overflows on a state that is already ruled out
    harm: >-
      Someone who smooths or trains an HMM with zeros in it can get NaN posteriors, a NaN model, or
      a clean-looking `map_estimate` that names an impossible state. In the example it takes 156
      symbols.
    reach: Only Rust callers can reach it; `viterbi` is not affected.
    cause: >-
      The backward values are divided by the forward pass's scale factors, which ignore a state of
      probability 0. If that state would fit the later symbols better, its value grows at each step
      until it is infinite, and 0 times infinity is NaN. `map_estimate` then reads a row of NaN as
      state 0. `forward` is right on the same input.
    expected: The right posteriors for any possible sequence
    rating: {reached_by: rust-caller, effect: wrong-answer, input: unusual, promised: true}
    also_clears: [unlikely-state-underflows]
    witnesses:
      - call: {op: hmm.forward_backward, args: *ruled_out}
        select: "0"
        label: the posteriors at a first symbol that only state 1 can emit
        why: The backward value of state 0 overflows, and 0 times infinity is NaN.
        expect: {close_to: [0, 1], within: 1e-6}
      - call: {op: hmm.map_estimate, args: *ruled_out}
        select: "0"
        label: the state at a first symbol that only state 1 can emit
        why: The posteriors are NaN, which the search for the largest reads as state 0.
        expect: {equals: 1}
      - call: {op: hmm.baum_welch, args: {<<: *ruled_out, max_iter: 1, tol: 0}}
        select: initial
        label: the initial distribution trained on the same 156 symbols
        why: Only state 1 can emit the first symbol.
        expect: {close_to: [0, 1], within: 1e-6}
    controls: [*smooths, *picks_states, *trains_moves]
    claims: [doc-hmm-gamma-overflow, doc-hmm-map]
    fault_classes: [posterior-nan-excluded-state, map-estimate-masks-nan]
    covers:
      excluded-state-overflow:
        [hmm.forward_backward, hmm.map_estimate, hmm.baum_welch]
    remedy: *logarithms

  - id: unknown-symbol-panics
    title: "`ix_viterbi` and the HMM's methods panic on a symbol outside the alphabet"
    harm: >-
      One bad symbol gives an MCP client a panic in place of an error. The same goes for a caller of
      `baum_welch`, although it returns a `Result`.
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
        The second fix cleared it; it changes five signatures, the handler, 14 of IX's tests and
        DuckDB's function, which we did not rebuild.

  - id: impossible-sequence-answered
    title: A sequence of probability 0 is smoothed and trained on without an error
    harm: >-
      Someone whose data contradict a zero in the model gets posteriors that are all 0, or `Ok` with
      a model whose initial distribution is all 0 and whose rows are uniform.
    reach: >-
      Only Rust callers can smooth or train. Through MCP or DuckDB, `ix_viterbi` answers such a
      sequence with a path of probability 0.
    cause: >-
      When the likelihood is 0, `forward_backward`, `map_estimate` and `baum_welch` skip their
      normalisation and go on. `viterbi` does signal it, by a score of minus infinity beside its
      path. The MCP tool writes that score as null, and DuckDB's function discards it.
    expected: An error
    rating: {reached_by: rust-caller, effect: wrong-answer, input: unusual}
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
    rating: {reached_by: rust-caller, effect: wrong-answer, input: invalid, promised: true}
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
    title: >-
      `is_ergodic` can be false for an ergodic chain with a rare state or a long way round
    harm: >-
      `ix_markov` says that a small queue that is rarely full, or a lazy walk on a row of 46 states,
      is not ergodic.
    reach: Any MCP client can reach it.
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
    title: The contracts say that `baum_welch` trains in place, but it returns a new model
    harm: >-
      A caller who follows the contracts expects a log-likelihood back, and can go on with a model
      that was never trained.
    cause: >-
      Two sentences of the contracts do not match the signature. The method's own comment and the
      guide have it right.
    expected: Contracts that match the signature
    rating: {reached_by: rust-caller, effect: misleading-text}
    in_lesson: true
    claims: [contract-bw-in-place, contract-bw-no-result]
    remedy:
      fix: text
      how: >-
        State that `baum_welch` leaves its model as it is and returns `Result<Self, String>`, with
        an error for an empty sequence, and that `forward` gives the log-likelihood.
      contract: Two sentences on `baum_welch` are reworded. No behaviour changes.

  - id: tests-miss-faults
    title: The unit tests of the chain and the HMM miss many faults
    harm: >-
      A maintainer can break the forward pass, smoothing or decoding and still see every unit test
      pass.
    cause: >-
      Many tests assert only shapes, ranges or finiteness. `test_forward_backward_consistency`
      compares no two computations, `test_ergodic` has no negative case, and `mean_first_passage`
      has no test.
    expected: A test fails when the likelihood is wrong
    rating: {reached_by: rust-caller, effect: weak-test}
    in_lesson: true
    claims: [test-hmm-consistency]
    remedy:
      fix: tests
      how: >-
        Assert exact values on small models whose matrices are not symmetric. `ix-audit mutate`
        lists the faults that go unnoticed, and writes tests that catch them.
