"""A whole search: which task goes to the next free worker, and when it ends."""

import time
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from itertools import groupby

from ix_audit.catalog.schema import Finding
from ix_audit.errors import AuditError, SubjectError
from ix_audit.search.known import coverage_of
from ix_audit.search.pool import Pool
from ix_audit.search.results import SearchResults
from ix_audit.search.sampler import searchable
from ix_audit.search.witnesses import Group, Witness
from ix_audit.search.worker import Greeting, Message, Setup, Task
from ix_audit.subjects.transcription import subject_for

BATCH = 50
MAX_BREAKDOWNS = 10
SECONDS_BETWEEN_LOOKS = 0.05
SHRINKING_SHARE = {"new": 0.7, "known": 0.35}
"""Of the workers' time, in a search against the clock."""


@dataclass(frozen=True)
class SearchPlan:
    subject: tuple[str, ...] = ("transcription",)
    timeout: float = 20.0
    operations: tuple[str, ...] = ()
    """Empty for all."""
    seed: int = 0
    seconds: float | None = None
    count: int | None = None
    """In place of `seconds`. The result then does not depend on the machine or on `jobs`."""
    jobs: int = 1


@dataclass
class Campaign:
    plan: SearchPlan
    findings: dict[str, Finding]
    """The most severe first."""
    results: SearchResults = field(default_factory=SearchResults)
    greeting: Greeting | None = None
    failure: AuditError | None = None
    """What ended the search early, other than the user."""
    is_interrupted: bool = False
    """Setting this, from a signal handler for instance, ends the search."""
    _began: float = field(default_factory=time.monotonic)
    _next_call: int = 0
    _left: list[range] = field(default_factory=list)
    _seconds_on: dict[str, float] = field(default_factory=lambda: {"all": 0.0, "shrinking": 0.0})

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self._began

    def run(self, on_progress: Callable[[], None] = lambda: None) -> None:
        plan = self.plan
        coverage = coverage_of(self.findings.values())
        setup = Setup(plan.subject, plan.timeout, plan.operations, plan.seed, coverage)
        pool = Pool(setup, plan.jobs)
        try:
            while pool.busy and not self._must_end():
                before, tasks = self.elapsed, list(pool.busy.values())
                self._take(pool.receive(SECONDS_BETWEEN_LOOKS))
                self._charge(tasks, self.elapsed - before)
                for line in [] if self._must_end() else pool.idle():
                    if task := self._next_task(pool.busy.values()):
                        pool.give(line, task)
                on_progress()
        finally:
            self._take(message for message in pool.stop() if not isinstance(message, AuditError))

    def witnesses(self) -> list[Witness]:
        """The new ones first, and then by the severity of their findings."""
        places = {name: place for place, name in enumerate(["", *self.findings])}

        def order(group: Group) -> tuple[int, Group]:
            return places[group.finding], group

        return [self.results.best[group] for group in sorted(self.results.best, key=order)]

    def _must_end(self) -> bool:
        is_late = self.plan.seconds is not None and self.elapsed >= self.plan.seconds
        return is_late or self.is_interrupted or self.failure is not None

    def _take(self, messages: Iterable[Message]) -> None:
        for message in messages:
            if isinstance(message, SearchResults):
                self.results.add(message)
                self._left += filter(None, [message.left])
            elif isinstance(message, Greeting):
                self.greeting = message
                if not message.operations:
                    self.failure = SubjectError(f"nothing ran: {'; '.join(self.left_out())}")
            else:
                self.failure = message
        if len(self.results.breakdowns) >= MAX_BREAKDOWNS:
            self.failure = SubjectError(f"gave up after the subject broke {MAX_BREAKDOWNS} times")

    def left_out(self) -> list[str]:
        """Clauses on the wanted operations that are not offered, and on who would answer them."""
        assert self.greeting
        wanted = self.plan.operations or searchable()
        lacking = sorted(
            (op for op in wanted if op not in self.greeting.operations), key=subject_for
        )
        return [
            f"the subject does not offer {', '.join(operations)}; for IX's answer {needed}"
            for needed, operations in groupby(lacking, key=subject_for)
        ]

    def _charge(self, tasks: Iterable[Task | None], seconds: float) -> None:
        for task in tasks:
            self._seconds_on["all"] += seconds
            if isinstance(task, Witness):
                self._seconds_on["shrinking"] += seconds

    def _next_task(self, under_way: Collection[Task | None]) -> Task | None:
        shrinking = {task.group for task in under_way if isinstance(task, Witness)}
        waiting = (w for w in self.witnesses() if not (w.is_shrunk or w.group in shrinking))
        witness = next(waiting, None)
        if self.plan.count is not None:
            # Shrinking waits for the last batch, so that it starts from the same witnesses always.
            is_exploring = any(isinstance(task, range) for task in under_way)
            return self._next_batch() or (None if is_exploring else witness)
        if witness:
            share = SHRINKING_SHARE["known" if witness.group.finding else "new"]
            if self._seconds_on["shrinking"] <= share * self._seconds_on["all"]:
                return witness
        return self._next_batch()

    def _next_batch(self) -> range:
        if self._left:
            return self._left.pop()
        start = self._next_call
        self._next_call = min(start + BATCH, self.plan.count or start + BATCH)
        return range(start, self._next_call)
