format: 1
experiment: 902
title: {en: "MAT-009: fixed points of shuffles"}
setup:
  en: >-
    For the same 1,000 shuffles, we count the indices that stay in their place.
predictions:
  - id: mat-009-2-mean
    origin: lesson
    says: {en: "The mean count"}
    measure: sampled.shuffles
    given: {n: 10, seeds: 1000}
    select: mean
    expect: {close_to: 1, within: 0.1}
  - id: mat-009-2-varies
    origin: lesson
    says: {en: "How many different counts occur"}
    measure: sampled.shuffles
    given: {n: 10, seeds: 1000}
    select: "different counts"
    expect: {between: [2, null]}
