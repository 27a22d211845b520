format: 1
models:
  lesson_13: &lesson_13
    by: lesson 13 of the mathematics course
    url: https://github.com/GuitarAlchemist/Demerzel/blob/818d5fefcbc732c439d66c24d6885e4b85775321/state/streeling/courses/mathematics/en/mat-013-distances-kernels-psd.md
  lesson_16: &lesson_16
    by: lesson 16 of the mathematics course
    url: https://github.com/GuitarAlchemist/Demerzel/blob/a0fa2c06b39da2b895c0f0201809b5e267efbe99/state/streeling/courses/mathematics/en/mat-016-kernel-pca-misleading-projections.md
  lesson_17: &lesson_17
    by: lesson 17 of the mathematics course
    url: https://github.com/GuitarAlchemist/Demerzel/blob/0e0c0e0c80fe2ba013264ad57a53748a10bd3dab/state/streeling/courses/mathematics/en/mat-017-nonnegative-matrix-factorisation.md
  tried: &tried >-
    We applied it together with the other fixes for this file. The tests of this finding then
    passed, and none of 300 generated calls was wrong.
  two_classes: &two_classes {y: [0, 0, 0, 1, 1, 1], n_components: 1}
  linear: &linear {n_components: 1, kernel: linear, gamma: 1, degree: 1, coef0: 0}
  one_part: &one_part {n_components: 1, max_iterations: 200, tolerance: 0, seed: 42}

findings:
  - id: lda-dependent-columns
    title: LDA misjudges or refuses a table with a total column
    harm: >-
      When one column is the sum of others, the eigenvalues and the axes depend on rounding, or the
      fit fails with an error.
    cause: >-
      To allow for such columns, `fit` adds 1e-10 to the diagonal of the scatter within the classes.
      For values in the hundreds, that is no more than the rounding of the scatter.
    rating: {reached_by: rust-caller, effect: wrong-answer, input: ordinary, promised: true}
    claims: [lda-comment-ridge]
    leads: [lda-total-column-refused]
    also_clears: [lda-small-units]
    witnesses:
      - call:
          op: lda.fit_transform
          args:
            <<: *two_classes
            x: [[200, 500, 700], [200, 300, 500], [900, 800, 1700], [400, 800, 1200], [700, 100, 800], [300, 800, 1100]]
        select: explained.0
        label: the eigenvalue
        why: The third column adds nothing, and without it IX gives this value too.
        expect: {close_to: 0.00731490, within: 1e-6}
      - call:
          op: lda.fit_transform
          args:
            <<: *two_classes
            x: &refused [[1800, 5400, 7200], [5800, 5300, 11100], [100, 4800, 4900], [3300, 5600, 8900], [5500, 2000, 7500], [3300, 2300, 5600]]
        expect: {outcome: ok}
    controls:
      - &plain_lda
        call: {op: lda.fit_transform, args: {x: [[1], [3], [7], [9]], y: [0, 0, 1, 1], n_components: 1}}
        select: explained.0
        expect: {close_to: 9, within: 1e-6}
    covers: {ridge-lost: [lda.fit_transform]}
    remedy:
      fix: code
      how: &relative_ridge >-
        Divide each column by its spread first. In place of adding 1e-10, leave out the directions in
        which the scatter within the classes is below 1e-12 of the largest.
      tried: *tried

  - id: lda-small-units
    part_of: fixed-threshold
    title: LDA finds the wrong axes for data in small units
    harm: For values of about 1e-6, the axes ignore the scatter within the classes.
    cause: The 1e-10 that `fit` adds to that scatter is then larger than the scatter itself.
    rating: {reached_by: rust-caller, effect: wrong-answer, input: unusual}
    leads: [lda-small-units]
    witnesses:
      - call:
          op: lda.fit_transform
          args: {x: [[1.0e-6], [3.0e-6], [7.0e-6], [9.0e-6]], y: [0, 0, 1, 1], n_components: 1}
        select: explained.0
        label: the eigenvalue
        why: The scatter between the classes is nine times that within them, in any unit.
        expect: {close_to: 9, within: 1e-6}
    controls: [*plain_lda]
    covers: {fixed-ridge: [lda.fit_transform]}
    remedy: {fix: code, how: *relative_ridge, tried: *tried}

  - id: kernel-pca-transform-small-units
    part_of: fixed-threshold
    title: Kernel PCA's `transform` disagrees with `fit_transform` for data in small units
    harm: A row that was in the fit gets a score a million times smaller when it is given again.
    cause: An eigenvector is divided by the root of its eigenvalue only if that is above 1e-12.
    rating: {reached_by: rust-caller, effect: wrong-answer, input: unusual}
    leads: [kpca-transform-disagrees]
    reported: [*lesson_16]
    witnesses:
      - measure: reductions.linear_kernel
        given: {x: [[1, 0], [-1, 0], [0, 5.0e-7], [0, -5.0e-7]], n_components: 2, new_rows: [[0, 5.0e-7]]}
        select: new_scores.0.1
        label: the second score of the third row, given again
        expect: {close_to: 5.0e-7, within: 1.0e-12}
    controls:
      - call: {op: kernel_pca.fit_transform, args: {<<: *linear, x: [[0], [1], [3]], new_rows: [[2]]}}
        expect: {judged: agrees}
    covers: {tiny-eigenvalue: [kernel_pca.fit_transform]}
    remedy:
      fix: code
      how: >-
        Divide by the root whenever the eigenvalue is above a few roundings of the first. For the
        other components, give 0 from both methods.
      tried: *tried

  - id: nmf-small-units
    part_of: fixed-threshold
    title: NMF returns factors of zeros for data in small units
    harm: For values of about 1e-8, the fit succeeds and explains nothing, whatever the tolerance.
    cause: Each update adds 1e-10 to its denominator, which is then far smaller than that.
    reach: The constant is the public field `eps`, but nothing tells a caller to scale it.
    rating: {reached_by: rust-caller, effect: wrong-answer, input: unusual}
    leads: [nmf-small-units]
    reported: [*lesson_17]
    witnesses:
      - call: {op: nmf.fit_transform, args: {<<: *one_part, v: [[1.0e-8, 2.0e-8], [2.0e-8, 4.0e-8]]}}
        select: reconstruction.0
        label: the first row of W·H
        why: The second row is twice the first, so one part rebuilds the matrix.
        expect: {close_to: [1.0e-8, 2.0e-8], within: 1.0e-12}
    controls:
      - call: {op: nmf.fit_transform, args: {<<: *one_part, v: [[1, 2], [2, 4]]}}
        select: reconstruction.0
        expect: {close_to: [1, 2], within: 1e-4}
    covers: {fixed-epsilon: [nmf.fit_transform]}
    remedy:
      fix: code
      how: In both methods, divide the matrix by its mean first, and multiply W and the error back.
      tried: *tried

  - id: kernel-pca-has-no-trait
    title: Kernel PCA's documentation offers a trait for custom kernels that does not exist
    harm: A caller who plans on a kernel of their own finds that only the three built in can be used.
    cause: "`Kernel` is an enum."
    rating: {reached_by: rust-caller, effect: misleading-text}
    claims: [kernel-pca-comment-trait]
    reported: [*lesson_13]
    remedy: {fix: text, how: Say that a new kernel needs a new variant of the enum.}

why_undecided:
  kernel_pca.fit_transform: >-
    For a column far from 0, such as timestamps, centring the kernel cancels nearly all of its digits.
    That is so in scikit-learn too, and we do not judge what is left.
  lda.fit_transform: >-
    For rows of shares, or for indicator columns that settle the class, the scatter within the classes
    is singular or nearly so, and what LDA should then return is a convention.

dropped:
  - id: mds-negative-distance
    reason: >-
      `classical_mds` takes a negative distance for a positive one. The method uses only the squares,
      and IX promises no check.
  - id: kpca-nan-as-ok
    reason: >-
      A fractional degree with a negative base makes kernel PCA return NaN in place of an error. That
      is no kernel, and every score is NaN, so nobody takes it for an answer.
  - id: nmf-nan-as-ok
    reason: NMF returns NaN for a matrix that holds NaN. That is the usual convention, and IX promises no other.
