format: 1
title: The contracts, schemas and comments of the matrix code
models:
  cross: &cross [[2, 0], [-2, 0], [0, 1], [0, -1]]
  share: &share
    call: {op: handler.pca, args: {data: *cross, n_components: 1}}
    select: explained_variance_ratio
    label: the first component's share
    expect: {close_to: [0.8], within: 1e-6}

claims:
  - id: linalg-contract-sizes-checked
    kind: contract
    says: "`matmul` and `matvec` return an error, and do not panic, when the sizes do not fit."
    probes:
      - {call: {op: linalg.matmul, args: {a: [[1, 2]], b: [[1, 2]]}}, expect: {outcome: error}}
      - {call: {op: linalg.matvec, args: {a: [[1, 2]], x: [1, 2, 3]}}, expect: {outcome: error}}

  - id: linalg-contract-no-panic
    kind: contract
    says: No public function of `ix-math` panics because of the shape of its input.
    probes:
      - {call: {op: linalg.col_mean, args: {a: []}}, expect: {outcome: [ok, error]}}
      - {call: {op: linalg.standardize, args: {a: []}}, expect: {outcome: [ok, error]}}

  - id: eigen-schema-pairs
    kind: schema
    says: "`ix_eigen` returns the eigenvalues of a symmetric matrix, largest first, each with its unit eigenvector."
    general: [handler.eigen]
    exceptions: [eigen-small-entries]
    probes:
      - call: {op: handler.eigen, args: {matrix: [[1, 2, 0], [2, -3, 1], [0, 1, 5]]}}
        expect: {judged: agrees}

  - id: eigen-comment-repeated-values
    kind: comment
    says: "`symmetric_eigen` gives right eigenvectors when an eigenvalue is repeated."
    probes:
      - call: {op: eigen.symmetric_eigen, args: {matrix: [[2, 1, 1], [1, 2, 1], [1, 1, 2]]}}
        expect: {judged: agrees}

  - id: svd-schema-factors
    kind: schema
    says: >-
      `ix_svd` factors a matrix of any shape into U, singular values in descending order, and V. It
      counts the rank with a tolerance that is relative to their size.
    general: [handler.svd]
    exceptions: [svd-extreme-entries, svd-stops-early]
    probes:
      - {call: {op: handler.svd, args: {matrix: [[1, 2, 3], [4, 5, 6]]}}, expect: {judged: agrees}}
      - call: {op: handler.svd, args: {matrix: [[1.0e-11, 0], [0, 2.0e-11]]}}
        select: rank
        expect: {equals: 2}

  - id: svd-comment-any-matrix
    kind: comment
    says: "`svd` is certain to converge, whatever the real matrix."
    probes:
      - call: {op: svd.singular_values, args: {a: [[3.0e+80, 0], [4.0e+80, 5.0e+80]]}}
        select: singular_values
        expect: {close_to: [6.708203932e+80, 2.236067977e+80], within: 1.0e+72}

  - id: svd-comment-stop-ignores-scale
    kind: comment
    says: The test that ends the sweeps of `svd` does not depend on the scale of the matrix.
    probes:
      - measure: factors.rescaled_svd
        given: {a: [[1, 2, 3], [4, 5, 6], [7, 8, 10]], lowest: -13, highest: -13}
        select: values.0
        label: the relative change of the singular values when the unit becomes 1e-13
        expect: {between: [0, 1.0e-9]}

  - id: pca-contract-leading-components
    kind: contract
    says: "`PCA::transform` projects onto the components with the largest eigenvalues, in descending order and with either sign."
    probes:
      - measure: reductions.axes
        given: {data: [[1, 4], [2, 2], [3, 3], [4, 1]], n_components: 1}
        select: variances.0
        label: the variance of the component that was kept
        expect: {close_to: 3, within: 1e-6}

  - id: pca-schema-shares
    kind: schema
    says: "`ix_pca` reports each component's share of the total variance."
    probes: [*share]

  - id: pca-comment-shares
    kind: comment
    says: "`explained_variance_ratio` gives each component's share of the total variance."
    probes:
      - <<: *share
        call: {op: pca.fit, args: {data: *cross, n_components: 1, new_rows: [[1, 1]]}}

  - id: pca-schema-count
    kind: schema
    says: "`ix_pca` takes at least one component, and returns that many axes."
    probes:
      - {call: {op: handler.pca, args: {data: *cross, n_components: 0}}, expect: {outcome: error}}
      - {call: {op: handler.pca, args: {data: *cross, n_components: 2}}, expect: {judged: agrees}}

  - id: pca-guide-perpendicular
    kind: guide
    says: The second principal component is at right angles to the first.
    probes:
      - measure: reductions.axes
        given: {data: [[1, 2], [2, 4], [3, 6]], n_components: 2}
        select: product
        label: the product of the two axes
        expect: {close_to: 0, within: 1e-3}

  - id: lda-comment-ridge
    kind: comment
    says: A small addition keeps the scatter within the classes invertible when the classes share a direction in which nothing varies.
    probes:
      - call:
          op: lda.fit_transform
          args:
            x: [[1800, 5400, 7200], [5800, 5300, 11100], [100, 4800, 4900], [3300, 5600, 8900], [5500, 2000, 7500], [3300, 2300, 5600]]
            y: [0, 0, 0, 1, 1, 1]
            n_components: 1
        expect: {outcome: ok}

  - id: kernel-pca-comment-trait
    kind: comment
    says: A caller can add a kernel by implementing a trait named `Kernel`.
    probes:
      - fact: count
        given: {path: crates/ix-unsupervised/src/*.rs, pattern: \btrait Kernel\b}
        finds: The crate has no trait of that name.
        expect: {between: [1, null]}
