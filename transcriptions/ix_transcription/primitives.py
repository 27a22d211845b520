"""The few things that a loop cannot say in the same words at both speeds.

These are the interpreted forms; `compiler` puts the machine's own in their place.
"""

import math
from bisect import bisect_right
from typing import Any

import numpy as np


def ln(value: float) -> float:
    """The C library's logarithm, which never raises."""
    if value > 0.0:
        return math.log(value)
    return -math.inf if value == 0.0 else math.nan


def first_above(ascending: Any, value: float) -> int:
    """The first place whose entry exceeds the value, or the length if there is none."""
    return bisect_right(ascending, value)


def lanes(count: int) -> Any:
    """The indices below `count`: all at once as an array here, one by one when compiled."""
    return (np.arange(count, dtype=np.uint64),)


def wrapped(word: Any) -> Any:
    """The low 32 bits. Arrays of words wrap by themselves; compiled words widen."""
    return word
