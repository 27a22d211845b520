format: 1
experiment: 906
title: {en: "MAT-009: folds of small classes"}
setup:
  en: >-
    `StratifiedKFold` splits two classes of two rows into three folds, and three classes of five
    rows into four. The lesson leaves open whether the score of an empty fold is NaN or a panic.
predictions:
  - id: mat-009-6-empty
    origin: lesson
    says: {en: "The sizes of the three test sets"}
    measure: sampled.fold_sizes
    given: {y: [0, 0, 1, 1], k: 3}
    expect: {equals: [2, 2, 0]}
  - id: mat-009-6-uneven
    origin: lesson
    says: {en: "The sizes of the four test sets"}
    measure: sampled.fold_sizes
    given: {y: [0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2], k: 4}
    expect: {equals: [6, 3, 3, 3]}
  - id: mat-009-6-score
    origin: lesson
    says: {en: "Cross-validation of the nearest neighbour on the first labels"}
    call:
      op: validation.cross_val_score
      args: {y: [0, 0, 1, 1], x: [[0], [1], [10], [11]], k: 3, seed: 42}
    expect: {outcome: [ok, panic]}
