"""One loop, two speeds: the same function runs interpreted on lists or compiled on arrays."""

import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from typing import Any, ClassVar, Generic, Literal, ParamSpec, TypeVar

import numpy as np

from ix_transcription.costs import Cost
from ix_transcription.limits import require_work
from ix_transcription.primitives import state_count

Speed = Literal["eager", "thrifty", "interpreted", "compiled"]
Parameters = ParamSpec("Parameters")
Result = TypeVar("Result")

SECONDS_PER_OPERATION = 50e-9
"""When interpreted."""
SECONDS_TO_IMPORT = 0.6
SECONDS_TO_LOAD = 0.003
"""A cached loop, once numba is loaded."""
OPERATIONS_WORTH_UNROLLING = 5 * 10**8
MAX_UNROLLED_STATES = 16
"""Long work on so few states gets code for that very number, which is several times as quick."""

_speed: ContextVar[Speed] = ContextVar("speed", default="eager")


@contextmanager
def forced(speed: Speed) -> Iterator[None]:
    """Choose how loops run within the block. Answers are the same at every speed.

    - thrifty: a loop is compiled once interpreting it has cost as much as compiling would.
    - eager, the default: also at once for long input, and soon once numba is loaded.
    - interpreted, compiled: always so.
    """
    token = _speed.set(speed)
    try:
        yield
    finally:
        _speed.reset(token)


def thrifty_unless_forced() -> AbstractContextManager[None]:
    """For a stream of unrelated calls, where a long one is no sign of more like it."""
    speed = _speed.get()
    return forced("thrifty" if speed == "eager" else speed)


class Loop(Generic[Parameters, Result]):
    """A function with two speeds. It writes into the arrays it is given and returns numbers."""

    _seconds_of_all: ClassVar[float] = 0.0
    _numba_is_loaded: ClassVar[bool] = False
    _cache_is_warm: ClassVar[bool] = False
    """Whether the last loop to be compiled came from the cache, as the next one then may."""

    def __init__(
        self,
        function: Callable[Parameters, Result],
        cost: Callable[..., Cost],
        fills: tuple[str, ...] | None,
        seconds_to_compile: float,
    ) -> None:
        self._function, self._cost = function, cost
        code = function.__code__
        self._filled = None if fills is None else [code.co_varnames.index(name) for name in fills]
        self._can_unroll = state_count.__name__ in code.co_names
        self._seconds_to_compile, self._seconds_interpreted = seconds_to_compile, 0.0
        self._compiled: dict[int | None, Callable[..., Result]] = {}
        """By number of states; under None, for any number."""

    def __call__(self, *args: Parameters.args, **_: Parameters.kwargs) -> Result:
        operations, long = self._cost(*args)
        require_work(operations)
        speed = _speed.get()
        if speed == "interpreted":
            return self._interpret(args)
        if speed == "thrifty" and operations < OPERATIONS_WORTH_UNROLLING:
            long = False
        n_states = self._states_to_unroll(args[0], long)
        if n_states not in self._compiled:
            if not (speed == "compiled" or long or self._worth_compiling(operations, speed)):
                return self._interpret(args)
            self._compile(args, n_states)
        return self._compiled[n_states](*args)

    def _states_to_unroll(self, first_argument: Any, long: bool) -> int | None:
        n_states = len(first_argument)
        if n_states in self._compiled:
            return n_states
        return n_states if long and self._can_unroll and n_states <= MAX_UNROLLED_STATES else None

    def _worth_compiling(self, operations: int, speed: Speed) -> bool:
        seconds = self._seconds_interpreted + operations * SECONDS_PER_OPERATION
        if Loop._cache_is_warm or (speed == "eager" and Loop._numba_is_loaded):
            return seconds > SECONDS_TO_LOAD
        if Loop._numba_is_loaded:
            return seconds > self._seconds_to_compile
        # Loops that run together share the price of the import and of each other's compiling.
        of_all = Loop._seconds_of_all + operations * SECONDS_PER_OPERATION
        return of_all > SECONDS_TO_IMPORT and seconds > self._seconds_to_compile / 4

    def _compile(self, example: tuple[Any, ...], n_states: int | None) -> None:
        from ix_transcription.compiler import compile_loop

        self._compiled[n_states] = compiled = compile_loop(self._function, example, n_states)
        Loop._numba_is_loaded, Loop._cache_is_warm = True, bool(compiled.stats.cache_hits)

    def _interpret(self, args: tuple[Any, ...]) -> Result:
        function: Callable[..., Result] = self._function
        start = time.thread_time()
        if self._filled is None:
            with np.errstate(over="ignore"):
                result = function(*args)
        else:
            lists = [arg.tolist() if isinstance(arg, np.ndarray) else arg for arg in args]
            result = function(*lists)
            for position in self._filled:
                if args[position].size:
                    args[position][...] = lists[position]
        seconds = time.thread_time() - start
        self._seconds_interpreted += seconds
        Loop._seconds_of_all += seconds
        return result


def loop(
    cost: Callable[..., Cost], fills: tuple[str, ...] | None = (), seconds_to_compile: float = 0.3
) -> Callable[[Callable[Parameters, Result]], Loop[Parameters, Result]]:
    """Mark a loop, which takes its arguments by position.

    `fills` names the arrays that its caller reads afterwards. When interpreted it works on lists,
    unless `fills` is None.
    """
    return lambda function: Loop(function, cost, fills, seconds_to_compile)
