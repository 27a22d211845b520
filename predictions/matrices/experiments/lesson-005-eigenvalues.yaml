format: 1
experiment: 501
page: matrices-experiments
title: {en: "Lesson 5: symmetric eigenproblems"}
setup:
  en: >-
    Steps 1 and 2 check eigenvectors by what does not depend on their choice. Step 3 passes a matrix
    that is not symmetric. Step 4 fits PCA to six points whose main axis is (1, −1). The owners have
    published a run, which we had read; it did not call the tool.
models:
  pair: &pair [[5, 2], [2, 2]]
  tested: &tested [[4, 1, 2], [1, 3, 0.5], [2, 0.5, 5]]
  three: &three [[2, 1, 1], [1, 2, 1], [1, 1, 2]]
  four: &four [[2, 1, 1, 1], [1, 2, 1, 1], [1, 1, 2, 1], [1, 1, 1, 2]]
  six: &six [[1, -1], [-1, 1], [1, 0], [-1, 0], [0, 1], [0, -1]]
predictions:
  - id: lesson-5-1-residuals
    origin: lesson
    says: {en: "The largest residual for each of four matrices"}
    measure: factors.eigen_residuals
    given: {matrices: [*pair, *tested, *three, *four]}
    expect: {between: [0, 1.0e-9]}
  - id: lesson-5-1-pair
    origin: lesson
    says: {en: "The eigenvalues of the first"}
    call: {op: eigen.symmetric_eigen, args: {matrix: *pair}}
    select: "eigenvalues"
    expect: {close_to: [6, 1], within: 1e-9}
  - id: lesson-5-1-tested
    origin: published
    says: {en: "Those of the second"}
    call: {op: eigen.symmetric_eigen, args: {matrix: *tested}}
    select: "eigenvalues"
    expect: {rounds_to: ["6.831254430698", "3.072223952005", "2.096521617297"]}
  - id: lesson-5-1-three
    origin: lesson
    says: {en: "Those of the third"}
    call: {op: eigen.symmetric_eigen, args: {matrix: *three}}
    select: "eigenvalues"
    expect: {close_to: [4, 1, 1], within: 1e-9}
  - id: lesson-5-1-four
    origin: lesson
    says: {en: "Those of the fourth"}
    call: {op: eigen.symmetric_eigen, args: {matrix: *four}}
    select: "eigenvalues"
    expect: {close_to: [5, 1, 1, 1], within: 1e-9}
  - id: lesson-5-2-projector
    origin: lesson
    says: {en: "The projector for the repeated eigenvalue"}
    measure: factors.projector
    given: {matrix: *three, columns: [1, 2]}
    expect: {close_to: [[2/3, -1/3, -1/3], [-1/3, 2/3, -1/3], [-1/3, -1/3, 2/3]], within: 1e-9}
  - id: lesson-5-3-library
    origin: lesson
    says: {en: "The library on a matrix that is not symmetric"}
    call: {op: eigen.symmetric_eigen, args: {matrix: [[1, 2], [3, 4]]}}
    select: "eigenvalues"
    expect: {equals: [5, 0]}
  - id: lesson-5-3-tool
    origin: lesson
    says: {en: "The tool on the same matrix"}
    call: {op: handler.eigen, args: {matrix: [[1, 2], [3, 4]]}}
    expect: {outcome: error}
  - id: lesson-5-4-axes
    origin: lesson
    says: {en: "Every entry of both axes"}
    measure: reductions.axes
    given: {data: *six, n_components: 2}
    select: "axes"
    expect: {rounds_to: "0.707106781187"}
  - id: lesson-5-4-variances
    origin: lesson
    says: {en: "Their variances"}
    measure: reductions.axes
    given: {data: *six, n_components: 2}
    select: "variances"
    expect: {close_to: [0.4, 0], within: 1e-9}
  - id: lesson-5-4-shares
    origin: lesson
    says: {en: "Their shares"}
    measure: reductions.axes
    given: {data: *six, n_components: 2}
    select: "shares"
    expect: {close_to: [1, 0], within: 1e-9}
  - id: lesson-5-4-solver
    origin: lesson
    says: {en: "The eigenvalues of the covariance matrix"}
    call: {op: eigen.symmetric_eigen, args: {matrix: [[0.8, -0.4], [-0.4, 0.8]]}}
    select: "eigenvalues"
    expect: {close_to: [1.2, 0.4], within: 1e-9}
  - id: lesson-5-small
    origin: published
    says: {en: "The eigenvalues of the first matrix times 1e-13"}
    call: {op: eigen.symmetric_eigen, args: {matrix: [[5.0e-13, 2.0e-13], [2.0e-13, 2.0e-13]]}}
    select: "eigenvalues"
    expect: {equals: [5.0e-13, 2.0e-13]}
