format: 1
experiment: 1202
title: {en: "MAT-012: the tool `ix_optimize`"}
setup:
  en: >-
    The tool runs for at most 5,000 iterations. The lesson calls the handler directly; we call it
    through a server of our own.
predictions:
  - id: mat-012-2-rosenbrock-2
    origin: lesson
    says: {en: "SGD on Rosenbrock in 2 dimensions: converged"}
    call:
      op: handler.optimize
      args: {function: rosenbrock, dimensions: 2, method: sgd, max_iter: 5000}
    select: converged
    expect: {equals: true}
  - id: mat-012-2-rosenbrock-2-count
    origin: lesson
    says: {en: "Its iterations"}
    call:
      op: handler.optimize
      args: {function: rosenbrock, dimensions: 2, method: sgd, max_iter: 5000}
    select: iterations
    expect: {equals: 4}
  - id: mat-012-2-rosenbrock-2-point
    origin: lesson
    says: {en: "Its best point"}
    call:
      op: handler.optimize
      args: {function: rosenbrock, dimensions: 2, method: sgd, max_iter: 5000}
    select: best_params
    expect: {equals: [5, 5]}
  - id: mat-012-2-rosenbrock-2-value
    origin: lesson
    says: {en: "Its best value"}
    call:
      op: handler.optimize
      args: {function: rosenbrock, dimensions: 2, method: sgd, max_iter: 5000}
    select: best_value
    expect: {equals: 40016}
  - id: mat-012-2-rosenbrock-3
    origin: lesson
    says: {en: "SGD on Rosenbrock in 3 dimensions: converged"}
    call:
      op: handler.optimize
      args: {function: rosenbrock, dimensions: 3, method: sgd, max_iter: 5000}
    select: converged
    expect: {equals: true}
  - id: mat-012-2-rosenbrock-3-count
    origin: lesson
    says: {en: "Its iterations"}
    call:
      op: handler.optimize
      args: {function: rosenbrock, dimensions: 3, method: sgd, max_iter: 5000}
    select: iterations
    expect: {equals: 4}
  - id: mat-012-2-rosenbrock-3-point
    origin: lesson
    says: {en: "Its best point"}
    call:
      op: handler.optimize
      args: {function: rosenbrock, dimensions: 3, method: sgd, max_iter: 5000}
    select: best_params
    expect: {equals: [5, 5, 5]}
  - id: mat-012-2-rosenbrock-3-value
    origin: lesson
    says: {en: "Its best value"}
    call:
      op: handler.optimize
      args: {function: rosenbrock, dimensions: 3, method: sgd, max_iter: 5000}
    select: best_value
    expect: {equals: 80032}
  - id: mat-012-2-line-sgd
    origin: lesson
    says: {en: "SGD on Rosenbrock in 1 dimension: iterations"}
    call:
      op: handler.optimize
      args: {function: rosenbrock, dimensions: 1, method: sgd, max_iter: 5000}
    select: iterations
    expect: {equals: 1}
  - id: mat-012-2-line-sgd-value
    origin: lesson
    says: {en: "Its best value"}
    call:
      op: handler.optimize
      args: {function: rosenbrock, dimensions: 1, method: sgd, max_iter: 5000}
    select: best_value
    expect: {equals: 0}
  - id: mat-012-2-line-adam
    origin: lesson
    says: {en: "Adam on Rosenbrock in 1 dimension: iterations"}
    call:
      op: handler.optimize
      args: {function: rosenbrock, dimensions: 1, method: adam, max_iter: 5000}
    select: iterations
    expect: {equals: 1}
  - id: mat-012-2-line-adam-value
    origin: lesson
    says: {en: "Its best value"}
    call:
      op: handler.optimize
      args: {function: rosenbrock, dimensions: 1, method: adam, max_iter: 5000}
    select: best_value
    expect: {equals: 0}
  - id: mat-012-2-rastrigin-1-sgd
    origin: lesson
    says: {en: "SGD on Rastrigin in 1 dimension: converged"}
    call:
      op: handler.optimize
      args: {function: rastrigin, dimensions: 1, method: sgd, max_iter: 5000}
    select: converged
    expect: {equals: false}
  - id: mat-012-2-rastrigin-1-adam
    origin: lesson
    says: {en: "Adam there: converged"}
    call:
      op: handler.optimize
      args: {function: rastrigin, dimensions: 1, method: adam, max_iter: 5000}
    select: converged
    expect: {equals: true}
  - id: mat-012-2-rastrigin-1-point
    origin: lesson
    says: {en: "Its best point"}
    call:
      op: handler.optimize
      args: {function: rastrigin, dimensions: 1, method: adam, max_iter: 5000}
    select: best_params
    expect: {close_to: 4.975, within: 0.001}
  - id: mat-012-2-rastrigin-1-value
    origin: lesson
    says: {en: "Its best value"}
    call:
      op: handler.optimize
      args: {function: rastrigin, dimensions: 1, method: adam, max_iter: 5000}
    select: best_value
    expect: {close_to: 24.87, within: 0.01}
  - id: mat-012-2-sphere-1
    origin: lesson
    says: {en: "SGD on the sphere in 1 dimension: iterations"}
    call:
      op: handler.optimize
      args: {function: sphere, dimensions: 1, method: sgd, max_iter: 5000}
    select: iterations
    expect: {equals: 1027}
  - id: mat-012-2-rastrigin-2-sgd
    origin: lesson
    says: {en: "SGD on Rastrigin in 2 dimensions: converged"}
    call:
      op: handler.optimize
      args: {function: rastrigin, dimensions: 2, method: sgd, max_iter: 5000}
    select: converged
    expect: {equals: false}
  - id: mat-012-2-rastrigin-2-adam
    origin: lesson
    says: {en: "Adam there: converged"}
    call:
      op: handler.optimize
      args: {function: rastrigin, dimensions: 2, method: adam, max_iter: 5000}
    select: converged
    expect: {equals: true}
  - id: mat-012-2-rastrigin-2-point
    origin: lesson
    says: {en: "Its best point"}
    call:
      op: handler.optimize
      args: {function: rastrigin, dimensions: 2, method: adam, max_iter: 5000}
    select: best_params
    expect: {close_to: 4.975, within: 0.001}
  - id: mat-012-2-rastrigin-2-value
    origin: lesson
    says: {en: "Its best value"}
    call:
      op: handler.optimize
      args: {function: rastrigin, dimensions: 2, method: adam, max_iter: 5000}
    select: best_value
    expect: {close_to: 49.74, within: 0.02}
  - id: mat-012-2-sphere-2
    origin: lesson
    says: {en: "SGD on the sphere in 2 dimensions: iterations"}
    call:
      op: handler.optimize
      args: {function: sphere, dimensions: 2, method: sgd, max_iter: 5000}
    select: iterations
    expect: {equals: 1044}
  - id: mat-012-2-rastrigin-3-sgd
    origin: lesson
    says: {en: "SGD on Rastrigin in 3 dimensions: converged"}
    call:
      op: handler.optimize
      args: {function: rastrigin, dimensions: 3, method: sgd, max_iter: 5000}
    select: converged
    expect: {equals: false}
  - id: mat-012-2-rastrigin-3-adam
    origin: lesson
    says: {en: "Adam there: converged"}
    call:
      op: handler.optimize
      args: {function: rastrigin, dimensions: 3, method: adam, max_iter: 5000}
    select: converged
    expect: {equals: true}
  - id: mat-012-2-rastrigin-3-point
    origin: lesson
    says: {en: "Its best point"}
    call:
      op: handler.optimize
      args: {function: rastrigin, dimensions: 3, method: adam, max_iter: 5000}
    select: best_params
    expect: {close_to: 4.975, within: 0.001}
  - id: mat-012-2-rastrigin-3-value
    origin: lesson
    says: {en: "Its best value"}
    call:
      op: handler.optimize
      args: {function: rastrigin, dimensions: 3, method: adam, max_iter: 5000}
    select: best_value
    expect: {close_to: 74.61, within: 0.03}
  - id: mat-012-2-sphere-3
    origin: lesson
    says: {en: "SGD on the sphere in 3 dimensions: iterations"}
    call:
      op: handler.optimize
      args: {function: sphere, dimensions: 3, method: sgd, max_iter: 5000}
    select: iterations
    expect: {equals: 1054}
