format: 1
experiment: 2502
page: games-experiments
title: {en: Fictitious play}
setup:
  en: >-
    In each round, each player makes a best response to the other's past moves. IX returns how often
    each move was made.
predictions:
  - id: games-lesson-2-pennies-100
    origin: lesson
    says: {en: "Player A's share of the first move in matching pennies, after 100 rounds"}
    call:
      op: nash.fictitious_play
      args: {payoff_a: [[1, -1], [-1, 1]], payoff_b: [[-1, 1], [1, -1]], iterations: 100}
    select: player_a.0
    expect: {rounds_to: "0.554455"}
  - id: games-lesson-2-pennies-1000
    origin: lesson
    says: {en: "Player A's share of the first move in matching pennies, after 1,000 rounds"}
    call:
      op: nash.fictitious_play
      args: {payoff_a: [[1, -1], [-1, 1]], payoff_b: [[-1, 1], [1, -1]], iterations: 1000}
    select: player_a.0
    expect: {rounds_to: "0.483516"}
  - id: games-lesson-2-pennies-10000
    origin: lesson
    says: {en: "Player A's share of the first move in matching pennies, after 10,000 rounds"}
    call:
      op: nash.fictitious_play
      args: {payoff_a: [[1, -1], [-1, 1]], payoff_b: [[-1, 1], [1, -1]], iterations: 10000}
    select: player_a.0
    expect: {rounds_to: "0.499550"}
  - id: games-lesson-2-pennies-100000
    origin: lesson
    says: {en: "Player A's share of the first move in matching pennies, after 100,000 rounds"}
    call:
      op: nash.fictitious_play
      args: {payoff_a: [[1, -1], [-1, 1]], payoff_b: [[-1, 1], [1, -1]], iterations: 100000}
    select: player_a.0
    expect: {rounds_to: "0.500625"}
  - id: games-lesson-2-shapley
    origin: lesson
    says: {en: "Player A's shares in Shapley's game, after 100,000 rounds"}
    call:
      op: nash.fictitious_play
      args: {payoff_a: [[1, 0, 0], [0, 1, 0], [0, 0, 1]], payoff_b: [[0, 1, 0], [0, 0, 1], [1, 0, 0]], iterations: 100000}
    select: player_a
    expect: {rounds_to: ["0.3822", "0.4399", "0.1779"]}
