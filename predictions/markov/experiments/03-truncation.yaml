format: 1
experiment: 3
page: experiments
title: {en: Truncation, es: Truncamiento}
setup:
  en: >-
    `mean_first_passage` with 10,000 walks: out of a state that is left with probability 0.1
    (seed 42), and back to state 0 of the weather chain (seed 7).
  es: >-
    `mean_first_passage` con 10 000 paseos: para salir de un estado que se abandona con
    probabilidad 0.1 (semilla 42), y para volver al estado 0 de la cadena del tiempo (semilla 7).
models:
  leak: &leak {transition: [[0.9, 0.1], [0, 1]], from: 0, to: 1, n_simulations: 10000, seed: 42}
  weather: &weather [[0.7, 0.3], [0.4, 0.6]]
predictions:
  - id: experiment-3-cutoff-10
    origin: lesson
    says: {en: Mean time with `max_steps` 10, es: Tiempo medio con `max_steps` 10}
    call: {op: chain.mean_first_passage, args: {<<: *leak, max_steps: 10}}
    expect: {rounds_to: "4.6178"}
  - id: experiment-3-cutoff-1000
    origin: lesson
    says: {en: Mean time with `max_steps` 1000, es: Tiempo medio con `max_steps` 1000}
    call: {op: chain.mean_first_passage, args: {<<: *leak, max_steps: 1000}}
    expect: {rounds_to: "10.1787"}
  - id: experiment-3-return-time
    origin: lesson
    says: {en: Mean return time, es: Tiempo medio de retorno}
    call:
      op: chain.mean_first_passage
      args: {transition: *weather, from: 0, to: 0, n_simulations: 10000, max_steps: 1000, seed: 7}
    expect: {rounds_to: "1.7538"}
  - id: experiment-3-kac
    origin: lesson
    says: {en: "Kac's value, 1/π₀", es: "Valor de Kac, 1/π₀"}
    measure: lesson.kac_return_time
    given: {transition: *weather, state: 0}
    exact: truths.return_time
    expect: {close_to: 7/4, within: 1e-9}
