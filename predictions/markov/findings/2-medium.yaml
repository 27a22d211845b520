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
  thirds: &thirds [0.3333333, 0.3333333, 0.3333333]

findings:
  - id: impossible-sequence-answered
    title: A sequence of probability 0 is decoded, smoothed and trained on without an error
    harm: >-
      Someone whose data contradict a zero in the model gets a path of no meaning, posteriors of 0,
      or `Ok` with a model that is not a distribution.
    cause: >-
      Nothing tests for a likelihood of 0: `forward_backward`, `map_estimate` and `baum_welch` skip
      their normalisation and go on. `viterbi` does signal it, by a score of minus infinity beside
      its path. The MCP tool writes that score as null, and DuckDB's function discards it.
    severity: medium
    in_lesson: true
    witnesses:
      - call: {op: hmm.baum_welch, args: {<<: *impossible, max_iter: 1, tol: 0}}
        label: training on a sequence that no path can emit
        expect: {outcome: error}
      - call: {op: hmm.forward_backward, args: *impossible}
        label: the posteriors for a sequence that no path can emit
        expect: {outcome: error}
      - call: {op: hmm.map_estimate, args: *impossible}
        label: the likeliest states for a sequence that no path can emit
        expect: {outcome: error}
    claims:
      - doc-hmm-bw-invalid-model
      - doc-hmm-gamma-impossible
      - schema-viterbi-impossible
      - guide-viterbi-zero-transition
      - duck-impossible
    fault_classes: [baum-welch-impossible-sequence, posterior-impossible-sequence]
    covers:
      impossible-sequence: [hmm.forward_backward, hmm.map_estimate, hmm.baum_welch]
    remedy:
      fix: code
      how: >-
        Return an error from `baum_welch`, `forward_backward`, `map_estimate`, the tool and DuckDB's
        function when the best path's score is minus infinity. Test that score, since the scaled
        forward pass can reach minus infinity on a possible sequence. Say in the guide that the path
        of `viterbi` means nothing in that case.
      contract: "`forward_backward` and `map_estimate` would return a `Result`."

  - id: row-slack-compounds
    title: Rows that miss 1 within the tolerance are used as they are
    harm: >-
      Someone who rounds probabilities to seven digits gets a stationary vector that does not total
      1, and that gets worse as more iterations are allowed.
    cause: >-
      The constructors accept a row within 1e-6 of 1 and do not rescale it, so each step loses or
      gains that much. The drift also keeps the stopping test from firing. The same slack lets a
      walk stay in a state that it must leave, shifts an HMM's log-likelihood in proportion to the
      length, and misleads `AbsorbingChain`, which looks for a diagonal entry of exactly 1.
    severity: medium
    witnesses:
      - call:
          op: handler.markov
          args: {transition_matrix: [*thirds, *thirds, *thirds], steps: 10000}
        select: stationary_distribution
        label: the stationary distribution when every entry is 0.3333333
        expect: {close_to: [1/3, 1/3, 1/3], within: 1e-6}
      - call:
          op: chain.simulate
          args: {transition: [[0, 0.9999995], [1, 0]], start_state: 0, steps: 1, seed: 3391704}
        label: one step from a state that cannot stay, with a seed that lands in the gap
        expect: {equals: [0, 1]}
      - call: {op: chain.absorbing_states, args: {transition: [[1, 1e-7], [0.5, 0.5]]}}
        label: the absorbing states, when every state has an exit
        expect: {equals: []}
    claims: [doc-chain-stationary-mass]
    fault_classes:
      - row-slack-compounds
      - hmm-row-slack-compounds
      - simulate-impossible-stay
      - absorbing-by-diagonal-only
    covers:
      row-slack:
        - chain.state_distribution
        - chain.stationary_distribution
        - chain.simulate
        - chain.mean_first_passage
        - chain.absorbing_states
        - hmm.forward
        - hmm.backward
        - hmm.forward_backward
        - hmm.viterbi
        - hmm.map_estimate
        - hmm.baum_welch
        - handler.markov
        - handler.viterbi
    remedy:
      fix: code
      how: >-
        In both constructors, divide each accepted row, and the initial distribution, by its sum. Call
        a state absorbing when its row has no positive entry off the diagonal.

  - id: unknown-symbol-panics
    title: A symbol outside the alphabet panics in every HMM method
    harm: >-
      A program that passes on one bad symbol panics, although the contracts describe decoding and
      training as degrading without a panic, and `baum_welch` has an error to return.
    cause: >-
      Symbols index the emission matrix unchecked. The guide gives their range but not the panic.
      DuckDB's function checks them; the MCP handler does not.
    severity: medium
    in_lesson: true
    witnesses:
      - call: {op: handler.viterbi, args: {<<: *weather, observations: [3]}}
        label: decoding the symbol 3, where the symbols are 0 to 2
        expect: {outcome: error}
      - call: {op: hmm.baum_welch, args: {<<: *weather, observations: [3], max_iter: 1, tol: 0}}
        label: training on the symbol 3, where the symbols are 0 to 2
        expect: {outcome: error}
    claims: [contract-viterbi-no-panic, contract-bw-no-panic, schema-viterbi-symbols]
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
        Compare the symbols with `n_observations` before use, and return an error. The handler and
        `baum_welch` can do so today, with no change of signature.
      contract: >-
        The other five methods would return a `Result`, which the contracts rule out for `viterbi`.

  - id: nan-passes-validation
    title: Both constructors accept NaN
    harm: >-
      Someone who builds a matrix from counts as the guide says, with one state never left, gets a
      model that is accepted and answers with NaN.
    cause: >-
      The checks refuse a sum that is too far from 1 and, in the HMM, an entry below 0. Both
      comparisons are false for NaN. JSON has no NaN, but a row of huge entries of both signs can
      overflow to a NaN sum and so pass in `ix_markov`.
    severity: medium
    in_lesson: true
    witnesses:
      - call: {op: chain.new, args: {transition: [[0.25, 0.75], [NaN, NaN]]}}
        label: the counts [[1, 3], [0, 0]], each row divided by its total
        expect: {outcome: error}
      - call: {op: hmm.new, args: {initial: [1], transition: [[1]], emission: [[NaN]]}}
        label: an emission of NaN
        expect: {outcome: error}
    claims:
      - contract-chain-nan
      - contract-hmm-nan
      - doc-chain-validates
      - doc-hmm-validates
      - guide-chain-normalise-recipe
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
      how: Refuse a row, or an initial distribution, whose sum is not finite.

  - id: ergodicity-from-one-power
    title: "`is_ergodic` is false for ergodic chains with a rare state or a long way round"
    harm: >-
      Someone with a small queue that is rarely full, or a lazy walk on a row of 46 states, is told
      that the chain is not ergodic.
    cause: >-
      The test is whether one power of the matrix, the 100th in `ix_markov`, exceeds 1e-10
      everywhere. IX calls it a simple check and documents the power, but not the threshold. A
      state whose stationary probability is below the threshold fails at every large power. A true
      answer is right for any valid chain.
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
        expect: {equals: true}
      - call:
          op: chain.is_ergodic
          args: {transition: [[0.999999999999, 1e-12], [1e-12, 0.999999999999]], steps: 100}
        label: whether a matrix with no zero in it is ergodic
        expect: {equals: true}
    claims: [doc-chain-ergodic-false-negative, guide-chain-ergodic-positive]
    fault_classes: [ergodic-false-rare-state, ergodic-false-long-walk]
    covers:
      rare-state: &ergodicity [chain.is_ergodic, handler.markov]
      power-below-exponent: *ergodicity
      slow-mixing: [chain.is_ergodic]
    remedy:
      fix: code
      how: >-
        Decide on the graph of positive entries. The chain is irreducible if a breadth-first search
        from state 0 reaches every state, both along and against the moves. Its period is the
        greatest common divisor of depth(i) + 1 − depth(j) over the moves from i to j. `steps` is
        then not needed, and the guide's table should say so.

  - id: training-contract-wrong
    title: The contracts describe a `baum_welch` that does not exist
    harm: >-
      A caller who follows the contracts expects the model to be trained in place and a
      log-likelihood back, and gets an unchanged model and a `Result` holding a new one.
    cause: >-
      The contracts say that training changes its model, returns the final log-likelihood and has no
      `Result`. It borrows the model and returns a trained copy or an error, as its own comment and
      the guide say. A comment in a DuckDB example also has its rows drift by 1e-6; they are
      normalised.
    severity: medium
    in_lesson: true
    claims:
      - contract-bw-in-place
      - contract-bw-returns-likelihood
      - contract-bw-no-result
      - rhythm-drift
    remedy:
      fix: text
      how: >-
        State that `baum_welch` leaves its model as it is and returns `Result<Self, String>`, with
        an error for an empty sequence, and that `forward` gives the log-likelihood. Drop the remark
        on drift.
      contract: The functional and the failure contract of `baum_welch` are reworded.

  - id: tests-miss-faults
    title: The unit tests would pass on wrong code
    harm: >-
      A maintainer can break the forward pass, smoothing, decoding or training and still see every
      unit test of those methods pass.
    cause: >-
      Many tests assert only shapes, ranges or finiteness. The one named for an improving likelihood
      passes when training changes nothing, and the one named for consistency compares nothing. The
      ergodicity test has no negative case, passage times have no test, and none gives DuckDB's
      function an unknown symbol. The test of `model_code_evolution` needs a feature that CI does
      not turn on.
    severity: medium
    in_lesson: true
    claims:
      - test-hmm-improves
      - test-hmm-consistency
      - test-code-never-in-ci
      - duck-test-binding
    remedy:
      fix: tests
      how: >-
        Assert exact values on small models whose matrices are not symmetric, and run the tests of
        `ix-code` with the `physics` feature in CI. `ix-audit mutate` lists the faults that go
        unnoticed.

  - id: viterbi-example-broken
    title: The Viterbi example cannot be run and does not compile
    harm: A newcomer who follows the README or the guide to the example gets an error from cargo.
    cause: >-
      The file belongs to no package, so cargo has no such example and CI never compiles it. It reads
      a field of the `Result` of `baum_welch` as if that were the model. The skill page does not
      unwrap it either.
    severity: medium
    claims:
      - readme-run-example
      - example-run-command
      - example-compiles
      - guide-hmm-working-example
      - skill-trained-result
    remedy:
      fix: text
      how: >-
        Unwrap the result of `baum_welch` in both, and move the file into the examples folder of
        `ix-graph`, where CI will compile it.

  - id: training-invents-uniform-rows
    title: "`baum_welch` makes a row uniform when the sequence says nothing about it"
    harm: >-
      Someone who trains a model with forbidden moves or emissions can get one back that allows them.
    cause: >-
      A state with no expected departures, such as a final state entered at the last step, gets a
      uniform transition row, and one with no expected visits a uniform emission row. Any row fits
      the training sequence equally well, so this is a choice and not an error of arithmetic, but no
      document mentions it and the guide says that a zero emission stays.
    severity: medium
    witnesses:
      - call:
          op: hmm.baum_welch
          args:
            initial: [1, 0]
            transition: [[0.9, 0.1], [0, 1]]
            emission: [[1, 0], [0, 1]]
            observations: [0, 1]
            max_iter: 1
            tol: 0
        select: transition.1
        label: the trained row of a final state that cannot be left
        expect: {close_to: [0, 1], within: 1e-6}
    claims: [guide-hmm-zero-revived, doc-hmm-bw-single-symbol]
    fault_classes: [baum-welch-revives-structural-zeros]
    remedy:
      fix: code
      how: Where the expected count of a state is 0, keep its row from the previous iteration.

  - id: backward-not-logarithms
    title: "`backward` is documented to give log-probabilities, and gives scaled values"
    harm: >-
      A caller who trusts the comment takes positive numbers for logarithms, and cannot recover the
      probabilities, since the scale factors are private.
    cause: >-
      The public method returns the internal table, in which each row is divided by the forward
      pass's scale factors from that step to the end. Its only test checks the shape.
    severity: medium
    witnesses:
      - call: {op: hmm.backward, args: {<<: *weather, observations: [0]}}
        label: the log-probabilities of the empty rest of a sequence
        expect: {close_to: [[0, 0]], within: 1e-9}
    claims: [doc-hmm-backward-log]
    fault_classes: [backward-not-log-probability]
    covers:
      beyond-double-range: [hmm.backward]
      excluded-state-overflow: [hmm.backward]
    remedy:
      fix: code
      how: >-
        Return the logarithms of the unscaled backward probabilities, from a recursion in log space.
        Nothing in IX but its test calls the method. If the scaled table is meant, reword the
        comment instead.

  - id: evolution-invents-a-fall
    title: "`model_code_evolution` forecasts a collapse for a score that has only risen"
    harm: >-
      Someone whose quality has just reached a new best is told that it will be critical in about
      seven steps.
    cause: >-
      A bin that the history never leaves has no counts, so smoothing makes its row uniform. When
      that is the current bin, the forecast starts from a row that rests on no data. The function is
      behind the `physics` feature, and nothing in IX calls it yet.
    severity: medium
    in_lesson: true
    witnesses:
      - call: {op: code.model_code_evolution, args: {quality_history: [0, 1, 2, 3], n_states: 4}}
        select: mean_time_to_critical
        label: steps to the lowest bin after the scores 0, 1, 2, 3
        expect: {between: [100, null]}
    claims: [code-time-unseen-row]
    remedy:
      fix: code
      how: >-
        This is a choice of model. The smallest change is to count one stay in the current bin when
        the history has never left it. A forecast of a fall that was never seen still rests on the
        smoothing alone, so return the counts too, or say so in the comment.

  - id: sprint-demo-misreads-tool
    title: The sprint demo passes `ix_markov` a start that it ignores, and reports fixed conclusions
    harm: >-
      A reader who copies the demo believes that the tool follows a ticket from a given start for
      ten steps, and gets ten passes from the uniform distribution.
    cause: >-
      The tool has no `initial_state` parameter and drops it silently, and its `steps` is a cap on
      the iteration. The demo's interpretation is a fixed text that does not read the reply.
    severity: medium
    claims:
      - sprint-initial-state
      - pipeline-initial-state
      - sprint-reveals
    remedy:
      fix: text
      how: >-
        Remove `initial_state` from the demo and the pipeline, or give the tool such a parameter and
        answer with `state_distribution`. Present the figures of the story as illustrations.
