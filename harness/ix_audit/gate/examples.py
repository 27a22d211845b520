"""The call that shows a regression, made as small as it can be."""

import re
from contextlib import suppress
from typing import NamedTuple

import msgspec

from ix_audit.calls import Call, Outcome
from ix_audit.gate.blame import Difference, KnownFaults, difference
from ix_audit.gate.change import Earlier, Example
from ix_audit.search.shrinking import shrink
from ix_audit.search.witnesses import Witness
from ix_audit.suite.marking import Suite
from ix_audit.suite.marks import digest_of

TRIES_TO_SHRINK = 300
BYTES_OF_A_TRY = 4000
"""A longer call counts as several tries."""
_NOT_AGAIN = "Asked again, it was not wrong: the answer depends on earlier calls or on chance."


class EarlierSubject(NamedTuple):
    name: Earlier
    suite: Suite


def example_of(
    call: Call,
    first: Outcome | None,
    suite: Suite,
    earlier: EarlierSubject | None,
    known: KnownFaults,
) -> Example:
    """`first` is the wrong answer that the call got before."""
    examiner = suite.examiner
    outcome = first if first and first.unanswered else examiner.ask(call)
    judgement = examiner.judge(call, outcome)
    example = Example(call, outcome, judgement.reason)
    # Within an open finding, only the earlier answer shows that a call was not wrong all along.
    may_shrink = (earlier or judgement.cause not in known.open) and not outcome.unanswered
    if first and judgement.verdict != "diverges" and digest_of(first) != digest_of(outcome):
        example = Example(call, first, f"{examiner.judge(call, first).reason} {_NOT_AGAIN}")
    elif (witness := examiner.witness(call, outcome, judgement)) and may_shrink:
        witness = _shrunk(witness, suite, earlier, known)
        example = Example(*witness.exchanges[0], witness.reason)
    before = earlier.suite.subject.ask(example.call) if earlier else example.outcome
    if earlier and before.kind != "unsupported" and digest_of(before) != digest_of(example.outcome):
        example = example._replace(earlier=(earlier.name, before))
    return example


def _words(reason: str) -> set[str]:
    return set(re.findall("[a-z]{3,}", reason.lower()))


def _shrunk(
    witness: Witness, suite: Suite, earlier: EarlierSubject | None, known: KnownFaults
) -> Witness:
    tries, group, complaint = 0.0, witness.group, _words(witness.reason)

    def blame(found: Witness) -> Difference | None:
        before = earlier and earlier.suite.judged(found.call, earlier.suite.subject.ask(found.call))
        return difference(suite.judged(*found.exchanges[0]), before, known._replace(fixed={}))

    def examine(call: Call) -> Witness | None:
        nonlocal tries
        tries += 1 + len(msgspec.json.encode(call.args)) / BYTES_OF_A_TRY
        if tries > TRIES_TO_SHRINK:
            raise TimeoutError
        found = suite.examiner.examine_again(group, call)
        if found and earlier and wanted and found.group == group and blame(found) is not wanted:
            return None
        # A smaller call may meet an old fault as well, of which the judge would then speak.
        may_meet_an_old_fault = known.open and not (earlier and wanted is Difference.NOW_WRONG)
        if found and may_meet_an_old_fault and not _words(found.reason) <= complaint:
            return None
        return found

    with suppress(Exception):  # A failure to shrink must never cost the verdict.
        wanted = blame(witness)
        for witness in shrink(witness, examine):  # noqa: B007, B020 - the last is the best
            pass
    return witness
