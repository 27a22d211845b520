format: 1
experiment: 5
page: experiments
title: {en: Weather, es: Tiempo}
setup:
  en: IX's weather model (Rainy 0, Sunny 1) on the observations Walk, Shop, Clean.
  es: El modelo del tiempo de IX (Lluvioso 0, Soleado 1) al observar Caminar, Comprar, Limpiar.
models:
  weather: &weather
    initial: [0.6, 0.4]
    transition: [[0.7, 0.3], [0.4, 0.6]]
    emission: [[0.1, 0.4, 0.5], [0.6, 0.3, 0.1]]
    observations: [0, 1, 2]
predictions:
  - id: experiment-5-likelihood
    origin: lesson
    says: {en: Probability of the observations, es: Probabilidad de las observaciones}
    measure: lesson.likelihood
    given: *weather
    exact: truths.likelihood
    expect: {rounds_to: "0.033612"}
  - id: experiment-5-path
    origin: lesson
    says: {en: Viterbi path, es: Camino de Viterbi}
    call: {op: hmm.viterbi, args: *weather}
    select: path
    expect: {equals: [1, 0, 0]}
  - id: experiment-5-path-probability
    origin: lesson
    says: {en: Probability of that path, es: Probabilidad de ese camino}
    measure: lesson.best_path_probability
    given: *weather
    exact: truths.best_path_probability
    expect: {rounds_to: "0.01344"}
  - id: experiment-5-posterior
    origin: lesson
    says: {en: Posterior of Sunny, es: Probabilidad a posteriori de Soleado}
    call: {op: hmm.forward_backward, args: *weather}
    select: "*.1"
    expect: {rounds_to: ["0.7683", "0.3759", "0.1360"]}
