"""A faultless subject for valid calls that shares neither code nor conventions with IX.

It works in logarithms, breaks ties towards the last state, keeps rows with no expected count,
solves for stationary distributions, draws from another generator, and refuses where no answer
exists. Its operations take the arguments of a call as keywords.
"""

import random

import numpy as np

from ix_audit.calls import Outcome, to_wire


class NoAnswer(Exception):
    pass


def ask(call, operation=None):
    try:
        with np.errstate(all="ignore"):
            return Outcome("ok", to_wire((operation or OPERATIONS[call.op])(**call.args)))
    except NoAnswer:
        return Outcome("error", "no answer exists")


def rescaled(rows):
    rows = np.array(rows, dtype=float)
    return rows / rows.sum(axis=-1, keepdims=True)


def last_best(values):
    return len(values) - 1 - np.argmax(values[::-1], axis=0)


def state_distribution(transition, initial, steps):
    return (rescaled(initial) @ np.linalg.matrix_power(rescaled(transition), steps)).tolist()


def stationary(transition, **_):
    """The limit of the lazy chain from the last state."""
    power = (rescaled(transition) + np.eye(len(transition))) / 2
    for _ in range(1100):
        power = rescaled(power @ power)
    return power[-1].tolist()


def is_ergodic(transition, **_):
    support = np.array(transition) > 0
    return bool(np.linalg.matrix_power(support, (len(support) - 1) ** 2 + 1).all())


def walk(transition, state, generator):
    while True:
        (state,) = generator.choices(range(len(transition)), transition[state])
        yield state


def simulate(transition, start_state, steps, seed):
    states = walk(transition, start_state, random.Random(seed))
    return [start_state, *(next(states) for _ in range(steps))]


def mean_first_passage(transition, to, n_simulations, seed, **args):
    generator, total = random.Random(seed), 0
    for _ in range(n_simulations):
        states = enumerate(walk(transition, args["from"], generator), start=1)
        total += next(steps for steps, state in states if state == to)
    return total / n_simulations


def logarithms(initial, transition, emission, observations):
    start, moves, emits = (np.log(rescaled(part)) for part in (initial, transition, emission))
    return start, moves, emits.T[observations]


def recursions(**model):
    start, moves, emitted = logarithms(**model)
    alpha, beta = [start + emitted[0]], [np.zeros(len(start))]
    for earlier, later in zip(emitted[1:], emitted[:0:-1], strict=True):
        alpha.append(np.logaddexp.reduce(alpha[-1][:, None] + moves) + earlier)
        beta.append(np.logaddexp.reduce(moves + later + beta[-1], axis=1))
    return np.array(alpha), np.array(beta[::-1]), float(np.logaddexp.reduce(alpha[-1]))


def posteriors(**model):
    alpha, beta, total = recursions(**model)
    if total == -np.inf:
        raise NoAnswer
    return np.exp(alpha + beta - total)


def viterbi(**model):
    start, moves, emitted = logarithms(**model)
    scores, pointers = start + emitted[0], []
    for row in emitted[1:]:
        pointers.append(last_best(scores[:, None] + moves))
        scores = (scores[:, None] + moves).max(axis=0) + row
    if scores.max() == -np.inf:
        raise NoAnswer
    path = [int(last_best(scores))]
    for row in reversed(pointers):
        path.append(int(row[path[-1]]))
    return {"path": path[::-1], "log_probability": float(scores.max())}


def baum_welch(observations, max_iter, tol, frozen=None, **model):
    before = -np.inf
    for _ in range(max_iter):
        gamma = posteriors(observations=observations, **model)
        alpha, beta, total = recursions(observations=observations, **model)
        if total - before < tol:
            break
        before, (_, moves, emitted) = total, logarithms(observations=observations, **model)
        pairs = alpha[:-1, :, None] + moves + (emitted + beta)[1:, None, :] - total
        counts = {
            "initial": gamma[0],
            "transition": np.exp(pairs).sum(axis=0),
            "emission": gamma.T @ np.eye(len(model["emission"][0]))[observations],
        }
        for part in counts.keys() - {frozen}:
            is_counted = counts[part].sum(axis=-1, keepdims=True) > 0
            model[part] = np.where(is_counted, rescaled(counts[part]), model[part]).tolist()
    return model


def markov_tool(transition_matrix, steps):
    return {
        "stationary_distribution": stationary(transition_matrix),
        "n_states": len(transition_matrix),
        "is_ergodic": is_ergodic(transition_matrix),
    }


def code_evolution(quality_history, n_states, smoothing=1e-6):
    if len(set(quality_history)) < 2:
        raise NoAnswer
    edges = np.linspace(min(quality_history), max(quality_history), n_states + 1)
    bins = np.searchsorted(edges[1:-1], quality_history, side="right")
    counts = np.full((n_states, n_states), smoothing)
    np.add.at(counts, (bins[:-1], bins[1:]), 1)
    rows = rescaled(counts)
    times = [0.0, *np.linalg.solve(np.eye(n_states - 1) - rows[1:, 1:], np.ones(n_states - 1))]
    return {
        "transition_matrix": rows.tolist(),
        "states": edges.tolist(),
        "steady_state": stationary(rows),
        "mean_time_to_critical": float(times[bins[-1]]),
        "current_state": int(bins[-1]),
    }


def draws(method):
    def draw(seed, skip, count):
        generator = random.Random(seed)
        return [method(generator) for _ in range(skip + count)][skip:]

    return draw


OPERATIONS = {
    "chain.new": lambda transition: {"n_states": len(transition)},
    "chain.state_distribution": state_distribution,
    "chain.stationary_distribution": stationary,
    "chain.simulate": simulate,
    "chain.mean_first_passage": mean_first_passage,
    "chain.is_ergodic": is_ergodic,
    "chain.absorbing_states": lambda transition: [
        state for state, row in enumerate(transition) if row[state] and np.count_nonzero(row) == 1
    ][::-1],
    "hmm.new": lambda emission, **_: {
        "n_states": len(emission),
        "n_observations": len(emission[0]),
    },
    "hmm.forward": lambda **model: recursions(**model)[2],
    "hmm.backward": lambda **model: recursions(**model)[1].tolist(),
    "hmm.forward_backward": lambda **model: posteriors(**model).tolist(),
    "hmm.viterbi": viterbi,
    "hmm.map_estimate": lambda **model: last_best(posteriors(**model).T).tolist(),
    "hmm.baum_welch": baum_welch,
    "handler.markov": markov_tool,
    "handler.viterbi": viterbi,
    "code.model_code_evolution": code_evolution,
    "rng.u64": draws(lambda generator: generator.getrandbits(64)),
    "rng.f64": draws(random.Random.random),
}
