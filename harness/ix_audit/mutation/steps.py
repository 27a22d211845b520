"""A budget of steps, and a memory of loops that have already run on the same input."""

from collections import OrderedDict, deque
from collections.abc import Callable, Hashable
from itertools import chain, islice, repeat
from operator import length_hint
from typing import Any, NamedTuple, NoReturn

import numpy as np

REMEMBERED_RUNS = 4096


class OutOfSteps(Exception):
    """Stands for a test that times out."""


class Budget:
    """`step` is called on every turn of every loop, so it is made of iterators written in C."""

    def __init__(self, steps: int) -> None:
        self._unspent = repeat(None, steps)
        self._steps = chain(self._unspent, iter(_run_out, None))
        self.step = self._steps.__next__

    def left(self) -> int:
        return length_hint(self._unspent)

    def spend(self, steps: int) -> None:
        deque(islice(self._steps, steps), maxlen=0)


class _Run(NamedTuple):
    result: Any
    written: dict[int, Any]
    """By position, the arrays as the loop left them."""
    steps: int


class Memory:
    """Most loops see the same input under most mutants, and a stuck training repeats itself."""

    def __init__(self) -> None:
        self._runs: OrderedDict[Hashable, _Run] = OrderedDict()

    def run(self, loop: Callable[..., Any], version: Hashable, budget: Budget, *args: Any) -> Any:
        """Run a loop, or repeat what this version of it did before, at the same cost in steps."""
        arrays = {i: arg.tobytes() for i, arg in enumerate(args) if isinstance(arg, np.ndarray)}
        others = [getattr(arg, "shape", None) or repr(arg) for arg in args]
        key = loop, version, *arrays.values(), *others
        if earlier := self._runs.get(key):
            self._runs.move_to_end(key)
            budget.spend(earlier.steps)
            for position, array in earlier.written.items():
                args[position][...] = array
            return earlier.result
        left, result = budget.left(), loop(*args)
        written = {i: args[i].copy() for i, given in arrays.items() if args[i].tobytes() != given}
        self._runs[key] = _Run(result, written, left - budget.left())
        if len(self._runs) > REMEMBERED_RUNS:
            self._runs.popitem(last=False)
        return result


def _run_out() -> NoReturn:
    raise OutOfSteps
