"""nashpy for equilibria, SciPy for fixed points and evolution, and plain NumPy for the rest."""

import math
from itertools import combinations, permutations, product

import nashpy
import numpy as np
from scipy import optimize
from scipy.special import softmax

from ix_audit.modules.games.bandits import CHOICES
from ix_audit.modules.games.q_learning import MOVES


def support_enumeration(payoff_a, payoff_b):
    """nashpy's thresholds are fixed, and it promises nothing for games with ties."""
    a, b = (np.array(table) / np.abs(table).max() for table in (payoff_a, payoff_b))
    assert all(len(set(line)) == len(line) for line in (*a.T, *b))
    found = list(nashpy.Game(a, b).vertex_enumeration())
    assert len(found) % 2
    return {"player_a": [x for x, _ in found], "player_b": [y for _, y in found]}


def game_nash(payoff_a, payoff_b):
    game, listed = nashpy.Game(np.array(payoff_a), np.array(payoff_b)), []
    for x, y in zip(*support_enumeration(payoff_a, payoff_b).values(), strict=True):
        payoffs = dict(zip(("expected_payoff_a", "expected_payoff_b"), game[x, y], strict=True))
        listed.append({"player_a": x, "player_b": y} | payoffs)
    return {"equilibria": listed, "count": len(listed)}


def is_nash_equilibrium(payoff_a, payoff_b, x, y, tolerance):
    rows, columns = np.dot(payoff_a, y), np.dot(x, payoff_b)
    return max(rows.max() - rows @ x, columns.max() - columns @ y) <= tolerance


def best_responses(payoff_a, payoff_b, x, y):
    a, b = (each.max() - each < 1e-10 for each in (np.dot(payoff_a, y), np.dot(x, payoff_b)))
    return {"player_a": a / a.sum(), "player_b": b / b.sum()}


def dominant_strategy_equilibrium(payoff_a, payoff_b):
    tables = (np.array(payoff_a), np.array(payoff_b).T)
    profile = [(t[:, None] > t).all(axis=2).sum(axis=1) == len(t) - 1 for t in tables]
    return [each * 1.0 for each in profile] if all(map(any, profile)) else None


def fictitious_play(payoff_a, payoff_b, iterations):
    np.random.seed(0)  # nashpy breaks ties with the global generator.
    *_, (x, y) = nashpy.Game(np.array(payoff_a), np.array(payoff_b)).fictitious_play(iterations)
    return {"player_a": x / iterations, "player_b": y / iterations}


def find_ess(payoff_matrix):
    a = np.array(payoff_matrix)
    own = np.diag(a)
    repels = (own[:, None] > a.T) | (own[:, None] == a.T) & (a > own) | np.eye(len(a), dtype=bool)
    return np.flatnonzero(repels.all(axis=1))


def replicator_step(shares, fitness, dt):
    grown = np.clip(shares + dt * shares * (fitness - shares @ fitness), 0, None)
    return grown / grown.sum()


def two_populations(payoff_a, payoff_b, initial_a, initial_b, dt, steps):
    xs, ys = [np.array(initial_a)], [np.array(initial_b)]
    for step in range(steps):
        xs.append(replicator_step(xs[step], np.dot(payoff_a, ys[step]), dt))
        ys.append(replicator_step(ys[step], np.dot(xs[step], payoff_b), dt))
    return {"first": xs, "second": ys}


def replicator_dynamics(payoff_matrix, initial, dt, steps):
    opponent = np.transpose(payoff_matrix)
    return two_populations(payoff_matrix, opponent, initial, initial, dt, steps)["first"]


def logit_equilibrium(payoffs, size, rationality):
    def gap(shares):
        return softmax(rationality * payoffs(shares)) - shares

    shares = optimize.root(gap, np.full(size, 1 / size), tol=1e-14).x
    assert np.abs(gap(shares)).max() < 1e-11
    return shares


def qre_logit(payoff_matrix, **args):
    return logit_equilibrium(np.array(payoff_matrix).dot, len(payoff_matrix), args["lambda"])


def congestion(base_payoffs, congestion_cost, beta, **_):
    return logit_equilibrium(lambda x: base_payoffs - congestion_cost * x, len(base_payoffs), beta)


def worth_of(num_players, coalitions, worths):
    worth = np.zeros(2**num_players)
    worth[coalitions] = worths
    return worth


def members(count):
    return np.arange(2**count)[:, None] >> np.arange(count) & 1


def shapley_value(num_players, coalitions, worths):
    orders = np.array(list(permutations(range(num_players))))
    gains = np.diff(worth_of(num_players, coalitions, worths)[np.cumsum(1 << orders, 1)], prepend=0)
    return [math.fsum(gains[orders == player]) / len(orders) for player in range(num_players)]


def is_in_core(allocation, **game):
    worth = worth_of(**game)
    surplus, slack = members(len(allocation)) @ allocation - worth, 1e-9 * abs(worth).max()
    return surplus.min() >= -slack and surplus[-1] <= slack


def is_superadditive(**game):
    worth = worth_of(**game)
    pairs = [(s, t) for s, t in combinations(range(len(worth)), 2) if not s & t]
    return all(worth[s] + worth[t] <= worth[s | t] + 1e-9 * abs(worth).max() for s, t in pairs)


def voting_power(weights, quota):
    inside = members(len(weights))
    totals = (inside @ weights)[:, None]
    swings = (inside * (totals >= quota) * (totals - weights < quota)).sum(axis=0)
    shapley = shapley_value(len(weights), np.flatnonzero(totals >= quota), 1)
    return {"shapley": shapley, "banzhaf": swings / swings.sum()}


def sale(values, payment):
    return {"winner": np.argmax(values), "payment": payment}


def runner_up(values):
    return np.sort(values)[max(len(values) - 2, 0)]


def vcg(valuations):
    values = np.array(valuations)
    outcome = values.sum(axis=0).argmax()
    others = np.array([np.delete(values, row, 0).sum(axis=0) for row in range(len(values))])
    payments = others.max(axis=1) - others[:, outcome]
    return {
        "outcome": outcome,
        "social_welfare": values[:, outcome].sum(),
        "payments": payments,
        "utilities": values[:, outcome] - payments,
    }


def greedy(values, epsilon, generator, size=None):
    is_exploring = generator.random(size) < epsilon
    return np.where(is_exploring, generator.integers(len(values), size=size), np.argmax(values))


def optimistic(means, counts, _generator, size=None):
    bounds = np.where(counts, means + np.sqrt(2 * np.log(max(sum(counts), 1)) / counts), np.inf)
    return np.full(size or (), bounds.argmax())


def sampled(means, counts, generator, size=None):
    """With so wide a prior, every arm is soon tried."""
    noise = generator.normal(size=(size, len(means)) if size else len(means))
    return (means + noise * np.where(counts, counts**-0.5, 1e6)).argmax(axis=-1)


def policy(choose):
    def answer(n_arms, arms, rewards, seed=0, epsilon=None):
        counts = np.bincount(np.array(arms, int), minlength=n_arms)
        means = np.bincount(np.array(arms, int), rewards, n_arms) / np.maximum(counts, 1)
        setting = counts if epsilon is None else epsilon
        choices = choose(means, setting, np.random.default_rng(seed), CHOICES)
        tally = np.bincount(choices, minlength=n_arms)
        return {"estimates": means, "counts": counts, "choices": tally}

    return answer


def ucb1_pulls(first, later, rounds):
    pulls = np.ones(len(later), int)
    while pulls.sum() < rounds:
        pulls[optimistic((first + (pulls - 1) * later) / pulls, pulls, None)] += 1
    return pulls


def bandit(algorithm, true_means, rounds, epsilon=0.1):
    assert rounds <= 1000, "longer runs are slow in Python"
    choose = {"epsilon_greedy": greedy, "ucb1": optimistic, "thompson": sampled}[algorithm]
    generator = np.random.default_rng(round(abs(sum(true_means)) * 10))
    pulls, means = np.zeros(len(true_means), int), np.zeros(len(true_means))
    for _ in range(rounds):
        arm = choose(means, epsilon if choose is greedy else pulls, generator)
        pulls[arm] += 1
        means[arm] += (generator.normal(true_means[arm]) - means[arm]) / pulls[arm]
    reply = {"algorithm": algorithm, "means" if choose is sampled else "q_values": means}
    total = pulls @ means
    return reply | {"arm_pulls": pulls, "total_reward": total, "avg_reward": total / rounds}


def q_update(q_table, state_idx, action, reward, next_state_idx, done, next_action=None, **rates):
    table = np.array(q_table)
    future = table[next_state_idx, slice(None) if next_action is None else next_action].max()
    error = reward + rates["discount"] * future * (not done) - table[state_idx, action]
    table[state_idx, action] += rates["learning_rate"] * error
    return table


def select_action_index(q_table, state_idx, epsilon, seed):
    choices = greedy(q_table[state_idx], epsilon, np.random.default_rng(seed), CHOICES)
    return np.bincount(choices, minlength=len(q_table[0]))


def value_iteration(rows, cols, discount, seed):
    cells = np.array(list(product(range(rows), range(cols))))
    following = np.clip(cells[:, None] + MOVES, 0, (rows - 1, cols - 1)) @ (cols, 1)
    table = np.zeros(following.shape)
    for _ in range(100):
        table = np.where(following == len(cells) - 1, 10, discount * table.max(1)[following] - 1)
    return {"q_table": table, "rewards": [13.0 - rows - cols]}


def differential_evolution(function, bounds, generations, seed):
    history = []
    found = optimize.differential_evolution(
        function,
        bounds,
        maxiter=generations,
        popsize=1,
        tol=0,
        atol=-1,
        polish=False,
        seed=seed,
        callback=lambda intermediate_result: history.append(intermediate_result.fun),
    )
    return found, history


def minimize(centre, bound, population_size, generations, seed, middle=0.0):
    box = [(middle - bound, middle + bound)] * len(centre)
    found, history = differential_evolution(
        lambda x: np.sum((x - centre) ** 2), box, generations, seed
    )
    fitness = {"best_fitness": found.fun, "records": history, "fitness_history": history}
    return fitness | {"best_genes": found.x, "generations": found.nit}


BENCHMARKS = {
    "sphere": lambda x: x @ x,
    "rosenbrock": optimize.rosen,
    "rastrigin": lambda x: 10 * len(x) + np.sum(x**2 - 10 * np.cos(math.tau * x)),
}


def evolution(algorithm, function, dimensions, generations, **_):
    box = [(-10, 10)] * dimensions
    found, history = differential_evolution(BENCHMARKS[function], box, generations, 0)
    reply = {"algorithm": algorithm, "function": function, "fitness_history_len": len(history)}
    return reply | {"best_params": found.x, "best_fitness": found.fun, "generations": found.nit}


def pareto_rank(values, is_maximised):
    costs = np.where(is_maximised, -np.array(values), values)
    dominates = (costs[:, None] <= costs).all(axis=2) & (costs[:, None] < costs).any(axis=2)
    ranks, left = np.zeros(len(costs), int), np.ones(len(costs), bool)
    while left.any():
        left = dominates[left].any(axis=0)
        ranks += left
    return ranks


def grammar_weights(rules, observation=None, temperature=1.0):
    updated = [{"alpha": 1.0, "beta": 1.0, "level": 0, "source": ""} | rule for rule in rules]
    for rule in updated:
        if observation and observation["rule_id"] == rule["id"]:
            rule["alpha" if observation["success"] else "beta"] += 1
            rule.pop("weight", None)
        rule.setdefault("weight", rule["alpha"] / (rule["alpha"] + rule["beta"]))
    chances = softmax([rule["weight"] / temperature for rule in updated])
    choices = [{"rule_id": r["id"], "probability": p} for r, p in zip(rules, chances, strict=True)]
    return {"updated_rules": updated, "probabilities": choices, "temperature": temperature}


def grammar_evolve(species, steps, dt=0.05, prune_threshold=1e-6):
    shares, fitness = (np.array([s[key] for s in species]) for key in ("proportion", "fitness"))
    history = [shares / shares.sum()]
    for _ in range(steps):
        grown = replicator_step(history[-1], fitness, dt)
        grown[grown < prune_threshold] = 0
        history.append(grown / grown.sum())
    states = [
        [s | {"proportion": x, "is_stable": x >= 0.5} for s, x in zip(species, state, strict=True)]
        for state in history
    ]
    stable = [each for each in states[-1] if each["is_stable"]]
    reply = {"final_species": states[-1], "trajectory": states, "ess": stable}
    return reply | {"steps": steps, "dt": dt}


def observed(outcomes):
    alpha, beta = 1.0 + np.sum(outcomes), 1.0 + np.sum(np.logical_not(outcomes))
    return [alpha, beta, alpha / (alpha + beta)]


def selections(first, second, draws, seed):
    return np.random.default_rng(seed).binomial(draws, 1 / (1 + np.exp(second - first)))


PEERS = {
    "weighted.observed": observed,
    "weighted.selections": selections,
    "nash.support_enumeration": support_enumeration,
    "handler.game_nash": game_nash,
    "nash.is_nash_equilibrium": is_nash_equilibrium,
    "nash.best_responses": best_responses,
    "nash.zero_sum": lambda payoff_a: dict(
        zip(("payoff_a", "payoff_b"), nashpy.Game(np.array(payoff_a)).payoff_matrices, strict=True)
    ),
    "nash.dominant_strategy_equilibrium": dominant_strategy_equilibrium,
    "nash.fictitious_play": fictitious_play,
    "evolutionary.find_ess": find_ess,
    "evolutionary.two_population_replicator": two_populations,
    "evolutionary.replicator_dynamics": replicator_dynamics,
    "mean_field.qre_logit": qre_logit,
    "mean_field.congestion_equilibrium": congestion,
    "cooperative.shapley_value": shapley_value,
    "cooperative.is_in_core": is_in_core,
    "cooperative.is_superadditive": is_superadditive,
    "cooperative.voting_power": voting_power,
    "auction.first_price": lambda amounts: sale(amounts, max(amounts)),
    "auction.second_price": lambda amounts: sale(amounts, runner_up(amounts)),
    "auction.all_pay": lambda amounts: {"winner": np.argmax(amounts), "payments": amounts},
    "auction.english": lambda values, start_price, **_: sale(
        values, runner_up([start_price, *values])
    ),
    "auction.dutch": lambda values, start_price, **_: sale(values, min(max(values), start_price)),
    "mechanism.vcg": vcg,
    "bandit.epsilon_greedy": policy(greedy),
    "bandit.ucb1": policy(optimistic),
    "bandit.ucb1_pulls": ucb1_pulls,
    "bandit.thompson": policy(sampled),
    "handler.bandit": bandit,
    "q_learning.sarsa_update": q_update,
    "q_learning.update": q_update,
    "q_learning.select_action_index": select_action_index,
    "q_learning.train_gridworld": value_iteration,
    "q_learning.agent_select_action": lambda **grid: value_iteration(**grid)["q_table"][:-1].argmax(
        1
    ),
    "q_learning.agent_update": lambda reward, learning_rate: np.multiply(reward, learning_rate),
    "genetic.minimize": minimize,
    "differential.minimize": minimize,
    "handler.evolution": evolution,
    "pareto.rank": pareto_rank,
    "handler.grammar_weights": grammar_weights,
    "handler.grammar_evolve": grammar_evolve,
}
