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
    probes:
      - call: *rising
        select: states
        label: the edges of four bins from 0 to 3
        expect: {close_to: [0, 0.75, 1.5, 2.25, 3], within: 1e-12}

  - id: code-steady-state
    kind: comment
    says: "`steady_state` is the stationary distribution of the fitted chain."
    probes:
      - measure: evolution.steady_state_movement
        given: {quality_history: [2, 1, 0, 1], n_states: 3}
        label: how far, in L1, one step of the returned matrix moves the returned steady state
        expect: {between: [0, 1e-4]}

  - id: code-time-truncated
    kind: comment
    says: "`mean_time_to_critical` is the fitted chain's mean passage time to the lowest bin."
    in_lesson: true
    probes:
      - measure: evolution.reported_over_exact_time
        given: {quality_history: [1, 2, 3, 4, 5, 6, 7, 8], n_states: 4}
        label: the reported time over the exact time of the returned matrix, for scores 1 to 8
        expect: &within_sampling_noise {between: [0.5, 2]}

  - id: code-time-unseen-row
    kind: comment
    says: "`mean_time_to_critical` is a forecast drawn from the history."
    misleads: >-
      A bin that the history never leaves gets a uniform row, and the result does not say so. The
      owner of a score that has only risen is told that it will collapse in about seven steps.
    in_lesson: true
    probes:
      - call: *rising
        select: mean_time_to_critical
        label: steps to the lowest bin after the scores 0, 1, 2, 3
        expect: {between: [100, null]}

  - id: code-time-infinite
    kind: comment
    says: "`mean_time_to_critical` is finite when the fitted chain's mean passage time is."
    probes:
      - measure: evolution.reported_over_exact_time
        given: {quality_history: [0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], n_states: 2}
        label: the reported time over the exact time of the returned matrix, for a steady score
        expect: *within_sampling_noise

  - id: code-flat-history
    kind: comment
    says: A `mean_time_to_critical` of 0 means that quality has reached its worst bin.
    misleads: >-
      A history that never changes has no worst bin, yet all of it is put in bin 0. The owner of a
      constant perfect score is told that it is critical now.
    probes:
      - call: {op: code.model_code_evolution, args: {quality_history: [100, 100], n_states: 4}}
        label: the model of the scores 100, 100
        expect: {judged: agrees}

  - id: code-short-history
    kind: comment
    says: The edges come from the history, and `current_state` is the bin of its last score.
    misleads: >-
      A history of one score gets a placeholder that no comment mentions. The caller reads edges
      that do not contain the score, and a current bin that is the critical one.
    probes:
      - call: {op: code.model_code_evolution, args: {quality_history: [100], n_states: 4}}
        label: the model of the single score 100
        expect: {judged: agrees}

  - id: code-nan-score
    kind: comment
    says: "`current_state` is the bin that contains the last score."
    misleads: >-
      No bin contains NaN, yet it is counted in the lowest. Someone whose last measurement failed
      is told that quality has collapsed.
    probes:
      - call: {op: code.model_code_evolution, args: {quality_history: [1, 2, NaN], n_states: 2}}
        label: the model of the scores 1, 2, NaN
        expect: {judged: agrees}

  - id: code-clamp
    kind: comment
    says: A request for fewer than two bins gets two.
    probes:
      - call: {op: code.model_code_evolution, args: {quality_history: [0, 1], n_states: 0}}
        select: states
        label: the edges when 0 bins are asked for
        expect: {equals: [0, 0.5, 1]}

  - id: code-laplace
    kind: comment
    says: The counts are smoothed, so that every row totals 1 and no move has probability 0.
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
