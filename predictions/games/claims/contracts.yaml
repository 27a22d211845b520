format: 1
title: The contracts of ix-game and ix-rl
claims:
  - id: games-zero-sum-negates
    kind: contract
    says: In a game made by `zero_sum`, the second table is the first negated, and not transposed.
    general: [nash.zero_sum]
    probes:
      - call: {op: nash.zero_sum, args: {payoff_a: [[1, 2], [3, 4]]}}
        select: payoff_b
        expect: {equals: [[-1, -2], [-3, -4]]}
  - id: games-best-response-splits-ties
    kind: contract
    says: A best response is spread evenly over the strategies that are within 1e-10 of the best.
    general: [nash.best_responses]
    probes:
      - call:
          op: nash.best_responses
          args: {payoff_a: [[1], [1.00000000001], [0.999999999]], payoff_b: [[0], [0], [0]], x: [1, 0, 0], y: [1]}
        select: player_a
        expect: {equals: [0.5, 0.5, 0]}
  - id: games-tolerance-is-a-payoff
    kind: contract
    says: >-
      A profile passes as an equilibrium if neither player can gain more than the tolerance, which
      is in units of payoff.
    general: [nash.is_nash_equilibrium]
    probes:
      - call:
          op: nash.is_nash_equilibrium
          args: {<<: &tempted {payoff_a: [[3], [5]], payoff_b: [[0], [0]], x: [1, 0], y: [1]}, tolerance: 2}
        expect: {equals: true}
      - call: {op: nash.is_nash_equilibrium, args: {<<: *tempted, tolerance: 1.5}}
        expect: {equals: false}
  - id: games-first-bidder-wins-ties
    kind: contract
    says: In a first-price or second-price auction, a tie goes to the first bidder in the list.
    probes:
      - call: {op: auction.first_price, args: {amounts: [5, 5]}}
        select: winner
        expect: {equals: 0}
      - call: {op: auction.second_price, args: {amounts: [5, 5]}}
        select: winner
        expect: {equals: 0}
  - id: games-second-price
    kind: contract
    says: >-
      The winner of a second-price auction pays the second-highest bid, and a sole bidder pays their
      own.
    general: [auction.second_price]
    probes:
      - call: {op: auction.second_price, args: {amounts: [4, 9, 7]}}
        expect: {equals: {winner: 1, payment: 7}}
      - call: {op: auction.second_price, args: {amounts: [4]}}
        expect: {equals: {winner: 0, payment: 4}}
  - id: games-vcg-charges-externality
    kind: contract
    says: The VCG mechanism charges each player what their presence costs the others.
    general: [mechanism.vcg]
    probes:
      - call: {op: mechanism.vcg, args: {valuations: [[10, 0], [0, 6], [0, 3]]}}
        select: payments
        expect: {equals: [9, 0, 0]}
  - id: games-first-arm-wins-ties
    kind: contract
    says: When the ε-greedy bandit does not explore, a tie goes to the arm with the lowest index.
    probes:
      - call: {op: bandit.epsilon_greedy, args: {n_arms: 3, epsilon: 0, seed: 1, arms: [], rewards: []}}
        select: choices
        expect: {equals: [2000, 0, 0]}
  - id: games-estimates-are-means
    kind: contract
    says: The ε-greedy bandit's estimate of an arm is the mean of its rewards.
    probes:
      - call:
          op: bandit.epsilon_greedy
          args: {n_arms: 2, epsilon: 0.1, seed: 1, arms: [0, 1, 0, 0], rewards: [1, 5, 2, 6]}
        select: estimates
        expect: {close_to: [3, 5], within: 1e-12}
  - id: games-ucb1-rule
    kind: contract
    says: >-
      UCB1 pulls each arm once, in order, and then the arm whose mean plus √(2 ln t / n) is largest.
    general: [bandit.ucb1, bandit.ucb1_pulls]
    probes:
      - call: {op: bandit.ucb1_pulls, args: {first: [0.5, 0.4], later: [0.5, 0.4], rounds: 100}}
        expect: {judged: agrees}
  - id: games-thompson-variance
    kind: contract
    says: Thompson sampling draws an arm that was pulled n times from a normal of variance 1/n.
    general: [bandit.thompson]
    probes:
      - call:
          op: bandit.thompson
          args: {n_arms: 2, seed: 1, arms: [0, 0, 0, 0, 1, 1], rewards: [1, 1, 1, 1, 0, 0]}
        expect: {judged: agrees}
  - id: games-first-action-wins-ties
    kind: contract
    says: Of equally good actions, Q-learning chooses the one with the lowest index.
    probes:
      - call: {op: q_learning.select_action_index, args: {q_table: [[0, 0]], state_idx: 0, epsilon: 0, seed: 1}}
        expect: {equals: [2000, 0]}
  - id: games-q-learning-is-off-policy
    kind: contract
    says: Q-learning updates a value from the best action of the next state.
    general: [q_learning.update]
    probes:
      - call:
          op: q_learning.update
          args:
            {q_table: [[0, 0], [2, 8]], state_idx: 0, action: 0, reward: 1, next_state_idx: 1,
             done: false, learning_rate: 0.5, discount: 0.5}
        select: "0.0"
        expect: {equals: 2.5}
