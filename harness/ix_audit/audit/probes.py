"""Running one probe."""

from collections.abc import Callable

import msgspec
from msgspec import UNSET

from ix_audit.audit.asking import Ask, Exchange, Interview, NoValue
from ix_audit.audit.matchers import matches, select
from ix_audit.audit.measures import find_measure
from ix_audit.calls import Call, Json, Outcome, to_wire
from ix_audit.catalog.schema import Probe
from ix_audit.catalog.values import expand_runs
from ix_audit.judge import judge
from ix_audit.judge.hello import conventions_of
from ix_audit.operations import OPERATIONS
from ix_audit.subjects.recording import call_key
from ix_audit.verdicts import Evidence, Judgement, weakest

_Run = tuple[Outcome, Evidence, list[Exchange], set[str]]


class Reading(msgspec.Struct, frozen=True):
    probe: Probe
    passed: bool | None
    """None when the subject or the judge cannot decide."""
    observed: Outcome
    """The selected value, or the refusal or panic that came instead."""
    evidence: Evidence
    exchanges: list[Exchange]
    rests_on: set[str]
    """The operations whose transcription or recording it trusts."""


class Prober:
    """Runs probes against one subject."""

    def __init__(
        self, interview: Interview, read_fact: Callable[[str, dict[str, Json]], Json]
    ) -> None:
        """`read_fact` raises LookupError when the source no longer has what the fact is about."""
        self.interview = interview
        self._read_fact = read_fact
        self._judgements: dict[object, Judgement] = {}
        self._runs: dict[str, _Run] = {}

    def read(self, probe: Probe) -> Reading:
        # Probes that differ only in what they select or expect share one run.
        key = repr([probe.call, probe.measure, probe.fact, probe.given])
        if key not in self._runs:
            self._runs[key] = self._run(probe)
        outcome, evidence, log, rests_on = self._runs[key]
        observed = selected(outcome, probe.select)
        passed = self._passes(probe, observed, log)
        if passed and log and self._is_blanket_refusal(log[-1]):
            passed, observed = None, Outcome("unsupported", "it refuses valid input as well")
        return Reading(probe, passed, observed, evidence, log, rests_on)

    def judgement(self, exchange: Exchange) -> Judgement:
        key = call_key(exchange.call)
        if key not in self._judgements:
            conventions = conventions_of(self.interview.hello, exchange.call.op)
            self._judgements[key] = judge(exchange.call, exchange.outcome, conventions)
        return self._judgements[key]

    def _run(self, probe: Probe) -> _Run:
        ask = Ask(self.interview)
        given = expand_runs(probe.given)
        evidence: Evidence = "read"
        rests_on: tuple[str, ...] = ()
        try:
            if probe.call:
                outcome = ask.outcome(probe.call.op, probe.call.as_call().args)
            elif probe.measure:
                function, evidence, rests_on, _ = find_measure(probe.measure, given)
                outcome = _measured(function, ask, given)
            else:
                outcome = self._fact(str(probe.fact), given)
        except NoValue as missing:
            outcome = missing.outcome
        evidence = weakest([evidence, *(exchange.evidence for exchange in ask.log)])
        trusted = {exchange.call.op for exchange in ask.log if exchange.evidence != "live"}
        return outcome, evidence, ask.log, trusted.union(rests_on)

    def _is_blanket_refusal(self, exchange: Exchange) -> bool:
        """A refusal shows a working check only if a valid call gets through."""
        if exchange.outcome.kind != "error":
            return False
        op = exchange.call.op
        sample = OPERATIONS[op].sample
        return bool(sample) and self.interview.exchange(Call(op, sample)).outcome.kind == "error"

    def _fact(self, name: str, given: dict[str, Json]) -> Outcome:
        try:
            return Outcome("ok", self._read_fact(name, given))
        except LookupError as error:
            return Outcome("unsupported", str(error))

    def _passes(self, probe: Probe, observed: Outcome, log: list[Exchange]) -> bool | None:
        expect = probe.expect
        if observed.kind == "unsupported":
            return None
        if expect.outcome is not UNSET:
            kinds = expect.outcome if isinstance(expect.outcome, list) else [expect.outcome]
            return observed.kind in kinds
        if expect.judged is not UNSET:
            verdict = self.judgement(log[0]).verdict
            return None if verdict == "undecided" else verdict == expect.judged
        if probe.may_give_up and _gives_up(log[0].outcome):
            return self.judgement(log[0]).verdict == "agrees"
        return observed.kind == "ok" and matches(observed.value, expect)


def _gives_up(outcome: Outcome) -> bool:
    reply = outcome.value if outcome.kind == "ok" and isinstance(outcome.value, dict) else {}
    return outcome.kind == "error" or reply.get("converged") is False


def _measured(function: Callable[..., Json], ask: Ask, given: dict[str, Json]) -> Outcome:
    try:
        return Outcome("ok", to_wire(function(ask, **given)))
    except (ArithmeticError, LookupError, TypeError, ValueError) as error:
        # The fault may be the measure's, so this accuses nobody.
        return Outcome("unsupported", f"the measure could not use the answers: {error!r}")


def selected(outcome: Outcome, path: str) -> Outcome:
    if outcome.kind != "ok":
        return outcome
    try:
        return Outcome("ok", select(outcome.value, path))
    except LookupError:
        return Outcome("error", f"the answer has nothing at {path}")


def all_pass(readings: list[Reading]) -> bool | None:
    """One failure decides; short of that, one undecided reading leaves the whole undecided."""
    results = {reading.passed for reading in readings}
    return False if False in results else None if None in results else True
