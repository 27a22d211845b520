"""Random calls, and ways to simplify them."""

import math
from typing import get_args

from ix_audit.calls import Json
from ix_audit.modules.memristive.shapes import Action, Setting
from ix_audit.operations import Arguments
from ix_audit.search.sampler import Sampler
from ix_audit.search.simplifying import Proposals, Way, plainer_numbers, shorter_lists


def _states(sampler: Sampler, *, dense: bool = False) -> list[int]:
    """A few, so that contexts recur; sometimes far apart, as a narrow integer would not hold."""
    count = sampler.pick({1: 1, 2: 5, 3: 8, 4: 6, 6: 3, 12: 1})
    if sampler.chance(0.7):
        return list(range(count))
    stride = 7 if dense else sampler.choice((10, 128, 256, 2**16, 2**32))
    first = sampler.randint(0, 3)
    return [first + stride * place for place in range(count)]


def _history(sampler: Sampler, states: list[int], length: int) -> list[int]:
    """A walk on a chain of its own, which may be as sparse as a cycle."""
    density = sampler.choice((0, 0.3, 0.6, 1))
    rows = {state: sampler.weights(len(states), density) for state in states}
    history, state = [], sampler.choice(states)
    for _ in range(length):
        history.append(state)
        (state,) = sampler.choices(states, None if sampler.chance(0.05) else rows[state])
    return history


def _length(sampler: Sampler) -> int:
    return sampler.randint(*sampler.pick({(0, 3): 8, (4, 20): 35, (21, 80): 52, (81, 300): 5}))


def _share(sampler: Sampler) -> float:
    if sampler.chance(0.1):
        return sampler.choice((0.0, 1.0, 0.001, 0.99))
    return round(sampler.uniform(0.01, sampler.choice((0.1, 0.5, 0.9))), 2)


def _context(sampler: Sampler, states: list[int], longest: int) -> list[int]:
    return sampler.choices(states, k=sampler.randint(0, longest))


def _fallback(sampler: Sampler) -> str:
    return sampler.pick({"marginal": 2, "uniform": 1})


def counts(sampler: Sampler) -> Arguments:
    states, order = _states(sampler), sampler.randint(0, 4)
    longest = order + 2 if sampler.chance(0.2) else order

    def observed(count: int) -> list[Json]:
        return [[_context(sampler, states, longest), sampler.choice(states)] for _ in range(count)]

    own, merged = observed(sampler.size() * 2 - 2), observed(sampler.choice((0, sampler.size())))
    context = _context(sampler, states, longest)
    if (own or merged) and sampler.chance(0.8):
        seen = sampler.choice(own + merged)[0]
        context = seen[sampler.randint(0, len(seen) // 2) :]
    return {"max_order": order, "observations": own, "merged": merged, "context": context}


def variable_order(sampler: Sampler) -> Arguments:
    fallback = _fallback(sampler)
    states = _states(sampler, dense=fallback == "uniform")
    history = _history(sampler, states, _length(sampler))
    end = sampler.randint(0, len(history))
    recent = history[max(end - sampler.randint(0, 6), 0) : end]
    return {
        "history": history,
        "tensor_order": sampler.randint(1, 5),
        "max_order": sampler.randint(0, 5),
        "min_observations": sampler.spread(1, 12),
        "fallback": fallback,
        "context": recent if sampler.chance(0.7) else _context(sampler, [*states, 99], 5),
    }


def _distribution(sampler: Sampler, states: list[int]) -> list[Json]:
    weights = sampler.weights(len(states), sampler.choice((0.7, 1, 1)))
    if sampler.chance(0.3):
        weights = [math.ceil(weight * 4) for weight in weights]  # Ties, and round totals.
    total = math.fsum(weights)  # The last bit of sum() depends on the version of Python.
    return [[state, weight / total] for state, weight in zip(states, weights, strict=True)]


def greedy(sampler: Sampler) -> Arguments:
    return _sampling(sampler) | {"draws": sampler.randint(1, 20)}


def _sampling(sampler: Sampler) -> Arguments:
    states = sampler.sample(range(sampler.choice((100, 2**40))), sampler.size())
    distribution = [] if sampler.chance(0.01) else _distribution(sampler, states)
    draws = sampler.work() // (10 + 2 * len(states))
    return {
        "distribution": distribution,
        "draws": min(max(draws, 1000), 10_000),
        "seed": sampler.u64(),
    }


def top_k(sampler: Sampler) -> Arguments:
    arguments = _sampling(sampler)
    return arguments | {"k": sampler.randint(1, len(arguments["distribution"]) + 1)}


def nucleus(sampler: Sampler) -> Arguments:
    p = sampler.choice((0.25, 0.5, 0.9, 1.0, *[round(sampler.uniform(0.01, 1), 2)] * 4))
    return _sampling(sampler) | {"p": p}


def _temperature(sampler: Sampler) -> float:
    if sampler.chance(0.15):
        return sampler.choice((0.0, sampler.small(), round(sampler.uniform(0.0005, 0.005), 5)))
    return round(math.exp(sampler.uniform(-3, 2.5)), 2)


def temperature(sampler: Sampler) -> Arguments:
    return _sampling(sampler) | {"t": _temperature(sampler)}


def temperature_top_k(sampler: Sampler) -> Arguments:
    return top_k(sampler) | {"t": _temperature(sampler)}


def modulate(sampler: Sampler) -> Arguments:
    states = _states(sampler)
    contexts = [_context(sampler, states, 3) for _ in range(2)]
    uses = [
        [sampler.choice(contexts), sampler.choice(states), sampler.pick({0: 6, 1: 3, 9: 1})]
        for _ in range(sampler.size() * 2 - 1)
    ]
    rates = {name: _share(sampler) for name in ("alpha", "beta", "g_min")}
    return rates | {"uses": uses, "context": contexts[0], "base": _distribution(sampler, states)}


def consolidate(sampler: Sampler) -> Arguments:
    states, needed = _states(sampler), sampler.randint(0, 30)

    def stored() -> list[Json]:
        return [
            [_context(sampler, states, 1), sampler.choice(states), _share(sampler)]
            for _ in range(sampler.size() - 1)
        ]

    return {name: _share(sampler) for name in ("gamma", "beta", "g_min")} | {
        "min_session_observations": needed,
        "session_observations": max(needed + sampler.choice((-9, -1, 0, 0, 1, 9, 256)), 0),
        "session": stored(),
        "long_term": stored(),
    }


def engine(sampler: Sampler) -> Arguments:
    fallback = _fallback(sampler)
    history = _history(sampler, _states(sampler, dense=fallback == "uniform"), _length(sampler))
    actions = [
        [sampler.randint(0, len(history)), sampler.choice(("consolidate", *get_args(Action)))]
        for _ in range(sampler.randint(0, 4))
    ]
    return {name: _share(sampler) for name in get_args(Setting) if sampler.chance(0.5)} | {
        "history": history,
        "actions": sorted(actions),
        "max_order": sampler.pick({1: 4, 2: 4, 3: 1, 4: 1}),
        "min_observations": sampler.spread(1, 8),
        "fallback": fallback,
        "min_session_observations": sampler.spread(1, 25),
    }


def restoring_has_effect(sampler: Sampler) -> Arguments:
    arguments = engine(sampler)
    restore = [sampler.randint(0, len(arguments["history"])), "restore"]
    # Or mending the unused rate would lay the import's known fault bare on more calls.
    return arguments | {"actions": sorted([*arguments["actions"], restore]), "long_term_alpha": 0.0}


def setting_has_effect(sampler: Sampler) -> Arguments:
    arguments = engine(sampler)
    return arguments | {
        "actions": [each for each in arguments["actions"] if "restore" not in each],
        "setting": sampler.choice(get_args(Setting)),
        "value": _share(sampler),
    }


def engine_draws(sampler: Sampler) -> Arguments:
    """No state is so rare that it is left to chance whether another order of them shows."""
    history = sampler.choices(range(sampler.randint(1, 4)), k=sampler.randint(0, 12))
    t = sampler.choice((1.0, 1.0, 2.0, 5.0))
    return {"history": history, "t": t, "draws": 64, "seed": sampler.u64()}


def classify(sampler: Sampler) -> Arguments:
    def near(*bounds: float) -> float:
        if sampler.chance(0.03):
            return math.nan
        return round(sampler.choice(bounds) + sampler.choice((-0.1, -0.001, 0, 0.001, 0.1)), 3)

    return {"resilience_score": near(0.5, 0.7, 0.9, 0.9), "lolli_ratio": near(0.1, 1.5, 2.5, 3)}


def governance(sampler: Sampler) -> Arguments:
    states = sampler.sample(range(4), sampler.pick({1: 1, 2: 3, 3: 5, 4: 11}))
    return {"history": _history(sampler, states, _length(sampler))}


def freeze_probability(sampler: Sampler) -> Arguments:
    reach = sampler.pick({0: 1, 1: 5, 2: 5, 3: 4, sampler.count(100): 5})
    return governance(sampler) | {"horizon": reach}


def simpler_law(args: Arguments) -> list[Way]:
    """What is left of the distribution has to total 1 again."""

    def fewer_states(args: Arguments) -> Proposals:
        for shorter in shorter_lists(args, ["distribution"]):
            if total := sum(p for _, p in shorter["distribution"]):
                yield shorter | {
                    "distribution": [[s, p / total] for s, p in shorter["distribution"]]
                }

    def plainer_states(args: Arguments) -> Proposals:
        numbered = [[place, p] for place, (_, p) in enumerate(args["distribution"])]
        yield args | {"distribution": numbered}
        for digits in (1, 2):
            rounded = [[state, round(p, digits)] for state, p in numbered]
            yield args | {"distribution": rounded}

    return [fewer_states, plainer_states, plainer_numbers]
