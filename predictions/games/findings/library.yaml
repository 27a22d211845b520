# Faults that only a caller of the Rust library can meet.
format: 1
models:
  lesson_25: &lesson_25
    by: the lesson MAT-025
    url: https://github.com/GuitarAlchemist/Demerzel/blob/1f70a90a106d8d835eea31574aa285366a77f0ef/state/streeling/courses/mathematics/en/mat-025-allocation-games-bandits-penalties.md
  lesson_14: &lesson_14
    by: lesson 14 of the course machine-learning-ix
    url: https://github.com/spareilleux/learn/blob/761de615e2dd32a09ccc3d5bb9b55bb22106e655/src/content/docs/machine-learning-ix/14-reinforcement-learning.md
  patient: &patient {tolerance: 1.0e-10, max_iterations: 1000}
findings:
  - id: english-auction-sells-to-bidder-0
    title: An English auction goes to bidder 0 when the last bidders drop out at the same step
    harm: >-
      Bidder 0 then wins even with the lowest value of all, and pays more than anyone thinks the
      item is worth.
    cause: >-
      The last bidders drop out at the same price, so nobody is left. IX then names bidder 0, at the
      price that all have refused.
    rating: {reached_by: rust-caller, effect: wrong-answer, input: ordinary}
    witnesses:
      - call: {op: auction.english, args: &close_values {values: [2, 10.5, 10.2], start_price: 0, increment: 1}}
        select: winner
        label: the winner among bidders with the values 2, 10.5 and 10.2
        right: bidder 1 or 2
        why: Bidder 0 dropped out at the price of 3.
        expect: {between: [1, 2]}
      - call: {op: auction.english, args: *close_values}
        select: payment
        label: the price paid
        expect: {between: [9, 10.5]}
    controls:
      - call: {op: auction.english, args: {values: [2, 15, 10.2], start_price: 0, increment: 1}}
        expect: {judged: agrees}
    covers: {last-bidders-leave-together: [auction.english]}
    remedy:
      fix: code
      how: >-
        If a step would leave no bidder, stop before it, and sell to the first who is still in at
        the current price.
      tried: >-
        We applied it together with the other fixes of this module, and the audit no longer found
        the fault.

  - id: logit-equilibrium-swings
    title: "`qre_logit` and `find_equilibrium` return points that are no equilibrium"
    harm: >-
      In the game of hawk and dove, or a simple congestion game, the caller gets one end of an
      endless swing, with nothing to show that the search failed.
    cause: >-
      Both repeat the population's response to itself, the first with no damping and the second with
      a fixed one. If the response is sharp, that swings between two points, and the last is
      returned.
    reach: A caller can check the answer against the response to it, but is not told to.
    rating: {reached_by: rust-caller, effect: wrong-answer, input: ordinary}
    leads: [games-qre-oscillates, games-mean-field-oscillates]
    witnesses:
      - call: {op: mean_field.qre_logit, args: {payoff_matrix: [[-2, 2], [0, 1]], lambda: 2, <<: *patient}}
        label: the shares of hawks and doves
        why: These are the only shares to which the logit response is the same shares.
        expect: {close_to: [0.400538, 0.599462], within: 1e-4}
      - call:
          op: mean_field.congestion_equilibrium
          args: {base_payoffs: [10, 8], congestion_cost: 10, beta: 10, <<: *patient}
        label: the shares of the two routes
        expect: {close_to: [0.598014, 0.401986], within: 1e-4}
    controls:
      - call: {op: mean_field.qre_logit, args: {payoff_matrix: [[-2, 2], [0, 1]], lambda: 0.5, <<: *patient}}
        expect: {judged: agrees}
      - call:
          op: mean_field.congestion_equilibrium
          args: {base_payoffs: [10, 8], congestion_cost: 10, beta: 1, <<: *patient}
        expect: {judged: agrees}
    covers:
      sharp-response: [mean_field.qre_logit]
      sharp-congestion: [mean_field.congestion_equilibrium]
    remedy:
      fix: code
      how: >-
        Halve the step whenever the distance from the response fails to shrink, and return an
        `Option` that is `None` if the tolerance is still not reached.
      tried: >-
        We made only the first half of this change. Both examples came right, but the finding stayed
        open, since a game with payoffs in the billions still did not settle.

  - id: q-learning-agent-is-unfinished
    title: Through the `Agent` trait, Q-learning reads the wrong row and never learns
    harm: >-
      A training loop written against the trait learns nothing, and a trained agent moves as if it
      stood in another cell, unless the grid is four cells wide.
    cause: >-
      `select_action` takes the number of actions for the width of the grid, and the body of
      `update` is empty.
    reach: >-
      The methods that take a state's index are right. IX's guide says that Q-learning is not yet
      built, but the crate exports it, and its contracts describe it.
    rating: {reached_by: rust-caller, effect: wrong-answer, input: ordinary}
    leads: [bandits-agent-wrong-row, bandits-agent-no-update]
    reported: [*lesson_14]
    witnesses:
      - call: {op: q_learning.agent_update, args: {reward: 10, learning_rate: 0.1}}
        label: the value of a move after one reward of 10, at a learning rate of 0.1
        expect: {close_to: 1, within: 1e-12}
      - call: {op: q_learning.agent_select_action, args: {rows: 2, cols: 2, discount: 0.9, seed: 1}}
        select: "2"
        label: the move from the cell to the left of the goal
        right: 1, which is to the right
        expect: {equals: 1}
    controls:
      - call: {op: q_learning.agent_select_action, args: {rows: 2, cols: 4, discount: 0.9, seed: 1}}
        expect: {judged: agrees}
    covers:
      update-does-nothing: [q_learning.agent_update]
      grid-not-four-wide: [q_learning.agent_select_action]
    remedy:
      fix: code
      how: >-
        Keep the grid's width in the agent, use it for the row, and let `update` call
        `update_index`.
      otherwise: Remove this implementation of the trait.
      tried: >-
        We applied it together with the other fixes of this module, and the audit no longer found
        the fault.

  - id: games-ties-go-to-last
    part_of: tie-keeps-last
    title: Auctions, the ε-greedy bandit and Q-learning give a tie to the last candidate
    harm: >-
      Of equal bids the last wins a first-price or all-pay auction, and of equally good arms or
      actions the last is chosen, although the contracts promise the first.
    rating: {reached_by: rust-caller, effect: misleading-text}
    leads: [games-first-price-tie, bandits-greedy-tie, bandits-q-tie]
    reported: [*lesson_25, *lesson_14]
    witnesses:
      - call: {op: auction.first_price, args: {amounts: [5, 5]}}
        select: winner
        label: the winner of two equal bids
        expect: {equals: 0}
      - call: {op: auction.all_pay, args: {amounts: [5, 5]}}
        select: winner
        expect: {equals: 0}
      - call: {op: bandit.epsilon_greedy, args: {n_arms: 3, epsilon: 0, seed: 1, arms: [], rewards: []}}
        select: choices
        label: how often a new bandit that never explores chooses each arm
        expect: {equals: [2000, 0, 0]}
      - call: {op: q_learning.select_action_index, args: {q_table: [[0, 0]], state_idx: 0, epsilon: 0, seed: 1}}
        label: how often each of two equal actions is chosen
        expect: {equals: [2000, 0]}
    controls:
      - call: {op: auction.first_price, args: {amounts: [4, 5]}}
        select: winner
        expect: {equals: 1}
    claims: [games-first-bidder-wins-ties, games-first-arm-wins-ties, games-first-action-wins-ties]
    covers:
      last-of-tied-bids: [auction.first_price, auction.all_pay]
      last-of-tied-arms: [bandit.epsilon_greedy]
      last-of-tied-actions: [q_learning.select_action_index]
    remedy:
      fix: code
      how: Put `.rev()` before each of these four uses of `max_by`.
      tried: >-
        We applied it together with the other fixes of this module, and the audit no longer found
        the fault.

  - id: games-fixed-slack
    part_of: fixed-threshold
    title: The tests for the core, superadditivity and stable strategies depend on the unit
    harm: >-
      With worths in the hundreds of millions, an allocation that adds up to the cent can be refused
      a place in the core. With tiny worths or payoffs, real differences are ignored.
    rating: {reached_by: rust-caller, effect: wrong-answer, input: unusual}
    witnesses:
      - call:
          op: cooperative.is_in_core
          args: {num_players: 2, coalitions: [3], worths: [300000000.3], allocation: [100000000.1, 200000000.2]}
        label: whether two shares that add up to the joint worth are in the core
        why: Neither player is worth anything alone.
        expect: {equals: true}
      - call:
          op: cooperative.is_superadditive
          args: {num_players: 2, coalitions: [1, 2, 3], worths: [2.0e-11, 2.0e-11, 1.0e-11]}
        label: whether two players who lose by joining make a superadditive game
        expect: {equals: false}
      - call: {op: evolutionary.find_ess, args: {payoff_matrix: [[1.0e-11, 0], [0, 1.0e-11]]}}
        label: the stable strategies of a coordination game
        expect: {equals: [0, 1]}
    controls:
      - call:
          op: cooperative.is_in_core
          args: {num_players: 2, coalitions: [3], worths: [0.3], allocation: [0.1, 0.2]}
        expect: {equals: true}
      - call: {op: evolutionary.find_ess, args: {payoff_matrix: [[1, 0], [0, 1]]}}
        expect: {equals: [0, 1]}
    covers:
      fixed-slack: [cooperative.is_in_core, cooperative.is_superadditive]
      tiny-advantage: [evolutionary.find_ess]
    remedy:
      fix: code
      how: Multiply each slack by the largest worth or payoff of the game.
      tried: >-
        We applied it together with the other fixes of this module, and the audit no longer found
        the fault.

  - id: guide-promises-fictitious-play-converges
    title: IX's guide promises that fictitious play converges if the equilibrium is unique
    harm: A reader may trust frequencies that are far from the game's only equilibrium.
    cause: >-
      No such theorem holds. Shapley's game, which the same paragraph names as one that cycles, has
      just one equilibrium.
    rating: {reached_by: rust-caller, effect: misleading-text}
    reported: [*lesson_25]
    claims: [games-guide-unique-equilibrium-converges]
    remedy: {fix: text, how: Keep the promise for zero-sum games only.}

  - id: shapley-value-overflows
    title: The Shapley value is wrong for more than 20 players
    harm: With 21 players the shares add up to 3.6 times the whole, and a debug build panics.
    cause: The factorial of 21 does not fit 64 bits, and wraps around.
    reach: >-
      The contracts advise against more than about 20 players, although for the sake of memory. The
      constructor accepts 63.
    rating: {reached_by: rust-caller, effect: wrong-answer, input: unusual, disclosed: true}
    leads: [games-shapley-21]
    reported: [*lesson_25]
    witnesses:
      - call: {op: cooperative.shapley_value, args: {num_players: 21, coalitions: [2097151], worths: [1]}}
        select: "0"
        label: a player's share when only all 21 together are worth 1
        expect: {close_to: 1/21, within: 1e-9}
    covers: {factorial-overflows: [cooperative.shapley_value]}
    remedy:
      fix: code
      how: Compute the factorials in `f64`.
      tried: >-
        We applied it together with the other fixes of this module, and the audit no longer found
        the fault.

dropped:
  - id: games-voting-decimal
    reason: >-
      In a weighted vote, the weights 0.7 and 0.1 fall short of a quota of 0.8. That is right for the
      binary numbers that IX is given, and whole weights avoid it.
  - id: games-ess-mixed-invader
    reason: >-
      `find_ess` can call a strategy stable that a mix of two others invades. Its comment states the
      test that it applies, which tries one invader at a time.
