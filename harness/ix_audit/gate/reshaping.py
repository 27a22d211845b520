"""Drawn calls with their values moved afterwards, whichever generator drew them.

Such a call may be invalid, or meet a fault that IX always had. So it counts only beside the answer
of a base build.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import combinations
from typing import Any, NamedTuple

import msgspec

from ix_audit.calls import Call, Json
from ix_audit.gate.aiming import Aim, magnitudes_around
from ix_audit.operations import COLUMN_MAJOR, OPERATIONS, Arguments
from ix_audit.search.sampler import Sampler

USUAL_MAGNITUDES = (0.01, 1e-3, 1e-5, 2**-26, 1e-10, 1e-14, 40, 800, 1e4, 2**25, 1.7e9, 1e16)
"""Where cents, f32, an exponential or a square give out, though the edit may name no number."""
SHARE_OF_AIMED_MAGNITUDES = 0.6
SHARE_OF_TWO_WAYS = 0.3
SHARE_THAT_KEEPS_ITS_STRUCTURE = 0.9
BYTES_OF_REPEATS = 10_000
LARGEST_LABEL = 1100
"""A whole number may be the size of a table, unless it was larger than this already."""


class _Place(NamedTuple):
    """Where a value stands in a call."""

    holder: Any
    key: int | str

    @property
    def value(self) -> Any:
        return self.holder[self.key]

    def put(self, value: float) -> None:
        if math.isfinite(value):
            self.holder[self.key] = value


def _places(holder: Any, kind: type) -> Iterator[_Place]:
    for key, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
        if type(value) is kind:
            yield _Place(holder, key)
        elif type(value) in (list, dict):
            yield from _places(value, kind)


def _reals(args: Arguments, sampler: Sampler) -> list[_Place]:
    """Those of one argument, row or column, or of all arguments, which may share a unit."""
    lists = [value for value in args.values() if isinstance(value, list | dict)]
    scope = sampler.pick({"argument": 5, "lists": 3, "all": 1, "row": 1, "column": 1})
    if scope == "argument" and lists and sampler.chance(0.7):
        lists = [sampler.choice(lists)]
    places = list(_places(lists, float))
    scalars = [_Place(args, key) for key, value in args.items() if type(value) is float]
    if scope == "all":
        return places + scalars
    if scalars and (not places or (scope == "argument" and sampler.chance(0.3))):
        return [sampler.choice(scalars)]
    chosen = sampler.choice(places)
    if scope == "row":
        return [place for place in places if place.holder is chosen.holder]
    return [place for place in places if scope != "column" or place.key == chosen.key]


def _some(places: list[_Place], sampler: Sampler) -> list[_Place]:
    """All, about half, the first or the last half, or one."""
    half = (len(places) + 1) // 2
    scattered = sampler.sample(places, sampler.choice((half, 1)))
    return sampler.choice((places, places, places[:half], places[-half:], scattered, scattered))


def _as_gap(magnitude: float) -> float:
    return min(magnitude, 1 / magnitude)


Way = Callable[[Arguments, Sampler, float], None]
"""It changes the arguments, or raises IndexError if they hold nothing that it could change."""
Move = Callable[[list[float], Sampler, float], Callable[[float], float]]
"""From the reals in question and a magnitude, what becomes of each that is moved."""


def _moving(move: Move) -> Way:
    def way(args: Arguments, sampler: Sampler, magnitude: float) -> None:
        places = _reals(args, sampler)
        moved = move([place.value for place in places], sampler, magnitude)
        for place in _some(places, sampler):
            place.put(moved(place.value))

    return way


def _rescaled(values: list[float], _: Sampler, magnitude: float) -> Callable[[float], float]:
    largest = max(map(abs, values))
    return lambda value: value / largest * magnitude


def _shifted(_: list[float], sampler: Sampler, magnitude: float) -> Callable[[float], float]:
    offset = sampler.choice((1, 1, -1)) / _as_gap(magnitude)
    return lambda value: value + offset


def _blurred(_: list[float], sampler: Sampler, magnitude: float) -> Callable[[float], float]:
    """What was equal, parallel, zero or of length one is then only nearly so."""
    gap = _as_gap(magnitude) * sampler.choice((1, -1))
    if sampler.chance(0.4):
        return lambda value: value * (1 + gap)
    return lambda value: value + gap * sampler.random()


def _tied(values: list[float], sampler: Sampler, magnitude: float) -> Callable[[float], float]:
    """Exactly or nearly, and now and then with the opposite sign, so that they cancel."""
    model = sampler.choice(values) * sampler.choice((1, 1, 1, -1))
    gap = sampler.or_zero(_as_gap(magnitude), 0.6) * sampler.choice((1, abs(model) or 1))
    return lambda _: model + gap * sampler.random()


def _replaced(values: list[float], sampler: Sampler, magnitude: float) -> Callable[[float], float]:
    special = (0.0, 0.0, 1.0, max(map(abs, values)), magnitude, magnitude, 1 - _as_gap(magnitude))
    chosen = float(sampler.choice(special))
    return lambda _: chosen


def _rounded(values: list[float], sampler: Sampler, _: float) -> Callable[[float], float]:
    """To a coarse grid, on which sums and distances tie, and fall on thresholds."""
    step = 2.0 ** (math.frexp(max(map(abs, values)))[1] - sampler.randint(1, 4))
    return lambda value: round(value / step) * step


def _signed(_: list[float], sampler: Sampler, __: float) -> Callable[[float], float]:
    return sampler.choice((float.__neg__, abs, lambda value: -abs(value)))


def _with_near_copy(args: Arguments, sampler: Sampler, magnitude: float) -> None:
    """One list of reals, which is an argument or a row, nearly repeats or mirrors another."""
    rows = _lists_of_reals(args)
    source, factor = sampler.choice(rows), sampler.choice((1, 1, 1, -1, 2))
    gap = sampler.or_zero(_as_gap(magnitude), 0.6)
    copy = sampler.choice([row for row in rows if row is not source and len(row) == len(source)])
    copy[:] = [factor * each + gap * sampler.random() for each in source]


def _with_odd_entry(args: Arguments, sampler: Sampler, magnitude: float) -> None:
    """A structure, such as a triangle of zeros, is spoiled in one place."""
    places = _reals(args, sampler)
    odd = sampler.choice((max(abs(place.value) for place in places), _as_gap(magnitude)))
    sampler.choice([place for place in places if not place.value]).put(odd)


def _grouped(args: Arguments, sampler: Sampler, _: float) -> None:
    """One column of a table follows from another, as the cost of an edge may from its start."""
    rows = sampler.choice([each for each in args.values() if _is_table(each)])
    key, column = sampler.sample(range(len(rows[0])), 2)
    first_of_group: dict[Json, Json] = {}
    for row in rows:
        row[column] = first_of_group.setdefault(row[key], row[column])


def _multiplied(args: Arguments, sampler: Sampler, _: float) -> None:
    """One item, or a whole list, comes up many times, which makes counts and sums large."""
    chosen = sampler.choice(lists := [each for each in args.values() if isinstance(each, list)])
    one = sampler.randrange(len(chosen))
    repeated = sampler.choice((slice(None), slice(one, one + 1)))
    times = sampler.spread(3, BYTES_OF_REPEATS // len(msgspec.json.encode(chosen[repeated])))
    for each in [each for each in lists if len(each) == len(chosen)]:
        each += _copied(each[repeated] * times)


def _recounted(args: Arguments, sampler: Sampler, _: float) -> None:
    """A count or an index meets 0, a length or another count, or is one beside it."""
    counts = {key: n for key, n in args.items() if type(n) is int and n <= LARGEST_LABEL}
    lengths = [len(each) for each in args.values() if isinstance(each, list)]
    met = sampler.choice([0, *lengths, *counts.values()])
    args[sampler.choice(list(counts))] = abs(met + sampler.choice((-1, 0, 0, 1)))


def _rearranged(args: Arguments, sampler: Sampler, _: float) -> None:
    """Items are sorted, repeated or left out: of one list, or alike in all that are as long."""
    lists = [value for value in args.values() if isinstance(value, list) and len(value) > 1]
    chosen = sampler.choice(lists)
    order, one = list(range(len(chosen))), sampler.randrange(len(chosen))
    ascending = sorted(order, key=chosen.__getitem__)
    same_length = [ascending, ascending[::-1], sampler.choices(order, k=len(order))]
    same_length += [[one] * len(order), [*order[:-1], one], [one, *order[1:]]]
    other_length = [[*order, one], order * 2, sorted(order * 2), order[:one] + order[one + 1 :]]
    order = sampler.choice([*same_length, *other_length, [one], []])
    is_alone = len(order) in (0, len(chosen)) and sampler.chance(0.5)
    for each in [chosen] if is_alone else [each for each in lists if len(each) == len(chosen)]:
        each[:] = _copied([each[place] for place in order])


def _renumbered(args: Arguments, sampler: Sampler, magnitude: float) -> None:
    """A label, key or operand becomes another one, or a larger one, here or wherever it stands."""
    places = list(_places(args, int))
    places = [each for each in places if each.holder is not args or each.value > LARGEST_LABEL]
    chosen = sampler.choice(places)
    old, jump = chosen.value, round(1 / _as_gap(magnitude))
    new = sampler.choice((sampler.choice(places).value, old + 1, old + jump, jump))
    if new <= (LARGEST_LABEL if old <= LARGEST_LABEL else 2**63):
        for place in [each for each in places if each.value == old and sampler.chance(0.9)]:
            place.put(new)


WAYS: dict[str, Way] = {
    "rescaled": _moving(_rescaled),
    "shifted": _moving(_shifted),
    "blurred": _moving(_blurred),
    "tied": _moving(_tied),
    "replaced": _moving(_replaced),
    "rounded": _moving(_rounded),
    "signed": _moving(_signed),
    "with a near copy": _with_near_copy,
    "with an odd entry": _with_odd_entry,
    "rearranged": _rearranged,
    "renumbered": _renumbered,
    "recounted": _recounted,
    "grouped": _grouped,
    "multiplied": _multiplied,
}


def _copied(value: Json) -> Json:
    return msgspec.json.decode(msgspec.json.encode(value))


def _lists_of_reals(value: Json) -> list[list[float]]:
    items = value.values() if isinstance(value, dict) else value
    kinds = set(map(type, items))
    if kinds.isdisjoint((list, dict)):
        return [value] if kinds == {float} and isinstance(value, list) else []
    inner = (item for item in items if type(item) in (list, dict))
    return [row for item in inner for row in _lists_of_reals(item)]


def _is_table(rows: Json) -> bool:
    return isinstance(rows, list) and set(map(type, rows)) == {list}


def _is_symmetric(rows: Json) -> bool:
    is_square = _is_table(rows) and len(rows) == len(rows[0])
    return is_square and rows == list(map(list, zip(*rows, strict=False)))


def _keep_structure(args: Arguments, drawn: Arguments) -> None:
    """Shares sum to 1 again, and a symmetric matrix is symmetric again."""
    for key in (key for key in args if _is_symmetric(drawn[key])):
        for i, j in combinations(range(len(rows := args[key])), 2):
            rows[j][i] = rows[i][j]
    for row, before in zip(_lists_of_reals(args), _lists_of_reals(drawn), strict=False):
        if min(before) >= 0 and math.isclose(sum(before), 1):
            total = math.fsum(map(abs, row))
            row[:] = [abs(each) / total for each in row]


def reshaped(call: Call, aim: Aim, sampler: Sampler) -> Iterator[tuple[str, Call]]:
    """Once in each way that applies, in a random order, and with the name of that way."""
    aimed: Sequence[float] = [each for n in aim.numbers for each in magnitudes_around(n)]
    rust = OPERATIONS[call.op].rust
    if rust and "Array2<f64>" in rust.types.values() and sampler.chance(1 / len(WAYS)):
        yield "stored by columns", Call(call.op, call.args | {COLUMN_MAJOR: True})
    for name in sampler.sample(list(WAYS), len(WAYS)):
        args = _copied(call.args)
        further = [sampler.choice(list(WAYS))] if sampler.chance(SHARE_OF_TWO_WAYS) else []
        # Nothing of the kind was there, or what was there cannot be compared or divided.
        with suppress(IndexError, ArithmeticError, TypeError, ValueError):
            for each in (name, *further):
                is_aimed = aimed and sampler.chance(SHARE_OF_AIMED_MAGNITUDES)
                WAYS[each](args, sampler, sampler.choice(aimed if is_aimed else USUAL_MAGNITUDES))
            if sampler.chance(SHARE_THAT_KEEPS_ITS_STRUCTURE):
                _keep_structure(args, call.args)
            if args != call.args and args == _copied(args):  # JSON has no infinity.
                yield name, Call(call.op, args)


def nudged(call: Call, roundings: int) -> Call:
    """With all reals moved by so many roundings, so that equal ones stay equal."""
    args = _copied(call.args)
    for place in _places(args, float):
        place.put(place.value * (1 + roundings * 2**-52))
    return Call(call.op, args)
