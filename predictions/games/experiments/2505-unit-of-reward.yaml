format: 1
experiment: 2505
page: games-experiments
title: {en: UCB1 and the unit of the reward}
setup:
  en: >-
    UCB1 plays 10,000 rounds on two arms without noise, in three units. In the last run, the better
    arm pays 30 at first, and 50 from then on.
predictions:
  - id: games-lesson-5-usual
    origin: lesson
    says: {en: "Pulls of the worse arm when the arms pay 0.5 and 0.4"}
    call:
      op: bandit.ucb1_pulls
      args: {first: [0.5, 0.4], later: [0.5, 0.4], rounds: 10000}
    select: "1"
    expect: {equals: 877}
  - id: games-lesson-5-large
    origin: lesson
    says: {en: "Pulls of the worse arm when the arms pay 50 and 40"}
    call:
      op: bandit.ucb1_pulls
      args: {first: [50, 40], later: [50, 40], rounds: 10000}
    select: "1"
    expect: {equals: 1}
  - id: games-lesson-5-small
    origin: lesson
    says: {en: "Pulls of the worse arm when the arms pay 0.005 and 0.004"}
    call:
      op: bandit.ucb1_pulls
      args: {first: [0.005, 0.004], later: [0.005, 0.004], rounds: 10000}
    select: "1"
    expect: {equals: 4918}
  - id: games-lesson-5-unlucky
    origin: lesson
    says: {en: "Pulls of the better arm after its unlucky first payment"}
    call:
      op: bandit.ucb1_pulls
      args: {first: [30, 40], later: [50, 40], rounds: 10000}
    select: "0"
    expect: {equals: 1}
