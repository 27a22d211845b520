format: 1
experiment: 1301
page: matrices-experiments
title: {en: "Lesson 13: distances and kernels"}
setup:
  en: >-
    Steps 1 and 6 take the eigenvalues of Gram matrices, which hold a kernel's value for each pair
    of points. Step 2 shrinks a matrix T that has a negative eigenvalue. Steps 3 to 5 try distances
    on matrices that are no covariance, on equal or nearly equal points, and on NaN.
models:
  points: &points [[0, 0], [1, 0], [0, 1], [1, 1], [2, 1]]
predictions:
  - id: lesson-13-1-linear
    origin: lesson
    says: {en: "The third eigenvalue for the linear kernel"}
    measure: factors.kernel_eigenvalues
    given: {points: *points, kernel: linear, parameters: [0]}
    select: "0.2"
    expect: {close_to: 0, within: 1e-12}
  - id: lesson-13-1-linear-last
    origin: lesson
    says: {en: "The fifth"}
    measure: factors.kernel_eigenvalues
    given: {points: *points, kernel: linear, parameters: [0]}
    select: "0.4"
    expect: {close_to: 0, within: 1e-12}
  - id: lesson-13-1-rbf
    origin: lesson
    says: {en: "The smallest for the RBF kernel, with γ = 0.5 and −0.5"}
    measure: factors.kernel_eigenvalues
    given: {points: *points, kernel: rbf, parameters: [0.5, -0.5]}
    select: "*.4"
    expect: {rounds_to: ["0.133", "-12.6"]}
  - id: lesson-13-1-quadratic
    origin: lesson
    says: {en: "The smallest for the quadratic kernel, with c = 1 and −1"}
    measure: factors.kernel_eigenvalues
    given: {points: *points, kernel: quadratic, parameters: [1, -1]}
    select: "*.4"
    expect: {rounds_to: ["0.298", "-1.08"]}
  - id: lesson-13-2-plain
    origin: lesson
    says: {en: "The smallest eigenvalue of T"}
    call: {op: eigen.symmetric_eigen, args: {matrix: [[1, 1, 0], [1, 1, 1], [0, 1, 1]]}}
    select: "eigenvalues.2"
    expect: {close_to: -0.414213562373095, within: 1e-12}
  - id: lesson-13-2-diagonal
    origin: lesson
    says: {en: "The eigenvalues of 1e-13 times T"}
    call: {op: eigen.symmetric_eigen, args: {matrix: [[1.0e-13, 1.0e-13, 0], [1.0e-13, 1.0e-13, 1.0e-13], [0, 1.0e-13, 1.0e-13]]}}
    select: "eigenvalues"
    expect: {equals: [1.0e-13, 1.0e-13, 1.0e-13]}
  - id: lesson-13-2-one-sweep
    origin: lesson
    says: {en: "The smallest of 8e-13 times T"}
    call: {op: eigen.symmetric_eigen, args: {matrix: [[8.0e-13, 8.0e-13, 0], [8.0e-13, 8.0e-13, 8.0e-13], [0, 8.0e-13, 8.0e-13]]}}
    select: "eigenvalues.2"
    expect: {rounds_to: "-2.9e-13"}
  - id: lesson-13-3-null
    origin: lesson
    says: {en: "The Mahalanobis length of (1, 1) under diag(1, −1)"}
    call: {op: geometric_space.mahalanobis, args: {a: [1, 1], b: [0, 0], inv_cov: [[1, 0], [0, -1]]}}
    expect: {equals: 0}
  - id: lesson-13-3-negative
    origin: lesson
    says: {en: "The same of (0, 1)"}
    call: {op: geometric_space.mahalanobis, args: {a: [0, 1], b: [0, 0], inv_cov: [[1, 0], [0, -1]]}}
    expect: {equals: 0}
  - id: lesson-13-3-uneven
    origin: lesson
    says: {en: "That of (1, −1) under a matrix that is not symmetric"}
    call: {op: geometric_space.mahalanobis, args: {a: [1, -1], b: [0, 0], inv_cov: [[1, 2], [0, 1]]}}
    expect: {equals: 0}
  - id: lesson-13-4-three
    origin: lesson
    says: {en: "The cosine distance from (1, 1, 1) to itself"}
    call: {op: handler.distance, args: {a: [1, 1, 1], b: [1, 1, 1], metric: cosine}}
    select: "distance"
    expect: {equals: -2.220446049250313e-16}
  - id: lesson-13-4-two
    origin: lesson
    says: {en: "The same for (1, 1)"}
    call: {op: handler.distance, args: {a: [1, 1], b: [1, 1], metric: cosine}}
    select: "distance"
    expect: {equals: 2.220446049250313e-16}
  - id: lesson-13-4-zero
    origin: lesson
    says: {en: "The same for (0, 0)"}
    call: {op: handler.distance, args: {a: [0, 0], b: [0, 0], metric: cosine}}
    select: "distance"
    expect: {equals: 1}
  - id: lesson-13-5-hamming-first
    origin: lesson
    says: {en: "The Hamming distance from 0 to 6e-13"}
    call: {op: geometric_space.hamming, args: {a: [0], b: [6.0e-13]}}
    expect: {equals: 0}
  - id: lesson-13-5-hamming-second
    origin: lesson
    says: {en: "The Hamming distance from 6e-13 to 1.2e-12"}
    call: {op: geometric_space.hamming, args: {a: [6.0e-13], b: [1.2e-12]}}
    expect: {equals: 0}
  - id: lesson-13-5-hamming-both
    origin: lesson
    says: {en: "The Hamming distance from 0 to 1.2e-12"}
    call: {op: geometric_space.hamming, args: {a: [0], b: [1.2e-12]}}
    expect: {equals: 1}
  - id: lesson-13-5-chebyshev
    origin: lesson
    says: {en: "`chebyshev` from (NaN, 0) to (0, 0)"}
    call: {op: distance.chebyshev, args: {a: [NaN, 0], b: [0, 0]}}
    expect: {equals: 0}
  - id: lesson-13-6-bandwidth
    origin: lesson
    says: {en: "The smallest eigenvalue for γ = 1, 0.1, 0.01 and 0.001"}
    measure: factors.kernel_eigenvalues
    given: {points: [[0], [1], [2]], kernel: rbf, parameters: [1, 0.1, 0.01, 0.001]}
    select: "*.2"
    expect: {rounds_to: ["0.489", "0.0124", "1.3e-4", "1.3e-6"]}
