"""Observations as users hold them: one sequence, several, or hmmlearn's column with `lengths`."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ix_audit.reference.chain.paths import Indices, is_column, read_indices
from ix_audit.reference.exact.entries import as_list, whole_number
from ix_audit.reference.exact.problems import ModelError

Symbols = Sequence[int] | NDArray[Any]
Sequences = Symbols | Sequence[Symbols]
"""One sequence of symbols, or a list of them. A column of shape (T, 1) is one sequence."""
Lengths = Iterable[int] | None


def read_sequences(observations: Any, n_symbols: int, lengths: Lengths = None) -> list[Indices]:
    if hasattr(observations, "to_numpy"):
        observations = observations.to_numpy()
    if not isinstance(observations, np.ndarray):
        observations = as_list(observations, "observations")
    is_nested = _is_nested(observations)
    sequences = [
        read_indices(one, n_symbols, "observations", "symbol")
        for one in (observations if is_nested else [observations])
    ]
    if lengths is None:
        return sequences
    counts = [whole_number(length, "lengths") for length in as_list(lengths, "lengths")]
    given = list(map(len, sequences))
    if len(given) > 1 and counts == given:
        return sequences
    if [sum(counts)] != given:
        message = (
            f"they add up to {sum(counts):,}, and there are {given[0]:,} symbols"
            if len(given) == 1
            else "they are not those of the sequences given"
        )
        raise ModelError(message, "shape", "lengths", value=sum(counts))
    return np.split(sequences[0], np.cumsum(counts[:-1], dtype=np.int64))


def read_sequence(observations: Any, n_symbols: int) -> Indices:
    sequences = read_sequences(observations, n_symbols)
    if len(sequences) > 1:
        message = f"there are {len(sequences):,} sequences; this question is about one at a time"
        raise ModelError(message, "shape", "observations", value=len(sequences))
    return sequences[0]


def _is_nested(items: Any) -> bool:
    first = items[0] if getattr(items, "ndim", 1) and len(items) else None
    return isinstance(first, Iterable) and not isinstance(first, str) and not is_column(items)
