"""Rust's types, made from lists or arrays."""

import operator
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ix_transcription.errors import Malformed

Floats = NDArray[np.float64]
Indices = NDArray[np.unsignedinteger[Any]]
Symbols = Sequence[int] | NDArray[np.integer[Any]]
U64_END = 2**64


def unsigned(value: int, name: str) -> int:
    """A usize or a u64."""
    try:
        if 0 <= (number := operator.index(value)) < U64_END:
            return number
    except TypeError:
        pass
    raise Malformed(f"{name} must be a whole number from 0 to 2^64 - 1")


def vector(values: ArrayLike, name: str) -> Floats:
    """A copy as an Array1<f64>."""
    return _floats(values, 1, f"{name} must be a list of numbers")


def matrix(rows: ArrayLike, name: str) -> Floats:
    """A copy as an Array2<f64>; an empty list has no rows and no columns."""
    return _floats(rows, 2, f"{name} must be rows of numbers, all of one length")


def _floats(values: ArrayLike, dimensions: int, complaint: str) -> Floats:
    try:
        array = np.array(values, dtype=np.float64, order="C")
    except (TypeError, ValueError, OverflowError):
        raise Malformed(complaint) from None
    if array.shape == (0,):
        return array.reshape((0,) * dimensions)
    if array.ndim != dimensions:
        raise Malformed(complaint)
    return array


def indices(values: Symbols, name: str) -> Indices:
    """A slice of usize."""
    complaint = f"{name} must be a list of whole numbers from 0 to 2^64 - 1"
    if isinstance(values, np.ndarray):
        if values.ndim != 1 or (
            values.size and (values.dtype.kind not in "iu" or values.min() < 0)
        ):
            raise Malformed(complaint)
        if values.dtype == np.int64:
            values = values.view(np.uint64)
        return np.require(values, np.uint64, ("C", "A", "W"))
    try:
        try:  # Five times as quick as any other way out of a list, and few alphabets are larger.
            items = values if isinstance(values, list | bytes) else list(values)
            return np.frombuffer(bytearray(items), np.uint8)
        except ValueError:
            return np.fromiter(map(operator.index, items), np.uint64, len(items))
    except (TypeError, OverflowError):
        raise Malformed(complaint) from None


def index_type(count: int) -> type[np.uint8] | type[np.uint32]:
    """For indices below `count`; bytes spare long sequences most of their page faults."""
    return np.uint8 if count <= 256 else np.uint32


def state_list(states: Indices) -> list[int]:
    """A Vec<usize> of states. Bytes go into a list quickest."""
    listed: list[int] = list(states.tobytes()) if states.dtype == np.uint8 else states.tolist()
    return listed
