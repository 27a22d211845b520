format: 1
experiment: 2507
page: games-experiments
title: {en: Differential evolution with three individuals}
setup:
  en: >-
    Differential evolution minimises the squared distance from 0. The lesson waits 10 seconds. We
    wait for one second of processor time, where the larger run needs less than a millisecond.
predictions:
  - id: games-lesson-7-four
    origin: lesson
    says: {en: "A population of 4 gets an answer"}
    call:
      op: differential.minimize
      args: {centre: [0, 0], bound: 10, population_size: 4, generations: 5, seed: 42}
    expect: {outcome: ok}
  - id: games-lesson-7-three
    origin: lesson
    says: {en: "A population of 3 gets none"}
    call:
      op: differential.minimize
      args: {centre: [0, 0], bound: 10, population_size: 3, generations: 5, seed: 42}
    expect: {outcome: panic}
