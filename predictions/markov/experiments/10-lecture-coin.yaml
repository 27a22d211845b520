format: 1
experiment: 10
title: {en: The lecture's unfair coin}
setup:
  en: >-
    Baum–Welch on 300 flips of a coin that is sometimes unfair.
    Each of 20 seeds draws a sample and a start of the lecture's kind: uniform initial and
    transition probabilities, random emissions. State 1 is whichever favours the last symbol.
    The lecture's run had no seed, so its figures are set against our spread.
models:
  study: &study
    source:
      initial: [0.8, 0.2]  # One step on from the fair coin, as in the lecture.
      transition: [[0.8, 0.2], [0.2, 0.8]]
      emission: [[0.5, 0.5], [0.1, 0.9]]
    length: 300
    seeds: 20
    max_iter: 1000
    tol: 1e-4
    printed:
      transition: [[0.68086784, 0.31913216], [0.40704574, 0.59295426]]
      emission: [[0.53567622, 0.46432378], [0.00214286, 0.99785714]]
      log_likelihood: -181.5306
      time_in_state: [167.48, 132.52]
      accuracy: 0.6733333333333333
predictions:
  - id: lecture-coin-matches-reference
    origin: registered
    says: {en: "Largest gap between the trained parameters and the reference's, seed 0"}
    measure: lecture.study
    given: *study
    select: gap_to_reference
    expect: {between: [0, 1e-6]}
  - id: lecture-coin-training-gains
    origin: registered
    says: {en: Least gain in log-likelihood over the seeds}
    measure: lecture.study
    given: *study
    select: least_gain
    expect: {between: [0.000001, null]}
  - id: lecture-coin-typical-likelihood
    origin: registered
    says: {en: "The lecture's log-likelihood, in standard deviations from our mean"}
    measure: lecture.study
    given: *study
    select: figures.log_likelihood.deviations
    expect: {between: [-3, 3]}
  - id: lecture-coin-typical-time
    origin: registered
    says: {en: "The lecture's time in state 1, in standard deviations from our mean"}
    measure: lecture.study
    given: *study
    select: figures.time_in_state_1.deviations
    expect: {between: [-3, 3]}
  - id: lecture-coin-typical-accuracy
    origin: registered
    says: {en: "The lecture's decoding accuracy, in standard deviations from our mean"}
    measure: lecture.study
    given: *study
    select: figures.accuracy.deviations
    expect: {between: [-3, 3]}
