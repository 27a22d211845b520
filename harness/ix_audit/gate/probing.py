"""Many calls put to two builds, and judged only where the answers differ by more than rounding.

These calls go beyond what the generators draw, so the base build may be wrong on them too, and a
harmless edit may turn an answer wrong by chance. Both are allowed for before anything is blamed.
"""

import signal
import threading
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ix_audit.calls import Call, Outcome
from ix_audit.gate.aiming import effort_of
from ix_audit.gate.blame import Difference
from ix_audit.gate.reshaping import nudged
from ix_audit.judge.causes import UNEXPLAINED
from ix_audit.subjects.program import allowing
from ix_audit.suite.marking import Suite
from ix_audit.suite.marks import Mark, gap_between

SECONDS_FOR_A_SMALL_ANSWER = 0.08
SECONDS_FOR_AN_ANSWER = 0.3
SECONDS_FOR_A_RULING = 6
"""All are of processor time. They only stop calls whose cost could not be foreseen."""
WEIGHT_OF_SIZE = 10
"""A small probe costs far less than a judged call, and a large one does not."""
ENOUGH_WITNESSES = 5
ROUNDING = 1e-11
"""Answers that differ by less than this share are not worth judging among so many."""
MAGNIFIED_ROUNDING = 1e-6
NUDGES = range(-59, 60, 7)
MARGIN_OVER_ROUNDING = 10


class Blamed(NamedTuple):
    call: Call
    now: Mark
    before: Mark | None
    outcome: Outcome
    kind: Difference | None = None
    """Given where the marks alone do not tell."""


@dataclass
class _Suspect:
    found: Blamed
    earlier: Outcome
    base: Suite

    @cached_property
    def is_beyond_rounding(self) -> bool:
        """Whether the edit moved the answer much further than the base build's own noise does."""
        call, gap = self.found.call, gap_between(self.found.outcome, self.earlier)
        others = (other for each in NUDGES if (other := nudged(call, each)) != call)
        nearby = filter(None, (quick_answer(self.base, other) for other in others))
        return all(gap_between(each, self.earlier) * MARGIN_OVER_ROUNDING < gap for each in nearby)


class _TooSlow(BaseException):
    """No `except Exception` in a judge may swallow it."""


@contextmanager
def given_up_on_failure() -> Iterator[None]:
    """Generators and judges were not written for such calls, so they may fail or never end."""

    def interrupt(*_: object) -> None:
        raise _TooSlow

    has_timer = (
        hasattr(signal, "setitimer") and threading.current_thread() is threading.main_thread()
    )
    with suppress(_TooSlow, Exception):
        if has_timer:
            signal.signal(signal.SIGVTALRM, interrupt)
            signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS_FOR_A_RULING)
        try:
            yield
        finally:
            if has_timer:
                signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def quick_answer(suite: Suite, call: Call, *, is_small: bool = False) -> Outcome | None:
    """None if the program takes too long over the call, dies of it, or cannot read it."""
    with allowing(SECONDS_FOR_A_SMALL_ANSWER if is_small else SECONDS_FOR_AN_ANSWER):
        outcome = suite.subject.ask(call)
    return None if outcome.unanswered or outcome.kind == "unsupported" else outcome


class Probes:
    """Calls come in families, such as those reshaped in one way. Each is weighed by itself."""

    def __init__(self, suite: Suite, base: Suite, judged_effort: float, *, varies: bool) -> None:
        """`judged_effort` is what the judge may spend on one family."""
        self._suite, self._base, self._varies = suite, base, varies
        self._effort_left = defaultdict[str, float](lambda: judged_effort)
        self._worse = defaultdict[str, list[_Suspect]](list)
        self._unreliable = Counter[str]()
        self._too_large: list[_Suspect] = []
        self._rounds_otherwise = self._answers_otherwise = False
        self.turned_undecided = 0

    def put(self, family: str, call: Call, *, is_stretched: bool = False) -> Outcome | None:
        """The base build's answer, if it gave a quick one."""
        effort = effort_of(call)
        earlier = quick_answer(self._base, call, is_small=effort < 1 and not is_stretched)
        if earlier is None or self._effort_left[family] < 0:
            return earlier
        outcome = self._suite.subject.ask(call)
        gap = 0 if outcome == earlier else gap_between(outcome, earlier)
        self._rounds_otherwise |= 0 < gap < MAGNIFIED_ROUNDING
        if gap < ROUNDING:
            return earlier
        self._effort_left[family] -= 1 + WEIGHT_OF_SIZE * effort
        now = before = Mark("undecided")
        with given_up_on_failure():
            now, before = self._suite.judged(call, outcome), self._base.judged(call, earlier)
        found = Blamed(call, now, before, outcome)
        if is_stretched and now.verdict == before.verdict == "undecided":
            found = found._replace(kind=Difference.TOO_LARGE)
            self._too_large.append(_Suspect(found, earlier, self._base))
            self._effort_left[family] = -1
            return earlier
        self._answers_otherwise = True
        if before.verdict == "agrees" and now.is_wrong:
            # Where answers vary from run to run, chance may show or hide a known fault.
            if now.cause == UNEXPLAINED or not self._varies:
                self._worse[family].append(_Suspect(found, earlier, self._base))
        elif before.is_wrong and (before.cause == UNEXPLAINED or now.verdict == "agrees"):
            self._unreliable[family] += 1
        elif before.verdict == "agrees" and now.verdict == "undecided" and not self._varies:
            self.turned_undecided += 1
        return earlier

    @property
    def are_conclusive(self) -> bool:
        """Whether more calls would be a waste."""
        worse = sum(map(len, self._worse.values()))
        is_clear = worse >= ENOUGH_WITNESSES + 10 * self._unreliable.total()
        return is_clear and bool(self.blamed())

    def blamed(self) -> list[Blamed]:
        """Where the base build is unreliable, some calls get worse as others get better."""
        suspects = [
            each
            for family, worse in self._worse.items()
            if len(worse) > 2 * self._unreliable[family]
            for each in worse
        ]
        if self._rounds_otherwise:
            suspects = [each for each in suspects if each.is_beyond_rounding]
        if not (suspects or self._answers_otherwise or self._varies):
            suspects = [each for each in self._too_large if each.is_beyond_rounding]
        return [each.found for each in suspects]
