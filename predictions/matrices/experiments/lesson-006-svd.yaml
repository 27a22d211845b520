format: 1
experiment: 601
page: matrices-experiments
title: {en: "Lesson 6: the singular value decomposition"}
setup:
  en: >-
    A is a 3 × 2 matrix and M a 3 × 3 one, both from IX's tests. Step 1 truncates them, and step 2
    multiplies them by powers of ten. Step 4 explains IX's answers for the Hilbert matrices by its
    number of sweeps. Step 5 compares cuts for the rank. The owners have published a run, which we
    had read.
models:
  a: &a [[1, 2], [3, 4], [5, 6]]
  m: &m [[1, 2, 3], [4, 5, 6], [7, 8, 10]]
  tiny: &tiny [[1.0e-12, 0, 0], [0, 1.0e-12, 0], [0, 0, 1.0e-12]]
predictions:
  - id: lesson-6-1-a
    origin: lesson
    says: {en: "The error of each truncation of A, less the size of what was dropped"}
    measure: factors.truncations
    given: {a: *a}
    select: "gaps"
    expect: {close_to: 0, within: 9.5e-9}
  - id: lesson-6-1-m
    origin: lesson
    says: {en: "The same for M"}
    measure: factors.truncations
    given: {a: *m}
    select: "gaps"
    expect: {close_to: 0, within: 1.7e-8}
  - id: lesson-6-1-m-errors
    origin: published
    says: {en: "The errors for M"}
    measure: factors.truncations
    given: {a: *m}
    select: "errors"
    expect: {rounds_to: ["17.43560", "0.8970306", "0.1968665", "0.0000000"]}
  - id: lesson-6-2-a-values
    origin: lesson
    says: {en: "The error of A's singular values, from 1e-14 to 1e12"}
    measure: factors.rescaled_svd
    given: {a: *a, lowest: -14, highest: 12}
    select: "values"
    expect: {between: [0, 1.0e-12]}
  - id: lesson-6-2-a-product
    origin: lesson
    says: {en: "The error of U·S·Vᵀ for A, from 1e-11 up"}
    measure: factors.rescaled_svd
    given: {a: *a, lowest: -11, highest: 12}
    select: "product"
    expect: {between: [0, 1.0e-12]}
  - id: lesson-6-2-a-small
    origin: lesson
    says: {en: "The same at 1e-14, 1e-13 and 1e-12"}
    measure: factors.rescaled_svd
    given: {a: *a, lowest: -14, highest: -12}
    select: "product"
    expect: {rounds_to: ["1.000000", "1.000000", "0.054"]}
  - id: lesson-6-2-m-values
    origin: lesson
    says: {en: "The error of M's singular values, from 1e-10 up"}
    measure: factors.rescaled_svd
    given: {a: *m, lowest: -10, highest: 12}
    select: "values"
    expect: {between: [0, 1.0e-12]}
  - id: lesson-6-2-m-small
    origin: lesson
    says: {en: "The same at 1e-14 and 1e-13"}
    measure: factors.rescaled_svd
    given: {a: *m, lowest: -14, highest: -13}
    select: "values"
    expect: {between: [1, null]}
  - id: lesson-6-2-m-digits
    origin: published
    says: {en: "The same from 1e-14 to 1e-11"}
    measure: factors.rescaled_svd
    given: {a: *m, lowest: -14, highest: -11}
    select: "values"
    expect: {rounds_to: ["1.956", "1.956", "3.430e-9", "3.430e-9"]}
  - id: lesson-6-4-plain
    origin: lesson
    says: {en: "The orders for which the predicted number of sweeps gives other bits"}
    measure: hilbert.differing_orders
    given: {exponent: 0, sweeps: [2, 4, 4, 4, 4, 5, 5, 5, 5, 5, 5, 5, 5, 6, 6]}
    expect: {equals: []}
  - id: lesson-6-4-small
    origin: lesson
    says: {en: "The same after multiplying by 2^-20"}
    measure: hilbert.differing_orders
    given: {exponent: -20, sweeps: [2, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4]}
    expect: {equals: []}
  - id: lesson-6-5-tool
    origin: lesson
    says: {en: "The tool's rank of a matrix with proportional rows"}
    call: {op: handler.svd, args: {matrix: [[1, 2], [2, 4]]}}
    select: "rank"
    expect: {equals: 1}
  - id: lesson-6-5-absolute
    origin: lesson
    says: {en: "The rank of 1e-12 times the identity, cut at 1e-10"}
    call: {op: svd.pseudo_inverse, args: {a: *tiny, tol: 1.0e-10}}
    select: "rank"
    expect: {equals: 0}
  - id: lesson-6-5-relative
    origin: lesson
    says: {en: "The same with a relative cut"}
    call: {op: svd.pseudo_inverse, args: {a: *tiny, tol: 6.7e-28}}
    select: "rank"
    expect: {equals: 3}
  - id: lesson-6-6-share
    origin: lesson
    says: {en: "The relative error of keeping one singular value of A"}
    measure: factors.truncations
    given: {a: *a}
    select: "shares.1"
    expect: {rounds_to: "0.054"}
  - id: lesson-6-6-share-digits
    origin: published
    says: {en: "The same, to more digits"}
    measure: factors.truncations
    given: {a: *a}
    select: "shares.1"
    expect: {rounds_to: "0.053913"}
not_run:
  - step: Time `svd` on scaled matrices, in step 3
    reason: The audit measures no timings.
