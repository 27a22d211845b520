format: 1
models:
  journal: &journal
    by: the journal of the course machine-learning-ix
    url: https://github.com/spareilleux/learn/blob/0bd1b677527161816bef6e74985e1a5c20e33b64/src/content/docs/machine-learning-ix/journal.md
  lesson_5: &lesson_5
    by: lesson 5 of the mathematics course
    url: https://github.com/GuitarAlchemist/Demerzel/blob/301cdc944320ca8ebff7e9e0b72a7fa6b6e8f41b/state/streeling/courses/mathematics/en/mat-005-symmetric-eigenproblems.md
  lesson_14: &lesson_14
    by: lesson 14 of the mathematics course
    url: https://github.com/GuitarAlchemist/Demerzel/blob/218b1ef9378ee1024bde8c0a3a4d973e0fdadfd6/state/streeling/courses/mathematics/en/mat-014-pca-variance-preservation.md
  falling: &falling [[1, 4], [2, 2], [3, 3], [4, 1]]
  cross: &cross [[2, 0], [-2, 0], [0, 1], [0, -1]]
  all_kept: &all_kept
    call: {op: handler.pca, args: {data: *cross, n_components: 2}}
    select: explained_variance_ratio
    expect: {close_to: [0.8, 0.2], within: 1e-6}
  use_the_eigensolver: &use_the_eigensolver
    fix: code
    how: >-
      In `PCA::fit`, divide the covariance matrix by its trace, and take the axes from IX's own
      `symmetric_eigen` in place of `power_iteration` and `deflate`.
    tried: &tried >-
      We applied it together with the other fixes for `pca.rs`. The tests of this finding then
      passed, and none of 900 generated calls to the tool and the library was wrong.

findings:
  - id: pca-returns-minor-axis
    title: "`ix_pca` can return the least important axis as the first"
    harm: >-
      For two standardised columns that correlate negatively, the tool keeps the direction with the
      least variance, and says that it carries all of it.
    cause: >-
      The search for each axis starts from the direction (1, …, 1), and cannot reach an axis at
      right angles to it. Two columns of equal variance have the axes (1, 1) and (1, −1), and IX's
      guide advises standardising, which makes the variances equal. Rows of shares and indicator
      columns lead there too.
    rating: {reached_by: tool-user, effect: wrong-answer, input: ordinary, promised: true}
    workaround: Subtract each column's mean and call `ix_svd`. The columns of `v` are the axes.
    claims: [pca-contract-leading-components]
    leads: [pca-returns-minor-axis]
    reported: [*journal, *lesson_5]
    also_clears: [pca-repeats-an-axis, pca-small-units, pca-close-variances]
    witnesses:
      - call: {op: handler.pca, args: {data: *falling, n_components: 2}}
        select: explained_variance_ratio
        label: the shares of the variance
        why: >-
          The variance is 3 along (1, −1) and 1/3 along (1, 1). The tool gives (0.707, 0.707) as
          both axes.
        expect: {close_to: [0.9, 0.1], within: 1e-6}
      - measure: reductions.axes
        given: {data: *falling, n_components: 1}
        select: axes.0
        label: the first axis, up to its sign
        expect: {close_to: [0.707107, -0.707107], within: 1e-3}
      - call: {op: handler.pca, args: {data: [[1, 1], [2, 3], [3, 2], [4, 4]], n_components: 2}}
        select: explained_variance_ratio
        label: the shares for two columns that correlate positively
        why: The first axis is then right, but the second is never found.
        expect: {close_to: [0.9, 0.1], within: 1e-6}
    controls: [*all_kept]
    covers: {start-misses-axis: [handler.pca, pca.fit]}
    remedy: *use_the_eigensolver

  - id: pca-shares-of-kept-variance
    title: "`ix_pca` says that the components it kept explain all of the variance"
    harm: >-
      The shares add up to 1 however much was dropped, so a caller who chooses the number of
      components by them keeps too few.
    cause: Each variance is divided by the sum of those that were kept, and not by the total.
    rating: {reached_by: tool-user, effect: wrong-answer, input: ordinary, promised: true}
    workaround: >-
      Subtract each column's mean and call `ix_svd`. A component's share is its squared singular
      value over the sum of all the squares.
    claims: [pca-schema-shares, pca-comment-shares]
    leads: [pca-ratio-of-kept]
    reported: [*journal, *lesson_14]
    witnesses:
      - call: {op: handler.pca, args: {data: *cross, n_components: 1}}
        select: explained_variance_ratio
        label: the first component's share of the variance
        why: The two columns have the variances 8/3 and 2/3.
        expect: {close_to: [0.8], within: 1e-6}
    controls: [*all_kept]
    covers: {share-of-kept-variance: [handler.pca, pca.fit]}
    remedy:
      fix: code
      how: >-
        In `PCA::fit`, keep the trace of the covariance matrix, also in `PcaState`, and divide by it
        in `explained_variance_ratio`.
      tried: *tried

  - id: pca-repeats-an-axis
    title: "`ix_pca` repeats an earlier axis when the data have fewer directions than were asked for"
    harm: >-
      With a total column, a constant column or few rows, the last components can copy earlier ones,
      with large scores where the true scores are 0.
    cause: >-
      Once the true axes are taken out of the covariance matrix, only rounding is left, and nothing
      keeps the next axis at right angles to the earlier ones. The same happens to a variance that
      is a billion times smaller than the first.
    reach: >-
      The call must ask for more components than the data have directions. The reply gives the
      copies a share of the variance that is next to 0, so a caller who reads the shares would drop
      them.
    rating: {reached_by: tool-user, effect: wrong-answer, input: unusual, promised: true}
    workaround: Drop each component whose share of the variance is next to 0, with its scores.
    claims: [pca-guide-perpendicular]
    leads: [pca-repeats-component-past-rank]
    witnesses:
      - call: {op: handler.pca, args: {data: [[1, 2], [2, 4], [3, 6]], n_components: 2}}
        select: transformed.0.1
        label: the first row's score on the second component
        why: The three points lie on one line, so nothing varies at right angles to it.
        expect: {close_to: 0, within: 1e-6}
    controls: [*all_kept]
    covers: {no-variance-left: [handler.pca, pca.fit]}
    remedy: *use_the_eigensolver

  - id: pca-small-units
    part_of: fixed-threshold
    title: "`ix_pca` gives wrong axes for data in small units"
    harm: >-
      The axes lose digits as the numbers shrink, and for values of about 1e-6 every component is
      the same wrong direction.
    cause: The search for an axis stops when its variance changes by less than 1e-10 in one step.
    rating: {reached_by: tool-user, effect: wrong-answer, input: unusual}
    workaround: Multiply all the data by one factor, so that the variances are at least 1.
    leads: [pca-small-units]
    reported: [*lesson_14]
    witnesses:
      - call:
          op: handler.pca
          args: {data: [[3.0e-6, 0], [-3.0e-6, 0], [0, 1.0e-6], [0, -1.0e-6]], n_components: 2}
        select: explained_variance_ratio
        label: the shares of the variance
        why: The first column has nine times the variance of the second, in any unit.
        expect: {close_to: [0.9, 0.1], within: 1e-6}
    controls: [*all_kept]
    covers: {small-variance: [handler.pca, pca.fit]}
    remedy: *use_the_eigensolver

  - id: pca-state-does-not-load
    title: A PCA model with more components than columns is saved, but cannot be loaded
    harm: The model fits, transforms and saves, and `load_state` then panics.
    cause: "`fit` keeps one component for each column, but `save_state` stores the number asked for."
    rating: {reached_by: rust-caller, effect: failure, input: unusual}
    leads: [pca-saved-state-wont-load]
    reported: [*lesson_14]
    witnesses:
      - call: {op: pca.load_state, args: {data: *cross, n_components: 3, new_rows: [[1, 1]]}}
        select: restored_shares
        label: the shares of the loaded model
        expect: {close_to: [0.8, 0.2], within: 1e-6}
    controls:
      - call: {op: pca.load_state, args: {data: *cross, n_components: 2, new_rows: [[1, 1]]}}
        expect: {judged: agrees}
    covers: {saved-count-too-large: [pca.load_state]}
    remedy:
      fix: code
      how: In `save_state`, store the number of components that the model has.
      tried: *tried

  - id: pca-close-variances
    title: "`ix_pca` mixes two axes whose variances are within 1% of each other"
    harm: Such axes can be degrees off, although the variance that they carry is nearly right.
    cause: The search for an axis ends after 1,000 steps, and does not say that it has not settled.
    rating: {reached_by: tool-user, effect: slight}
    reported: [*lesson_14]
    witnesses:
      - call: {op: handler.pca, args: {data: [[1, 0], [-1, 0], [0, 0.999], [0, -0.999]], n_components: 2}}
        select: components.0.1
        label: the second entry of the first axis
        expect: {close_to: 0, within: 1e-3}
    controls: [*all_kept]
    covers: {close-variances: [handler.pca, pca.fit]}
    remedy: *use_the_eigensolver
