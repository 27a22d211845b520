format: 1
models:
  thirds: &thirds [0.3333333, 0.3333333, 0.3333333]
  weather: &weather
    initial: [0.6, 0.4]
    transition: [[0.7, 0.3], [0.4, 0.6]]
    emission: [[0.1, 0.4, 0.5], [0.6, 0.3, 0.1]]
  lesson_10: &lesson_10
    by: lesson 10 of the course machine-learning-ix
    url: https://github.com/spareilleux/learn/blob/6191f88606b67e081782af3ee2b413c6b9fa72e9/src/content/docs/machine-learning-ix/10-sequences.md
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
  refuses_bad_total: &refuses_bad_total
    call: {op: chain.new, args: {transition: [[1, 0], [0.5, 0.499998]]}}
    expect: {outcome: error}
  absorbs: &absorbs
    call: {op: chain.absorbing_states, args: {transition: *draining}}
    expect: {equals: [0]}
  scores: &scores
    call: {op: hmm.forward, args: *sparse_hmm}
    expect: {close_to: -3.7555698, within: 1e-6}
  smooths: &smooths
    call: {op: hmm.forward_backward, args: *dense_hmm}
    select: "0"
    expect: {close_to: [0.7639453, 0.0554572, 0.1805975], within: 1e-6}
  tool_settles: &tool_settles
    call: {op: handler.markov, args: {transition_matrix: *dense, steps: 47}}
    select: stationary_distribution
    expect: {close_to: [11/30, 127/450, 79/225], within: 1e-6}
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

why_undecided:
  hmm.backward: >-
    IX divides each row of this table by a factor that it does not return. Scaling the table is a
    common convention, so we call such an answer neither right nor wrong.

findings:
  - id: row-slack-compounds
    title: Rows that miss 1 within the tolerance are used as they are
    harm: >-
      Someone who rounds probabilities to seven digits can get a stationary vector that does not
      total 1, and that gets worse as more iterations are allowed.
    reach: Any MCP client can reach it, but the error is at most 1e-6 a step.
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
        If the scaled table is what you mean, reword the comment and waive this finding.
      tried: It gave the right table. No signature, contract or test of IX changes.

  - id: evolution-unusable-history
    title: >-
      `model_code_evolution` takes a constant score, or a NaN, for critical
    harm: >-
      Someone whose score never changed, or whose last measurement is NaN, is told that quality is
      in the worst bin now.
    reach: It is behind the `physics` feature, and nothing in IX calls it yet.
    cause: >-
      The function has no way to refuse a history. With no range, every score falls in bin 0, and so
      does NaN. An infinite score makes the edges NaN or infinite. Fewer than two scores get a
      placeholder whose edges are not taken from the data.
    expected: An error
    rating: {reached_by: nobody, effect: wrong-answer, input: unusual}
    witnesses:
      - call: {op: code.model_code_evolution, args: {quality_history: [100, 100], n_states: 2}}
        label: a model of the scores 100, 100
        why: Equal scores have no worst bin, yet the time to it is given as 0.
        expect: {outcome: error}
      - call: {op: code.model_code_evolution, args: {quality_history: [1, 2, NaN], n_states: 2}}
        label: a model of the scores 1, 2, NaN
        why: No bin contains NaN, yet it is counted in the lowest.
        expect: {outcome: error}
    controls: [*fits_history, *times_history]
    fault_classes:
      - evolution-constant-is-critical
      - evolution-nan-is-worst-bin
      - evolution-infinite-span
      - evolution-short-history-inconsistent
    covers:
      constant-history: [code.model_code_evolution]
      short-history: [code.model_code_evolution]
      non-finite-entry: [code.model_code_evolution]
      huge-span: [code.model_code_evolution]
    remedy:
      fix: code
      how: >-
        Add a second function that returns an error unless every score is finite and their range is
        positive and finite.
      otherwise: Make the function itself return that `Result`.
      tried: >-
        The second function broke nothing, but it leaves the old one, and so this finding, as it
        is. The `Result` cleared it, and changes one signature and `test_markov_evolution`.

  - id: evolution-test-never-runs
    title: CI never compiles `model_code_evolution` or runs its test
    harm: A maintainer can break the function and still see CI pass.
    cause: >-
      The function and its test are behind the `physics` feature of `ix-code`, which is off by
      default.
    expected: The test runs in CI
    rating: {reached_by: nobody, effect: weak-test}
    witnesses:
      - fact: feature_users
        given: {crate: ix-code, feature: physics}
        label: manifests and workflows that turn on the `physics` feature
        finds: No workflow, and no crate of the workspace, turns on the `physics` feature.
        expect: {between: [1, null]}
    remedy:
      fix: tests
      how: Run the tests of `ix-code` with the `physics` feature in CI.

  - id: viterbi-example-broken
    title: The Viterbi example cannot be run and does not compile
    harm: A newcomer who follows the README or the guide to the example gets an error from cargo.
    cause: >-
      The file belongs to no package, so cargo has no such example and CI never compiles it. It also
      reads a field of the `Result` of `baum_welch` as if that were the model.
    expected: The example runs
    rating: {reached_by: rust-caller, effect: misleading-text}
    claims: [readme-run-example, example-run-command, guide-hmm-working-example]
    remedy:
      fix: text
      how: >-
        Unwrap the result of `baum_welch`, and list the file as an example of `ix-graph`, where CI
        will compile it.
      tried: >-
        As it stands, the file fails to compile with E0609 on line 44. It ran once the result was
        unwrapped.

  - id: sprint-demo-misreads-tool
    title: The sprint demo passes `ix_markov` a start that it ignores
    harm: >-
      A reader who copies the demo believes that the tool follows a ticket from a given start for
      ten steps, and gets ten passes from the uniform distribution.
    cause: >-
      The tool has no `initial_state` parameter and drops it silently, and its `steps` is a cap on
      the iteration.
    expected: The demo passes only parameters that the tool reads
    rating: {reached_by: tool-user, effect: misleading-text}
    workaround: Do not send `initial_state`. The tool always starts from the uniform distribution.
    claims: [sprint-initial-state]
    remedy:
      fix: text
      how: >-
        Remove `initial_state` from the demo and the pipeline, or give the tool such a parameter and
        answer with `state_distribution`.

  - id: guide-samples-misprint
    title: Three samples in the guides do not match their comments
    harm: >-
      A reader who runs the samples gets other numbers than those printed, or reads sun for rain,
      and cannot tell whether the page or the code is wrong.
    cause: >-
      Two outputs, marked as examples, are not those of their samples. The Viterbi page names the
      two states one way and then the other. The French pages have the same faults.
    expected: The samples give what the pages print
    rating: {reached_by: rust-caller, effect: misleading-text}
    claims: [guide-chain-five-days, guide-viterbi-logprob, guide-viterbi-labels]
    remedy:
      fix: text
      how: >-
        Print 0.4685, 0.2794, 0.2521 for the five days and −6.0243 for the best path. Call state 0
        rainy and state 1 sunny throughout. Running the pages as doctests would keep them right.

  - id: guide-chain-theory
    title: The guide to chains misstates one result and abridges another
    harm: >-
      A reader with an absorbing or periodic chain is told that its equilibrium is not unique when
      it may be, and one who wants exact passage times is given a system that has no solution as
      printed.
    cause: >-
      The stationary distribution is unique whenever there is one closed class, as in both of the
      guide's own chains that are not ergodic. The system M = 1 + PM does not stop at the target;
      multiplied by a stationary distribution it gives 0 = 1.
    expected: Both results with their conditions
    rating: {reached_by: rust-caller, effect: misleading-text}
    in_lesson: true
    claims: [guide-chain-nonergodic-nonunique, guide-chain-exact-system]
    remedy:
      fix: text
      how: >-
        Say that the stationary distribution is unique unless there are several closed classes.
        Write M(i, j) = 1 + Σ P(i, k) M(k, j), with the sum over k ≠ j. Change the French page too.

  - id: catalogue-misnames-hmm
    title: The algorithm catalogue places the HMM in the wrong crate
    harm: >-
      An agent that asks `ix_explain_algorithm` what to use can be sent to a type that does not
      exist.
    cause: >-
      The tool has the client's model choose from a fixed list of names, which no compiler checks.
    expected: The name of a type that exists
    rating: {reached_by: tool-user, effect: misleading-text}
    workaround: Look for the HMM in `ix_graph::hmm`.
    in_lesson: true
    claims: [catalogue-crate]
    remedy:
      fix: text
      how: Name `ix_graph::hmm::HiddenMarkovModel`.

  - id: score-called-confidence
    title: Two use cases print the decoder's score as a confidence
    harm: >-
      A reader who sets a threshold on the score, or compares it across inputs, can reject a long
      sequence whose path is certain.
    cause: >-
      The score is the joint log-probability of the path and the observations, which falls with
      length. It is not the probability of the path given the observations.
    expected: A label that says log-probability
    rating: {reached_by: rust-caller, effect: misleading-text}
    claims: [gis-confidence, guitar-confidence]
    remedy:
      fix: text
      how: >-
        Label it a log-probability, or print a real confidence: subtract the result of `forward`
        from the score, and take the exponential.

  - id: names-lead-nowhere
    title: The index and a French use case link to pages that do not exist
    harm: A reader who follows one of these links finds nothing.
    cause: >-
      The index lists a use case on time series that is not in the repository. The French page links
      to the English folder `sequence-models` as if it were under `docs/fr`.
    expected: Links that lead somewhere
    rating: {reached_by: rust-caller, effect: slight}
    claims: [index-time-series, gis-french-links]
    remedy:
      fix: text
      how: Correct or remove each link, and check links in CI.
