format: 1
experiment: 907
title: {en: "MAT-009: the Hurst exponent of walks and of their steps"}
setup:
  en: >-
    `hurst_exponent` gets 20 seeded random walks of 1,024 steps, and then their steps. We read
    "near" as a mean within 0.15.
predictions:
  - id: mat-009-7-walks
    origin: lesson
    says: {en: "The mean for the walks"}
    measure: sampled.hurst_exponents
    given: {seeds: 20}
    select: walks
    expect: {close_to: 1, within: 0.15}
  - id: mat-009-7-steps
    origin: lesson
    says: {en: "The mean for the steps"}
    measure: sampled.hurst_exponents
    given: {seeds: 20}
    select: steps
    expect: {close_to: 0.5, within: 0.15}
  - id: mat-009-7-range
    origin: lesson
    says: {en: "Each of the 40 exponents"}
    measure: sampled.hurst_exponents
    given: {seeds: 20}
    select: all
    expect: {between: [0.1, 1.5]}
not_run:
  - step: Use 100 walks
    reason: >-
      Every call is stored in a recording, so we use 20.
