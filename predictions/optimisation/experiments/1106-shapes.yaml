format: 1
experiment: 1106
title: {en: "MAT-011: shapes that do not fit"}
setup:
  en: >-
    The tape gets two matrices of ones that cannot be multiplied, and two that cannot be added.
models:
  plain: &plain {divisor: 1, seed: 1}
predictions:
  - id: mat-011-6-matmul
    origin: lesson
    says: {en: "5 × 3 times 2 × 1"}
    call:
      op: autograd.backward
      args: {<<: *plain, shapes: [[5, 3], [2, 1]], entries: {runs: [[1, 17]]}, program: [[matmul, 0, 1]]}
    expect: {outcome: panic}
  - id: mat-011-6-add
    origin: lesson
    says: {en: "2 × 3 plus 2 × 2"}
    call:
      op: autograd.backward
      args: {<<: *plain, shapes: [[2, 3], [2, 2]], entries: {runs: [[1, 10]]}, program: [[add, 0, 1]]}
    expect: {outcome: panic}
