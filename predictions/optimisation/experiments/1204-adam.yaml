format: 1
experiment: 1204
title: {en: "MAT-012: IX's own test of Adam"}
setup:
  en: >-
    Adam minimises Rosenbrock's function from the origin, at the rate 0.01.
models:
  rosenbrock: &rosenbrock
    {weights: [1, 0], centres: [1, 0], valley: 100, offset: 0, start: [0, 0], method: adam,
     rate: 0.01, momentum: 0, max_iterations: 10000, tolerance: 1e-8}
predictions:
  - id: mat-012-4-converged
    origin: lesson
    says: {en: "Converged"}
    call: {op: gradient.minimize, args: {<<: *rosenbrock}}
    select: converged
    expect: {equals: true}
  - id: mat-012-4-count
    origin: lesson
    says: {en: "Iterations"}
    call: {op: gradient.minimize, args: {<<: *rosenbrock}}
    select: iterations
    expect: {between: [1200, 1400]}
  - id: mat-012-4-point
    origin: lesson
    says: {en: "The best point"}
    call: {op: gradient.minimize, args: {<<: *rosenbrock}}
    select: best_params
    expect: {close_to: 1, within: 1e-7}
  - id: mat-012-4-value
    origin: lesson
    says: {en: "The best value"}
    call: {op: gradient.minimize, args: {<<: *rosenbrock}}
    select: best_value
    expect: {between: [0, 1e-15]}
