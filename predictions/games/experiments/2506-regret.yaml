format: 1
experiment: 2506
page: games-experiments
title: {en: Regret on noisy arms}
setup:
  en: >-
    `ix_bandit` plays three arms with the means 1, 2 and 3 for 1,000, 10,000 and 100,000 rounds. The
    regret is what is lost against always pulling the best arm. The lesson predicts in words that it
    stays near 0.1 a round for ε-greedy and falls for UCB1, and the bands are ours.
predictions:
  - id: games-lesson-6-greedy
    origin: registered
    says: {en: "The regret per round of ε-greedy, in each run"}
    measure: regret.per_round
    given: {algorithm: epsilon_greedy, true_means: [1, 2, 3], rounds: [1000, 10000, 100000]}
    expect: {between: [0.05, 0.2]}
  - id: games-lesson-6-ucb1
    origin: registered
    says: {en: "The regret per round of UCB1, over that of the run before"}
    measure: regret.growth
    given: {algorithm: ucb1, true_means: [1, 2, 3], rounds: [1000, 10000, 100000]}
    expect: {between: [0, 0.9]}
not_run:
  - step: Repeat the runs with 20 seeds
    reason: The tool has one fixed seed, so this needs a program of its own.
