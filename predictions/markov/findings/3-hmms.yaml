format: 1
models:
  left_to_right: &left_to_right
    initial: [1, 0]
    transition: [[0.99, 0.01], [0, 1]]
    emission: [[0.99, 0.01], [0.01, 0.99]]
  sparse_hmm: &sparse_hmm
    initial: [0.56, 0.44]
    transition: [[1, 0], [0.076, 0.924]]
    emission: [[1, 0, 0, 0], [0, 0, 0.13, 0.87]]
    observations: [3, 3, 0, 0]
  scores: &scores
    call: {op: hmm.forward, args: *sparse_hmm}
    expect: {close_to: -3.7555698, within: 1e-6}
  dense_hmm: &dense_hmm
    initial: [0.64, 0.11, 0.25]
    transition: [[0.6, 0.3, 0.1], [0.04, 0.56, 0.4], [0.4, 0.3, 0.3]]
    emission: [[0.56, 0.44], [0.17, 0.83], [0.31, 0.69]]
    observations: [0, 1, 1]
  sums_paths: &sums_paths
    call: {op: hmm.forward, args: *dense_hmm}
    expect: {close_to: -1.7085116, within: 1e-6}
  trains_moves: &trains_moves
    call: {op: hmm.baum_welch, args: {<<: *dense_hmm, max_iter: 1, tol: 0}}
    select: transition.0
    expect: {close_to: [0.4154007, 0.4698945, 0.1147047], within: 1e-6}
  trains_emissions: &trains_emissions
    call: {op: hmm.baum_welch, args: {<<: *dense_hmm, max_iter: 1, tol: 0}}
    select: emission.1
    expect: {close_to: [0.0523415, 0.9476585], within: 1e-6}
  ruled_out: &ruled_out
    initial: [0.5, 0.5]
    transition: [[0.99, 0.01], [0, 1]]
    emission: [[1, 0], [0.01, 0.99]]
    observations: {runs: [[1, 1], [0, 155]]}
  smooths: &smooths
    call: {op: hmm.forward_backward, args: *dense_hmm}
    select: "0"
    expect: {close_to: [0.7639453, 0.0554572, 0.1805975], within: 1e-6}
  picks_states: &picks_states
    call: {op: hmm.map_estimate, args: *sparse_hmm}
    expect: {equals: [1, 1, 0, 0]}
  impossible: &impossible
    initial: [1, 0]
    transition: [[1, 0], [0, 1]]
    emission: [[1, 0], [0, 1]]
    observations: [0, 1]
  tool_decodes: &tool_decodes
    call: {op: handler.viterbi, args: *sparse_hmm}
    select: path
    expect: {equals: [1, 1, 0, 0]}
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

why_undecided:
  hmm.backward: >-
    IX divides each row of this table by a factor that it does not return. Scaling the table is a
    common convention, so we call such an answer neither right nor wrong.

findings:
  - id: unlikely-state-underflows
    title: The forward pass loses a state that stays very unlikely for many steps
    harm: >-
      Someone who scores or trains a left-to-right HMM can get a wrong likelihood, minus infinity
      for a possible sequence, or `Ok` with NaN in the model. A few hundred symbols can be enough.
    reach: >-
      Models whose entries are all well above zero are safe. IX's guides advise against zeros where
      they would block training or a path. They do not say that zeros spoil other answers, and IX's
      own samples have some.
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
    claims: [doc-hmm-forward-no-underflow]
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
    reach: >-
      `viterbi` is not affected. IX's guides advise against zeros where they would block training or
      a path. They do not say that zeros spoil other answers, and IX's own samples have some.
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

  - id: impossible-sequence-answered
    title: A sequence of probability 0 is smoothed and trained on without an error
    harm: >-
      Someone whose data contradict a zero in the model gets posteriors that are all 0, or `Ok` with
      a model whose initial distribution is all 0 and whose rows are uniform.
    reach: >-
      Only Rust callers can smooth or train. As an MCP tool, or as an SQL function in the database
      DuckDB, `ix_viterbi` answers such a sequence with a path of probability 0. The fault needs a
      model that contains zeros. IX's guides advise against those, but its own samples have some.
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
        `map_estimate` still answer, so the finding is then only partly fixed. The larger fix
        removed the fault. It changes those two signatures and five of IX's tests.

  - id: backward-not-logarithms
    title: "`backward` is documented to give log-probabilities, and gives scaled values"
    harm: >-
      A caller who trusts the comment takes scaled probabilities for logarithms. The scale factors
      are not returned with them.
    reach: Nothing in IX calls it but its test.
    cause: >-
      The public method returns the internal table, in which each row is divided by the forward
      pass's scale factors from that step to the end. Its only test checks the shape.
    expected: Log-probabilities, as the comment says
    rating: {reached_by: rust-caller, effect: misleading-text}
    reported: [*lesson_10]
    witnesses:
      - call: {op: hmm.backward, args: {<<: *weather, observations: [0, 1]}}
        label: the table for the symbols 0, 1
        why: The backward probabilities are 0.37 and 0.34, and then 1 and 1.
        expect: {close_to: [[-0.9942523, -1.0788097], [0, 0]], within: 1e-6}
    controls:
      - call: {op: hmm.backward, args: {<<: *weather, observations: []}}
        expect: {equals: []}
      - *smooths
    claims: [doc-hmm-backward-log]
    fault_classes: [backward-not-log-probability]
    covers:
      beyond-double-range: [hmm.backward]
      excluded-state-overflow: [hmm.backward]
    remedy:
      fix: code
      how: >-
        Return the logarithms of the unscaled backward probabilities, from a recursion in log space.
        If the scaled table is what you mean, reword the comment and list this finding in
        `.ix-audit/waivers.toml`.
      tried: It gave the right table. No signature, contract or test of IX changes.

  - id: training-invents-uniform-rows
    title: "`baum_welch` makes a row uniform when the sequence says nothing about it"
    harm: >-
      Someone who trains a model with forbidden moves or emissions can get one back that allows them.
    reach: Any row fits the sequence equally well, so this is a convention.
    cause: >-
      A state with no expected departures, such as a final state entered at the last step, gets a
      uniform transition row, and one with no expected visits a uniform emission row. No document
      mentions it.
    expected: The row stays as it was
    rating: {reached_by: rust-caller, effect: slight}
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
        right: "[0, 1], the row that it had"
        why: >-
          The guide says that training does not revive a zero emission, and a caller will expect the
          same of a move.
        expect: {close_to: [0, 1], within: 1e-6}
    controls: [*trains_moves, *trains_emissions]
    fault_classes: [baum-welch-revives-structural-zeros]
    remedy:
      fix: code
      how: Where the expected count of a state is 0, keep its row from the previous iteration.
      tried: The row was kept. No signature, contract or test of IX changes.

  - id: viterbi-first-step-underflow
    title: "`viterbi` multiplies before it takes the first logarithm"
    harm: >-
      Someone whose start and emission probabilities multiply to less than a double holds can get a
      wrong path, or minus infinity for a possible sequence.
    reach: >-
      The guide advises keeping probabilities above about 1e-100, and within that limit this cannot
      happen.
    cause: >-
      The first step takes the logarithm of a product, where the guide's formula and every later
      step add logarithms.
    expected: The best path
    rating: {reached_by: tool-user, effect: wrong-answer, input: unusual, disclosed: true}
    witnesses:
      - call:
          op: hmm.viterbi
          args:
            initial: [1, 1e-200]
            transition: [[1, 0], [0, 1]]
            emission: [[1, 0], [1, 1e-200]]
            observations: [1]
        select: path
        label: the path for a symbol that only state 1 can emit
        why: 1e-200 times 1e-200 is 0 in doubles.
        expect: {equals: [1]}
    controls: [*decodes]
    fault_classes: [viterbi-first-step-underflow]
    covers:
      beyond-double-range: [hmm.viterbi, handler.viterbi]
    remedy:
      fix: code
      how: Add the two logarithms in the first step, as in the others.
      tried: It gave the right path. No signature, contract or test of IX changes.

  - id: viterbi-ties-by-rounding
    title: Rounding can decide between paths that tie exactly
    harm: >-
      Someone who relies on the contract's rule for ties, to compare IX with another decoder, can get
      a different path of the same probability.
    reach: The path is still a best path, and the same on every run.
    cause: >-
      The lowest index wins among equal computed scores, but equal products can give unequal sums of
      rounded logarithms.
    expected: The lowest index among paths that tie
    rating: {reached_by: tool-user, effect: slight}
    witnesses:
      - call:
          op: hmm.viterbi
          args:
            initial: [0.25, 0.75]
            transition: [[0.125, 0.875], [0.25, 0.75]]
            emission: [[0.625, 0.375], [0.875, 0.125]]
            observations: [0, 1]
        select: path
        label: the path when two tie
        why: Both paths have probability 63/1024, and the contracts give a tie to the lower index.
        expect: {equals: [1, 0]}
    fault_classes: [viterbi-tie-broken-by-rounding]
    remedy:
      fix: text
      how: Say in the contracts that the rule for ties applies to the scores as computed.
