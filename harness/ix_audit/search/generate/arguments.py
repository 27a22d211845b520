"""The arguments of each operation, with budgets that keep any one call quick."""

from collections.abc import Callable

from msgspec.structs import asdict

from ix_audit.calls import Call, to_wire
from ix_audit.search.fields import Arguments
from ix_audit.search.generate import chains, histories, hmms
from ix_audit.search.generate.dice import Dice
from ix_audit.search.generate.invalid import spoil


def generate(op: str, seed: int, index: int) -> Call:
    """A call that depends on these three alone."""
    dice = Dice(f"{op} {seed} {index}")
    args = GENERATORS[op](dice)
    if dice.chance(0.4 if op.endswith(".new") else 0.1):
        args = spoil(dice, op, args)
    return Call(op, to_wire(args))


def _chain(dice: Dice, largest: int = 70) -> Arguments:
    rows = chains.transition(dice, min(dice.size(), largest))
    return {"transition": dice.just_off(rows) if dice.chance(0.08) else rows}


def _budget(dice: Dice, most: float) -> int:
    """Now and then nothing, often all that is affordable, and otherwise anything between."""
    ample = max(int(float(f"{most:.0e}")), 1)
    return dice.choices((0, dice.count(most), ample), (2, 60, 38))[0]


def _state_distribution(dice: Dice) -> Arguments:
    args = _chain(dice)
    size = len(args["transition"])
    steps = dice.randint(0, 12) if dice.chance(0.5) else dice.count(dice.work() / (size**2 + 4))
    return args | {"initial": chains.distribution(dice, size), "steps": steps}


def _iterations(dice: Dice, size: int) -> int:
    return _budget(dice, max(dice.work() / (size**2 + 4), 200))


def _stationary(dice: Dice) -> Arguments:
    args = _chain(dice)
    tol = dice.pick({1e-10: 8, 1e-12: 3, 1e-14: 1, 1e-8: 2, 1e-6: 1, 1e-3: 0.3, 0.0: 0.7})
    return args | {"max_iter": _iterations(dice, len(args["transition"])), "tol": tol}


def _markov_tool(dice: Dice) -> Arguments:
    rows = _chain(dice, largest=50)["transition"]
    return {"transition_matrix": rows, "steps": _iterations(dice, len(rows))}


def _ergodic(dice: Dice) -> Arguments:
    args = _chain(dice)
    most = min(10 * dice.work() / len(args["transition"]) ** 3, 2000)
    return args | {"steps": _budget(dice, max(most, 8))}


def _walk(dice: Dice) -> Arguments:
    args = _chain(dice)
    start, steps = dice.randrange(len(args["transition"])), _budget(dice, dice.work() / 10)
    return args | {"start_state": start, "steps": steps, "seed": dice.u64()}


def _passage(dice: Dice) -> Arguments:
    args = _chain(dice)
    rows = args["transition"]
    source, target = dice.randrange(len(rows)), dice.randrange(len(rows))
    cutoff = _budget(dice, dice.choice((100, 1000, 1000, 10_000)))
    # Where every state leads to the target, walks are short whatever the cutoff.
    steps_each = min(cutoff, 1 / max(min(row[target] for row in rows), 1e-9))
    walks = _budget(dice, dice.work() / (steps_each + 2))
    ends = {"from": source, "to": target}
    return args | ends | {"n_simulations": walks, "max_steps": cutoff, "seed": dice.u64()}


def _observed(dice: Dice) -> Arguments:
    return asdict(hmms.observed(dice))


def _training(dice: Dice) -> Arguments:
    args = _observed(dice)
    cells = len(args["initial"]) * (len(args["observations"]) + len(args["emission"][0]) + 10)
    most = min(dice.work() / 15 / cells, 120)
    rounds = dice.choices((0, 1, 2, dice.count(most)), (1, 15, 4, 25))[0]
    tol = dice.pick({0.0: 4, 1e-10: 2, 1e-6: 3, 1e-3: 2, 0.1: 1})
    return args | {"max_iter": rounds, "tol": tol}


def _evolution(dice: Dice) -> Arguments:
    bins = dice.size() if dice.chance(0.5) else dice.randint(0, 6)
    return {"quality_history": histories.history(dice), "n_states": bins}


def _draws(dice: Dice) -> Arguments:
    skip = dice.count(dice.work()) * dice.chance(0.7)
    return {"seed": dice.u64(), "skip": skip, "count": dice.length()}


GENERATORS: dict[str, Callable[[Dice], Arguments]] = {
    "chain.new": _chain,
    "chain.state_distribution": _state_distribution,
    "chain.stationary_distribution": _stationary,
    "chain.simulate": _walk,
    "chain.mean_first_passage": _passage,
    "chain.is_ergodic": _ergodic,
    "chain.absorbing_states": _chain,
    "hmm.new": lambda dice: asdict(hmms.model(dice)),
    "hmm.forward": _observed,
    "hmm.backward": _observed,
    "hmm.forward_backward": _observed,
    "hmm.viterbi": _observed,
    "hmm.map_estimate": _observed,
    "hmm.baum_welch": _training,
    "handler.markov": _markov_tool,
    "handler.viterbi": _observed,
    "code.model_code_evolution": _evolution,
    "rng.u64": _draws,
    "rng.f64": _draws,
}
