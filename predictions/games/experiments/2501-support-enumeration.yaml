format: 1
experiment: 2501
page: games-experiments
title: {en: Support enumeration}
setup:
  en: >-
    IX lists the equilibria of four classic games. The lesson calls the library's function, and we
    call the tool `ix_game_nash`, which returns what that function finds.
predictions:
  - id: games-lesson-1-pennies
    origin: lesson
    says: {en: "The number of equilibria found in matching pennies"}
    call:
      op: handler.game_nash
      args: {payoff_a: [[1, -1], [-1, 1]], payoff_b: [[-1, 1], [1, -1]]}
    select: count
    expect: {equals: 1}
  - id: games-lesson-1-sexes
    origin: lesson
    says: {en: "The number of equilibria found in the battle of the sexes"}
    call:
      op: handler.game_nash
      args: {payoff_a: [[3, 0], [0, 2]], payoff_b: [[2, 0], [0, 3]]}
    select: count
    expect: {equals: 3}
  - id: games-lesson-1-rock
    origin: lesson
    says: {en: "The number of equilibria found in rock-paper-scissors"}
    call:
      op: handler.game_nash
      args: {payoff_a: [[0, -1, 1], [1, 0, -1], [-1, 1, 0]], payoff_b: [[0, 1, -1], [-1, 0, 1], [1, -1, 0]]}
    select: count
    expect: {equals: 0}
  - id: games-lesson-1-shapley
    origin: lesson
    says: {en: "The number of equilibria found in Shapley's game"}
    call:
      op: handler.game_nash
      args: {payoff_a: [[1, 0, 0], [0, 1, 0], [0, 0, 1]], payoff_b: [[0, 1, 0], [0, 0, 1], [1, 0, 0]]}
    select: count
    expect: {equals: 0}
  - id: games-lesson-1-mixed-a
    origin: lesson
    says: {en: "Player A's mixed strategy in the battle of the sexes"}
    call:
      op: handler.game_nash
      args: {payoff_a: [[3, 0], [0, 2]], payoff_b: [[2, 0], [0, 3]]}
    select: equilibria.2.player_a
    expect: {close_to: [0.6, 0.4], within: 1e-12}
  - id: games-lesson-1-mixed-b
    origin: lesson
    says: {en: "Player B's mixed strategy in the battle of the sexes"}
    call:
      op: handler.game_nash
      args: {payoff_a: [[3, 0], [0, 2]], payoff_b: [[2, 0], [0, 3]]}
    select: equilibria.2.player_b
    expect: {close_to: [0.4, 0.6], within: 1e-12}
