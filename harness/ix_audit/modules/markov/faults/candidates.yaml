# Small calls that may tell a mutant from the original, simplest first within each operation.
# One with `says` may become an added test; its expected value comes from the reference.
# One with `unfair` touches a fault of IX or a convention, and serves only as a witness.
reasons:
  - &unchecked The input is invalid, and IX answers or panics where it should refuse.
  - &early The iteration stops early, so IX's answer is not the equilibrium.
  - &seeded The answer depends on the exact draws of the generator.
  - &cutoff Walks are cut off, so IX's answer is not the mean passage time.
  - &power IX tests one power of the matrix, and calls this ergodic chain not ergodic.
  - &scaled IX scales the backward table in a way that it does not document.
  - &impossible The sequence is impossible, so no answer exists.
  - &unvisited Nothing promises what training does with a state that is never visited or left.
  - &degenerate The history is too short or too flat to fit, and IX answers all the same.

models:
  two: &two [[0.9, 0.1], [0.5, 0.5]]
  three: &three [[0.5, 0.25, 0.25], [0.125, 0.25, 0.625], [0.75, 0.125, 0.125]]
  cycle: &cycle [[0, 1, 0], [0, 0, 1], [1, 0, 0]]
  leaking: &leaking [[0.6, 0.4, 0], [0, 0.6, 0.4], [0, 0, 1]]
  coin: &coin {initial: [0.8, 0.2], transition: *two, emission: [[0.7, 0.3], [0.1, 0.9]]}
  die: &die
    initial: [0.2, 0.5, 0.3]
    transition: *three
    emission: [[0.7, 0.3], [0.4, 0.6], [0.1, 0.9]]
  stages: &stages
    initial: [1, 0, 0]
    transition: *leaking
    emission: [[0.9, 0.1, 0], [0.2, 0.5, 0.3], [0, 0.25, 0.75]]
  twins: &twins
    initial: [0.5, 0.5]
    transition: [[0.5, 0.5], [0.5, 0.5]]
    emission: [[0.5, 0.5], [0.5, 0.5]]
  rare: &rare
    <<: *coin
    emission: [[0.999, 0.001], [0.998, 0.002]]
    observations: {runs: [[1, 150]]}
  unreached: &unreached {<<: *coin, initial: [1, 0], transition: [[1, 0], [0.5, 0.5]]}
  once: &once {max_iter: 1, tol: 0}
  walks: &walks {n_simulations: 400, max_steps: 60, seed: 1}

calls:
  chain.new:
    - {says: a wide matrix is refused, args: {transition: [[0.5, 0.5]]}}
    - {says: a tall matrix is refused, args: {transition: [[1], [1]]}}
    - says: a last row just over the tolerance is refused
      args: {transition: [[1, 0], [0.5, 0.500002]]}
    - says: a row just within the tolerance is accepted
      args: {transition: [[1, 0], [0.5, 0.4999995]]}
    - unfair: *unchecked
      args: {transition: [[1.5, -0.5], [0.5, 0.5]]}

  chain.state_distribution:
    - says: no steps leave a distribution as it is
      args: {transition: *two, initial: [0.25, 0.75], steps: 0}
    - says: the distribution after two steps
      args: {transition: *three, initial: [0.5, 0.5, 0], steps: 2}
    - unfair: *unchecked
      args: {transition: *two, initial: [1], steps: 0}
    - unfair: *unchecked
      args: {transition: *two, initial: [1], steps: 1}
    - unfair: *unchecked
      args: {transition: *two, initial: [1, 0, 0], steps: 1}

  chain.stationary_distribution:
    - says: the equilibrium of three states
      args: {transition: *three, max_iter: 1000, tol: 1e-12}
    - says: the equilibrium when the first step leaves one share as it is
      args: {transition: [[0.5, 0.5, 0], [0.25, 0.5, 0.25], [0.25, 0.5, 0.25]], max_iter: 1000, tol: 1e-12}
    - says: the equilibrium of a slow chain
      args: {transition: [[0.99, 0.01], [0.02, 0.98]], max_iter: 2000, tol: 1e-13}
    - unfair: *early
      args: {transition: *three, max_iter: 2, tol: 0}
    - unfair: *early
      args: {transition: *three, max_iter: 100, tol: 0.01}
    - unfair: *early
      args: {transition: [[1, 0], [0.5, 0.5]], max_iter: 100, tol: 0.5}

  chain.simulate:
    - says: a walk of no steps is its start
      args: {transition: *cycle, start_state: 1, steps: 0, seed: 1}
    - {says: a walk of one step, args: {transition: *cycle, start_state: 1, steps: 1, seed: 1}}
    - {says: a walk follows a cycle, args: {transition: *cycle, start_state: 1, steps: 4, seed: 1}}
    - says: a long walk takes the less likely moves too
      args: {transition: *leaking, start_state: 0, steps: 100, seed: 1}
      select: "-1"
    - unfair: *seeded
      args: {transition: *three, start_state: 0, steps: 20, seed: 1}
    - unfair: *unchecked
      args: {transition: [[0.75, -0.5, 0.75], [0, 0, 1], [1, 0, 0]], start_state: 0, steps: 20, seed: 1}
    - unfair: *unchecked
      args: {transition: [[NaN, 1], [1, 0]], start_state: 0, steps: 2, seed: 1}
    - unfair: *unchecked
      args: {transition: *two, start_state: 2, steps: 0, seed: 1}

  chain.mean_first_passage:
    - says: one walk of one step is enough for a certain move
      args: {transition: *cycle, from: 0, to: 1, n_simulations: 1, max_steps: 1, seed: 1}
    - says: a walk that arrives on its last step counts
      args: {transition: *cycle, from: 1, to: 0, n_simulations: 3, max_steps: 2, seed: 1}
    - says: a state that cannot be reached takes for ever
      args: {transition: *leaking, from: 1, to: 0, n_simulations: 3, max_steps: 10, seed: 1}
    - says: the mean passage time within five standard errors
      args: {<<: *walks, transition: *leaking, from: 0, to: 2}
    - unfair: *cutoff
      args: {transition: *cycle, from: 1, to: 0, n_simulations: 3, max_steps: 1, seed: 1}
    - unfair: *cutoff
      args: {transition: *three, from: 0, to: 1, n_simulations: 20, max_steps: 3, seed: 1}
    - unfair: *seeded
      args: {transition: *three, from: 0, to: 1, n_simulations: 100, max_steps: 100, seed: 1}
    - unfair: *unchecked
      args: {transition: *two, from: 2, to: 0, n_simulations: 0, max_steps: 1, seed: 1}
    - unfair: *unchecked
      args: {transition: *two, from: 2, to: 0, n_simulations: 1, max_steps: 0, seed: 1}

  chain.is_ergodic:
    - {says: a cycle is not ergodic, args: {transition: *cycle, steps: 100}}
    - {says: a chain with a trap is not ergodic, args: {transition: *leaking, steps: 100}}
    - says: a chain with a zero entry can be ergodic
      args: {transition: [[0, 1], [0.5, 0.5]], steps: 100}
    - unfair: *power
      args: {transition: [[0, 1], [0.5, 0.5]], steps: 0}
    - says: a chain with a rare state is ergodic
      args: {transition: [[0.9999999998, 2e-10], [0.5, 0.5]], steps: 100}
    - unfair: *power
      args: {transition: [[0.99999999995, 5e-11], [0.5, 0.5]], steps: 1}

  chain.absorbing_states:
    - says: the absorbing states are those that are never left
      args: {transition: [[1, 0, 0], [0.25, 0.5, 0.25], [0, 0, 1]]}

  hmm.new:
    - {says: a negative transition is refused, args: {<<: *coin, transition: [[1, 0], [1.5, -0.5]]}}
    - {says: a negative emission is refused, args: {<<: *coin, emission: [[1, 0], [1.5, -0.5]]}}
    - {says: a short emission row is refused, args: {<<: *coin, emission: [[1, 0], [0.5, 0.25]]}}
    - {says: too few emission rows are refused, args: {<<: *coin, emission: [[1, 0]]}}
    - {says: too many emission rows are refused, args: {<<: *coin, emission: [[1], [1], [1]]}}
    - {says: too few transition rows are refused, args: {<<: *coin, transition: [[1]]}}

  hmm.forward:
    - {says: the likelihood of three symbols, args: {<<: *die, observations: [0, 1, 1]}}
    - {says: an impossible sequence has no likelihood, args: {<<: *stages, observations: [2, 0]}}
    - {says: the likelihood of a long sequence, args: *rare}
    - unfair: *unchecked
      args: {<<: *coin, observations: [2]}

  hmm.backward:
    - unfair: *scaled
      args: {<<: *coin, observations: []}
    - unfair: *scaled
      args: {<<: *coin, observations: [0]}
    - unfair: *scaled
      args: {<<: *die, observations: [0, 1, 1]}
    - unfair: *scaled
      args: {<<: *stages, observations: [0, 2, 0]}

  hmm.forward_backward:
    - {says: the posterior of one symbol, args: {<<: *coin, observations: [1]}}
    - {says: the posteriors of three symbols, args: {<<: *die, observations: [0, 1, 1]}}
    - {says: the posteriors of a long sequence do not underflow, args: *rare, select: "0"}
    - unfair: *impossible
      args: {<<: *stages, observations: [2, 0]}

  hmm.viterbi:
    - {says: the best path of one symbol and its score, args: {<<: *coin, observations: [1]}}
    - {says: the best path and its score, args: {<<: *die, observations: [1, 0, 1, 1]}}
    - {says: the best path through stages, args: {<<: *stages, observations: [1, 0, 1, 2, 1]}}
    - {says: the best path can overrule a symbol, args: {<<: *die, observations: [1, 0, 0, 1, 1]}}
    - {says: tied paths go to the lowest state, args: {<<: *twins, observations: [0, 1]}}
    - unfair: *impossible
      args: {<<: *stages, observations: [2, 0]}

  hmm.map_estimate:
    - {says: the likeliest states of three symbols, args: {<<: *die, observations: [0, 1, 1]}}
    - says: the likeliest states need not be the best path
      args: {<<: *die, observations: [1, 1, 1, 1]}
    - unfair: Nothing promises how `map_estimate` breaks a tie.
      args: {<<: *twins, observations: [0, 1]}

  hmm.baum_welch:
    - {says: one pass of training, args: {<<: [*coin, *once], observations: [0, 1, 1]}}
    - says: two passes of training
      args: {<<: *coin, observations: [1, 0, 1, 1], max_iter: 2, tol: 0}
    - says: one pass of training on three states
      args: {<<: [*die, *once], observations: [0, 1, 1, 0]}
    - says: training on states that can be seen counts their moves
      args:
        <<: *once
        initial: [1, 0]
        transition: [[0.9, 0.1], [0, 1]]
        emission: [[1, 0], [0, 1]]
        observations: [0, 0, 0, 1, 1]
    - says: a state that is never visited still gets probabilities
      unfair: *unvisited
      args: {<<: [*unreached, *once], observations: [0, 1, 1]}
      select: transition
      any_probabilities: true
    - says: training goes on while it gains more than tol
      args: {<<: *coin, observations: [1, 0, 1, 1], max_iter: 3, tol: 1e-6}
    - says: training on a long sequence does not underflow
      args: {<<: [*rare, *once]}
      select: transition
    # The band holds the next pass too, since the exact place to stop is a convention.
    - says: training stops once it gains less than tol
      args:
        <<: *twins
        emission: [[0.51, 0.49], [0.49, 0.51]]
        observations: [0, 0, 0, 1, 1, 1]
        max_iter: 50
        tol: 0.01
      select: emission
      within: 0.05
    - unfair: Nothing promises at which pass training stops.
      args: {<<: *coin, observations: [1, 0, 1, 1], max_iter: 20, tol: 0.1}
    - unfair: *unvisited
      args: {<<: [*coin, *once], observations: [1]}
    - unfair: *unvisited
      args: {<<: [*unreached, *once], observations: [0, 1, 1], emission: [[0.5, 0.25, 0.25], [0, 0, 1]]}
    - unfair: *impossible
      args: {<<: [*stages, *once], observations: [2, 0]}
    - unfair: *unchecked
      args: {<<: *coin, observations: [2], max_iter: 0, tol: 0}

  # Wide bands leave the amount of smoothing open.
  code.model_code_evolution:
    - says: the chain fitted to a history
      args: {quality_history: [4, 1, 2.5, 4, 3.5, 2.25, 1, 1.5], n_states: 3}
      within: 1e-4
    - says: the chain fitted to two bins
      args: {quality_history: [1, 7, 7, 3, 7, 3], n_states: 2}
      within: 1e-4
    - says: a move that was never seen still gets a probability
      args: {quality_history: [1, 3, 1], n_states: 2}
      select: transition_matrix
      any_probabilities: true
    - says: two scores are enough for edges
      args: {quality_history: [1, 3], n_states: 2}
      select: states
    - says: one bin is raised to two
      args: {quality_history: [1, 3], n_states: 1}
      select: states
    - says: the bin of the last score
      args: &ending_high {quality_history: [1, 2.5, 1, 4, 2.5, 4], n_states: 3}
      select: current_state
    - says: the time to the lowest bin within five standard errors
      args: *ending_high
      select: mean_time_to_critical
    - says: a history that ends one bin above the lowest
      args: {quality_history: [1, 3, 3, 1, 3], n_states: 2}
      select: mean_time_to_critical
    - unfair: *degenerate
      args: {quality_history: [1], n_states: 2}
    - unfair: *degenerate
      args: {quality_history: [1, 1], n_states: 2}
    - unfair: *unchecked
      args: {quality_history: [1, NaN, 3], n_states: 2}
    - unfair: *degenerate
      args: {quality_history: [0, 5e-13, 0], n_states: 2}
    - unfair: *early
      args: {quality_history: {runs: [[3, 300], [1, 900]]}, n_states: 2}
