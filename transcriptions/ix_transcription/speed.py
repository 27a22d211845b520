"""When a loop is compiled. Its answers are the same either way.

Loops are interpreted until a process has given them ALLOWANCE operations in all, or one long
input. From then on each is compiled when it is next needed. Long input on few states gets code
for that very number of states.
"""

from collections.abc import Callable, Iterator, Sized
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from inspect import getmembers, isfunction
from typing import Literal, TypeVar

import numpy as np

from ix_transcription import loops
from ix_transcription.limits import product_operations, require_work

Speed = Literal["automatic", "interpreted", "compiled"]
Result = TypeVar("Result")

ALLOWANCE = 2 * 10**7
"""Interpreting this much takes about as long as importing numba and loading a cached loop."""
LONG_STEPS = 2**13

_speed: ContextVar[Speed] = ContextVar("speed", default="automatic")
_operations_left = ALLOWANCE


@contextmanager
def forced(speed: Speed) -> Iterator[None]:
    """Within the block, interpret every loop or compile every loop, whatever its size."""
    token = _speed.set(speed)
    try:
        yield
    finally:
        _speed.reset(token)


def run(loop: Callable[..., Result], operations: int, *args: object) -> Result:
    global _operations_left
    require_work(operations)
    speed = _speed.get()
    if speed != "interpreted":
        _operations_left -= operations
        if speed == "compiled" or _operations_left < 0:
            code: Callable[..., Result] = _compiler()(loop)
            if code is not loop:  # NUMBA_DISABLE_JIT leaves it as it is.
                return code(*args)
    # A memoryview is indexed like its array, but gives Python's floats, which are quicker.
    return loop(*(arg.data if isinstance(arg, np.ndarray) else arg for arg in args))


def run_steps(loop: Callable[..., Result], n_states: int, steps: int, *args: object) -> Result:
    """Run a loop that takes `states` first, and does at most a product's work at each step."""
    global _operations_left
    states: Sized = np.arange(n_states)
    if steps >= LONG_STEPS:
        _operations_left = 0
        if 0 < n_states <= loops.MAX_FIXED_STATES:
            states = tuple(range(n_states))  # To numba, a tuple's length is part of its type.
    return run(loop, steps * product_operations(n_states), states, *args)


@cache
def _compiler() -> Callable[[Callable[..., Result]], Callable[..., Result]]:
    from numba.extending import register_jitable

    from ix_jit import compiled

    for _, function in getmembers(loops, isfunction):  # So that one may call another.
        register_jitable(forceinline=True, error_model="numpy")(function)
    return cache(compiled)
