"""Putting fresh calls to an edited operation, and which of the answers count against the edit."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from ix_audit.calls import Call, Outcome
from ix_audit.gate.aiming import Aim, aimed_calls, effort_of
from ix_audit.gate.blame import Difference, KnownFaults, difference
from ix_audit.gate.probing import (
    ROUNDING,
    WEIGHT_OF_SIZE,
    Blamed,
    Probes,
    given_up_on_failure,
    quick_answer,
)
from ix_audit.gate.reshaping import reshaped
from ix_audit.gate.stretching import extent, ladders, sizes_named
from ix_audit.judge.causes import UNEXPLAINED
from ix_audit.search.sampler import COUNT, Sampler
from ix_audit.suite.marking import Suite
from ix_audit.suite.marks import digest_of, gap_between
from ix_audit.text import counted

PROBED_PER_EFFORT = 2.5
JUDGED_PER_EFFORT = 0.1
"""In each family of probes."""
BYTES_PER_EFFORT = 250
"""Of the calls and answers at one size that a ladder climbs to."""
RESHAPINGS = 4
"""Of a small call. A large one gets one."""
MOST_SLOW_ANSWERS = 2
"""After so many, a way of reshaping is given up."""
SHARE_THAT_MAY_TURN_UNDECIDED = 0.1
"""A tie that now falls the other way is undecided; a whole operation must not become so."""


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
        self._sampler = Sampler(f"reshaped {op} {aim.seed}")
        self._slow_ways: list[str] = []
        self._turned_undecided = 0
        self._shortfall = ""

    def blamed(self) -> list[Blamed]:
        """Only calls that got worse, since a rerun after another edit aims elsewhere."""
        return self._aimed() or (self._probed(self._base) if self._base else self._stretched())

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
            if earlier and self._are_alike(earlier, outcome):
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

    def _are_alike(self, earlier: Outcome, outcome: Outcome) -> bool:
        """Where one build varies, a difference by rounding says nothing of the edit."""
        if self._varies:
            return gap_between(earlier, outcome) < ROUNDING
        return digest_of(earlier) == digest_of(outcome)

    def _probed(self, base: Suite) -> list[Blamed]:
        aim = self._aim
        probes = Probes(self._suite, base, JUDGED_PER_EFFORT * aim.effort, varies=self._varies)
        further = aim._replace(seed=f"{aim.seed} further", effort=PROBED_PER_EFFORT * aim.effort)
        for call in aimed_calls(self._op, further, WEIGHT_OF_SIZE):
            if probes.put("drawn", call):
                self._put_reshaped(call, RESHAPINGS if effort_of(call) < 1 else 1, probes.put)
            if probes.are_conclusive:
                return probes.blamed()

        def put(call: Call, goal: int) -> Outcome | None:
            if probes.are_conclusive:
                return None
            earlier = probes.put(f"stretched to {goal}", call, is_stretched=True)
            self._put_reshaped(call, bool(earlier and goal), partial(probes.put, is_stretched=True))
            return earlier

        self._climb(put)
        self._turned_undecided += probes.turned_undecided
        return probes.blamed()

    def _put_reshaped(
        self, call: Call, times: int, put: Callable[[str, Call], Outcome | None]
    ) -> None:
        for way, other in islice(reshaped(call, self._aim, self._sampler), times):
            if self._slow_ways.count(way) < MOST_SLOW_ANSWERS and not put(way, other):
                self._slow_ways.append(way)

    def _stretched(self) -> list[Blamed]:
        """Without a base build, a fault whose cause has a name is taken to be IX's at the pin."""
        found: list[Blamed] = []

        def put(call: Call, goal: int) -> Outcome | None:
            outcome = None if found else quick_answer(self._suite, call)
            # Eight rows cannot hold a hundred classes, so such a call is not what was meant.
            if not (outcome and 0 < goal <= extent(call.args)):
                return outcome
            with given_up_on_failure():
                now = self._suite.judged(call, outcome)
                if now.cause == UNEXPLAINED:
                    found.append(Blamed(call, now, None, outcome))
                return outcome
            return None

        self._climb(put)
        return found

    def _climb(self, put: Callable[[Call, int], Outcome | None]) -> None:
        """Several large sizes together make odd calls, on which IX may always have been wrong."""
        every = [each for each in ladders(self._op, self._aim) if self._base or each.is_single]
        for ladder in every:
            ladder.climb(put, BYTES_PER_EFFORT * self._aim.effort / (1 if self._base else 4))
        reached = [each.reached for each in every if not each.dimensions[0].startswith(COUNT)]
        if reached and (beyond := [n for n in sizes_named(self._aim) if n >= max(reached)]):
            self._shortfall = (
                f"The edited code suggests a limit at {min(beyond):,}, "
                f"and no size above {max(reached):,} could be checked."
            )
