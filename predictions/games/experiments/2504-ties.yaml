format: 1
experiment: 2504
page: games-experiments
title: {en: Ties}
setup:
  en: >-
    A new ε-greedy bandit with three arms and no exploration is asked for an arm 2,000 times, and
    each sealed auction gets two equal bids. Arms and bidders count from 0.
predictions:
  - id: games-lesson-4-bandit
    origin: lesson
    says: {en: "How often each arm is chosen"}
    call:
      op: bandit.epsilon_greedy
      args: {n_arms: 3, epsilon: 0, seed: 1, arms: [], rewards: []}
    select: choices
    expect: {equals: [0, 0, 2000]}
  - id: games-lesson-4-first-price
    origin: lesson
    says: {en: "The winner of the first-price auction"}
    call:
      op: auction.first_price
      args: {amounts: [5, 5]}
    select: winner
    expect: {equals: 1}
  - id: games-lesson-4-second-price
    origin: lesson
    says: {en: "The winner of the second-price auction"}
    call:
      op: auction.second_price
      args: {amounts: [5, 5]}
    select: winner
    expect: {equals: 0}
