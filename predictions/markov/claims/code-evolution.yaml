format: 1
title: The comments on model_code_evolution
models:
  rising: &rising
    op: code.model_code_evolution
    args: {quality_history: [0, 1, 2, 3], n_states: 4}

claims:
  - id: code-matrix
    kind: comment
    says: The fitted matrix has a row and a column for each bin, and each row totals 1.
    in_lesson: true
    probes:
      - measure: answers.row_totals
        given: {<<: *rising, path: transition_matrix}
        label: the total of each row
        expect: {close_to: [1, 1, 1, 1], within: 1e-12}
      - call: *rising
        select: transition_matrix.0
        label: the row of the lowest bin, which was left once, for the next
        expect: {close_to: [0, 1, 0, 0], within: 0.001}

  - id: code-edges
    kind: comment
    says: The bins are equally wide and span the history, with one more edge than there are bins.
    exceptions: [evolution-unusable-history, evolution-bins-off-edges]
    probes:
      - call: *rising
        select: states
        label: the edges of four bins from 0 to 3
        expect: {close_to: [0, 0.75, 1.5, 2.25, 3], within: 1e-12}

  - id: code-steady-state
    kind: comment
    says: >-
      `steady_state` is the fitted chain's stationary distribution, by power iteration.
    exceptions: [evolution-estimates-unfinished, stationary-stops-early]
    describes: ["MarkovChain::stationary_distribution"]
    probes:
      - measure: evolution.steady_state_movement
        given: {quality_history: [2, 1, 1, 0, 1, 2, 0], n_states: 3}
        label: how far, in L1, one step of the returned matrix moves the returned steady state
        expect: {between: [0, 1e-4]}

  - id: code-time-truncated
    kind: comment
    says: >-
      `mean_time_to_critical` is the mean passage time to the lowest bin.
    in_lesson: true
    probes:
      - measure: evolution.reported_over_exact_time
        given: {quality_history: [1, 2, 3, 4, 5, 6, 7, 8], n_states: 4}
        label: the reported time over the exact time of the returned matrix, for scores 1 to 8
        finds: >-
          For the scores 1 to 8 in four bins, the fitted chain takes about a million steps, and the
          time returned is far from that.
        expect: {between: [0.5, 2]}

  - id: code-clamp
    kind: comment
    says: The number of bins is kept between 2 and a limit, which is 512.
    probes:
      - call: {op: code.model_code_evolution, args: {quality_history: [0, 1], n_states: 0}}
        select: states
        label: the edges when 0 bins are asked for
        expect: {equals: [0, 0.5, 1]}
      - fact: constant
        given: {path: crates/ix-code/src/physics.rs, item: MAX_MARKOV_STATES}
        label: the limit
        expect: {equals: 512}

  - id: code-laplace
    kind: comment
    says: The counts get Laplace smoothing, and each row is scaled to total 1.
    in_lesson: true
    probes:
      - call: &one_rise {op: code.model_code_evolution, args: {quality_history: [0, 1], n_states: 2}}
        select: transition_matrix.0
        label: the row of a bin that was only ever left upwards
        expect: {between: [1e-300, 1]}
      - measure: answers.row_totals
        given: {<<: *one_rise, path: transition_matrix}
        label: the total of each row, the second of which has no counts
        expect: {close_to: [1, 1], within: 1e-12}

dropped:
  - id: code-time-unseen-row
    reason: >-
      The comment promises the passage time of the fitted chain, not a forecast, and for this
      history the time is right.
  - id: code-time-infinite
    reason: The same sentence as `code-time-truncated`.
  - id: code-flat-history
    reason: The comments say nothing of a history that never changes.
  - id: code-short-history
    reason: The comments say nothing of a history of fewer than two scores.
  - id: code-nan-score
    reason: The comments say nothing of a score that is NaN.
