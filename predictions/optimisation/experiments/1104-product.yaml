format: 1
experiment: 1104
title: {en: "MAT-011: the matrix product"}
setup:
  en: >-
    The tape differentiates the sum of the entries of AB, for the two matrices of IX's own test.
models:
  product: &product
    shapes: [[2, 3], [3, 2]]
    entries: [0.1, -0.5, 1.2, 0.3, -0.8, 0.7, 0.5, -0.2, 0.8, 1.1, -0.4, 0.3]
    program: [[matmul, 0, 1]]
    divisor: 1
    seed: 1
predictions:
  - id: mat-011-4-adjoints
    origin: lesson
    says: {en: "The gradient by A and then by B, row by row"}
    call: {op: autograd.backward, args: {<<: *product}}
    select: gradient
    expect: {close_to: [0.3, 1.9, -0.1, 0.3, 1.9, -0.1, 0.4, 0.4, -1.3, -1.3, 1.9, 1.9], within: 1e-15}
