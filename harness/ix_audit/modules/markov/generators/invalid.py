"""Making valid arguments invalid in one place."""

import copy
import math
from collections.abc import Callable

from ix_audit.calls import to_digits
from ix_audit.modules.markov.generators.fields import STATES, matrices, rows_of, states_in
from ix_audit.modules.markov.generators.rows import aimed_below, with_total
from ix_audit.operations import Arguments, Vector
from ix_audit.search.sampler import Sampler


def invalidate(sampler: Sampler, valid: Arguments, *, is_tool: bool) -> Arguments:
    args = copy.deepcopy(valid)
    fitting: dict[Callable[[Sampler, Arguments], None], float] = {}
    if matrices(args):
        fitting |= {_row_sum: 4, _negative: 3, _shape: 2, _empty: 0.3}
        if not is_tool:
            fitting[_non_finite] = 2
    if any(field in args for field in STATES):
        fitting[_state] = 3
    if args.get("observations"):
        fitting[_symbol] = 4
    if args.get("quality_history"):
        fitting[_score] = 1
    if is_tool:  # Only the tools take JSON; the library's matrices cannot be ragged.
        fitting |= {_parameter: 5, _ragged: 1}
    if fitting:
        sampler.pick(fitting)(sampler, args)
    return args


def _row(sampler: Sampler, args: Arguments) -> Vector:
    return sampler.choice(sampler.choice(list(rows_of(args).values())))


def _row_sum(sampler: Sampler, args: Arguments) -> None:
    row = _row(sampler, args)
    gap = sampler.choice((-1, 1)) * sampler.choice((1.5e-6, 3e-6, 2e-5, 5e-4, 0.005, 0.1, 1))
    gap = math.copysign(aimed_below(sampler, 0.1) or gap, gap)
    row[:] = [0.0] * len(row) if gap == -1 else with_total(row, 1 + gap)


def _negative(sampler: Sampler, args: Arguments) -> None:
    """The row still sums to 1, if it has two entries."""
    row = _row(sampler, args)
    index, entry = sampler.randrange(len(row)), -sampler.choice((0.1, 0.5, sampler.small()))
    row[index - 1] = to_digits(row[index - 1] + row[index] - entry)
    row[index] = entry


def _non_finite(sampler: Sampler, args: Arguments) -> None:
    row = _row(sampler, args)
    row[sampler.randrange(len(row))] = sampler.choice((math.nan, math.nan, math.inf, -math.inf))


def _shape(sampler: Sampler, args: Arguments) -> None:
    rows = args[sampler.choice(matrices(args))]
    match sampler.randrange(4):
        case 0 if "initial" in args:
            start = args["initial"]
            start[:] = [*start, 0.0] if sampler.chance(0.5) else [1.0, *[0.0] * (len(start) - 2)]
        case 1:
            rows.pop()
        case 2:
            rows.append(rows[-1])
        case _:
            rows[:] = [[*row, 0.0] for row in rows]


def _ragged(sampler: Sampler, args: Arguments) -> None:
    _row(sampler, args).append(0.0)


def _empty(_: Sampler, args: Arguments) -> None:
    args |= {field: [] for field in rows_of(args)}


def _state(sampler: Sampler, args: Arguments) -> None:
    field = sampler.choice([field for field in STATES if field in args])
    args[field] = states_in(args) + sampler.choice((0, 0, 1, 100))


def _symbol(sampler: Sampler, args: Arguments) -> None:
    observations = args["observations"]
    place = sampler.choice((0, -1, sampler.randrange(len(observations))))
    observations[place] = len(args["emission"][0]) + sampler.choice((0, 0, 1, 256, 2**32))


def _score(sampler: Sampler, args: Arguments) -> None:
    history = args["quality_history"]
    scores = sampler.choice(([math.nan], [math.inf], [-math.inf], [-1e308, 1e308]))
    place = sampler.randrange(len(history))
    history[place : place + 1] = scores


def _parameter(sampler: Sampler, args: Arguments) -> None:
    """A tool's parameter is missing, or holds something else in place of a whole number."""
    whole = float(args.get("steps", 0))
    odd = sampler.choice((whole, whole, whole + 0.5, -1, "1", None, True))
    if sampler.chance(0.2):
        del args[sampler.choice(list(args))]
    elif "steps" in args:
        args["steps"] = odd
    else:
        args["observations"].append(odd)
