"""Drawn calls with their numbers moved afterwards, whichever generator drew them.

Such a call may be invalid, or meet a fault that IX always had. So it counts only beside the answer
of a base build. No change makes a number negative, since many arguments must not be.
"""

import copy
import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from ix_audit.calls import Call, Json
from ix_audit.gate.aiming import Aim, effort_of, magnitudes_around
from ix_audit.operations import Arguments
from ix_audit.search.sampler import Sampler, SuiteSampler
from ix_audit.suite.calls import draw

USUAL_MAGNITUDES = (1e-3, 1e-5, 2**-26, 1e-10, 1e4, 2**25, 1.7e9)
"""Where cents, f32 and a difference of squares give out, though the edit may name no number."""
SHARE_OF_AIMED_MAGNITUDES = 0.6
EFFORT_OF_A_LARGE_CALL = 0.3


class _Place(NamedTuple):
    """Where a number stands in a call."""

    holder: Any
    key: int | str

    @property
    def value(self) -> Any:
        return self.holder[self.key]

    def put(self, value: float) -> None:
        if math.isfinite(value):
            self.holder[self.key] = value


def _places(holder: Any, key: int | str, kind: type) -> Iterator[_Place]:
    value = holder[key]
    if type(value) is kind:
        yield _Place(holder, key)
    elif isinstance(value, list | dict):
        for inner in value if isinstance(value, dict) else range(len(value)):
            yield from _places(value, inner, kind)


def _reals(args: Arguments, sampler: Sampler) -> list[_Place]:
    """Those of one argument, or of all lists, which often share a unit."""
    found = {key: places for key in args if (places := list(_places(args, key, float)))}
    lists = [key for key in found if isinstance(args[key], list)]
    if lists and sampler.chance(0.4):
        return [place for key in lists for place in found[key]]
    return found[sampler.choice([*found, *lists, *lists])] if found else []


def _some(places: list[_Place], sampler: Sampler) -> list[_Place]:
    """All, about half, or one."""
    count = sampler.choice((len(places), len(places), (len(places) + 1) // 2, 1))
    return sampler.sample(places, min(count, len(places)))


def _as_gap(magnitude: float) -> float:
    return min(magnitude, 1 / magnitude)


def rescaled(args: Arguments, sampler: Sampler, magnitude: float) -> None:
    places = _reals(args, sampler)
    if largest := max((abs(place.value) for place in places), default=0):
        for place in _some(places, sampler):
            place.put(place.value / largest * magnitude)


def shifted(args: Arguments, sampler: Sampler, magnitude: float) -> None:
    for place in _some(_reals(args, sampler), sampler):
        place.put(place.value + 1 / _as_gap(magnitude))


def with_fine_digits(args: Arguments, sampler: Sampler, magnitude: float) -> None:
    """What was equal, parallel or zero is then only nearly so."""
    for place in _some(_reals(args, sampler), sampler):
        place.put(place.value + _as_gap(magnitude) * sampler.random())


def with_near_ties(args: Arguments, sampler: Sampler, magnitude: float) -> None:
    if places := _reals(args, sampler):
        value = sampler.choice(places).value
        gap = _as_gap(magnitude) * sampler.choice((1, abs(value) or 1))
        for place in _some(places, sampler):
            place.put(value + gap * sampler.random())


def with_near_copy(args: Arguments, sampler: Sampler, magnitude: float) -> None:
    """One list of reals, which is an argument or a row, nearly or wholly repeats another."""
    holders = {id(p.holder): p.holder for key in args for p in _places(args, key, float)}
    rows = [each for each in holders.values() if _is_list_of(each, float)]
    if rows:
        source, gap = sampler.choice(rows), sampler.or_zero(_as_gap(magnitude), 0.7)
        if others := [row for row in rows if row is not source and len(row) == len(source)]:
            sampler.choice(others)[:] = [each + gap * sampler.random() for each in source]


def with_odd_entry(args: Arguments, sampler: Sampler, magnitude: float) -> None:
    """A structure, such as a triangle of zeros, is spoiled in one place."""
    if places := _reals(args, sampler):
        zeros = [place for place in places if not place.value]
        sampler.choice(zeros or places).put(max(abs(place.value) for place in places))


def with_zeros(args: Arguments, sampler: Sampler, magnitude: float) -> None:
    for place in _some(_reals(args, sampler), sampler):
        place.put(0.0)


def with_repeated_key(args: Arguments, sampler: Sampler, magnitude: float) -> None:
    """A whole number of a list comes twice, and now and then brings a zero the second time."""
    if keys := [each for each in args.values() if _is_list_of(each, int) and len(each) > 1]:
        chosen = sampler.choice(keys)
        first, second = sorted(sampler.sample(range(len(chosen)), 2))
        chosen[second] = chosen[first]
        for each in args.values():
            if _is_list_of(each, float) and len(each) == len(chosen) and sampler.chance(0.5):
                each[second] = 0.0


def _is_list_of(value: Json, kind: type) -> bool:
    return isinstance(value, list) and set(map(type, value)) == {kind}


WAYS: Sequence[Callable[[Arguments, Sampler, float], None]] = (
    rescaled,
    shifted,
    with_fine_digits,
    with_near_ties,
    with_near_copy,
    with_odd_entry,
    with_zeros,
    with_repeated_key,
)


def reshaped_calls(op: str, aim: Aim) -> Iterator[tuple[str, Call]]:
    """Each with the name of the way in which it was changed."""
    aimed = [each for number in aim.numbers for each in magnitudes_around(number)]
    for index in range(round(aim.effort)):
        sampler = SuiteSampler(f"reshaped {op} {aim.seed} {index}")
        with suppress(ArithmeticError, ValueError):
            drawn = draw(op, sampler).call
            if not isinstance(drawn.args, dict) or effort_of(drawn) > EFFORT_OF_A_LARGE_CALL:
                continue
            for way in sampler.sample(WAYS, len(WAYS) // 2):
                is_aimed = aimed and sampler.chance(SHARE_OF_AIMED_MAGNITUDES)
                args = copy.deepcopy(drawn.args)
                way(args, sampler, sampler.choice(aimed if is_aimed else USUAL_MAGNITUDES))
                if args != drawn.args:
                    yield way.__name__, Call(op, args)
