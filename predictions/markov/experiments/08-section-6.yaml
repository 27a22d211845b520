format: 1
experiment: 8
title: {en: The numbers of the lesson's §6}
setup:
  en: >-
    Figures that the lesson gives while reading IX's code. IX does not say how many walks arrived,
    so those two counts come from our Python model of it.
models:
  short: &short {quality_history: [0, 1, 2, 3], n_states: 4}
  long: &long {quality_history: [1, 2, 3, 4, 5, 6, 7, 8], n_states: 4}
  observed: &observed
    initial: [0.6, 0.4]
    transition: [[0.7, 0.3], [0.4, 0.6]]
    emission: [[0.1, 0.4, 0.5], [0.6, 0.3, 0.1]]
    observations: [0, 1, 2, 0, 1, 2, 0, 0, 1, 2, 2, 1, 0]
  training: &training {<<: *observed, max_iter: 50, tol: 1e-8}
predictions:
  - id: section-6-arrivals
    origin: lesson
    says: {en: "Walks of experiment 3 that arrive within 10 steps, of 10,000 (exact: expected)"}
    call:
      op: trace.mean_first_passage
      args:
        transition: [[0.9, 0.1], [0, 1]]
        from: 0
        to: 1
        n_simulations: 10000
        max_steps: 10
        seed: 42
    select: arrived
    exact: truths.expected_arrivals
    expect: {equals: 6449}
  - id: section-6-negative-entry
    origin: lesson
    says: {en: Stationary vector of a matrix with a negative entry}
    call: &negative
      op: handler.markov
      args: {transition_matrix: [[1.1, -0.1], [0.5, 0.5]], steps: 1000}
    select: stationary_distribution
    expect: {rounds_to: ["1.25", "-0.25"]}
  - id: section-6-short-exact-time
    origin: lesson
    says: {en: "Time to critical solved from IX's matrix for 0, 1, 2, 3"}
    measure: lesson.solved_time_to_critical
    given: *short
    exact: truths.time_to_critical
    expect: {rounds_to: "6.99998"}
  - id: section-6-long-exact-time
    origin: lesson
    says: {en: "Time to critical solved from IX's matrix for 1, …, 8"}
    measure: lesson.solved_time_to_critical
    given: *long
    exact: truths.time_to_critical
    expect: {rounds_to: "1.0e6"}
  - id: section-6-one-walk
    origin: lesson
    says: {en: "Walks behind the 878 that arrive, of 200 (exact: expected)"}
    call: {op: trace.model_code_evolution, args: *long}
    select: arrived
    exact: truths.expected_falls
    expect: {equals: 1}
  - id: section-6-likelihood-before
    origin: lesson
    says: {en: Log-likelihood of the sequence in IX's training test}
    call: {op: hmm.forward, args: *observed}
    expect: {rounds_to: "-14.6565"}
  - id: section-6-likelihood-after
    origin: lesson
    says: {en: The same after 50 re-estimations}
    measure: lesson.trained_log_likelihood
    given: *training
    exact: truths.trained_log_likelihood
    expect: {rounds_to: "-13.0797"}
  - id: section-6-increases
    origin: lesson
    says: {en: Re-estimations that raise it}
    measure: lesson.increases
    given: *training
    exact: truths.increases
    expect: {equals: 50}
  - id: section-6-collapsed-start
    origin: lesson
    says: {en: Initial distribution after that training}
    call: {op: hmm.baum_welch, args: *training}
    select: initial
    expect: {close_to: [0, 1], within: 1e-55}
