"""Putting calls to one subject and making witnesses of what goes wrong."""

import time
from contextlib import suppress

from ix_audit.calls import Call, Json, Outcome, from_wire
from ix_audit.judge import judge
from ix_audit.judge.hello import conventions_of
from ix_audit.operations import OPERATIONS, Arguments
from ix_audit.search.known import Coverage, is_fault_of_ix
from ix_audit.search.relations import NoAnswer
from ix_audit.search.witnesses import (
    BROKEN_RELATION,
    Group,
    Witness,
    is_faint,
    rank_of,
    symptom_of,
)
from ix_audit.subjects.base import Subject
from ix_audit.verdicts import Judgement


class Examiner:
    def __init__(self, subject: Subject, coverage: Coverage) -> None:
        self.subject, self._coverage = subject, coverage
        self.hello = subject.ask(Call("hello")).value
        self.awaited: tuple[Call, float] | None = None
        """The call that has no answer yet, and the `time.monotonic` at which it was put."""

    def ask(self, call: Call) -> Outcome:
        self.awaited = call, time.monotonic()
        outcome = self.subject.ask(call)
        self.awaited = None
        return outcome

    def judge(self, call: Call, outcome: Outcome) -> Judgement:
        """Only a divergence is sure to come with its truth."""
        return judge(call, outcome, conventions_of(self.hello, call.op), needs_truth=False)

    def witness(self, call: Call, outcome: Outcome, judgement: Judgement) -> Witness | None:
        if judgement.verdict != "diverges" or judgement.kind is None:
            return None
        symptom = symptom_of(call, outcome, judgement)
        finding = self._finding(call, outcome, judgement)
        group = Group(call.op, judgement.kind, judgement.cause, symptom, finding)
        rank = rank_of(call, is_faint(call, outcome, judgement))
        return Witness(group, call, rank, judgement.reason, [(call, outcome)], judgement.truth)

    def examine_again(self, group: Group, call: Call) -> Witness | None:
        """What a call shows when it is treated as the witnesses of this group were."""
        outcome = self.ask(call)
        if group.kind != BROKEN_RELATION:
            return self.witness(call, outcome, self.judge(call, outcome))
        with suppress(NoAnswer):
            return self.test_relation(group.cause, call, outcome)
        return None

    def test_relation(self, name: str, call: Call, outcome: Outcome) -> Witness | None:
        """If it is broken, the witness of a call that the judge faults, or else the relation's.

        Raises NoAnswer if it cannot be tested.
        """
        if outcome.kind != "ok":
            raise NoAnswer
        exchanges = [(call, outcome)]

        def ask(op: str, args: Arguments) -> Json:
            if op not in self.hello["operations"]:
                raise NoAnswer
            further = Call(op, args)
            exchanges.append((further, reply := self.ask(further)))
            if reply.kind != "ok":
                raise NoAnswer
            return from_wire(reply.value)

        operation = OPERATIONS[call.op]
        reason = operation.load(operation.relations[name])(call, from_wire(outcome.value), ask)
        if reason is None:
            return None
        for exchange in exchanges:
            if faulted := self.witness(*exchange, self.judge(*exchange)):
                return faulted
        return Witness(
            Group(call.op, BROKEN_RELATION, name), call, rank_of(call), reason, exchanges
        )

    def _finding(self, call: Call, outcome: Outcome, judgement: Judgement) -> str:
        finding = self._coverage.get((call.op, judgement.cause), "")
        return finding if finding and is_fault_of_ix(self.hello, call, outcome) else ""
