format: 1
experiment: 904
title: {en: "MAT-009: a sample larger than its population"}
setup:
  en: >-
    `sample_indices` is asked for ten of five indices.
predictions:
  - id: mat-009-4-five
    origin: lesson
    says: {en: "The indices, sorted"}
    measure: sampled.sorted_sample
    given: {n: 5, k: 10}
    expect: {equals: [0, 1, 2, 3, 4]}
