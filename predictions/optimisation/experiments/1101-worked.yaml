format: 1
experiment: 1101
title: {en: "MAT-011: the worked example"}
setup:
  en: >-
    The tape differentiates (xy + x)² at x = 1 and y = 2.
models:
  square: &square
    shapes: [[1], [1]]
    entries: [1, 2]
    program: [[mul, 0, 1], [add, 2, 0], [mul, 3, 3]]
    divisor: 1
    seed: 1
predictions:
  - id: mat-011-1-adjoints
    origin: lesson
    says: {en: "The derivatives by x and y"}
    call: {op: autograd.backward, args: {<<: *square}}
    select: gradient
    expect: {equals: [18, 6]}
