"""Putting fresh calls to an edited operation, and which of the answers count against the edit."""

import signal
import threading
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from time import monotonic, process_time
from typing import NamedTuple

from ix_audit.calls import Call, Outcome
from ix_audit.gate.aiming import Aim, aimed_calls
from ix_audit.gate.blame import Difference, KnownFaults, difference
from ix_audit.gate.reshaping import reshaped_calls
from ix_audit.gate.stretching import Ladder, ladders, sizes_named
from ix_audit.judge.causes import UNEXPLAINED
from ix_audit.search.sampler import COUNT
from ix_audit.suite.marking import Suite
from ix_audit.suite.marks import Mark, digest_of
from ix_audit.text import counted

EFFORT_OF_A_SECOND = 130
"""Turns an operation's effort into the time that its stretched calls may take."""
SECONDS_FOR_A_RULING = 4
SLOW_ANSWER = 1.0
"""In seconds. A way of reshaping that makes the base build so slow is given up."""
JUDGED_PER_EFFORT = 0.5
"""Of the reshaped calls, which are judged only if the two builds answer them differently."""
SHARE_THAT_MAY_TURN_UNDECIDED = 0.1
"""A tie that now falls the other way is undecided; a whole operation must not become so."""
_WRONG_WITHOUT_A_BASE = (
    "A call beyond the usual sizes is answered wrongly, as it may have been at the pin. "
    "With --against, the gate can tell whether this change is to blame."
)


class Blamed(NamedTuple):
    call: Call
    now: Mark
    before: Mark | None
    outcome: Outcome


class _TooSlow(BaseException):
    """No `except Exception` in a judge may swallow it."""


@contextmanager
def _given_up_on_failure() -> Iterator[None]:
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


class FreshCalls:
    """`earlier` is the base build if `has_base`, and otherwise a transcription of the pin."""

    def __init__(
        self,
        op: str,
        aim: Aim,
        suite: Suite,
        earlier: Suite | None,
        known: KnownFaults,
        *,
        has_base: bool,
        varies: bool,
    ) -> None:
        self._op, self._aim, self._suite, self._earlier = op, aim, suite, earlier
        self._base = earlier if has_base else None
        self._known, self._varies = known, varies
        self._turned_undecided = 0
        self._shortfall = ""

    def blamed(self) -> list[Blamed]:
        """Only calls that got worse, since a rerun after another edit aims elsewhere."""
        found = self._aimed()
        if not found and self._base:
            found = self._reshaped(self._base)
        return found or self._stretched()

    def notices(self) -> list[str]:
        """What `blamed` could not settle."""
        calls = counted(self._turned_undecided, "fresh call")
        doubt = f"The base build was right on {calls} whose new answer the judge cannot decide."
        return [each for each in (doubt * bool(self._turned_undecided), self._shortfall) if each]

    def _aimed(self) -> list[Blamed]:
        found, doubtful, asked = [], [], 0
        for call in aimed_calls(self._op, self._aim):
            asked += 1
            outcome = self._suite.subject.ask(call)
            earlier = self._base.subject.ask(call) if self._base else None
            if earlier and digest_of(earlier) == digest_of(outcome):
                continue
            now = self._suite.judged(call, outcome)
            if now.verdict == "agrees" or (now.verdict == "undecided" and not earlier):
                continue
            before = None
            if self._earlier:
                earlier = earlier or self._earlier.subject.ask(call)
                before = self._earlier.mark(call, earlier, now, varies=self._varies)
            if now.verdict == "unsupported" and (before is None or before.verdict != "agrees"):
                continue
            kind = difference(now, before, self._known)
            if kind is Difference.DOUBTFUL:
                doubtful.append(Blamed(call, now, before, outcome))
            elif kind not in (None, Difference.CHANGED):
                found.append(Blamed(call, now, before, outcome))
        if len(doubtful) > SHARE_THAT_MAY_TURN_UNDECIDED * asked:
            return found + doubtful
        self._turned_undecided += 0 if self._varies else len(doubtful)
        return found

    def _reshaped(self, base: Suite) -> list[Blamed]:
        """Where IX was already unreliable, a harmless edit turns some answers wrong by chance."""
        worse, unreliable = defaultdict[str, list[Blamed]](list), Counter[str]()
        given_up, judged = set(), 0
        for way, call in reshaped_calls(self._op, self._aim):
            if way in given_up or judged > JUDGED_PER_EFFORT * self._aim.effort:
                continue
            start = monotonic()
            earlier = base.subject.ask(call)
            if monotonic() - start > SLOW_ANSWER:
                given_up.add(way)
            if earlier.unanswered or earlier.kind == "unsupported":
                continue
            outcome = self._suite.subject.ask(call)
            if digest_of(earlier) == digest_of(outcome):
                continue
            judged, start = judged + 1, process_time()
            with _given_up_on_failure():
                now, before = self._suite.judged(call, outcome), base.judged(call, earlier)
                if self._got_worse(now, before):
                    worse[way].append(Blamed(call, now, before, outcome))
                elif before.is_wrong and (before.cause == UNEXPLAINED or not now.is_wrong):
                    unreliable[way] += 1
            if process_time() - start > SLOW_ANSWER:
                given_up.add(way)
        return [
            each for way in worse if len(worse[way]) > 2 * unreliable[way] for each in worse[way]
        ]

    def _got_worse(self, now: Mark, before: Mark) -> bool:
        """Chance may show or hide a known fault, and a call may sit at the edge of one."""
        if before.verdict != "agrees":
            return False
        self._turned_undecided += now.verdict == "undecided" and not self._varies
        if now.is_wrong and now.cause in self._known.open:
            return not self._varies and not now.resembles(before._replace(**now.ruling._asdict()))
        return now.is_wrong and not self._varies

    def _stretched(self) -> list[Blamed]:
        """Several large sizes together make odd calls, on which IX may always have been wrong."""
        every = ladders(self._op, self._aim)
        every = [each for each in every if self._base or len(each.dimensions) == 1]
        seconds_left = self._aim.effort / EFFORT_OF_A_SECOND
        while climbing := [
            each for each in every if each.sizes and each.next_seconds < seconds_left
        ]:
            ladder = min(climbing, key=lambda each: each.next_seconds)
            seconds, blamed = self._climb(ladder)
            if blamed and self._base:
                return [blamed]
            if blamed:
                self._shortfall = _WRONG_WITHOUT_A_BASE
                return []
            seconds_left -= seconds
        reached = [each.reached for each in every if not each.dimensions[0].startswith(COUNT)]
        if reached and (beyond := [n for n in sizes_named(self._aim) if n >= max(reached)]):
            self._shortfall = (
                f"The edited code suggests a limit at {min(beyond):,}, "
                f"and no size above {max(reached):,} could be checked."
            )
        return []

    def _climb(self, ladder: Ladder) -> tuple[float, Blamed | None]:
        """The answer is judged even if the base build gives it too, to learn what that costs."""
        start, waited = process_time(), 0.0
        call = now = blamed = None
        with _given_up_on_failure():
            call = ladder.call()
        if call:
            asked = monotonic()
            outcome = self._suite.subject.ask(call)
            waited = monotonic() - asked
            with _given_up_on_failure():
                now = None if outcome.unanswered else self._suite.judged(call, outcome)
            if now and now.is_wrong and (self._base or ladder.shows_in(call)):
                blamed = self._if_new(Blamed(call, now, None, outcome))
        seconds = process_time() - start + waited
        ladder.climb(seconds, is_decided=bool(now and now.verdict in ("agrees", "diverges")))
        return seconds, blamed

    def _if_new(self, found: Blamed) -> Blamed | None:
        """A fault whose cause has a name was there at the pin, unless the base build is right."""
        if not self._base:
            return found if found.now.cause == UNEXPLAINED else None
        earlier, before = self._base.subject.ask(found.call), None
        with _given_up_on_failure():
            before = self._base.mark(found.call, earlier, found.now)
        is_worse = before and self._got_worse(found.now, before)
        return found._replace(before=before) if is_worse else None
