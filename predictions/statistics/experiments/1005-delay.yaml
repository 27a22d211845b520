format: 1
experiment: 1005
title: {en: "MAT-010: the best delay of a sine"}
setup:
  en: >-
    `optimal_delay` gets the sine of IX's own test, 2,000 samples with a period of 100, and may try
    50 lags.
predictions:
  - id: mat-010-5-bins-16
    origin: lesson
    says: {en: "The delay with 16 bins"}
    measure: sampled.delay_of_a_sine
    given: {bins: 16}
    expect: {equals: 5}
  - id: mat-010-5-bins-1
    origin: lesson
    says: {en: "The delay with one bin"}
    measure: sampled.delay_of_a_sine
    given: {bins: 1}
    expect: {equals: 50}
  - id: mat-010-5-bins-0
    origin: lesson
    says: {en: "The delay with no bins"}
    measure: sampled.delay_of_a_sine
    given: {bins: 0}
    expect: {outcome: panic}
