format: 1
experiment: 1203
title: {en: "MAT-012: momentum"}
setup:
  en: >-
    Descent minimises x² + 10y² from (1, 1). The last run has the best rate and momentum for this
    bowl.
models:
  run: &run {valley: 0, offset: 0, method: sgd, momentum: 0, tolerance: 1e-8}
  bowl: &bowl {<<: *run, weights: [1, 10], centres: [0, 0], start: [1, 1], max_iterations: 2000}
predictions:
  - id: mat-012-3-slow
    origin: lesson
    says: {en: "Iterations at the rate 1/20"}
    call: {op: gradient.minimize, args: {<<: *bowl, rate: 0.05}}
    select: iterations
    expect: {equals: 183}
  - id: mat-012-3-best
    origin: lesson
    says: {en: "Iterations at 1/11"}
    call: {op: gradient.minimize, args: {<<: *bowl, rate: 0.09090909090909091}}
    select: iterations
    expect: {equals: 108}
  - id: mat-012-3-momentum
    origin: lesson
    says: {en: "Iterations with momentum"}
    call:
      op: gradient.minimize
      args: {<<: *bowl, method: momentum, rate: 0.11544307851020348, momentum: 0.26987386361223836}
    select: iterations
    expect: {equals: 40}
