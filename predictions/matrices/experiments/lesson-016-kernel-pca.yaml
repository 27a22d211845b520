format: 1
experiment: 1601
page: matrices-experiments
title: {en: "Lesson 16: kernel PCA"}
setup:
  en: >-
    Steps 2 and 3 put four points on each of two rings, and look for the radial component, which
    tells the rings apart. The sweep is ten values of the RBF kernel's γ, from 0.001 to 10. Step 4
    takes eight evenly spaced points, which have no clusters. Step 5 takes the points (±1, 0) and
    (0, ±ε).
models:
  sweep: &sweep [0.001, 0.01, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10]
  square: &square [[1, 0], [-1, 0], [0, 1], [0, -1]]
  above: &above [[1, 0], [-1, 0], [0, 1.0e-6], [0, -1.0e-6]]
  below: &below [[1, 0], [-1, 0], [0, 5.0e-7], [0, -5.0e-7]]
predictions:
  - id: lesson-16-1-scores
    origin: lesson
    says: {en: "The scores of the points 0, 1 and 3, up to their sign"}
    measure: reductions.linear_kernel
    given: {x: [[0], [1], [3]], n_components: 1, new_rows: [[2]]}
    select: "scores"
    expect: {close_to: [[4/3], [1/3], [-5/3]], within: 1e-12}
  - id: lesson-16-1-new
    origin: lesson
    says: {en: "The score of the point 2, with the same sign"}
    measure: reductions.linear_kernel
    given: {x: [[0], [1], [3]], n_components: 1, new_rows: [[2]]}
    select: "new_scores"
    expect: {close_to: [[-2/3]], within: 1e-12}
  - id: lesson-16-2-place
    origin: lesson
    says: {en: "The place of the radial component over the sweep, for the radii 1 and 2"}
    measure: reductions.rings
    given: {radii: [1, 2], gammas: *sweep}
    select: "*.place"
    expect: {close_to: 4, within: 0}
  - id: lesson-16-2-values
    origin: lesson
    says: {en: "The eigenvalues at γ = 0.5"}
    measure: reductions.rings
    given: {radii: [1, 2], gammas: [0.5]}
    select: "0.lambdas"
    expect: {rounds_to: ["1.531", "1.531", "1.216", "0.672", "0.333", "0.333", "0.148"]}
  - id: lesson-16-2-means
    origin: lesson
    says: {en: "The radial component's mean on each ring"}
    measure: reductions.rings
    given: {radii: [1, 2], gammas: [0.5]}
    select: "0.ring_means"
    expect: {rounds_to: ["0.290", "-0.290"]}
  - id: lesson-16-2-radii
    origin: lesson
    says: {en: "The rings' radii in the first two components"}
    measure: reductions.rings
    given: {radii: [1, 2], gammas: [0.5]}
    select: "0.radii"
    expect: {rounds_to: ["0.583", "0.653"]}
  - id: lesson-16-3-place
    origin: lesson
    says: {en: "The place for the radii 0.3 and 1, with γ = 1.5, 1.6 and 50 added"}
    measure: reductions.rings
    given: {radii: [0.3, 1], gammas: [0.001, 0.01, 0.05, 0.1, 0.2, 0.5, 1, 1.5, 1.6, 2, 5, 10, 50]}
    select: "*.place"
    expect: {equals: [4, 4, 4, 4, 4, 4, 3, 3, 1, 1, 1, 1, 1]}
  - id: lesson-16-3-lead
    origin: lesson
    says: {en: "The lead of its eigenvalue at γ = 5 and 50"}
    measure: reductions.rings
    given: {radii: [0.3, 1], gammas: [5, 50]}
    select: "*.lead"
    expect: {rounds_to: ["0.357", "1.2e-4"]}
  - id: lesson-16-4-monotone
    origin: lesson
    says: {en: "Whether the line's first component is monotone, over the sweep"}
    measure: reductions.line
    given: {gammas: *sweep}
    select: "*.is_monotone"
    expect: {equals: [true, true, true, false, false, false, false, false, false, false]}
  - id: lesson-16-4-folded
    origin: lesson
    says: {en: "The ends that fold back"}
    measure: reductions.line
    given: {gammas: *sweep}
    select: "*.folded_ends"
    expect: {equals: [0, 0, 0, 2, 2, 2, 2, 2, 2, 2]}
  - id: lesson-16-4-where
    origin: lesson
    says: {en: "The point after which the gap is widest"}
    measure: reductions.line
    given: {gammas: *sweep}
    select: "*.widest_after"
    expect: {close_to: 3, within: 0}
  - id: lesson-16-4-gap
    origin: lesson
    says: {en: "That gap's share of the range at γ = 0.001, 2, 5 and 10"}
    measure: reductions.line
    given: {gammas: [0.001, 2, 5, 10]}
    select: "*.widest"
    expect: {rounds_to: ["0.145", "0.347", "0.347", "0.347"]}
  - id: lesson-16-4-square-line
    origin: lesson
    says: {en: "The first component's mean square at γ = 0.5"}
    measure: reductions.line
    given: {gammas: [0.5]}
    select: "0.mean_square"
    expect: {rounds_to: "0.250"}
  - id: lesson-16-4-square-rings
    origin: lesson
    says: {en: "The same for the rings"}
    measure: reductions.rings
    given: {radii: [1, 2], gammas: [0.5]}
    select: "0.mean_square"
    expect: {rounds_to: "0.191"}
  - id: lesson-16-5-above-scores
    origin: lesson
    says: {en: "The scores from `fit_transform` for ε = 1e-6"}
    measure: reductions.linear_kernel
    given: {x: *above, n_components: 2, new_rows: *above}
    select: "scores"
    expect: {close_to: *above, within: 5.0e-16}
  - id: lesson-16-5-above-new-scores
    origin: lesson
    says: {en: "The scores from `transform` for ε = 1e-6"}
    measure: reductions.linear_kernel
    given: {x: *above, n_components: 2, new_rows: *above}
    select: "new_scores"
    expect: {close_to: *above, within: 5.0e-16}
  - id: lesson-16-5-below-scores
    origin: lesson
    says: {en: "The third row's second score from `fit_transform` for ε = 5e-7"}
    measure: reductions.linear_kernel
    given: {x: *below, n_components: 2, new_rows: *below}
    select: "scores.2.1"
    expect: {rounds_to: "5.00e-7"}
  - id: lesson-16-5-below-new-scores
    origin: lesson
    says: {en: "The same from `transform`"}
    measure: reductions.linear_kernel
    given: {x: *below, n_components: 2, new_rows: *below}
    select: "new_scores.2.1"
    expect: {rounds_to: "3.54e-13"}
  - id: lesson-16-6-scores
    origin: lesson
    says: {en: "The scores for the degree 1.5"}
    call: {op: kernel_pca.fit_transform, args: {x: *square, n_components: 2, kernel: polynomial, gamma: 1, degree: 1.5, coef0: 0, new_rows: [[1, 0]]}}
    select: "scores"
    expect: {equals: [[NaN, NaN], [NaN, NaN], [NaN, NaN], [NaN, NaN]]}
  - id: lesson-16-6-values
    origin: lesson
    says: {en: "The eigenvalues for that degree"}
    call: {op: kernel_pca.fit_transform, args: {x: *square, n_components: 2, kernel: polynomial, gamma: 1, degree: 1.5, coef0: 0, new_rows: [[1, 0]]}}
    select: "lambdas"
    expect: {equals: [0, 0]}
