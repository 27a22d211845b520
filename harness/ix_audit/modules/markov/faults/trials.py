"""Variants of the transcription against IX's tests and, if they pass, against a list of calls."""

import math
import multiprocessing
import signal
from collections.abc import Iterable
from itertools import zip_longest
from typing import NamedTuple

from ix_audit.calls import Call, Json, Outcome
from ix_audit.catalog.values import leaves
from ix_audit.modules.markov.faults.mutants import Mutant, mutants_of
from ix_audit.modules.markov.faults.named import NAMED_FAULTS
from ix_audit.modules.markov.faults.restated import TESTS, passes
from ix_audit.modules.markov.faults.sandbox import Sandbox
from ix_audit.modules.markov.transcription import subject_with
from ix_transcription.implementation import Implementation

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

    def __init__(self, calls: list[Call]) -> None:
        self.calls = calls
        self.sandbox = box = Sandbox()
        with box.session():
            self.originals = [box.run(self._outcome, box.parts, call) for call in calls]
            self._tests = {name: box.lines_run(passes, name, box.parts) for name in sorted(TESTS)}
            self._calls = [box.lines_run(self._outcome, box.parts, call) for call in calls]
        self.mutants = list(filter(self._calls_reaching, mutants_of(box)))

    def try_fault(self, name: str) -> Trial:
        with self.sandbox.session():
            return self._try(name, NAMED_FAULTS[name], self._tests, range(len(self.calls)))

    def try_mutant(self, mutant: Mutant) -> Trial:
        calls = self._calls_reaching(mutant)
        tests = [name for name, lines in self._tests.items() if lines & mutant.lines]
        with self.sandbox.session(), mutant.planted(self.sandbox):
            trial = self._try(mutant.name, self.sandbox.parts, tests, calls)
        return trial._replace(operation=self.calls[calls[0]].op)

    def _calls_reaching(self, mutant: Mutant) -> list[int]:
        return [index for index, lines in enumerate(self._calls) if lines & mutant.lines]

    def _try(
        self, name: str, parts: Implementation, tests: Iterable[str], calls: Iterable[int]
    ) -> Trial:
        run = self.sandbox.run
        if failing := [test for test in tests if not run(passes, test, parts)]:
            return Trial(name, failing, {})
        outcomes = ((index, run(self._outcome, parts, self.calls[index])) for index in calls)
        return Trial(name, [], {i: got for i, got in outcomes if differ(got, self.originals[i])})

    def _outcome(self, parts: Implementation, call: Call) -> Outcome:
        try:
            return subject_with(parts).ask(call)
        except Exception as error:
            return Outcome("panic", type(error).__name__)


def try_all(calls: list[Call], cores: int) -> list[Trial]:
    """The named faults, then the systematic mutants. Each process takes every n-th."""
    workers = min(cores, MAX_WORKERS)
    shares = [(calls, slice(first, None, workers)) for first in range(workers)]
    ignoring_ctrl_c = signal.SIGINT, signal.SIG_IGN
    with multiprocessing.get_context("spawn").Pool(workers, signal.signal, ignoring_ctrl_c) as pool:
        done = pool.starmap(_try_share, shares)
    return [done[index % workers][index // workers] for index in range(sum(map(len, done)))]


def _try_share(calls: list[Call], share: slice) -> list[Trial]:
    bench = Bench(calls)
    variants: list[str | Mutant] = [*NAMED_FAULTS, *bench.mutants]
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
