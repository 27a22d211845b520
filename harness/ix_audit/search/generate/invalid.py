"""Spoiling valid arguments in one place."""

import copy
import math
from collections.abc import Callable

from ix_audit.operations import Vector
from ix_audit.search.fields import STATES, Arguments, matrices, states_in
from ix_audit.search.generate.dice import Dice
from ix_audit.search.rows import short, with_total


def spoil(dice: Dice, op: str, valid: Arguments) -> Arguments:
    args, is_tool = copy.deepcopy(valid), op.startswith("handler.")
    has_model = bool(matrices(args))
    fitting: dict[Callable[[Dice, Arguments], None], float] = {
        _row_sum: 4 * has_model,
        _negative: 3 * has_model,
        _shape: 2 * has_model,
        _empty: 0.3 * has_model,
        _non_finite: 2 * (has_model and not is_tool),
        _state: 3 * any(field in args for field in STATES),
        _symbol: 4 * bool(args.get("observations")),
        _score: bool(args.get("quality_history")),
        _parameter: 5 * is_tool,
        _ragged: is_tool,  # Only the tools take JSON; the library's matrices cannot be ragged.
    }
    if any(fitting.values()):
        dice.pick(fitting)(dice, args)
    return args


def _row(dice: Dice, args: Arguments) -> Vector:
    parts = [args[field] for field in matrices(args)]
    if "initial" in args:
        parts.append([args["initial"]])
    row: Vector = dice.choice(dice.choice(parts))
    return row


def _row_sum(dice: Dice, args: Arguments) -> None:
    row = _row(dice, args)
    gap = dice.choice((-1, 1)) * dice.choice((1.5e-6, 3e-6, 2e-5, 5e-4, 0.005, 0.1, 1))
    row[:] = [0.0] * len(row) if gap == -1 else with_total(row, 1 + gap)


def _negative(dice: Dice, args: Arguments) -> None:
    """The row still sums to 1, if it has two entries."""
    row = _row(dice, args)
    index, entry = dice.randrange(len(row)), -dice.choice((0.1, 0.5, dice.small()))
    row[index - 1] = short(row[index - 1] + row[index] - entry)
    row[index] = entry


def _non_finite(dice: Dice, args: Arguments) -> None:
    row = _row(dice, args)
    row[dice.randrange(len(row))] = dice.choice((math.nan, math.nan, math.inf, -math.inf))


def _shape(dice: Dice, args: Arguments) -> None:
    rows = args[dice.choice(matrices(args))]
    match dice.randrange(4):
        case 0 if "initial" in args:
            start = args["initial"]
            start[:] = [*start, 0.0] if dice.chance(0.5) else [1.0, *[0.0] * (len(start) - 2)]
        case 1:
            rows.pop()
        case 2:
            rows.append(rows[-1])
        case _:
            rows[:] = [[*row, 0.0] for row in rows]


def _ragged(dice: Dice, args: Arguments) -> None:
    _row(dice, args).append(0.0)


def _empty(_: Dice, args: Arguments) -> None:
    args |= {field: [] for field in (*matrices(args), "initial") if field in args}


def _state(dice: Dice, args: Arguments) -> None:
    field = dice.choice([field for field in STATES if field in args])
    args[field] = states_in(args) + dice.choice((0, 0, 1, 100))


def _symbol(dice: Dice, args: Arguments) -> None:
    observations = args["observations"]
    place = dice.choice((0, -1, dice.randrange(len(observations))))
    observations[place] = len(args["emission"][0]) + dice.choice((0, 0, 1, 256, 2**32))


def _score(dice: Dice, args: Arguments) -> None:
    history = args["quality_history"]
    scores = dice.choice(([math.nan], [math.inf], [-math.inf], [-1e308, 1e308]))
    place = dice.randrange(len(history))
    history[place : place + 1] = scores


def _parameter(dice: Dice, args: Arguments) -> None:
    """A tool's parameter is missing, or holds something else in place of a whole number."""
    whole = float(args.get("steps", 0))
    odd = dice.choice((whole, whole, whole + 0.5, -1, "1", None, True))
    if dice.chance(0.2):
        del args[dice.choice(list(args))]
    elif "steps" in args:
        args["steps"] = odd
    else:
        args["observations"].append(odd)
