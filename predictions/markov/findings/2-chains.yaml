format: 1
models:
  lesson_10: &lesson_10
    by: lesson 10 of the course machine-learning-ix
    url: https://github.com/spareilleux/learn/blob/6191f88606b67e081782af3ee2b413c6b9fa72e9/src/content/docs/machine-learning-ix/10-sequences.md
  dense: &dense [[0.08, 0.52, 0.4], [0.2, 0.2, 0.6], [0.8, 0.1, 0.1]]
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
  draining: &draining [[1, 0, 0], [0.453, 0.547, 0], [0, 0.341, 0.659]]
  accepts_chain: &accepts_chain
    call: {op: chain.new, args: {transition: *draining}}
    expect: {outcome: ok}
  refuses_bad_total: &refuses_bad_total
    call: {op: chain.new, args: {transition: [[1, 0], [0.5, 0.499998]]}}
    expect: {outcome: error}
  sparse_hmm: &sparse_hmm
    initial: [0.56, 0.44]
    transition: [[1, 0], [0.076, 0.924]]
    emission: [[1, 0, 0, 0], [0, 0, 0.13, 0.87]]
    observations: [3, 3, 0, 0]
  scores: &scores
    call: {op: hmm.forward, args: *sparse_hmm}
    expect: {close_to: -3.7555698, within: 1e-6}
  settles: &settles
    call: {op: chain.stationary_distribution, args: {transition: *dense, max_iter: 47, tol: 1e-10}}
    expect: {close_to: [11/30, 127/450, 79/225], within: 1e-6}
  tool_settles: &tool_settles
    call: {op: handler.markov, args: {transition_matrix: *dense, steps: 47}}
    select: stationary_distribution
    expect: {close_to: [11/30, 127/450, 79/225], within: 1e-6}
  thirds: &thirds [0.3333333, 0.3333333, 0.3333333]
  absorbs: &absorbs
    call: {op: chain.absorbing_states, args: {transition: *draining}}
    expect: {equals: [0]}
  two_states: &two_states [[0.7, 0.3], [0.4, 0.6]]
  walks: &walks
    call: {op: chain.simulate, args: {transition: *draining, start_state: 2, steps: 100, seed: 0}}
    select: "100"
    expect: {equals: 0}
  steps_ahead: &steps_ahead
    call:
      op: chain.state_distribution
      args:
        transition: [[0.23, 0.16, 0.61], [0.43, 0.4, 0.17], [0.25, 0.52, 0.23]]
        initial: [0, 1, 0]
        steps: 5
    expect: {close_to: [0.3099251, 0.3641585, 0.3259165], within: 1e-6}

findings:
  - id: passage-drops-long-walks
    title: "`mean_first_passage` averages only the walks that arrive"
    harm: >-
      When some walks outlast `max_steps`, the caller gets a time that is too short, even a finite
      one for a target that half the walks never reach, and nothing says so.
    reach: The caller chooses `max_steps`, but cannot tell whether it was enough.
    cause: >-
      A walk that has not arrived after `max_steps` is counted in neither the total nor the divisor,
      and no arrival at all is reported as infinity. More walks do not reduce this bias, and the
      guide warns only of sampling noise.
    expected: The mean over all walks, or word that some did not arrive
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
        may_give_up: true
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
        may_give_up: true
        expect: {equals: Infinity}
    controls: [*arrives, *returns]
    claims: [doc-chain-passage-truncated]
    fault_classes:
      - passage-finite-where-infinite
      - passage-infinite-where-finite
    covers:
      cutoff-bias: [chain.mean_first_passage]
      no-arrival: [chain.mean_first_passage]
      uncertain-arrival: [chain.mean_first_passage]
    remedy:
      fix: code
      how: >-
        Return a `Result`, with an error that says how many walks arrived whenever some did not. If
        the signature must stay, say in the comment and the guide that such walks are left out, and
        list this finding in `.ix-audit/waivers.toml`.
      otherwise: >-
        Keep the signature, and solve for the time: h = 1 + Qh, where Q holds the moves among the
        states that a walk can visit before the target. Return infinity when one of them cannot
        reach the target. `n_simulations`, `max_steps` and `seed` are then unused.
      tried: >-
        Each of the two changes removed the fault. The `Result` also changes the call in
        `model_code_evolution` and the guide's sample. The solver changes no contract or test of IX.

  - id: nan-passes-validation
    title: "`MarkovChain::new` and `HiddenMarkovModel::new` accept NaN"
    harm: >-
      Someone who builds a matrix from counts as the guide says, with one state never left, gets a
      model that is accepted and answers with NaN.
    reach: >-
      In practice only Rust callers can pass NaN.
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

  - id: row-slack-compounds
    title: Rows that miss 1 within the tolerance are used as they are
    harm: >-
      Someone who rounds probabilities to seven digits can get a stationary vector that does not
      total 1, and that gets worse as more iterations are allowed.
    reach: >-
      Such rows are within the tolerance that IX documents, and the error is at most 1e-6 a step.
    cause: >-
      The constructors accept a row within 1e-6 of 1 and do not rescale it, so each step loses or
      gains the difference. A drift above `tol` also keeps the iteration from stopping early. The
      same slack lets a walk stay in a state that it must leave, shifts an HMM's log-likelihood in
      proportion to the length, and misleads `AbsorbingChain`, which looks for a diagonal entry of
      exactly 1.
    expected: A stationary vector that totals 1
    rating: {reached_by: tool-user, effect: slight}
    workaround: Divide each row by its total before you send it.
    witnesses:
      - call:
          op: handler.markov
          args: {transition_matrix: [*thirds, *thirds, *thirds], steps: 10000}
        select: stationary_distribution
        label: the stationary distribution when every entry is 0.3333333
        why: Each of the 10,000 passes loses 1e-7 of the total.
        expect: {close_to: [1/3, 1/3, 1/3], within: 1e-6}
      - call:
          op: chain.simulate
          args: {transition: [[0, 0.9999995], [1, 0]], start_state: 0, steps: 1, seed: 3391704}
        label: one step from a state that cannot stay, with a seed that lands in the gap
        why: The row totals 0.9999995, and a draw above that leaves the state as it was.
        expect: {equals: [0, 1]}
      - call: {op: chain.absorbing_states, args: {transition: [[1, 1e-7], [0.5, 0.5]]}}
        label: the absorbing states, when every state has an exit
        why: State 0 moves to state 1 with probability 1e-7.
        expect: {equals: []}
    controls: [*refuses_bad_total, *tool_settles, *absorbs, *scores]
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
        In both constructors, divide each accepted row, and the initial distribution, by its total.
        Call a state absorbing when its row has no positive entry off the diagonal.
      tried: >-
        It gave the right answers. No signature, contract or test of IX changes. The public fields
        then hold the rescaled numbers, and not the caller's own.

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
        The larger fix removed the fault. It changes three signatures, `model_code_evolution` and
        two of IX's tests.
