format: 1
experiment: 12
page: outside-run
title: {en: Lesson 10 of the course machine-learning-ix}
setup:
  en: >-
    That lesson ran `markov.rs` and `hmm.rs` at IX 490c395 on 2026-09-29. These are 25 numbers of
    its output, `code/machine-learning-ix/expected/l10_sequences.txt` in spareilleux/learn at
    f76a5d72. The chain has three market regimes, and each passage to state 2 takes 20,000 walks
    with seed 42. The HMM is a casino that sometimes uses a loaded die, with 1,000 rolls from the
    course's own generator. Training starts from a wrong guess, with `tol` 0.
models:
  walks: &walks
    transition: [[0.9, 0.075, 0.025], [0.15, 0.8, 0.05], [0.25, 0.25, 0.5]]
    to: 2
    n_simulations: 20000
    seed: 42
  fair: &fair
    [&sixth 0.16666666666666666, *sixth, *sixth, *sixth, *sixth, *sixth]
  rolls: &rolls
    source: &casino
      initial: [0.5, 0.5]
      transition: [[0.95, 0.05], [0.1, 0.9]]
      emission: [*fair, [0.1, 0.1, 0.1, 0.1, 0.1, 0.5]]
    length: 1000
    seed: 10
  guess: &guess
    initial: [0.5, 0.5]
    transition: [[0.8, 0.2], [0.2, 0.8]]
    emission: [*fair, [0.15, 0.15, 0.15, 0.15, 0.15, 0.25]]
predictions:
  - id: outside-passage-1000
    origin: published
    says: {en: "Mean time from state 0, with `max_steps` 1000"}
    call: {op: chain.mean_first_passage, args: {<<: *walks, from: 0, max_steps: 1000}}
    expect: {rounds_to: "31.650"}
  - id: outside-return-1000
    origin: published
    says: {en: "Mean return time, with `max_steps` 1000"}
    call: {op: chain.mean_first_passage, args: {<<: *walks, from: 2, max_steps: 1000}}
    expect: {rounds_to: "16.194"}
  - id: outside-passage-20
    origin: published
    says: {en: "Mean time from state 0, with `max_steps` 20"}
    call: {op: chain.mean_first_passage, args: {<<: *walks, from: 0, max_steps: 20}}
    expect: {rounds_to: "9.836"}
  - id: outside-return-20
    origin: published
    says: {en: "Mean return time, with `max_steps` 20"}
    call: {op: chain.mean_first_passage, args: {<<: *walks, from: 2, max_steps: 20}}
    expect: {rounds_to: "3.763"}
  - id: outside-passage-5
    origin: published
    says: {en: "Mean time from state 0, with `max_steps` 5"}
    call: {op: chain.mean_first_passage, args: {<<: *walks, from: 0, max_steps: 5}}
    expect: {rounds_to: "3.030"}
  - id: outside-return-5
    origin: published
    says: {en: "Mean return time, with `max_steps` 5"}
    call: {op: chain.mean_first_passage, args: {<<: *walks, from: 2, max_steps: 5}}
    expect: {rounds_to: "1.276"}
  - id: outside-forward
    origin: published
    says: {en: "Log-likelihood of the rolls"}
    measure: casino.log_likelihood
    given: {rolls: *rolls, start: *casino, iterations: 0}
    exact: casino.exact_log_likelihood
    expect: {rounds_to: "-1761.7121"}
  - id: outside-viterbi-found
    origin: published
    says: {en: "Share of the true states that `viterbi` finds"}
    measure: casino.decoding
    given: {rolls: *rolls, decoder: viterbi, figure: found}
    exact: casino.exact_decoding
    expect: {rounds_to: "0.869"}
  - id: outside-viterbi-runs
    origin: published
    says: {en: "Runs of the loaded die according to `viterbi`"}
    measure: casino.decoding
    given: {rolls: *rolls, decoder: viterbi, figure: runs}
    exact: casino.exact_decoding
    expect: {equals: 6}
  - id: outside-map-found
    origin: published
    says: {en: "Share of the true states that `map_estimate` finds"}
    measure: casino.decoding
    given: {rolls: *rolls, decoder: map_estimate, figure: found}
    exact: casino.exact_decoding
    expect: {rounds_to: "0.876"}
  - id: outside-map-runs
    origin: published
    says: {en: "Runs of the loaded die according to `map_estimate`"}
    measure: casino.decoding
    given: {rolls: *rolls, decoder: map_estimate, figure: runs}
    exact: casino.exact_decoding
    expect: {equals: 16}
  - id: outside-training-0
    origin: published
    says: {en: "Log-likelihood after 0 re-estimations"}
    measure: casino.log_likelihood
    given: {rolls: *rolls, start: *guess, iterations: 0}
    exact: casino.exact_log_likelihood
    expect: {rounds_to: "-1775.9589"}
  - id: outside-training-1
    origin: published
    says: {en: "Log-likelihood after 1 re-estimation"}
    measure: casino.log_likelihood
    given: {rolls: *rolls, start: *guess, iterations: 1}
    exact: casino.exact_log_likelihood
    expect: {rounds_to: "-1767.1374"}
  - id: outside-training-2
    origin: published
    says: {en: "Log-likelihood after 2 re-estimations"}
    measure: casino.log_likelihood
    given: {rolls: *rolls, start: *guess, iterations: 2}
    exact: casino.exact_log_likelihood
    expect: {rounds_to: "-1766.1895"}
  - id: outside-training-3
    origin: published
    says: {en: "Log-likelihood after 3 re-estimations"}
    measure: casino.log_likelihood
    given: {rolls: *rolls, start: *guess, iterations: 3}
    exact: casino.exact_log_likelihood
    expect: {rounds_to: "-1765.0041"}
  - id: outside-training-4
    origin: published
    says: {en: "Log-likelihood after 4 re-estimations"}
    measure: casino.log_likelihood
    given: {rolls: *rolls, start: *guess, iterations: 4}
    exact: casino.exact_log_likelihood
    expect: {rounds_to: "-1763.6514"}
  - id: outside-training-5
    origin: published
    says: {en: "Log-likelihood after 5 re-estimations"}
    measure: casino.log_likelihood
    given: {rolls: *rolls, start: *guess, iterations: 5}
    exact: casino.exact_log_likelihood
    expect: {rounds_to: "-1762.2635"}
  - id: outside-training-6
    origin: published
    says: {en: "Log-likelihood after 6 re-estimations"}
    measure: casino.log_likelihood
    given: {rolls: *rolls, start: *guess, iterations: 6}
    exact: casino.exact_log_likelihood
    expect: {rounds_to: "-1760.9917"}
  - id: outside-training-7
    origin: published
    says: {en: "Log-likelihood after 7 re-estimations"}
    measure: casino.log_likelihood
    given: {rolls: *rolls, start: *guess, iterations: 7}
    exact: casino.exact_log_likelihood
    expect: {rounds_to: "-1759.9472"}
  - id: outside-training-8
    origin: published
    says: {en: "Log-likelihood after 8 re-estimations"}
    measure: casino.log_likelihood
    given: {rolls: *rolls, start: *guess, iterations: 8}
    exact: casino.exact_log_likelihood
    expect: {rounds_to: "-1759.1683"}
  - id: outside-training-9
    origin: published
    says: {en: "Log-likelihood after 9 re-estimations"}
    measure: casino.log_likelihood
    given: {rolls: *rolls, start: *guess, iterations: 9}
    exact: casino.exact_log_likelihood
    expect: {rounds_to: "-1758.6270"}
  - id: outside-training-10
    origin: published
    says: {en: "Log-likelihood after 10 re-estimations"}
    measure: casino.log_likelihood
    given: {rolls: *rolls, start: *guess, iterations: 10}
    exact: casino.exact_log_likelihood
    expect: {rounds_to: "-1758.2618"}
  - id: outside-stays-fair
    origin: published
    says: {en: "Chance of keeping the fair die, after 10"}
    measure: casino.trained_entry
    given: {rolls: *rolls, start: *guess, iterations: 10, entry: transition.0.0}
    exact: casino.exact_trained_entry
    expect: {rounds_to: "0.8505"}
  - id: outside-stays-loaded
    origin: published
    says: {en: "Chance of keeping the loaded die, after 10"}
    measure: casino.trained_entry
    given: {rolls: *rolls, start: *guess, iterations: 10, entry: transition.1.1}
    exact: casino.exact_trained_entry
    expect: {rounds_to: "0.8271"}
  - id: outside-loaded-six
    origin: published
    says: {en: "Chance of a six from the loaded die, after 10"}
    measure: casino.trained_entry
    given: {rolls: *rolls, start: *guess, iterations: 10, entry: emission.1.5}
    exact: casino.exact_trained_entry
    expect: {rounds_to: "0.4060"}
