format: 1
experiment: 1501
page: matrices-experiments
title: {en: "Lesson 15: classical MDS"}
setup:
  en: >-
    Classical MDS places points so that they have given distances. Steps 1 to 3 give it distances
    that points can have, and step 4 those along a ring of four and a star, which no points have.
    Step 5 gives it invalid ones, and step 6 a tiny square. In step 2 we call the library's two
    functions in place of the SQL function.
models:
  ten: &ten [[2.5, 2.4], [0.5, 0.7], [2.2, 2.9], [1.9, 2.2], [3.1, 3.0], [2.3, 2.7], [2.0, 1.6], [1.0, 1.1], [1.5, 1.6], [1.1, 0.9]]
  square: &square [[0, 0], [1, 0], [1, 1], [0, 1]]
  ring: &ring [[0, 1, 2, 1], [1, 0, 1, 2], [2, 1, 0, 1], [1, 2, 1, 0]]
  star: &star [[0, 1, 1, 1], [1, 0, 2, 2], [1, 2, 0, 2], [1, 2, 2, 0]]
  hexagon: &hexagon [[0, 1, 2, 3, 2, 1], [1, 0, 1, 2, 3, 2], [2, 1, 0, 1, 2, 3], [3, 2, 1, 0, 1, 2], [2, 3, 2, 1, 0, 1], [1, 2, 3, 2, 1, 0]]
predictions:
  - id: lesson-15-1-line
    origin: lesson
    says: {en: "The points 0, 1 and 3, up to their sign"}
    measure: reductions.embedding
    given: {distances: [[0, 1, 3], [1, 0, 2], [3, 2, 0]], k: 1}
    select: "coordinates"
    expect: {close_to: [[4/3], [1/3], [-5/3]], within: 1e-12}
  - id: lesson-15-1-cross
    origin: lesson
    says: {en: "The points (±2, 0) and (0, ±1)"}
    measure: reductions.embedding
    given: {points: [[2, 0], [-2, 0], [0, 1], [0, -1]], k: 2}
    select: "coordinates"
    expect: {close_to: [[2, 0], [-2, 0], [0, 1], [0, -1]], within: 1e-12}
  - id: lesson-15-2-pca
    origin: lesson
    says: {en: "The largest difference from the PCA scores of ten points"}
    measure: reductions.against_svd
    given: {data: *ten}
    select: "embedding"
    expect: {between: [0, 1.0e-12]}
  - id: lesson-15-3-square
    origin: lesson
    says: {en: "The mean error of the unit square's distances"}
    measure: reductions.embedding
    given: {points: *square, k: 2, exponent: 0}
    select: "mean_error"
    expect: {between: [0, 1.0e-15]}
  - id: lesson-15-4-ring-values
    origin: lesson
    says: {en: "The eigenvalues for the ring"}
    measure: reductions.centred_eigenvalues
    given: {distances: *ring}
    expect: {close_to: [2, 2, 0, -1], within: 1e-12}
  - id: lesson-15-4-star-values
    origin: lesson
    says: {en: "The eigenvalues for the star"}
    measure: reductions.centred_eigenvalues
    given: {distances: *star}
    expect: {close_to: [2, 2, 0, -1/4], within: 1e-12}
  - id: lesson-15-4-ring-2
    origin: lesson
    says: {en: "The ring's distances in 2 dimensions"}
    measure: reductions.embedding
    given: {distances: *ring, k: 2}
    select: "distances"
    expect: {rounds_to: ["1.414", "2.000", "1.414", "1.414", "2.000", "1.414"]}
  - id: lesson-15-4-ring-2-error
    origin: lesson
    says: {en: "Their mean error"}
    measure: reductions.embedding
    given: {distances: *ring, k: 2}
    select: "mean_error"
    expect: {rounds_to: "0.276"}
  - id: lesson-15-4-star-2
    origin: lesson
    says: {en: "The star's distances in 2 dimensions"}
    measure: reductions.embedding
    given: {distances: *star, k: 2}
    select: "distances"
    expect: {rounds_to: ["1.155", "1.155", "1.155", "2.000", "2.000", "2.000"]}
  - id: lesson-15-4-star-2-error
    origin: lesson
    says: {en: "Their mean error"}
    measure: reductions.embedding
    given: {distances: *star, k: 2}
    select: "mean_error"
    expect: {rounds_to: "0.077"}
  - id: lesson-15-4-ring-3
    origin: lesson
    says: {en: "The ring's distances in 3 dimensions"}
    measure: reductions.embedding
    given: {distances: *ring, k: 3}
    select: "distances"
    expect: {rounds_to: ["1.414", "2.000", "1.414", "1.414", "2.000", "1.414"]}
  - id: lesson-15-4-ring-3-error
    origin: lesson
    says: {en: "Their mean error"}
    measure: reductions.embedding
    given: {distances: *ring, k: 3}
    select: "mean_error"
    expect: {rounds_to: "0.276"}
  - id: lesson-15-4-star-3
    origin: lesson
    says: {en: "The star's distances in 3 dimensions"}
    measure: reductions.embedding
    given: {distances: *star, k: 3}
    select: "distances"
    expect: {rounds_to: ["1.155", "1.155", "1.155", "2.000", "2.000", "2.000"]}
  - id: lesson-15-4-star-3-error
    origin: lesson
    says: {en: "Their mean error"}
    measure: reductions.embedding
    given: {distances: *star, k: 3}
    select: "mean_error"
    expect: {rounds_to: "0.077"}
  - id: lesson-15-4-hexagon
    origin: lesson
    says: {en: "The fifth column for a ring of six"}
    call: {op: mds.classical_mds, args: {distances: *hexagon, k: 5}}
    select: "*.4"
    expect: {close_to: 0, within: 0}
  - id: lesson-15-5-negative
    origin: lesson
    says: {en: "Two points at the distance −1"}
    measure: reductions.embedding
    given: {distances: [[0, -1], [-1, 0]], k: 1}
    select: "coordinates"
    expect: {close_to: [[0.5], [-0.5]], within: 1e-12}
  - id: lesson-15-5-positive
    origin: lesson
    says: {en: "Two points at the distance 1"}
    measure: reductions.embedding
    given: {distances: [[0, 1], [1, 0]], k: 1}
    select: "coordinates"
    expect: {close_to: [[0.5], [-0.5]], within: 1e-12}
  - id: lesson-15-5-uneven
    origin: lesson
    says: {en: "Two points at 0 one way and 2 the other"}
    measure: reductions.embedding
    given: {distances: [[0, 0], [2, 0]], k: 1}
    select: "coordinates"
    expect: {close_to: [[0.5], [-0.5]], within: 1e-12}
  - id: lesson-15-6-19
    origin: lesson
    says: {en: "The mean error for a square of side 2^-19, in sides"}
    measure: reductions.embedding
    given: {points: *square, k: 2, exponent: -19}
    select: "mean_error"
    expect: {between: [0, 1.0e-12]}
  - id: lesson-15-6-20
    origin: lesson
    says: {en: "The same for the side 2^-20"}
    measure: reductions.embedding
    given: {points: *square, k: 2, exponent: -20}
    select: "mean_error"
    expect: {rounds_to: "0.5"}
  - id: lesson-15-6-20-origin
    origin: lesson
    says: {en: "Its corners that are at the origin"}
    measure: reductions.embedding
    given: {points: *square, k: 2, exponent: -20}
    select: "at_the_origin"
    expect: {equals: 2}
  - id: lesson-15-6-21
    origin: lesson
    says: {en: "The same for the side 2^-21"}
    measure: reductions.embedding
    given: {points: *square, k: 2, exponent: -21}
    select: "mean_error"
    expect: {rounds_to: "0.5"}
  - id: lesson-15-6-21-origin
    origin: lesson
    says: {en: "Its corners that are at the origin"}
    measure: reductions.embedding
    given: {points: *square, k: 2, exponent: -21}
    select: "at_the_origin"
    expect: {equals: 2}
not_run:
  - step: Call `ix_mds_project`, in steps 2 and 6
    reason: It is a function of DuckDB, which the audit does not build.
