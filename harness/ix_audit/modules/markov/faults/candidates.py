"""The calls put to a surviving mutant, and what a fair test may expect of each."""

import math
from collections.abc import Set
from importlib.resources import files
from typing import NamedTuple

import msgspec

from ix_audit.audit.matchers import matches, select
from ix_audit.audit.probes import selected
from ix_audit.calls import Call, Json, Outcome, to_digits
from ix_audit.catalog.schema import Expectation
from ix_audit.catalog.values import expand_runs, leaves
from ix_audit.judge import judge
from ix_audit.modules.markov.faults.rust_mutants import load_rust_mutation
from ix_audit.modules.markov.rules.evolution import WALKS
from ix_audit.modules.markov.rules.passage import STANDARD_ERRORS
from ix_audit.reference import Chain, quality_model
from ix_audit.subjects.transcription import TranscriptionSubject
from ix_audit.yaml_text import parse_yaml

BAND = 1e-9
WITHIN_THE_BAND = "The difference is no larger than chance or the amount of smoothing can explain."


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
    """Labels of the mutants of IX's own Rust that its test is known to catch."""

    def rejects(self, outcome: Outcome) -> bool:
        """Whether the test made of this call fails on the outcome."""
        if self.expect is None:
            return False
        observed = selected(outcome, self.select)
        if self.expect.outcome is not msgspec.UNSET:
            return observed.kind != self.expect.outcome
        return observed.kind != "ok" or not matches(observed.value, self.expect)


class _Entry(msgspec.Struct, forbid_unknown_fields=True):
    args: Json
    says: str = ""
    unfair: str = ""
    select: str = ""
    within: float = BAND
    any_probabilities: bool = False


def load_candidates() -> list[Candidate]:
    document = parse_yaml((files(__package__) / "candidates.yaml").read_text("utf-8"))
    subject, candidates = TranscriptionSubject(), []
    catches = load_rust_mutation().catches()
    for op, entries in msgspec.convert(document["calls"], dict[str, list[_Entry]]).items():
        for entry in entries:
            call = Call(op, expand_runs(entry.args))
            original = subject.ask(call)
            expect = _expectation(call, original, entry) if entry.says else None
            unfair, caught = entry.unfair or WITHIN_THE_BAND, catches.get(entry.says, set())
            candidate = Candidate(call, original, entry.says, unfair, entry.select, expect, caught)
            candidates.append(candidate)
    return candidates


def _expectation(call: Call, original: Outcome, entry: _Entry) -> Expectation | None:
    judgement = judge(call, original)
    if judgement.verdict != "agrees":
        return None
    if original.kind == "error":
        return Expectation(outcome="error")
    if entry.any_probabilities:
        return Expectation(between=(0, 1))
    truth = _certain_states(call.args) if call.op == "chain.simulate" else judgement.truth
    truth = select(truth, entry.select)
    if all(isinstance(leaf, int) or leaf in ("Infinity", "-Infinity") for leaf in leaves(truth)):
        return Expectation(equals=truth)
    band = STANDARD_ERRORS * _standard_error(call, entry.select)
    return Expectation(close_to=truth, within=max(to_digits(band, 2), entry.within))


def _certain_states(args: Json) -> list[int | None]:
    """Where a walk is at each step, if that does not depend on the generator."""
    chain = Chain(args["transition"])
    start = [int(state == args["start_state"]) for state in range(len(args["transition"]))]
    return [
        next((state for state, p in enumerate(shares) if float(p) > 1 - BAND), None)
        for shares in (chain.distribution(start, steps) for steps in range(args["steps"] + 1))
    ]


def _standard_error(call: Call, part: str) -> float:
    """Of a time that IX estimates by walks; 0 for any other value."""
    args = call.args
    if call.op == "chain.mean_first_passage":
        chain, start, target = Chain(args["transition"]), args["from"], args["to"]
        walks = args["n_simulations"]
    elif part == "mean_time_to_critical":
        model = quality_model(args["quality_history"], args["n_states"])
        chain, start, target, walks = model.chain, model.current_state, 0, WALKS
    else:
        return 0.0
    return math.sqrt(float(chain.hitting_time_variances(to=target)[start]) / walks)
