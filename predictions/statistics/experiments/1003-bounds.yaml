format: 1
experiment: 1003
title: {en: "MAT-010: bounds under rounding"}
setup:
  en: >-
    KL gets 200 seeded pairs of nearly equal weights, and JS 200 nearly disjoint ones. The lesson
    expects some values just beyond each bound.
predictions:
  - id: mat-010-3-kl
    origin: lesson
    says: {en: "How far the least KL is below 0"}
    measure: sampled.beyond_the_bounds
    given: {pairs: 200}
    select: kl
    expect: {between: [1e-300, 1e-15]}
  - id: mat-010-3-js
    origin: lesson
    says: {en: "How far the greatest JS is above ln 2"}
    measure: sampled.beyond_the_bounds
    given: {pairs: 200}
    select: js
    expect: {between: [1e-300, 1e-15]}
not_run:
  - step: Draw 100,000 pairs
    reason: >-
      Every call is stored in a recording, so we draw 200 of each kind.
