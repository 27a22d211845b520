"""One loop, two speeds: the same function runs interpreted on lists or compiled on arrays."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, Generic, Literal, ParamSpec, TypeVar

import numpy as np

from ix_transcription.limits import require_work

Speed = Literal["interpreted", "compiled"]
Parameters = ParamSpec("Parameters")
Result = TypeVar("Result")

SECONDS_PER_OPERATION = 60e-9
"""When interpreted."""
SECONDS_TO_COMPILE = 1.0
"""Between loading numba with a cached loop and compiling one afresh."""

_forced: ContextVar[Speed | None] = ContextVar("forced", default=None)


@contextmanager
def forced(speed: Speed) -> Iterator[None]:
    """Run every loop at one speed within the block."""
    token = _forced.set(speed)
    try:
        yield
    finally:
        _forced.reset(token)


class Loop(Generic[Parameters, Result]):
    """A function that allocates nothing, returns only numbers, and runs at either speed."""

    def __init__(
        self,
        function: Callable[Parameters, Result],
        cost: Callable[..., int],
        fills: tuple[str, ...] | None,
    ) -> None:
        self._function = function
        self._cost = cost
        names = function.__code__.co_varnames
        self._filled = None if fills is None else [names.index(name) for name in fills]
        self._compiled: Callable[..., Result] | None = None
        self._seconds_interpreted = 0.0

    def __call__(self, *args: Parameters.args, **_: Parameters.kwargs) -> Result:
        operations = self._cost(*args)
        require_work(operations)
        if (_forced.get() or self._better_speed(operations)) == "interpreted":
            return self._interpret(args)
        if self._compiled is None:
            from ix_transcription.compiler import compile_loop

            self._compiled = compile_loop(self._function, args)
        return self._compiled(*args)

    def _better_speed(self, operations: int) -> Speed:
        seconds = self._seconds_interpreted + operations * SECONDS_PER_OPERATION
        return "compiled" if self._compiled or seconds > SECONDS_TO_COMPILE else "interpreted"

    def _interpret(self, args: tuple[Any, ...]) -> Result:
        function: Callable[..., Result] = self._function
        start = time.perf_counter()
        if self._filled is None:
            result = function(*args)
        else:
            lists = [arg.tolist() if isinstance(arg, np.ndarray) else arg for arg in args]
            result = function(*lists)
            for position in self._filled:
                if args[position].size:
                    args[position][...] = lists[position]
        self._seconds_interpreted += time.perf_counter() - start
        return result


def loop(
    cost: Callable[..., int], fills: tuple[str, ...] | None = ()
) -> Callable[[Callable[Parameters, Result]], Loop[Parameters, Result]]:
    """Mark a loop. `fills` names the arrays it writes; None keeps arrays when interpreted."""
    return lambda function: Loop(function, cost, fills)
