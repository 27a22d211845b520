"""Reference models for the arguments of calls, and their numbers as doubles or as JSON."""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import TypeVar

from ix_audit.calls import Json, to_wire
from ix_audit.modules.markov.shapes import HmmParameters
from ix_audit.operations import Matrix
from ix_audit.reference import Chain, Hmm, Number, Time, log

SHORT_FRACTION = 10**9
KEPT_MODELS = 4
"""Calls on one model come together, and reading a large one is much of the cost of each."""

_Rows = tuple[tuple[float, ...], ...]
_Result = TypeVar("_Result")


def chain_of(rows: Matrix) -> Chain:
    return _chain(tuple(map(tuple, rows)))


def hmm_of(model: HmmParameters) -> Hmm:
    transition, emission = tuple(map(tuple, model.transition)), tuple(map(tuple, model.emission))
    return _hmm(tuple(model.initial), transition, emission)


@lru_cache(KEPT_MODELS)
def _chain(rows: _Rows) -> Chain:
    return Chain(rows)


@lru_cache(KEPT_MODELS)
def _hmm(initial: tuple[float, ...], transition: _Rows, emission: _Rows) -> Hmm:
    return Hmm(initial, transition, emission)


@lru_cache(KEPT_MODELS)
def stationary_distributions(chain: Chain) -> list[list[Number]]:
    return chain.stationary_distributions()


def double(value: Time) -> float:
    """The nearest double, which is infinite for a huge value."""
    try:
        return float(value)
    except OverflowError:
        return math.inf


def natural_log(value: Number) -> float:
    """The logarithm of a number of any size, rounded once."""
    return float(log(value))


def plain(value: Time) -> Json:
    """A short fraction as a string, and any other number as a float."""
    if (
        isinstance(value, Fraction)
        and max(abs(value.numerator), value.denominator) < SHORT_FRACTION
    ):
        return str(value)
    return to_wire(double(value))


def doubles(values: Sequence[Time]) -> list[float]:
    return _each(double, values)


def plain_vector(values: Sequence[Time]) -> list[Json]:
    return _each(plain, values)


def plain_matrix(rows: Sequence[Sequence[Time]]) -> list[list[Json]]:
    return list(map(plain_vector, rows))


def _each(convert: Callable[[Time], _Result], values: Sequence[Time]) -> list[_Result]:
    """Long rows are mostly one object repeated, so each object is converted once."""
    distinct = dict(zip(map(id, values), values, strict=True))
    converted = {key: convert(value) for key, value in distinct.items()}
    return list(map(converted.__getitem__, map(id, values)))
