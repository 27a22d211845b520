"""The arguments of each operation, with budgets that keep any one call quick."""

from collections.abc import Callable

from msgspec.structs import asdict

from ix_audit.modules.markov.generators import histories, hmms, transitions
from ix_audit.modules.markov.generators.fields import is_ordinary
from ix_audit.modules.markov.generators.invalid import invalidate
from ix_audit.modules.markov.generators.rows import aimed_below, just_off
from ix_audit.operations import Arguments
from ix_audit.search.sampler import Sampler

Generator = Callable[[Sampler], Arguments]
AIMED_WORK = 100
"""How many times its usual budget a call may get, to reach a number that the gate wants tried."""
MOST_AIMED_STEPS = 2e7
"""Of steps times the entries of the matrix."""


def _sometimes_invalid(valid: Generator, share: float = 0.1, *, is_tool: bool = False) -> Generator:
    def generator(sampler: Sampler) -> Arguments:
        args = valid(sampler)
        if not sampler.chance(share):
            is_aimed = sampler.aimed_sizes or sampler.aimed_magnitudes
            sampler.mark("ordinary" if not is_aimed and is_ordinary(args) else "unusual")
            return args
        sampler.mark("invalid")
        return invalidate(sampler, args, is_tool=is_tool)

    return generator


def _chain(sampler: Sampler, largest: int = 70) -> Arguments:
    size = sampler.aimed_size(transitions.MOST_AIMED_STATES) or min(sampler.size(), largest)
    rows = transitions.transition(sampler, size)
    return {"transition": just_off(sampler, rows) if sampler.chance(0.08) else rows}


def _budget(sampler: Sampler, most: float) -> int:
    """Now and then nothing, often all that is affordable, and otherwise anything between."""
    ample = max(int(float(f"{most:.0e}")), 1)
    usual = sampler.choices((0, sampler.count(most), ample), (2, 60, 38))[0]
    return sampler.aimed_size(AIMED_WORK * most) or usual


def _state_distribution(sampler: Sampler) -> Arguments:
    args = _chain(sampler)
    size = len(args["transition"])
    steps = sampler.aimed_size(MOST_AIMED_STEPS / size**2) or (
        sampler.randint(0, 12)
        if sampler.chance(0.5)
        else sampler.count(sampler.work() / (size**2 + 4))
    )
    return args | {"initial": transitions.distribution(sampler, size), "steps": steps}


def _iterations(sampler: Sampler, size: int) -> int:
    return _starved_below(sampler, 100, _budget(sampler, max(sampler.work() / (size**2 + 4), 200)))


def _starved_below(sampler: Sampler, enough: int, budget: int) -> int:
    """A careful caller gives an iteration or a simulation enough to work with."""
    if budget < enough:
        sampler.mark("unusual")
    return budget


def _stationary(sampler: Sampler) -> Arguments:
    args = _chain(sampler)
    tol = sampler.pick({1e-10: 8, 1e-12: 3, 1e-14: 1, 1e-8: 2, 1e-6: 1, 1e-3: 0.3, 0.0: 0.7})
    tol = aimed_below(sampler, 1e-6) or tol
    return args | {"max_iter": _iterations(sampler, len(args["transition"])), "tol": tol}


def _markov_tool(sampler: Sampler) -> Arguments:
    rows = _chain(sampler, largest=50)["transition"]
    return {"transition_matrix": rows, "steps": _iterations(sampler, len(rows))}


def _ergodic(sampler: Sampler) -> Arguments:
    args = _chain(sampler)
    size = len(args["transition"])
    most = min(10 * sampler.work() / size**3, 2000)
    return args | {"steps": _starved_below(sampler, size**2, _budget(sampler, max(most, 8)))}


def _walk(sampler: Sampler) -> Arguments:
    args = _chain(sampler)
    start, steps = sampler.randrange(len(args["transition"])), _budget(sampler, sampler.work() / 10)
    return args | {"start_state": start, "steps": steps, "seed": sampler.u64()}


def _passage(sampler: Sampler) -> Arguments:
    args = _chain(sampler)
    rows = args["transition"]
    source, target = sampler.randrange(len(rows)), sampler.randrange(len(rows))
    cutoff = _budget(sampler, sampler.choice((100, 1000, 1000, 10_000)))
    # Where every state leads to the target, walks are short whatever the cutoff.
    steps_each = min(cutoff, 1 / max(min(row[target] for row in rows), 1e-9))
    walks = _budget(sampler, sampler.work() / (steps_each + 2))
    cutoff, walks = _starved_below(sampler, 100, cutoff), _starved_below(sampler, 30, walks)
    ends = {"from": source, "to": target}
    return args | ends | {"n_simulations": walks, "max_steps": cutoff, "seed": sampler.u64()}


def _observed(sampler: Sampler) -> Arguments:
    return asdict(hmms.observed(sampler))


def _training(sampler: Sampler) -> Arguments:
    args = _observed(sampler)
    cells = len(args["initial"]) * (len(args["observations"]) + len(args["emission"][0]) + 10)
    most = min(sampler.work() / 15 / cells, 120)
    rounds = sampler.choices((0, 1, 2, sampler.count(most)), (1, 15, 4, 25))[0]
    rounds = sampler.aimed_size(AIMED_WORK * most / 10) or rounds
    tol = sampler.pick({0.0: 4, 1e-10: 2, 1e-6: 3, 1e-3: 2, 0.1: 1})
    return args | {"max_iter": rounds, "tol": tol}


def _evolution(sampler: Sampler) -> Arguments:
    bins = sampler.aimed_size(transitions.MOST_AIMED_STATES)
    bins = bins or (sampler.size() if sampler.chance(0.5) else sampler.randint(0, 6))
    return {"quality_history": histories.history(sampler), "n_states": bins}


def _draws(sampler: Sampler) -> Arguments:
    sampler.mark("ordinary")
    skip = sampler.or_zero(sampler.count(sampler.work()), 0.7)
    return {"seed": sampler.u64(), "skip": skip, "count": sampler.length()}


# Each is named after its operation.
chain_new = _sometimes_invalid(_chain, 0.4)
chain_absorbing_states = _sometimes_invalid(_chain)
chain_state_distribution = _sometimes_invalid(_state_distribution)
chain_stationary_distribution = _sometimes_invalid(_stationary)
chain_simulate = _sometimes_invalid(_walk)
chain_mean_first_passage = _sometimes_invalid(_passage)
chain_is_ergodic = _sometimes_invalid(_ergodic)
hmm_new = _sometimes_invalid(lambda sampler: asdict(hmms.model(sampler)), 0.4)
hmm_forward = hmm_backward = hmm_forward_backward = _sometimes_invalid(_observed)
hmm_viterbi = hmm_map_estimate = hmm_forward
hmm_baum_welch = _sometimes_invalid(_training)
handler_markov = _sometimes_invalid(_markov_tool, is_tool=True)
handler_viterbi = _sometimes_invalid(_observed, is_tool=True)
code_model_code_evolution = _sometimes_invalid(_evolution)
rng_u64 = rng_f64 = _draws
