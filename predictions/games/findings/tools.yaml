# Faults that a user of the MCP tools can meet.
format: 1
models:
  lesson_8: &lesson_8
    by: the lesson MAT-008
    url: https://github.com/GuitarAlchemist/Demerzel/blob/28596bef4edb3cd0659a66c30a73fe9ef9dceb55/state/streeling/courses/mathematics/en/mat-008-probability-conditional-reasoning.md
  lesson_25: &lesson_25
    by: the lesson MAT-025
    url: https://github.com/GuitarAlchemist/Demerzel/blob/1f70a90a106d8d835eea31574aa285366a77f0ef/state/streeling/courses/mathematics/en/mat-025-allocation-games-bandits-penalties.md
  lesson_14: &lesson_14
    by: lesson 14 of the course machine-learning-ix
    url: https://github.com/spareilleux/learn/blob/761de615e2dd32a09ccc3d5bb9b55bb22106e655/src/content/docs/machine-learning-ix/14-reinforcement-learning.md
  sexes: &sexes
    call: {op: handler.game_nash, args: {payoff_a: [[3, 0], [0, 2]], payoff_b: [[2, 0], [0, 3]]}}
    select: count
    expect: {equals: 3}
  dilemma: &dilemma
    call: {op: handler.game_nash, args: {payoff_a: [[3, 0], [5, 1]], payoff_b: [[3, 5], [0, 1]]}}
    select: count
    expect: {equals: 1}
  small_means: &small_means
    call:
      op: handler.bandit
      args: {algorithm: thompson, true_means: [1, -1, -3], rounds: 10000}
    select: arm_pulls.0
    expect: {between: [5000, null]}
  one_success: &one_success
    call:
      op: handler.grammar_weights
      args: {rules: [{id: a}, {id: b}], observation: {rule_id: a, success: true}}
    expect: {judged: agrees}
findings:
  - id: nash-misses-mixed-equilibria
    title: "`ix_game_nash` finds no mixed equilibrium in a game larger than 2 × 2"
    harm: >-
      The tool reports that rock-paper-scissors has no equilibrium, and lists only some of the
      equilibria of many other games, with no sign that its search was partial.
    cause: >-
      A mixed equilibrium is one in which the players choose at random among several strategies. IX
      loops over every set of strategies that they might use, but solves for the chances only if
      the whole game is 2 × 2.
    reach: >-
      IX's guide to the library admits this limit in one pitfall, and denies it in another. The
      tool's description and its reply do not mention it.
    rating: {reached_by: tool-user, effect: wrong-answer, input: ordinary, promised: true}
    workaround: >-
      For a game larger than 2 × 2, read the reply as the list of pure equilibria, in which nobody
      chooses at random. Use a library such as nashpy for the others.
    leads: [games-nash-mixed]
    reported: [*lesson_25]
    witnesses:
      - call:
          op: handler.game_nash
          args:
            payoff_a: [[0, -1, 1], [1, 0, -1], [-1, 1, 0]]
            payoff_b: [[0, 1, -1], [-1, 0, 1], [1, -1, 0]]
        select: count
        label: the number of equilibria of rock-paper-scissors
        why: If each player chooses each move with the chance 1/3, neither gains by changing.
        expect: {equals: 1}
      - call:
          op: handler.game_nash
          args:
            payoff_a: &matching [[1, 0, 0], [0, 1, 0], [0, 0, 1]]
            payoff_b: *matching
        select: count
        label: the number of equilibria when both players gain by choosing alike
        why: Both may choose evenly among any of the 7 sets of strategies that are not empty.
        expect: {equals: 7}
    controls: [*sexes, *dilemma]
    claims: [games-enumeration-solves-every-support, games-guide-finds-all-equilibria]
    covers: {mixed-beyond-two-by-two: [handler.game_nash, nash.support_enumeration]}
    remedy:
      fix: code
      how: >-
        For each pair of equally large sets of strategies, solve the two linear systems that make
        each player indifferent within their set, and keep a solution whose chances are all
        positive. This takes about 40 lines, and no linear programming.
      otherwise: >-
        Until then, let the tool refuse a game larger than 2 × 2, or say in its description and its
        reply that only pure equilibria were sought.
      tried: >-
        We applied it together with the other fixes of this module, and the audit no longer found
        the fault. A search of random games then found no wrong answer.

  - id: thompson-sticks-to-first-arm
    title: "`ix_bandit`'s Thompson sampling keeps the first arm that it tries, if that pays well"
    harm: >-
      With mean rewards of 10, 8 and 6, all 10,000 pulls go to the worst arm, and the reply gives
      the other two a mean of 0.
    cause: >-
      IX samples an arm that was never pulled from a normal distribution with mean 0 and deviation
      1. Once some arm is seen to pay more than about 4, no such sample beats it.
    reach: >-
      That starting belief is a textbook choice for rewards near 0. But IX does not state it, a user
      of the tool cannot change it, and IX's guide recommends the method for revenues.
    rating: {reached_by: tool-user, effect: wrong-answer, input: ordinary}
    workaround: >-
      Use the algorithm `ucb1`, or subtract the same amount from every mean so that the largest is
      near 0.
    leads: [bandits-thompson-locks]
    reported: [*lesson_14]
    witnesses:
      - call:
          op: handler.bandit
          args: {algorithm: thompson, true_means: [10, 8, 6], rounds: 10000}
        select: arm_pulls.0
        label: the number of pulls of the best arm
        right: nearly all 10,000
        why: The noise has a deviation of 1, so a few pulls of each arm show which is best.
        expect: {between: [5000, null]}
    controls: [*small_means]
    covers: {prior-near-zero: [handler.bandit]}
    remedy:
      fix: code
      how: Pull each arm once before sampling, as IX's UCB1 does.
      tried: >-
        We applied it together with the other fixes of this module, and the audit no longer found
        the fault. A search of random simulations then found no wrong answer.

  - id: game-tools-panic
    part_of: panic-silences-server
    title: "`ix_game_nash`, `ix_bandit` and `ix_evolution` panic on mismatched or empty input"
    harm: >-
      Two tables of different shapes, an empty list of arms, or a population of 0 gets no reply and
      silences the server.
    cause: The handlers pass these on unchecked, to library code that panics on them.
    rating: {reached_by: tool-user, effect: outage, input: invalid}
    workaround: >-
      Give `ix_game_nash` two tables of the same shape, `ix_bandit` at least one arm, and
      `ix_evolution` a population of at least 4.
    witnesses:
      - call: {op: handler.game_nash, args: {payoff_a: [[1, 0], [0, 1]], payoff_b: [[1, 0]]}}
        expect: {outcome: error}
      - call: {op: handler.bandit, args: {algorithm: ucb1, true_means: [], rounds: 10}}
        expect: {outcome: error}
      - call:
          op: handler.evolution
          args: {algorithm: genetic, function: sphere, dimensions: 2, generations: 5, population_size: 0}
        expect: {outcome: error}
    controls: [*sexes, *small_means]
    covers:
      sizes-differ: [handler.game_nash]
      nothing-to-pull: [handler.bandit]
      no-population: [handler.evolution]
    remedy:
      fix: code
      how: Check for each of the three in its handler, and reply with an error.
      tried: >-
        We applied it together with the other fixes of this module, and the audit no longer found
        the fault.

  - id: differential-evolution-never-returns
    part_of: endless-call-blocks-server
    title: "`ix_evolution` never returns from differential evolution with a population of 1 to 3"
    harm: One call that the schema allows keeps the server busy for ever.
    cause: >-
      Each step draws at random until it has three individuals besides the current one, and there
      are not that many.
    rating: {reached_by: tool-user, effect: outage, input: invalid}
    workaround: With the algorithm `differential`, ask for a population of at least 4.
    leads: [evolution-de-hang]
    reported: [*lesson_25]
    witnesses:
      - call:
          op: handler.evolution
          args: {algorithm: differential, function: sphere, dimensions: 2, generations: 5, population_size: 3}
        expect: {outcome: error}
    controls:
      - call:
          op: handler.evolution
          args: {algorithm: differential, function: sphere, dimensions: 2, generations: 5, population_size: 4}
        expect: {judged: agrees}
    covers: {no-three-others: [handler.evolution, differential.minimize]}
    remedy:
      fix: code
      how: Refuse a population below 4 in the handler, and assert the same in `minimize`.
      tried: >-
        We applied it together with the other fixes of this module, and the audit no longer found
        the fault.

  - id: nash-fixed-slack
    part_of: fixed-threshold
    title: "`ix_game_nash` drops or invents equilibria when the payoffs are very large or very small"
    harm: >-
      With payoffs in the billions, a 2 × 2 game can lose its only equilibrium. With payoffs below
      1e-10, every pair of strategies is listed as one.
    cause: >-
      IX accepts a profile if no player gains more than 1e-8 by leaving it, or 1e-10 for a pure one.
      Rounding alone exceeds that for large payoffs, and no gain reaches it for tiny ones.
    rating: {reached_by: tool-user, effect: wrong-answer, input: unusual}
    workaround: >-
      Divide each table by the largest absolute value in it. That leaves the equilibria as they are.
    leads: [games-nash-tiny-payoffs]
    witnesses:
      - call:
          op: handler.game_nash
          args: {payoff_a: [[2.0e+9, 0], [0, 8.0e+9]], payoff_b: [[-2.0e+9, 0], [0, -8.0e+9]]}
        select: count
        label: the number of equilibria
        why: With 2 and 8 in place of 2 and 8 billion, IX finds the one that there is.
        expect: {equals: 1}
      - call:
          op: handler.game_nash
          args: {payoff_a: [[3.0e-11, 0], [5.0e-11, 1.0e-11]], payoff_b: [[3.0e-11, 5.0e-11], [0, 1.0e-11]]}
        select: count
        label: the number of equilibria of a prisoner's dilemma
        expect: {equals: 1}
    controls:
      - call: {op: handler.game_nash, args: {payoff_a: [[2, 0], [0, 8]], payoff_b: [[-2, 0], [0, -8]]}}
        select: count
        expect: {equals: 1}
      - *dilemma
    covers:
      large-payoffs: [handler.game_nash, nash.support_enumeration]
      tiny-differences: [handler.game_nash, nash.support_enumeration]
    remedy:
      fix: code
      how: Divide each player's payoffs by the largest of their sizes before the search.
      tried: >-
        We applied it together with the other fixes of this module, and the audit no longer found
        the fault.

  - id: nash-lists-equilibrium-twice
    title: "`ix_game_nash` can list a pure equilibrium twice in a 2 × 2 game with ties"
    harm: The count is one too large, although each listed profile is an equilibrium.
    cause: The formula for the mixed equilibrium may give the chances 0 and 1, and IX keeps that too.
    rating: {reached_by: tool-user, effect: slight}
    leads: [games-nash-duplicate]
    witnesses:
      - call: {op: handler.game_nash, args: {payoff_a: [[1, 0], [0, 0]], payoff_b: [[1, 0], [0, 0]]}}
        select: count
        label: the number of equilibria
        why: Both choose their first strategy, or both their second, and there is no other.
        expect: {equals: 2}
    controls: [*sexes]
    covers: {pure-counted-as-mixed: [handler.game_nash, nash.support_enumeration]}
    remedy:
      fix: code
      how: Keep the mixed solution only if all its chances are positive.
      tried: >-
        We applied it together with the other fixes of this module, and the audit no longer found
        the fault.

  - id: game-tools-accept-nonsense
    part_of: tool-input-unchecked
    title: The grammar tools and `ix_bandit` answer for numbers and names that mean nothing
    harm: >-
      An observation of a misspelt rule is dropped, proportions given as percentages all become 0,
      and one rule with the counts 0 and 0 turns every probability into null, each without an error.
    rating: {reached_by: tool-user, effect: wrong-answer, input: invalid}
    workaround: >-
      For the grammar tools, check that the observed rule is in the list, that each `alpha` and
      `beta` is positive, and that the proportions add up to 1. For `ix_bandit`, keep `epsilon`
      between 0 and 1.
    leads: [grammar-zero-prior, grammar-unknown-rule]
    reported: [*lesson_8]
    witnesses:
      - call:
          op: handler.grammar_weights
          args: {rules: [{id: a}], observation: {rule_id: A, success: true}}
        expect: {outcome: error}
      - call:
          op: handler.grammar_evolve
          args:
            species: [{id: a, proportion: 50, fitness: 1}, {id: b, proportion: 50, fitness: 0.5}]
            steps: 1
        right: an error, or proportions that add up to 1
        expect: {judged: agrees}
      - call: {op: handler.grammar_weights, args: {rules: [{id: a, alpha: 0, beta: 0}, {id: b}]}}
        expect: {outcome: error}
      - call: {op: handler.grammar_weights, args: {rules: [{id: a, alpha: -3, beta: 1}, {id: b}]}}
        expect: {outcome: error}
      - call:
          op: handler.bandit
          args: {algorithm: epsilon_greedy, true_means: [1, 2], rounds: 100, epsilon: 10}
        expect: {outcome: error}
    controls: [*one_success, *small_means]
    covers:
      unknown-rule: [handler.grammar_weights]
      impossible-counts: [handler.grammar_weights]
      proportions-are-counts: [handler.grammar_evolve]
      no-probability: [handler.bandit]
    remedy:
      fix: code
      how: Check these four things in the handlers, and reply with an error that names the fault.
      tried: >-
        We applied it together with the other fixes of this module, and the audit no longer found
        the fault.

  - id: grammar-calls-majority-stable
    title: "`ix_grammar_evolve` calls a species stable while it is dying out"
    harm: >-
      A reader who takes `ess` in its usual sense, an evolutionarily stable strategy, is told that
      the less fit rule is stable. Under `final_species`, the same rule is marked as not stable.
    cause: >-
      IX calls a species stable if it holds half of the population when the run stops. The library's
      comment says so, and the tool's description does not.
    rating: {reached_by: tool-user, effect: slight}
    leads: [grammar-ess-majority]
    witnesses:
      - call:
          op: handler.grammar_evolve
          args:
            species: [{id: a, proportion: 0.9, fitness: 0.1}, {id: b, proportion: 0.1, fitness: 1}]
            steps: 10
        select: ess.*.id
        label: the stable species
        right: none yet
        why: Species a has a tenth of the fitness of b, and loses ground at every step.
        expect: {equals: []}
    remedy:
      fix: code
      how: >-
        Call a species stable only if no living species is fitter, and set the same flag under
        `final_species`.
      otherwise: Say in the tool's description that `ess` lists the species with a majority.
