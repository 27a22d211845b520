format: 1
experiment: 301
page: matrices-experiments
title: {en: "Lesson 3: Hilbert matrices"}
setup:
  en: >-
    The Hilbert matrices of orders 2 to 16 are invertible, but ever worse conditioned. The lesson
    predicts three trends in words, for which we chose bands after reading the owners' published
    run. The other values are that run's, made at a later commit. From order 10, IX's condition
    numbers are far below the true ones.
predictions:
  - id: lesson-3-growth
    origin: lesson
    says: {en: "Each condition number over the one before, for orders 2 to 12"}
    measure: hilbert.growth
    given: {orders: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]}
    expect: {between: [20, 40]}
    erratum: >-
      The true condition numbers do grow so. IX's stop growing at order 10, because its SVD stops
      early; the owners' run shows the same.
  - id: lesson-3-digits
    origin: lesson
    says: {en: "Digits that the inverse loses beyond those of the condition number"}
    measure: hilbert.digits_lost_beyond_the_rule
    expect: {between: [-3, 1]}
  - id: lesson-3-refused
    origin: published
    says: {en: "The orders that `inverse` calls singular, although none is"}
    measure: hilbert.inverses
    select: "refused"
    expect: {equals: [11, 12, 13, 14, 15, 16]}
  - id: lesson-3-refused-small
    origin: published
    says: {en: "The same after multiplying by 2^-20"}
    measure: hilbert.inverses
    given: {exponent: -20}
    select: "refused"
    expect: {equals: [6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]}
  - id: lesson-3-refused-large
    origin: published
    says: {en: "The same after multiplying by 2^20"}
    measure: hilbert.inverses
    given: {exponent: 20}
    select: "refused"
    expect: {equals: []}
  - id: lesson-3-errors
    origin: published
    says: {en: "The relative errors of the inverses of orders 2 to 10"}
    measure: hilbert.inverses
    select: "errors"
    expect: {rounds_to: ["2.96e-16", "5.97e-15", "5.55e-14", "7.26e-13", "8.89e-11", "3.02e-9", "4.82e-9", "3.05e-6", "1.10e-4"]}
  - id: lesson-3-conditions
    origin: published
    says: {en: "The condition numbers from `svd`"}
    measure: hilbert.conditions
    exact: hilbert.true_conditions
    expect: {rounds_to: ["1.93e1", "5.24e2", "1.55e4", "4.77e5", "1.50e7", "4.75e8", "1.53e10", "4.93e11", "2.10e12", "2.72e12", "1.51e12", "4.31e12", "7.66e13", "1.26e14", "9.71e14"]}
  - id: lesson-3-ranks
    origin: published
    says: {en: "The ranks from `ix_svd`"}
    measure: hilbert.ranks
    expect: {equals: [2, 3, 4, 5, 6, 7, 7, 8, 8, 8, 9, 9, 11, 9, 9]}
