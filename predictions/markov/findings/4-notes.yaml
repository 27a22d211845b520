format: 1
models:
  two_states: &two_states [[0.7, 0.3], [0.4, 0.6]]
  production: &production
    - [0.92, 0.06, 0.015, 0.005]
    - [0.75, 0.18, 0.06, 0.01]
    - [0.45, 0.3, 0.2, 0.05]
    - [0, 0, 0, 1]
  # For controls: models drawn from the generators, with answers from the exact solvers.
  dense: &dense [[0.08, 0.52, 0.4], [0.2, 0.2, 0.6], [0.8, 0.1, 0.1]]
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
  steps_ahead: &steps_ahead
    call:
      op: chain.state_distribution
      args:
        transition: [[0.23, 0.16, 0.61], [0.43, 0.4, 0.17], [0.25, 0.52, 0.23]]
        initial: [0, 1, 0]
        steps: 5
    expect: {close_to: [0.3099251, 0.3641585, 0.3259165], within: 1e-6}
  walks: &walks
    call: {op: chain.simulate, args: {transition: *draining, start_state: 2, steps: 100, seed: 0}}
    select: "100"
    expect: {equals: 0}
  settles: &settles
    call: {op: chain.stationary_distribution, args: {transition: *dense, max_iter: 47, tol: 1e-10}}
    expect: {close_to: [11/30, 127/450, 79/225], within: 1e-6}
  arrives: &arrives
    call:
      op: chain.mean_first_passage
      args: {transition: *dense, from: 1, to: 0, n_simulations: 10000, max_steps: 540, seed: 10}
    expect: {close_to: 25/11, within: 0.07}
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

findings:
  - id: stationary-stops-early
    title: "`stationary_distribution` can stop far from the answer, as its contract allows"
    harm: >-
      A caller whose chain is periodic or slow, or has moves about as rare as `tol`, can get a
      vector that is far from the stationary one.
    reach: The contracts state both ways of stopping, which is why this is a note.
    cause: >-
      The loop ends when `max_iter` runs out, or when one pass moves the vector by less than `tol`.
      After an early stop, the error left is about that move divided by the spectral gap.
      `ix_markov` sets `tol` to 1e-10, so there only a very slow chain stops too early.
    expected: The stationary distribution of the chain
    rating: {reached_by: rust-caller, effect: wrong-answer, input: ordinary, disclosed: true}
    also_clears: [stationary-unconverged]
    witnesses:
      - call:
          op: chain.stationary_distribution
          args: {transition: [[0.9999999, 1e-7], [9e-7, 0.9999991]], max_iter: 1000000, tol: 1e-6}
        label: the stationary distribution of a chain that rarely moves
        why: The first pass moves the vector by less than `tol`, which ends the loop.
        expect: {close_to: [0.9, 0.1], within: 0.001}
      - call:
          op: chain.stationary_distribution
          args: {transition: [[0, 1, 0], [0.5, 0, 0.5], [0, 1, 0]], max_iter: 1000, tol: 1e-10}
        label: the stationary distribution of a walk on three states in a row
        why: The chain has period 2, so the iteration swings between two vectors for ever.
        expect: {close_to: [1/4, 1/2, 1/4], within: 1e-6}
      - call:
          op: handler.markov
          args: {transition_matrix: [[0.99999999999, 1e-11], [9e-11, 0.99999999991]], steps: 1000000}
        select: stationary_distribution
        label: the stationary distribution of a chain whose moves are rarer than 1e-10
        why: The first pass moves the vector by less than the tool's tolerance.
        expect: {close_to: [0.9, 0.1], within: 0.001}
    controls: [*settles, *tool_settles]
    fault_classes: [stationary-false-convergence]
    covers:
      false-convergence: [chain.stationary_distribution, handler.markov, code.model_code_evolution]
      periodic-chain: [chain.stationary_distribution]
      slow-mixing: [chain.stationary_distribution]
      few-iterations: [chain.stationary_distribution]
    remedy:
      fix: code
      how: >-
        Solve πP = π directly, in `stationary_distribution` itself. If the iteration stays, say in
        the contracts that `tol` does not bound the error.
      contract: The sentences on the power iteration's start, early stop and cutoff would go.
      tried: >-
        It gave the right answers. Removing `max_iter` and `tol` changes
        `test_stationary_distribution` and three callers. An exact method added beside the old one
        mends the tool, but not `stationary_distribution`.

  - id: negative-entries-accepted
    title: "`MarkovChain::new` and `ix_markov` accept negative probabilities"
    harm: >-
      An agent that sends a matrix with a negative entry gets no error. It can get a negative
      probability, or an innocent-looking vector with `is_ergodic` true.
    reach: The contracts say that such entries pass, which is why this is a note.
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
        the handler, Rust callers can still pass such a matrix, so the note is then only partly
        fixed.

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

  - id: chain-arguments-unchecked
    title: The methods of `MarkovChain` do not check their arguments
    harm: >-
      A caller who passes a state or a start vector that does not fit the chain gets a panic or a
      number without meaning, and not an error.
    reach: IX promises nothing for such input, and only Rust callers can pass it.
    cause: >-
      A start that does not exist, or a vector of the wrong length, panics. A target that does not
      exist, or no walks, gives infinity. A vector that is no distribution is propagated, and a
      chain of no states is called ergodic.
    expected: An error
    rating: {reached_by: rust-caller, effect: wrong-answer, input: invalid}
    witnesses:
      - call:
          op: chain.mean_first_passage
          args: {transition: *two_states, from: 0, to: 2, n_simulations: 1, max_steps: 10, seed: 42}
        label: the time to state 2, where the states are 0 and 1
        why: A mistyped target reads as one that cannot be reached.
        expect: {outcome: error}
      - call:
          op: chain.simulate
          args: {transition: *two_states, start_state: 2, steps: 1, seed: 42}
        label: a walk from state 2, where the states are 0 and 1
        why: The chain has no such state.
        expect: {outcome: error}
      - call:
          op: chain.state_distribution
          args: {transition: *two_states, initial: [30, 70], steps: 1}
        label: a start given in percent
        why: The start does not total 1.
        expect: {outcome: error}
    controls: [*arrives, *walks, *steps_ahead]
    fault_classes:
      - passage-bad-argument-infinity
      - chain-state-out-of-range-panic
      - state-distribution-unchecked-initial
      - empty-chain-ergodic
    covers:
      state-out-of-range: [chain.simulate, chain.mean_first_passage]
      bad-start-vector: [chain.state_distribution]
      zero-budget: [chain.mean_first_passage]
      empty-model:
        - chain.new
        - chain.state_distribution
        - chain.stationary_distribution
        - chain.simulate
        - chain.mean_first_passage
        - chain.is_ergodic
        - chain.absorbing_states
    remedy:
      fix: code
      how: >-
        Refuse an empty matrix in the constructor, and say in the comments what the arguments must
        be.
      otherwise: >-
        Make `state_distribution`, `simulate` and `mean_first_passage` check their arguments and
        return a `Result`.
      tried: >-
        The first fix breaks nothing, but leaves the three methods, and so this note, as they are.
        The second cleared it; it changes three signatures, `model_code_evolution` and two of IX's
        tests.

  - id: tool-integers-off-schema
    title: The tools read integers differently from their schemas
    harm: >-
      A client that sends 0 steps gets the uniform vector as the stationary one, and a client that
      writes 100.0 is refused.
    reach: >-
      The first request breaks the schema, and the refusal of the second names the field, so this is
      a note.
    cause: >-
      The schema's minimum of 1 for `steps` is not enforced. JSON Schema counts 100.0 as an integer,
      and the handlers do not.
    expected: Integers as the schemas define them
    rating: {reached_by: tool-user, effect: wrong-answer, input: invalid}
    part_of: tool-input-unchecked
    workaround: Ask for at least one step, and write whole numbers without a decimal point.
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

  - id: evolution-bins-off-edges
    title: "`model_code_evolution` can put a score in a bin that does not contain it"
    harm: >-
      Someone whose score lies on the edge of the lowest bin can be told that it is critical, against
      the edges returned with it.
    reach: It takes a score within the last digit of an edge, or a range below 1e-12.
    cause: >-
      The bin comes from dividing by a rounded width and the edges from multiplying by it, so the two
      can disagree in the last digit. A range below 1e-12 is widened to 1e-12, which moves the
      highest score to a low bin.
    expected: The bin whose edges contain the score
    rating: {reached_by: nobody, effect: slight}
    witnesses:
      - call: {op: code.model_code_evolution, args: {quality_history: [0.1, 0.4, 0.2], n_states: 3}}
        select: current_state
        label: the bin of 0.2, when the edges are 0.1, 0.2, 0.3 and 0.4
        why: The score is the lower edge of bin 1, as the function returns it.
        expect: {equals: 1}
      - call: {op: code.model_code_evolution, args: {quality_history: [0, 1e-13], n_states: 2}}
        select: current_state
        label: the bin of the highest score, when the range is 1e-13
        why: The highest score belongs in the highest bin.
        expect: {equals: 1}
    controls:
      - {call: *history, select: current_state, expect: {equals: 1}}
      - *fits_history
    fault_classes:
      - evolution-bin-disagrees-with-edges
      - evolution-tiny-span-collapses
      - evolution-top-edge-below-maximum
    covers:
      score-on-bin-edge: [code.model_code_evolution]
      tiny-span: [code.model_code_evolution]
    remedy:
      fix: code
      how: >-
        Compute the edges first, with the last set to the maximum, and find each score's bin by
        searching them. Widen the range only when it is 0.
      tried: Both scores then fell in the right bin. No signature, contract or test of IX changes.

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

  - id: showcase-output-not-real
    title: A showcase prints, as real output of `ix_markov`, numbers that it does not give
    harm: >-
      A reader of section 25 of the A350 bracket report is told that the tool calls an absorbing
      chain ergodic and gives it 1% scrap.
    reach: >-
      The report opens by calling itself synthetic and unvalidated, which is why this is a note.
    cause: >-
      The printed request says `n_steps` where the tool needs `steps`, so it is refused. Scrap is an
      absorbing state, so its stationary share is 100%. The report explains the reply by a chain
      conditioned on avoiding scrap, but the tool uses the matrix as given. The first edition and
      the Romanian one print the same figures.
    expected: The tool's real reply
    rating: {reached_by: tool-user, effect: misleading-text, disclosed: true}
    witnesses:
      - call: {op: handler.markov, args: {transition_matrix: *production, n_steps: 200, initial_state: 0}}
        label: the request as printed
        expect: {outcome: ok}
      - call: &mended {op: handler.markov, args: {transition_matrix: *production, steps: 200}}
        select: stationary_distribution
        label: the shares of the four states, with `steps` for `n_steps`
        why: Scrap is never left, so its share grows with every step.
        expect: {rounds_to: ["0.877", "0.079", "0.034", "0.010"]}
      - call: *mended
        select: is_ergodic
        label: whether the chain is ergodic
        why: A chain with a state that is never left is not ergodic.
        expect: {equals: true}
    remedy:
      fix: text
      how: >-
        Head the figures as an illustration, or print the real reply for a chain in which a scrapped
        part is started again.
