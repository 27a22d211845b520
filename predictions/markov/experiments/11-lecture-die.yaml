format: 1
experiment: 11
title: {en: The lecture's loaded die}
setup:
  en: >-
    Baum–Welch on 500 rolls of a die that is sometimes loaded.
    Each of 20 seeds draws a sample and a start of the lecture's kind: uniform initial and
    transition probabilities, random emissions. State 1 is whichever favours the last symbol.
    The lecture's run had no seed, so its figures are set against our spread.
models:
  study: &study
    source:
      initial: [0.95, 0.05]  # One step on from the fair die, as in the lecture.
      transition: [[0.95, 0.05], [0.05, 0.95]]
      emission: [[1/6, 1/6, 1/6, 1/6, 1/6, 1/6], [0.1, 0.1, 0.1, 0.1, 0.1, 0.5]]
    length: 500
    seeds: 20
    max_iter: 1000
    tol: 1e-4
    printed:
      transition: [[0.88183479, 0.11816521], [0.14749579, 0.85250421]]
      emission:
        - [0.17151531, 0.11997255, 0.20957302, 0.14631032, 0.19351346, 0.15911533]
        - [0.07026388, 0.17342299, 0.00586357, 0.12337442, 0.09226615, 0.53480899]
      log_likelihood: -844.1528
      time_in_state: [275.24, 224.76]
      accuracy: 0.752
predictions:
  - id: lecture-die-matches-reference
    origin: registered
    says: {en: "Largest gap between the trained parameters and the reference's, seed 0"}
    measure: lecture.study
    given: *study
    select: gap_to_reference
    expect: {between: [0, 1e-6]}
  - id: lecture-die-training-gains
    origin: registered
    says: {en: Least gain in log-likelihood over the seeds}
    measure: lecture.study
    given: *study
    select: least_gain
    expect: {between: [0.000001, null]}
  - id: lecture-die-typical-likelihood
    origin: registered
    says: {en: "The lecture's log-likelihood, in standard deviations from our mean"}
    measure: lecture.study
    given: *study
    select: figures.log_likelihood.deviations
    expect: {between: [-3, 3]}
  - id: lecture-die-typical-time
    origin: registered
    says: {en: "The lecture's time in state 1, in standard deviations from our mean"}
    measure: lecture.study
    given: *study
    select: figures.time_in_state_1.deviations
    expect: {between: [-3, 3]}
  - id: lecture-die-typical-accuracy
    origin: registered
    says: {en: "The lecture's decoding accuracy, in standard deviations from our mean"}
    measure: lecture.study
    given: *study
    select: figures.accuracy.deviations
    expect: {between: [-3, 3]}
