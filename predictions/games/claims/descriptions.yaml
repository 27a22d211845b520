format: 1
title: The descriptions, comments and guide on games and bandits
models:
  rock_paper_scissors: &rock_paper_scissors
    payoff_a: [[0, -1, 1], [1, 0, -1], [-1, 1, 0]]
    payoff_b: [[0, 1, -1], [-1, 0, 1], [1, -1, 0]]
  matching: &matching [[1, 0, 0], [0, 1, 0], [0, 0, 1]]
claims:
  - id: games-nash-tool
    kind: schema
    says: "`ix_game_nash` gives the Nash equilibria of a game between two players."
    exceptions: [nash-misses-mixed-equilibria, nash-fixed-slack, nash-lists-equilibrium-twice]
    probes:
      - call: {op: handler.game_nash, args: {payoff_a: [[3, 0], [0, 2]], payoff_b: [[2, 0], [0, 3]]}}
        expect: {judged: agrees}
  - id: games-bandit-tool
    kind: schema
    says: "`ix_bandit` simulates a bandit by the ε-greedy rule, by UCB1 or by Thompson sampling."
    exceptions: [thompson-sticks-to-first-arm]
    probes:
      - call: {op: handler.bandit, args: {algorithm: epsilon_greedy, true_means: [1, -1], rounds: 10000}}
        expect: {judged: agrees}
      - call: {op: handler.bandit, args: {algorithm: ucb1, true_means: [1, -1], rounds: 10000}}
        expect: {judged: agrees}
      - call: {op: handler.bandit, args: {algorithm: thompson, true_means: [1, -1], rounds: 10000}}
        expect: {judged: agrees}
  - id: games-evolution-tool
    kind: schema
    says: "`ix_evolution` minimises a test function by a genetic algorithm or differential evolution."
    exceptions: [differential-evolution-never-returns]
    probes:
      - call: {op: handler.evolution, args: {algorithm: genetic, function: sphere, dimensions: 2, generations: 100}}
        select: best_fitness
        expect: {between: [0, 0.01]}
      - call: {op: handler.evolution, args: {algorithm: differential, function: sphere, dimensions: 2, generations: 100}}
        select: best_fitness
        expect: {between: [0, 0.01]}
  - id: games-grammar-weights-tool
    kind: schema
    says: >-
      `ix_grammar_weights` updates a rule's Beta distribution by an observation, and gives the
      softmax of the weights.
    probes:
      - call:
          op: handler.grammar_weights
          args: {rules: [{id: a}, {id: b}], observation: {rule_id: a, success: true}}
        expect: {judged: agrees}
  - id: games-grammar-evolve-tool
    kind: schema
    says: "`ix_grammar_evolve` lets grammar rules compete by the replicator dynamics."
    probes:
      - call:
          op: handler.grammar_evolve
          args:
            species: [{id: a, proportion: 0.5, fitness: 1}, {id: b, proportion: 0.5, fitness: 0}]
            steps: 5
        expect: {judged: agrees}
  - id: games-enumeration-solves-every-support
    kind: comment
    says: >-
      For a small game, `support_enumeration` is exact. It goes through all pairs of sets of
      strategies, and solves for the chances that make the players indifferent.
    probes:
      - call: {op: nash.support_enumeration, args: *rock_paper_scissors}
        select: player_a
        expect: {close_to: [[1/3, 1/3, 1/3]], within: 1e-9}
  - id: games-guide-finds-all-equilibria
    kind: guide
    says: A coordination game can have many more than three equilibria, and IX finds them all.
    probes:
      - call: {op: nash.support_enumeration, args: {payoff_a: *matching, payoff_b: *matching}}
        expect: {judged: agrees}
  - id: games-guide-unique-equilibrium-converges
    kind: guide
    says: Fictitious play is sure to converge in a game that has only one equilibrium.
    probes:
      - call:
          op: nash.fictitious_play
          args: {payoff_a: *matching, payoff_b: [[0, 1, 0], [0, 0, 1], [1, 0, 0]], iterations: 100000}
        select: player_a
        label: the first player's frequencies in Shapley's game after 100,000 rounds
        expect: {close_to: 1/3, within: 0.05}
