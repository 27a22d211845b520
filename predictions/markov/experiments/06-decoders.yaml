format: 1
experiment: 6
page: experiments
title: {en: Decoders, es: Decodificadores}
setup:
  en: >-
    Both decoders on three states whose single symbol tells nothing. Then the `viterbi` handler
    on two states that never change and always emit their own index.
  es: >-
    Ambos decodificadores sobre tres estados cuyo único símbolo no informa de nada. Después, el
    manejador `viterbi` sobre dos estados fijos que siempre emiten su propio índice.
models:
  three-states: &three-states
    initial: [0.4, 0.3, 0.3]
    transition: [[1, 0, 0], [0, 0, 1], [0, 0, 1]]
    emission: [[1], [1], [1]]
    observations: [0, 0]
  frozen: &frozen {initial: [0.5, 0.5], transition: [[1, 0], [0, 1]], emission: [[1, 0], [0, 1]]}
predictions:
  - id: experiment-6-posterior-decoding
    origin: lesson
    says: {en: Posterior decoding, es: Decodificación a posteriori}
    call: {op: hmm.map_estimate, args: *three-states}
    expect: {equals: [0, 2]}
  - id: experiment-6-path
    origin: lesson
    says: {en: Viterbi path, es: Camino de Viterbi}
    call: {op: hmm.viterbi, args: *three-states}
    select: path
    expect: {equals: [0, 0]}
  - id: experiment-6-path-probability
    origin: lesson
    says: {en: Probability of that path, es: Probabilidad de ese camino}
    measure: lesson.best_path_probability
    given: *three-states
    exact: truths.best_path_probability
    expect: {rounds_to: "0.4"}
  - id: experiment-6-impossible-path
    origin: lesson
    says: {en: "Path for the impossible 0, 1", es: "Camino para la secuencia imposible 0, 1"}
    call: &impossible {op: handler.viterbi, args: {<<: *frozen, observations: [0, 1]}}
    select: path
    expect: {equals: [0, 0]}
  - id: experiment-6-impossible-score
    origin: lesson
    says: {en: Its log-probability, es: Su log-probabilidad}
    call: *impossible
    select: log_probability
    expect: {equals: null}
  - id: experiment-6-unknown-symbol
    origin: lesson
    says: {en: "Symbol 2, which the model lacks", es: "El símbolo 2, que el modelo no tiene"}
    call: {op: handler.viterbi, args: {<<: *frozen, observations: [2]}}
    expect: {outcome: panic}
