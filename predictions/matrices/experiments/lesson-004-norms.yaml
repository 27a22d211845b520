format: 1
experiment: 401
page: matrices-experiments
title: {en: "Lesson 4: norms and determinants"}
setup:
  en: >-
    Step 1 checks the triangle inequality on all triples of a 5 × 5 grid. We ask IX once for each
    difference of two points. Steps 2 to 4 give the Minkowski distance unusual orders. Step 5
    multiplies determinants, for 20 pairs of our own. The owners have published a run, which we had
    read.
predictions:
  - id: lesson-4-1-manhattan
    origin: lesson
    says: {en: "The largest excess for `manhattan`"}
    measure: factors.triangle_excess
    given: {op: distance.manhattan, more: {}}
    expect: {between: [null, 1.0e-12]}
  - id: lesson-4-1-euclidean
    origin: lesson
    says: {en: "The largest excess for `euclidean`"}
    measure: factors.triangle_excess
    given: {op: distance.euclidean, more: {}}
    expect: {between: [null, 1.0e-12]}
  - id: lesson-4-1-chebyshev
    origin: lesson
    says: {en: "The largest excess for `chebyshev`"}
    measure: factors.triangle_excess
    given: {op: distance.chebyshev, more: {}}
    expect: {between: [null, 1.0e-12]}
  - id: lesson-4-1-minkowski
    origin: lesson
    says: {en: "The same for `minkowski` of order 3"}
    measure: factors.triangle_excess
    given: {op: distance.minkowski, more: {p: 3}}
    expect: {between: [null, 1.0e-12]}
  - id: lesson-4-1-rounding
    origin: published
    says: {en: "The excess for `euclidean`, to the last digit"}
    measure: factors.triangle_excess
    given: {op: distance.euclidean, more: {}}
    expect: {rounds_to: "8.882e-16"}
  - id: lesson-4-2-half
    origin: lesson
    says: {en: "Order 1/2"}
    call: {op: distance.minkowski, args: {a: [0, 0], b: [1, 1], p: 0.5}}
    expect: {outcome: error}
  - id: lesson-4-3-same
    origin: lesson
    says: {en: "An infinite order, from a point to itself"}
    call: {op: distance.minkowski, args: {a: [0, 0], b: [0, 0], p: Infinity}}
    expect: {equals: 1}
  - id: lesson-4-3-apart
    origin: lesson
    says: {en: "An infinite order, from (0, 0) to (3, 4)"}
    call: {op: distance.minkowski, args: {a: [0, 0], b: [3, 4], p: Infinity}}
    expect: {equals: 1}
  - id: lesson-4-3-chebyshev-same
    origin: lesson
    says: {en: "`chebyshev` from a point to itself"}
    call: {op: distance.chebyshev, args: {a: [0, 0], b: [0, 0]}}
    expect: {equals: 0}
  - id: lesson-4-3-chebyshev
    origin: lesson
    says: {en: "`chebyshev` from (0, 0) to (3, 4)"}
    call: {op: distance.chebyshev, args: {a: [0, 0], b: [3, 4]}}
    expect: {equals: 4}
  - id: lesson-4-4-large
    origin: lesson
    says: {en: "Order 1,000, from (0, 0) to (3, 4)"}
    call: {op: distance.minkowski, args: {a: [0, 0], b: [3, 4], p: 1000}}
    expect: {equals: Infinity}
  - id: lesson-4-5-product
    origin: lesson
    says: {en: "det(A·B) less det(A)·det(B)"}
    measure: factors.product_rule_gaps
    given: {pairs: 20}
    expect: {close_to: 0, within: 0}
not_run:
  - step: Time `determinant` for orders 2 to 11, in step 5
    reason: The audit measures no timings.
