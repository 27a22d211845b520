"""Reference models for the arguments of calls, and their numbers as doubles or as JSON."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TypeVar

from ix_audit.calls import Json, to_wire
from ix_audit.modules.markov.rules.power_iteration import Array
from ix_audit.modules.markov.rules.readings import read_row
from ix_audit.modules.markov.shapes import HmmParameters
from ix_audit.operations import Matrix
from ix_audit.reference import Chain, Decoding, Hmm, Number, Time
from ix_audit.text import is_short_fraction

FEW_SYMBOLS = 4
"""Up to here a table may hold short fractions, which are worth showing."""
MAX_TRUTH_ENTRIES = 1_000_000
KEPT_MODELS = 4
"""Calls on one model come together, and reading a large one is much of the cost of each."""

_Rows = tuple[tuple[float | str, ...], ...]
_Result = TypeVar("_Result")


def chain_of(rows: Matrix) -> Chain:
    return _chain(tuple(map(read_row, rows)))


def hmm_of(model: HmmParameters) -> Hmm:
    tables = (tuple(map(read_row, rows)) for rows in (model.transition, model.emission))
    return _hmm(read_row(model.initial), *tables)


@lru_cache(KEPT_MODELS)
def _chain(rows: _Rows) -> Chain:
    return Chain(rows)


@lru_cache(KEPT_MODELS)
def _hmm(initial: tuple[float | str, ...], transition: _Rows, emission: _Rows) -> Hmm:
    return Hmm(initial, transition, emission)


@lru_cache(KEPT_MODELS)
def stationary_distributions(chain: Chain) -> list[list[Number]]:
    return chain.stationary_distributions()


@lru_cache(1)
def best_decoding(hmm: Hmm, symbols: tuple[int, ...]) -> Decoding:
    """The library and the tool are asked for the same path, one after the other."""
    return hmm.viterbi(symbols)


def double(value: Time) -> float:
    """The nearest double, which is infinite for a huge value."""
    try:
        return float(value)
    except OverflowError:
        return math.inf


def plain(value: Time) -> Json:
    """A short fraction as a string, and any other number as a float."""
    return str(value) if is_short_fraction(value) else to_wire(double(value))


def plain_table(table: Array) -> Json:
    """None for a table so long that a copy of it would be much of the judge's memory."""
    return table.tolist() if table.size <= MAX_TRUTH_ENTRIES else None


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
