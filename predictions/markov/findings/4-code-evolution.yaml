format: 1
models:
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
  - id: evolution-estimates-unfinished
    title: >-
      `model_code_evolution` cuts both of its estimates short at 1,000 steps
    harm: >-
      A caller can get a steady state that is not steady, and a time to critical quality that is a
      thousand times too short, with no warning.
    reach: It is behind the `physics` feature, and nothing in IX calls it yet.
    cause: >-
      The function allows `stationary_distribution` 1,000 passes, and `mean_first_passage` 200 walks
      of 1,000 steps. It gives unseen moves a chance of about one in a million, so the chain that it
      fits often needs far longer, and the caller cannot raise either limit.
    expected: The steady state and the mean time of the fitted chain
    rating: {reached_by: nobody, effect: wrong-answer, input: ordinary}
    in_lesson: true
    witnesses:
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
      - call:
          op: code.model_code_evolution
          args: {quality_history: [2, 1, 0, 1], n_states: 3}
        select: steady_state
        label: the steady state fitted to the scores 2, 1, 0, 1
        why: The fitted chain all but alternates, so 1,000 passes do not settle it.
        expect: {close_to: [0.5, 0.5, 0], within: 1e-5}
    controls: [*fits_history, *times_history]
    claims: [code-time-truncated]
    fault_classes: [evolution-steady-state-unconverged, evolution-time-infinite-or-seed-artifact]
    covers:
      periodic-chain: [code.model_code_evolution]
      slow-mixing: [code.model_code_evolution]
      cutoff-bias: [code.model_code_evolution]
      no-arrival: [code.model_code_evolution]
    remedy:
      fix: code
      how: >-
        Add methods that solve πP = π and h = 1 + Qh directly, and call them here. The chain has at
        most 512 states, so both are quick.
      tried: >-
        The added methods gave the right answers, and changed no signature, contract or test of IX.
        The comment on `steady_state` still names power iteration.

  - id: evolution-unusable-history
    title: >-
      `model_code_evolution` takes a score that never changes for critical
    harm: >-
      Someone whose score never changed is told that quality is in the worst bin now. The same
      happens if the last score is NaN, though IX promises nothing for that.
    reach: It is behind the `physics` feature, and nothing in IX calls it yet.
    cause: >-
      The function has no way to refuse a history. With no range, every score falls in bin 0, and so
      does NaN. An infinite score makes the edges NaN or infinite. Fewer than two scores get a
      placeholder whose edges are not taken from the data.
    expected: Any sign that equal scores have no worst bin
    rating: {reached_by: nobody, effect: wrong-answer, input: unusual}
    witnesses:
      - call: {op: code.model_code_evolution, args: {quality_history: [100, 100], n_states: 2}}
        label: a model of the scores 100, 100
        right: an error, or any other sign that the question has no answer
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
        Make the function return a `Result`, with an error unless every score is finite and their
        range is positive and finite. If the signature must stay, say in the comment what such a
        history gives, and list this finding in `.ix-audit/waivers.toml`.
      tried: >-
        The `Result` removed the fault. It changes one signature and `test_markov_evolution`.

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
