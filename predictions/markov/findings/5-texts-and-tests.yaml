format: 1
models:
  production: &production
    - [0.92, 0.06, 0.015, 0.005]
    - [0.75, 0.18, 0.06, 0.01]
    - [0.45, 0.3, 0.2, 0.05]
    - [0, 0, 0, 1]

findings:
  - id: tests-miss-faults
    title: The unit tests of the chain and the HMM miss many faults
    harm: >-
      A maintainer can break the forward pass, smoothing or decoding and still see every unit test
      pass. Of 208 small changes to the real Rust that alter an answer, 86 pass all 28 unit tests.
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
        lists the changes that go unnoticed, and writes tests that catch them; its last result is in
        `reports/mutation/`.

  - id: training-contract-wrong
    title: The contracts say that `baum_welch` trains in place, but it returns a new model
    harm: >-
      A caller who follows the contracts expects the model to change in place and a log-likelihood
      to come back. The compiler soon shows the mistake.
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

  - id: viterbi-example-broken
    title: The Viterbi example cannot be run and does not compile
    harm: A newcomer who follows the README or the guide to the example gets an error from cargo.
    cause: >-
      The file belongs to no package, so cargo has no such example and CI never compiles it. The
      same is true of the other two examples that the README runs, since the root of the workspace
      is no package. This file also reads a field of the `Result` of `baum_welch` as if that were
      the model.
    expected: The example runs
    rating: {reached_by: rust-caller, effect: misleading-text}
    claims: [readme-run-example, guide-hmm-working-example]
    remedy:
      fix: text
      how: >-
        Unwrap the result of `baum_welch`, and list the file as an example of `ix-graph`, where CI
        will compile it. The other files under `examples/` need a package too.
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
      how: >-
        Name `ix_graph::hmm::HiddenMarkovModel`. The next two entries, `ix_graph::Dijkstra` and
        `ix_graph::PageRank`, are no types either: they are methods of `ix_graph::graph::Graph`.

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
        Label it a log-probability, on the French page too, or print a real confidence: subtract the
        result of `forward` from the score, and take the exponential.

  - id: names-lead-nowhere
    title: The index and a French use case link to pages that do not exist
    harm: A reader who follows one of these links finds nothing.
    cause: >-
      The index lists a use case on time series that is not in the repository. The French page links
      to the English folder `sequence-models` as if it were under `docs/fr`.
    expected: Links that lead somewhere
    rating: {reached_by: rust-caller, effect: slight}
    witnesses:
      - fact: broken_links
        given: {path: docs/INDEX.md, containing: time-series-analysis}
        finds: There is no page `use-cases/time-series-analysis.md`.
        expect: {equals: []}
      - fact: broken_links
        given: {path: docs/fr/cas-pratiques/sig-analyse-spatiale.md, containing: viterbi}
        finds: The French page's link to the guide on Viterbi leads to no file.
        expect: {equals: []}
    claims: [gis-french-links]
    remedy:
      fix: text
      how: Correct or remove each link, and check links in CI.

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
