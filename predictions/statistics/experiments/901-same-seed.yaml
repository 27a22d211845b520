format: 1
experiment: 901
title: {en: "MAT-009: the same seed gives the same shuffle"}
setup:
  en: >-
    Ten indices are shuffled twice with each of the seeds 0 to 999. The recorded build used rand
    0.9.5.
predictions:
  - id: mat-009-1-repeats
    origin: lesson
    says: {en: "Every seed gives the same order twice"}
    measure: sampled.shuffles
    given: {n: 10, seeds: 1000}
    select: repeats
    expect: {equals: true}
