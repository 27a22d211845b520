format: 1
experiment: 2503
page: games-experiments
title: {en: The Shapley value and the core}
setup:
  en: >-
    In the glove game, two players hold a left glove and one a right glove, and a pair is worth 1.
    In the second game, the pairs of three players are worth 7, 5 and 3, and all together 10. The
    vote has the weights 3, 3, 3, 1 and 1, and a quota of 10.
predictions:
  - id: games-lesson-3-gloves
    origin: lesson
    says: {en: "The Shapley value of the glove game"}
    call:
      op: cooperative.shapley_value
      args: {num_players: 3, coalitions: [5, 6, 7], worths: [1, 1, 1]}
    expect: {close_to: [1/6, 1/6, 2/3], within: 1e-12}
  - id: games-lesson-3-gloves-value-in-core
    origin: lesson
    says: {en: "Whether that is in the core"}
    call:
      op: cooperative.is_in_core
      args: {num_players: 3, coalitions: [5, 6, 7], worths: [1, 1, 1], allocation: [0.16666666666666666, 0.16666666666666666, 0.6666666666666666]}
    expect: {equals: false}
  - id: games-lesson-3-gloves-corner-in-core
    origin: lesson
    says: {en: "Whether all to the right glove is in the core"}
    call:
      op: cooperative.is_in_core
      args: {num_players: 3, coalitions: [5, 6, 7], worths: [1, 1, 1], allocation: [0, 0, 1]}
    expect: {equals: true}
  - id: games-lesson-3-pairs
    origin: lesson
    says: {en: "The Shapley value of the second game"}
    call:
      op: cooperative.shapley_value
      args: {num_players: 3, coalitions: [3, 5, 6, 7], worths: [7, 5, 3, 10]}
    expect: {close_to: [13/3, 10/3, 7/3], within: 1e-12}
  - id: games-lesson-3-pairs-value-in-core
    origin: lesson
    says: {en: "Whether that is in the core"}
    call:
      op: cooperative.is_in_core
      args: {num_players: 3, coalitions: [3, 5, 6, 7], worths: [7, 5, 3, 10], allocation: [4.333333333333333, 3.3333333333333335, 2.3333333333333335]}
    expect: {equals: true}
  - id: games-lesson-3-vote-shapley
    origin: lesson
    says: {en: "The Shapley value of the vote"}
    call:
      op: cooperative.voting_power
      args: {weights: [3, 3, 3, 1, 1], quota: 10}
    select: shapley
    expect: {close_to: [0.3, 0.3, 0.3, 0.05, 0.05], within: 1e-12}
  - id: games-lesson-3-vote-banzhaf
    origin: lesson
    says: {en: "Its Banzhaf index"}
    call:
      op: cooperative.voting_power
      args: {weights: [3, 3, 3, 1, 1], quota: 10}
    select: banzhaf
    expect: {close_to: [3/11, 3/11, 3/11, 1/11, 1/11], within: 1e-12}
