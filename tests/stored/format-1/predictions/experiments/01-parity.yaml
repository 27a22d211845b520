format: 1
experiment: 1
title: {en: Parity, es: Paridad}
setup:
  en: The `markov` handler on a walk along the path 0–1–2, which has period 2.
  es: El manejador `markov` sobre un paseo por el camino 0–1–2, cuyo período es 2.
models:
  path: &path [[0, 1, 0], [0.5, 0, 0.5], [0, 1, 0]]
predictions:
  - id: experiment-1-odd-steps
    origin: lesson
    says: {en: Stationary vector with `steps` 1, es: Vector estacionario con `steps` 1}
    call: &odd {op: handler.markov, args: {transition_matrix: *path, steps: 1}}
    select: stationary_distribution
    expect: {close_to: [1/6, 2/3, 1/6], within: 1e-12}
  - id: experiment-1-even-steps
    origin: lesson
    says: {en: Stationary vector with `steps` 100, es: Vector estacionario con `steps` 100}
    call: &even {op: handler.markov, args: {transition_matrix: *path, steps: 100}}
    select: stationary_distribution
    expect: {close_to: [1/3, 1/3, 1/3], within: 1e-12}
  - id: experiment-1-odd-not-ergodic
    origin: lesson
    says: {en: "`is_ergodic` with `steps` 1", es: "`is_ergodic` con `steps` 1"}
    call: *odd
    select: is_ergodic
    expect: {equals: false}
  - id: experiment-1-even-not-ergodic
    origin: lesson
    says: {en: "`is_ergodic` with `steps` 100", es: "`is_ergodic` con `steps` 100"}
    call: *even
    select: is_ergodic
    expect: {equals: false}
  - id: experiment-1-average
    origin: lesson
    says: {en: Average of the two vectors, es: Media de los dos vectores}
    measure: lesson.average_stationary
    given: {transition: *path, steps: [1, 100]}
    exact: truths.stationary
    expect: {close_to: [1/4, 1/2, 1/4], within: 1e-12}
