format: 1
experiment: 1401
page: matrices-experiments
title: {en: "Lesson 14: principal components"}
setup:
  en: >-
    The ten points are those of Lindsay Smith's tutorial on PCA. B is the four points (±2, 0) and
    (0, ±1), which steps 3 and 4 multiply by powers of two. Step 5 takes the points (±1, 0) and (0,
    ±r). Angles are in degrees.
models:
  ten: &ten [[2.5, 2.4], [0.5, 0.7], [2.2, 2.9], [1.9, 2.2], [3.1, 3.0], [2.3, 2.7], [2.0, 1.6], [1.0, 1.1], [1.5, 1.6], [1.1, 0.9]]
  cross: &cross [[2, 0], [-2, 0], [0, 1], [0, -1]]
  tested: &tested [[1, 0.5, 0.2], [2, 1.1, 0.3], [3, 1.4, 0.8], [4, 2.1, 1], [5, 2.5, 1.5], [1.5, 0.8, 0.1], [3.5, 1.8, 0.9]]
predictions:
  - id: lesson-14-1-one
    origin: lesson
    says: {en: "The share of one component of the ten points"}
    call: {op: handler.pca, args: {data: *ten, n_components: 1}}
    select: "explained_variance_ratio"
    expect: {equals: [1]}
  - id: lesson-14-1-two
    origin: lesson
    says: {en: "The shares of two"}
    call: {op: handler.pca, args: {data: *ten, n_components: 2}}
    select: "explained_variance_ratio"
    expect: {rounds_to: ["0.9632", "0.0368"]}
  - id: lesson-14-1-even
    origin: lesson
    says: {en: "The share of one component of (±1, 0) and (0, ±1)"}
    call: {op: handler.pca, args: {data: [[1, 0], [-1, 0], [0, 1], [0, -1]], n_components: 1}}
    select: "explained_variance_ratio"
    expect: {equals: [1]}
  - id: lesson-14-2-first
    origin: lesson
    says: {en: "The angle between the first axis and the SVD's"}
    measure: reductions.against_svd
    given: {data: *ten}
    select: "angles.0"
    expect: {between: [0, 1.0e-6]}
  - id: lesson-14-2-second
    origin: lesson
    says: {en: "The same for the second axis"}
    measure: reductions.against_svd
    given: {data: *ten}
    select: "angles.1"
    expect: {between: [0, 1.0e-5]}
  - id: lesson-14-2-variances
    origin: lesson
    says: {en: "The variances, less the SVD's"}
    measure: reductions.against_svd
    given: {data: *ten}
    select: "variances"
    expect: {close_to: 0, within: 1e-12}
  - id: lesson-14-3-plain
    origin: lesson
    says: {en: "The error in B's first axis"}
    measure: reductions.axes
    given: {data: *cross, n_components: 2, exponent: 0}
    select: "angle"
    expect: {between: [0, 2.0e-5]}
  - id: lesson-14-3-16-angle
    origin: lesson
    says: {en: "The same at 2^-16"}
    measure: reductions.axes
    given: {data: *cross, n_components: 2, exponent: -16}
    select: "angle"
    expect: {rounds_to: "0.9"}
  - id: lesson-14-3-16-variances
    origin: lesson
    says: {en: "The variances at 2^-16, in B's units"}
    measure: reductions.axes
    given: {data: *cross, n_components: 2, exponent: -16}
    select: "variances"
    expect: {rounds_to: ["2.66", "0.30"]}
  - id: lesson-14-3-17-axes
    origin: lesson
    says: {en: "Both axes at 2^-17"}
    measure: reductions.axes
    given: {data: *cross, n_components: 2, exponent: -17}
    select: "axes"
    expect: {close_to: [[0.9701425, 0.2425356], [0.9701425, 0.2425356]], within: 1e-6}
  - id: lesson-14-3-20-axes
    origin: lesson
    says: {en: "Both axes at 2^-20"}
    measure: reductions.axes
    given: {data: *cross, n_components: 2, exponent: -20}
    select: "axes"
    expect: {close_to: [[0.9701425, 0.2425356], [0.9701425, 0.2425356]], within: 1e-6}
  - id: lesson-14-3-17-variances
    origin: lesson
    says: {en: "The variances at 2^-17"}
    measure: reductions.axes
    given: {data: *cross, n_components: 2, exponent: -17}
    select: "variances"
    expect: {close_to: [5/3, 15/34], within: 1e-9}
  - id: lesson-14-3-25
    origin: lesson
    says: {en: "The shares at 2^-25"}
    measure: reductions.axes
    given: {data: *cross, n_components: 2, exponent: -25}
    select: "shares"
    expect: {equals: [1, 0]}
  - id: lesson-14-3-26
    origin: lesson
    says: {en: "The shares at 2^-26"}
    measure: reductions.axes
    given: {data: *cross, n_components: 2, exponent: -26}
    select: "shares"
    expect: {equals: [0, 0]}
  - id: lesson-14-4-tested
    origin: lesson
    says: {en: "The product of the two axes, for the data of IX's test"}
    measure: reductions.axes
    given: {data: *tested, n_components: 2}
    select: "product"
    expect: {rounds_to: "-1.9e-8"}
  - id: lesson-14-4-0
    origin: lesson
    says: {en: "The same for B times 2^0"}
    measure: reductions.axes
    given: {data: *cross, n_components: 2, exponent: 0}
    select: "product"
    expect: {rounds_to: "-7.2e-7"}
  - id: lesson-14-4-4
    origin: lesson
    says: {en: "The same for B times 2^-4"}
    measure: reductions.axes
    given: {data: *cross, n_components: 2, exponent: -4}
    select: "product"
    expect: {rounds_to: "-1.1e-5"}
  - id: lesson-14-4-10
    origin: lesson
    says: {en: "The same for B times 2^-10"}
    measure: reductions.axes
    given: {data: *cross, n_components: 2, exponent: -10}
    select: "product"
    expect: {rounds_to: "-7.3e-4"}
  - id: lesson-14-5-far
    origin: lesson
    says: {en: "The error in the first axis for r = 0.9"}
    measure: reductions.axes
    given: {data: [[1, 0], [-1, 0], [0, 0.9], [0, -0.9]], n_components: 2}
    select: "angle"
    expect: {between: [0, 0.002]}
  - id: lesson-14-5-near
    origin: lesson
    says: {en: "The same for r = 0.99"}
    measure: reductions.axes
    given: {data: [[1, 0], [-1, 0], [0, 0.99], [0, -0.99]], n_components: 2}
    select: "angle"
    expect: {rounds_to: "0.024"}
  - id: lesson-14-5-nearest
    origin: lesson
    says: {en: "The same for r = 0.999"}
    measure: reductions.axes
    given: {data: [[1, 0], [-1, 0], [0, 0.999], [0, -0.999]], n_components: 2}
    select: "angle"
    expect: {rounds_to: "7.7"}
  - id: lesson-14-6-fit
    origin: lesson
    says: {en: "The shares when three components are asked of two columns"}
    call: {op: pca.fit, args: {data: *ten, n_components: 3, new_rows: [[1, 1]]}}
    select: "explained_variance_ratio"
    expect: {rounds_to: ["0.9632", "0.0368"]}
  - id: lesson-14-6-load
    origin: lesson
    says: {en: "Loading that model"}
    call: {op: pca.load_state, args: {data: *ten, n_components: 3, new_rows: [[1, 1]]}}
    expect: {outcome: panic}
