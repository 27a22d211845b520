"""Variants of a transcription against IX's tests and, if they pass, against a list of calls."""

import math
import multiprocessing
import signal
from collections.abc import Callable, Iterable
from itertools import zip_longest
from typing import NamedTuple

from ix_audit.calls import Call, Json, Outcome
from ix_audit.catalog.values import leaves
from ix_audit.mutation.mutants import Mutant, mutants_of
from ix_audit.mutation.sandbox import Sandbox
from ix_audit.mutation.target import Parts, Target

ROUNDING = 1e-9
MAX_WORKERS = 8


class Trial(NamedTuple):
    name: str
    failing_tests: list[str]
    differences: dict[int, Outcome]
    """For a survivor: its outcome on each call, by index, where that is not the original's."""
    operation: str | None = None
    """For a systematic mutant: the first operation that runs its line."""


class Bench:
    """Runs against a mutant only what reaches its lines, for the rest would run as before."""

    def __init__(self, target: Target, calls: list[Call]) -> None:
        self.target, self.calls = target, calls
        self.sandbox = box = Sandbox(target)
        with box.session():
            self.originals = [box.run(self._outcome, box.parts, call) for call in calls]
            self._tests = {
                name: box.lines_run(target.passes, name, box.parts) for name in sorted(target.tests)
            }
            self._calls = [box.lines_run(self._outcome, box.parts, call) for call in calls]
        self.mutants = list(filter(self._calls_reaching, mutants_of(box)))

    def try_fault(self, name: str) -> Trial:
        parts = self.target.named_faults[name]
        with self.sandbox.session():
            return self._try(name, parts, self._tests, range(len(self.calls)))

    def try_mutant(self, mutant: Mutant) -> Trial:
        calls = self._calls_reaching(mutant)
        tests = [name for name, lines in self._tests.items() if lines & mutant.lines]
        with self.sandbox.session(), mutant.planted(self.sandbox):
            trial = self._try(mutant.name, self.sandbox.parts, tests, calls)
        return trial._replace(operation=self.calls[calls[0]].op)

    def _calls_reaching(self, mutant: Mutant) -> list[int]:
        return [index for index, lines in enumerate(self._calls) if lines & mutant.lines]

    def _try(self, name: str, parts: Parts, tests: Iterable[str], calls: Iterable[int]) -> Trial:
        run = self.sandbox.run
        if failing := [test for test in tests if not run(self.target.passes, test, parts)]:
            return Trial(name, failing, {})
        outcomes = ((index, run(self._outcome, parts, self.calls[index])) for index in calls)
        return Trial(name, [], {i: got for i, got in outcomes if differ(got, self.originals[i])})

    def _outcome(self, parts: Parts, call: Call) -> Outcome:
        try:
            return self.target.subject(parts).ask(call)
        except Exception as error:
            return Outcome("panic", type(error).__name__)


def try_all(target: Callable[[], Target], calls: list[Call], cores: int) -> list[Trial]:
    """The named faults, then the systematic mutants. Each process takes every n-th."""
    workers = min(cores, MAX_WORKERS)
    shares = [(target, calls, slice(first, None, workers)) for first in range(workers)]
    ignoring_ctrl_c = signal.SIGINT, signal.SIG_IGN
    with multiprocessing.get_context("spawn").Pool(workers, signal.signal, ignoring_ctrl_c) as pool:
        done = pool.starmap(_try_share, shares)
    return [done[index % workers][index // workers] for index in range(sum(map(len, done)))]


def _try_share(target: Callable[[], Target], calls: list[Call], share: slice) -> list[Trial]:
    bench = Bench(target(), calls)
    variants: list[str | Mutant] = [*bench.target.named_faults, *bench.mutants]
    return [
        bench.try_fault(variant) if isinstance(variant, str) else bench.try_mutant(variant)
        for variant in variants[share]
    ]


def differ(first: Outcome, second: Outcome) -> bool:
    """By more than rounding or the words of a message."""
    if first.kind == second.kind == "ok":
        pairs = zip_longest(leaves(first.value), leaves(second.value))
        return not all(_is_alike(*pair) for pair in pairs)
    return first.kind != second.kind


def _is_alike(first: Json, second: Json) -> bool:
    if isinstance(first, float) and isinstance(second, float):
        return math.isclose(first, second, rel_tol=ROUNDING, abs_tol=ROUNDING)
    return bool(first == second)
