"""The few things that a loop cannot say in the same words at both speeds.

These are the interpreted forms; `compiler` puts the machine's own in their place.
"""

import math
from collections.abc import Sized
from typing import Any

import numpy as np


def larger(number: float, other: float) -> float:
    """The first unless the other beats it, which NaN never does. The first is not NaN."""
    return other if other > number else number


def ln(value: float) -> float:
    """The C library's logarithm, which never raises."""
    if value > 0.0:
        return math.log(value)
    return -math.inf if value == 0.0 else math.nan


def state_count(first_argument: Sized) -> int:
    """Its length. In a loop compiled for one small number of states, that number as a constant."""
    return len(first_argument)


def zeros(length: int) -> Any:
    """A working row; when compiled it lies on the stack or in registers."""
    return [0.0] * length


def lanes(count: int) -> Any:
    """The indices below `count`: all at once as an array here, one by one when compiled."""
    return (np.arange(count),)


def wrapped(word: Any) -> Any:
    """The low 32 bits. Arrays of words wrap by themselves; compiled words widen."""
    return word
