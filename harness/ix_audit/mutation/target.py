"""What a module hands over to have its transcription mutated."""

from collections.abc import Callable, Mapping, Set
from contextlib import AbstractContextManager
from types import ModuleType
from typing import Any, NamedTuple

from msgspec import UNSET

from ix_audit.audit.matchers import matches
from ix_audit.audit.probes import selected
from ix_audit.calls import Call, Outcome
from ix_audit.catalog.schema import Expectation
from ix_audit.subjects.base import Subject

Parts = Any
"""A transcription, original or changed, in whatever form the module's tests take it."""


class Target(NamedTuple):
    package: str
    files: tuple[str, ...]
    """The package's modules that mirror IX, each after those that it imports."""
    exempt: frozenset[str]
    """Names of what the transcription adds to IX. Code that works on one is left alone."""
    parts: Callable[[Mapping[str, ModuleType]], Parts]
    """Made of a private copy of those modules."""
    subject: Callable[[Parts], Subject]
    interpreted: Callable[[], AbstractContextManager[None]]
    """Compiled code would check no bounds, and would not see a change."""
    tests: tuple[str, ...]
    passes: Callable[[str, Parts], bool]
    """Whether one of IX's tests, restated, passes."""
    named_faults: Mapping[str, Parts]


class Candidate(NamedTuple):
    """A call put to each mutant that passes IX's tests, and what a fair test may expect of it."""

    call: Call
    original: Outcome
    says: str
    unfair: str
    """Why a difference that `expect` lets through gets no test."""
    select: str
    expect: Expectation | None
    """None if a test of this call would hold IX to a fault or a convention."""
    also_catches: Set[str]
    """Labels of faults from elsewhere, such as IX's own Rust, that its test is known to catch."""

    def rejects(self, outcome: Outcome) -> bool:
        """Whether the test made of this call fails on the outcome."""
        if self.expect is None:
            return False
        observed = selected(outcome, self.select)
        if self.expect.outcome is not UNSET:
            return observed.kind != self.expect.outcome
        return observed.kind != "ok" or not matches(observed.value, self.expect)
