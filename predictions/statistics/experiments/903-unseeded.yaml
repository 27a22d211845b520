format: 1
experiment: 903
title: {en: "MAT-009: the helpers that take no seed"}
setup:
  en: >-
    `uniform_vector` is called twice, and `uniform_matrix` is given an empty range.
predictions:
  - id: mat-009-3-differ
    origin: lesson
    says: {en: "Two vectors of five numbers are the same"}
    call: {op: random.uniform, args: {rows: 5, cols: 1, low: 0, high: 1}}
    select: repeats
    expect: {equals: false}
  - id: mat-009-3-empty-range
    origin: lesson
    says: {en: "The range from 1 to 1"}
    call: {op: random.uniform, args: {rows: 2, cols: 2, low: 1, high: 1}}
    expect: {outcome: panic}
