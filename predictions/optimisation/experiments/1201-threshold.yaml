format: 1
experiment: 1201
title: {en: "MAT-012: the longest safe step"}
setup:
  en: >-
    Descent minimises 10x² from 1, for at most 400 iterations. Rates above 0.1 cannot converge.
models:
  run: &run {valley: 0, offset: 0, method: sgd, momentum: 0, tolerance: 1e-8}
  bowl: &bowl {<<: *run, weights: [10], centres: [0], start: [1], max_iterations: 400}
predictions:
  - id: mat-012-1-short
    origin: lesson
    says: {en: "Iterations at the rate 0.05"}
    call: {op: gradient.minimize, args: {<<: *bowl, rate: 0.05}}
    select: iterations
    expect: {equals: 2}
  - id: mat-012-1-long
    origin: lesson
    says: {en: "Iterations at 0.09"}
    call: {op: gradient.minimize, args: {<<: *bowl, rate: 0.09}}
    select: iterations
    expect: {equals: 97}
  - id: mat-012-1-edge
    origin: lesson
    says: {en: "Converged at 0.1"}
    call: {op: gradient.minimize, args: {<<: *bowl, rate: 0.1}}
    select: converged
    expect: {equals: false}
  - id: mat-012-1-edge-point
    origin: lesson
    says: {en: "The last point at 0.1"}
    call: {op: gradient.minimize, args: {<<: *bowl, rate: 0.1}}
    select: last
    expect: {close_to: 1, within: 1e-6}
  - id: mat-012-1-too-long
    origin: lesson
    says: {en: "Converged at 0.2"}
    call: {op: gradient.minimize, args: {<<: *bowl, rate: 0.2}}
    select: converged
    expect: {equals: true}
  - id: mat-012-1-too-long-count
    origin: lesson
    says: {en: "Iterations at 0.2"}
    call: {op: gradient.minimize, args: {<<: *bowl, rate: 0.2}}
    select: iterations
    expect: {equals: 20}
  - id: mat-012-1-too-long-point
    origin: lesson
    says: {en: "The best point at 0.2"}
    call: {op: gradient.minimize, args: {<<: *bowl, rate: 0.2}}
    select: best_params
    expect: {equals: [1]}
  - id: mat-012-1-too-long-value
    origin: lesson
    says: {en: "The best value at 0.2"}
    call: {op: gradient.minimize, args: {<<: *bowl, rate: 0.2}}
    select: best_value
    expect: {equals: 10}
