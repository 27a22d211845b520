format: 1
models:
  lesson_3: &lesson_3
    by: lesson 3 of the mathematics course
    url: https://github.com/GuitarAlchemist/Demerzel/blob/590447ad6fc13c51717c49759fba789a32502926/state/streeling/courses/mathematics/en/mat-003-floating-point-conditioning.md
  lesson_6: &lesson_6
    by: lesson 6 of the mathematics course
    url: https://github.com/GuitarAlchemist/Demerzel/blob/4839e89731f583da0dd8757a15cb4cc8789ef450/state/streeling/courses/mathematics/en/mat-006-svd-low-rank-approximation.md
  lesson_13: &lesson_13
    by: lesson 13 of the mathematics course
    url: https://github.com/GuitarAlchemist/Demerzel/blob/818d5fefcbc732c439d66c24d6885e4b85775321/state/streeling/courses/mathematics/en/mat-013-distances-kernels-psd.md
  lesson_15: &lesson_15
    by: lesson 15 of the mathematics course
    url: https://github.com/GuitarAlchemist/Demerzel/blob/3efaf826c4bfa9ee41d74d605e777bd3241fb703/state/streeling/courses/mathematics/en/mat-015-classical-mds-distance-preservation.md
  tried: &tried >-
    We applied it together with the other fixes for this file. The tests of this finding then
    passed, and none of 300 generated calls was wrong.
  tried_in_the_library: &tried_in_the_library >-
    We applied it together with the other fixes for this file. None of 300 generated calls to each
    function was then wrong. We did not build the server with it.
  plain_eigen: &plain_eigen
    call: {op: handler.eigen, args: {matrix: [[2, 1], [1, 2]]}}
    select: eigenvalues
    expect: {close_to: [3, 1], within: 1e-9}
  plain_svd: &plain_svd
    call: {op: handler.svd, args: {matrix: [[1, 2, 3], [4, 5, 6], [7, 8, 10]]}}
    select: singular_values
    expect: {close_to: [17.412505167, 0.875161350, 0.196866521], within: 1e-8}
  plain_standardize: &plain_standardize
    call: {op: linalg.standardize, args: {a: [[1], [2], [3]]}}
    expect: {judged: agrees}

findings:
  - id: eigen-small-entries
    part_of: fixed-threshold
    title: "`ix_eigen` returns the diagonal of a matrix with tiny entries as its eigenvalues"
    harm: >-
      A covariance matrix of data in small units gets wrong eigenvalues and axes. MDS and kernel PCA
      use the same solver, so points about 1e-6 apart are put in wrong places.
    cause: The rotations stop when the entries off the diagonal are below 1e-12, whatever the others are.
    reach: >-
      A Rust caller can pass another tolerance to `symmetric_eigen_with_opts`, whose comment explains
      it. Callers of the tool, of MDS and of kernel PCA cannot.
    rating: {reached_by: tool-user, effect: wrong-answer, input: unusual}
    workaround: >-
      Divide the matrix by the largest absolute value in it, and multiply the eigenvalues by that
      number.
    leads: [eigen-small-entries, mds-small-distances]
    reported: [*lesson_13, *lesson_15]
    witnesses:
      - call: {op: handler.eigen, args: {matrix: [[2.0e-13, 1.0e-13], [1.0e-13, 2.0e-13]]}}
        select: eigenvalues
        label: the eigenvalues
        why: The same matrix in units of 1e-13 has the eigenvalues 3 and 1.
        expect: {close_to: [3.0e-13, 1.0e-13], within: 1.0e-20}
      - measure: reductions.embedding
        given: {distances: [[0, 3, 4], [3, 0, 5], [4, 5, 0]], k: 2, exponent: -23}
        select: distances
        label: the sides of a right triangle after MDS, in its own units of about 1e-7
        expect: {close_to: [3, 4, 5], within: 1e-6}
    controls: [*plain_eigen]
    covers:
      tiny-matrix: [handler.eigen, eigen.symmetric_eigen]
      tiny-distances: [mds.classical_mds]
      tiny-kernel: [kernel_pca.fit_transform]
    remedy:
      fix: code
      how: In `symmetric_eigen`, divide the matrix by its largest entry, and multiply the eigenvalues back.
      tried: *tried_in_the_library

  - id: svd-extreme-entries
    part_of: fixed-threshold
    title: "`ix_svd` gives wrong factors for a matrix with tiny or huge entries"
    harm: >-
      For entries of about 1e-12 or less, columns of U are 0 and the factors do not rebuild the
      matrix. Above about 1e77, the lengths of the columns are returned as the singular values.
    cause: >-
      A column of U is filled only if its singular value is above 1e-12. At the other end, the
      product of two squared lengths overflows, and every rotation is skipped.
    rating: {reached_by: tool-user, effect: wrong-answer, input: unusual, promised: true}
    workaround: >-
      Divide the matrix by the largest absolute value in it, and multiply the singular values by
      that number.
    claims: [svd-comment-any-matrix]
    leads: [svd-small-entries, svd-large-entries]
    reported: [*lesson_6]
    witnesses:
      - call: {op: svd.truncated_svd, args: {a: [[3.0e-13, 0], [4.0e-13, 5.0e-13]], k: 2}}
        select: reconstruction.1
        label: the second row of U·S·Vᵀ
        why: With every singular value kept, the product is the matrix itself.
        expect: {close_to: [4.0e-13, 5.0e-13], within: 1.0e-20}
      - call: {op: handler.svd, args: {matrix: [[3.0e-13, 0], [4.0e-13, 5.0e-13]]}}
        label: the factors of the same matrix
        right: Factors whose product is the matrix
        expect: {judged: agrees}
      - call: {op: handler.svd, args: {matrix: [[3.0e+80, 0], [4.0e+80, 5.0e+80]]}}
        select: singular_values
        label: the singular values
        why: They are 3√5 and √5, times 1e80.
        expect: {close_to: [6.708203932e+80, 2.236067977e+80], within: 1.0e+72}
    controls: [*plain_svd]
    covers:
      tiny-singular-value: [handler.svd, svd.svd, svd.svd_with_opts, svd.truncated_svd, svd.pseudo_inverse]
      products-overflow: [handler.svd, svd.svd, svd.svd_with_opts, svd.singular_values, svd.truncated_svd, svd.pseudo_inverse]
    remedy:
      fix: code
      how: In `svd_with_opts`, divide the matrix by its largest entry, and multiply the singular values back.
      tried: *tried_in_the_library

  - id: svd-stops-early
    title: "`ix_svd` stops before its small singular values are right"
    harm: >-
      For an ill-conditioned matrix, the small singular values can be several times too large, and
      the rank and the condition number are wrong with them.
    cause: >-
      The sweeps end when the products of pairs of columns are small beside the length of the whole
      matrix. Two short columns pass that test while they are still far from perpendicular.
    rating: {reached_by: tool-user, effect: wrong-answer, input: unusual, promised: true}
    workaround: >-
      Multiply the matrix so that its largest entry is about 1e12, and divide the singular values by
      the same factor.
    claims: [svd-comment-stop-ignores-scale]
    leads: [svd-stops-early-hilbert]
    reported: [*lesson_6]
    witnesses:
      - call:
          op: handler.svd
          args: {matrix: [[1, 0, 0, 0], [0, 1.0e-8, 2.0e-8, 3.0e-8], [0, 4.0e-8, 5.0e-8, 6.0e-8], [0, 7.0e-8, 8.0e-8, 1.0e-7]]}
        select: singular_values.3
        label: the smallest singular value
        why: The lower block alone, in units of 1e-8, gets 0.196867 from the same tool.
        expect: {close_to: 1.96866521e-9, within: 1.0e-13}
      - measure: hilbert.conditions
        given: {orders: [10]}
        label: the condition number of the Hilbert matrix of order 10
        expect: {close_to: [1.6025e+13], within: 1.0e+11}
    controls: [*plain_svd]
    covers:
      stops-early: [handler.svd, svd.svd, svd.svd_with_opts, svd.singular_values, svd.truncated_svd, svd.pseudo_inverse]
    remedy:
      fix: code
      how: End the sweeps when one of them has rotated no pair of columns.
      tried: *tried_in_the_library

  - id: eigen-accepts-small-asymmetry
    part_of: fixed-threshold
    title: "`ix_eigen` accepts any matrix whose entries are below 1e-9 as symmetric"
    harm: The tool then answers for another matrix, whose lower half mirrors the upper.
    cause: The check allows mirrored entries to differ by 1e-9 of their size, or of 1 if that is more.
    rating: {reached_by: tool-user, effect: wrong-answer, input: invalid}
    workaround: Divide the matrix by its largest entry first.
    witnesses:
      - call: {op: handler.eigen, args: {matrix: [[1.0e-10, 2.0e-10], [9.0e-10, 4.0e-10]]}}
        right: The error that the same matrix gets in larger units
        expect: {outcome: error}
    controls: [*plain_eigen]
    covers: {tiny-asymmetry: [handler.eigen]}
    remedy: {fix: code, how: "In that check, put the largest entry of the matrix in place of 1.", tried: *tried}

  - id: inverse-fixed-pivot
    part_of: fixed-threshold
    title: "`inverse` calls a matrix singular because its entries are small"
    harm: A matrix with entries below 1e-12 is refused, however well conditioned it is.
    rating: {reached_by: rust-caller, effect: failure, input: unusual}
    leads: [inverse-refuses-small]
    reported: [*lesson_3]
    witnesses:
      - call: {op: linalg.inverse, args: {a: [[1.0e-13, 0], [0, 1.0e-13]]}}
        expect: {close_to: [[1.0e+13, 0], [0, 1.0e+13]], within: 1}
    controls:
      - call: {op: linalg.inverse, args: {a: [[1, 2], [3, 4]]}}
        expect: {close_to: [[-2, 1], [1.5, -0.5]], within: 1e-12}
      - call: {op: linalg.inverse, args: {a: [[1, 2], [2, 4]]}}
        expect: {outcome: error}
    covers: {tiny-pivot: [linalg.inverse]}
    remedy:
      fix: code
      how: >-
        Divide each row by its largest entry first. Then refuse a pivot that is no more than a few
        roundings of the largest entry that its column began with.
      tried: *tried

  - id: determinant-cancels
    title: "`determinant` loses its digits when the entries share a large offset"
    harm: For entries such as timestamps, the result can be wrong in size and in sign.
    cause: >-
      Expansion by cofactors adds up products that are far larger than their sum. Elimination
      subtracts the offset first, and keeps the digits.
    rating: {reached_by: rust-caller, effect: wrong-answer, input: unusual}
    witnesses:
      - call:
          op: linalg.determinant
          args: {a: [[1700000001, 1700000012, 1700000003], [1700000014, 1700000006, 1700000025], [1700000009, 1700000017, 1700000008]]}
        expect: {close_to: 142800001531, within: 1.0e+7}
    controls:
      - call: {op: linalg.determinant, args: {a: [[1, 2, 3], [4, 5, 6], [7, 8, 10]]}}
        expect: {close_to: -3, within: 1e-12}
    covers: {cofactors-cancel: [linalg.determinant]}
    remedy: {fix: code, how: Multiply the pivots of an elimination that exchanges rows., tried: *tried}

  - id: standardize-constant-column
    title: "`standardize` can turn a constant column into a column of ones"
    harm: The column's mean is then not 0, and it is the size of one that varies.
    cause: >-
      The computed mean is off by a rounding. That error is then the column's deviation too, and is
      divided by itself.
    rating: {reached_by: rust-caller, effect: wrong-answer, input: unusual}
    witnesses:
      - call:
          op: linalg.standardize
          args: {a: [[1000000.1], [1000000.1], [1000000.1], [1000000.1], [1000000.1], [1000000.1], [1000000.1]]}
        select: normalized.0.0
        label: the first standardised value
        expect: {close_to: 0, within: 1e-6}
    controls: [*plain_standardize]
    covers: {constant-column: [linalg.standardize]}
    remedy: {fix: code, how: Give 0 for a column whose values are all equal., tried: *tried}

  - id: standardize-floor
    part_of: fixed-threshold
    title: "`standardize` does not reach unit variance for values below 1e-12"
    harm: Such a column stays small, and its deviation is reported as 1e-12.
    rating: {reached_by: rust-caller, effect: wrong-answer, input: unusual}
    leads: [standardize-floor]
    witnesses:
      - call: {op: linalg.standardize, args: {a: [[1.0e-15], [2.0e-15], [3.0e-15]]}}
        select: normalized.2.0
        label: the last standardised value
        right: 1.22, or 1 if the variance is divided by n − 1
        expect: {between: [0.99, 1.23]}
    controls: [*plain_standardize]
    covers: {deviation-floor: [linalg.standardize]}
    remedy: {fix: code, how: Replace a deviation only if it is 0., tried: *tried}

  - id: column-means-panic
    title: "`col_mean` and `standardize` panic on a table with no rows"
    harm: A caller who trusts the crate's contract, and passes an empty selection, crashes.
    cause: The mean of no rows is unwrapped, and neither function has a way to return an error.
    rating: {reached_by: rust-caller, effect: failure, input: invalid, promised: true}
    claims: [linalg-contract-no-panic]
    leads: [linalg-empty-panics]
    remedy:
      fix: text
      how: Name the two functions in the contract as exceptions.
      otherwise: Let both return a `Result`.

  - id: inverse-of-singular-matrix
    title: "`inverse` can invert a singular matrix"
    harm: The result is made of rounding errors and comes with no warning, as it can from LAPACK.
    cause: Rounding leaves a pivot that is not quite 0, and for large entries it is above 1e-12.
    rating: {reached_by: rust-caller, effect: wrong-answer, input: invalid}
    leads: [inverse-of-singular]
    witnesses:
      - call: {op: linalg.inverse, args: {a: [[55, 60, 699], [603, 691, 999], [658, 751, 1698]]}}
        why: The third row is the sum of the other two.
        expect: {outcome: error}
    remedy:
      fix: code
      how: Refuse a result whose norm, times that of the matrix, is above 1 over the rounding unit.

  - id: svd-zero-left-vector
    title: "`ix_svd` gives a column of zeros in U for a singular value of 0"
    harm: The factors still rebuild the matrix, but U is not orthonormal, as it is from LAPACK.
    cause: A column of U is a rotated column of the matrix over its length, and is left out if that is 0.
    rating: {reached_by: tool-user, effect: slight}
    leads: [svd-zero-left-vector]
    reported: [*lesson_6]
    witnesses:
      - measure: factors.left_vector_lengths
        given: {matrix: [[1, 2, 3], [4, 5, 6], [7, 8, 9]]}
        label: the lengths of U's columns
        expect: {close_to: 1, within: 1e-9}
    remedy: {fix: code, how: Fill those columns with unit vectors at right angles to the others.}

dropped:
  - id: eigen-asymmetric
    reason: >-
      `symmetric_eigen` reads only the upper half of a matrix that is not symmetric. Its name and
      its comment ask for a symmetric one, NumPy's `eigh` reads one half too, and the tool checks.
