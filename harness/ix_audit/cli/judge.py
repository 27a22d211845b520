"""The commands that put a subject's answers to the judge."""

import sys
from collections.abc import Iterator

import click
import msgspec

from ix_audit.calls import Call, Json
from ix_audit.cli._lines import BadLine, read_calls
from ix_audit.cli.options import own_specifications_option, subject_options
from ix_audit.errors import SubjectError
from ix_audit.judge import judge
from ix_audit.judge.causes import UNEXPLAINED
from ix_audit.judge.dispatch import ITEMS_AT_ONCE
from ix_audit.judge.hello import conventions_of
from ix_audit.operations import OPERATIONS, sample_calls
from ix_audit.subjects import open_subject
from ix_audit.subjects.base import Subject
from ix_audit.subjects.sameness import same_outcome
from ix_audit.verdicts import Judgement

MAX_TRUTH_BYTES = 100_000


@click.command("judge")
@subject_options
@own_specifications_option
def judge_calls(subject: tuple[str, ...], timeout: float) -> None:
    """Judge a subject's answers to the calls on stdin: one JSON line in, one ruling out."""
    with open_subject(subject, timeout) as opened:
        hello = opened.ask(Call("hello")).value
        for line in read_calls(sys.stdin.buffer):
            if isinstance(line, BadLine):
                ruling = _fields(Judgement("undecided", reason=line.message))
            else:
                outcome = opened.ask(line)
                ruling = _fields(judge(line, outcome, conventions_of(hello, line.op)))
                ruling |= {"op": line.op, "outcome": outcome.to_json()}
            sys.stdout.buffer.writelines(_in_pieces({"id": line.id} | ruling))
            sys.stdout.buffer.write(b"\n")
            sys.stdout.buffer.flush()


def _in_pieces(value: Json) -> Iterator[bytes]:
    """Its JSON, so that a long answer is never held a second time as text."""
    if isinstance(value, dict) and value:
        for index, (key, item) in enumerate(value.items()):
            yield (b"," if index else b"{") + msgspec.json.encode(key) + b":"
            yield from _in_pieces(item)
        yield b"}"
    elif isinstance(value, list) and value:
        for first in range(0, len(value), ITEMS_AT_ONCE):
            yield b"," if first else b"["
            yield msgspec.json.encode(value[first : first + ITEMS_AT_ONCE])[1:-1]
        yield b"]"
    else:
        yield msgspec.json.encode(value)


def _fields(judgement: Judgement) -> dict[str, Json]:
    fields = msgspec.structs.asdict(judgement)
    truth = msgspec.json.encode(fields.pop("truth"))
    return fields | ({"truth": msgspec.Raw(truth)} if len(truth) <= MAX_TRUTH_BYTES else {})


@click.command()
@subject_options
@own_specifications_option
def self_check(subject: tuple[str, ...], timeout: float) -> None:
    """Check that an adapter speaks the protocol and is wired correctly.

    Each operation that it offers must give the true answer to one easy call, twice alike.
    Awkward calls need only an outcome of the right shape. Exits with 3 on a failure.
    """
    with open_subject(subject, timeout) as opened:
        hello = opened.ask(Call("hello")).value
        samples = sample_calls(hello["operations"])
        if not samples:
            raise SubjectError("the subject's hello lists no operation of the protocol")
        for call in samples:
            for situation, args in OPERATIONS[call.op].awkward.items():
                click.echo(f"{call.op} with {situation}: ", nl=False)
                click.echo(opened.ask(Call(call.op, args)).kind)
        failures = 0
        for call in samples:
            passed, remark = _trial(opened, call, conventions_of(hello, call.op))
            failures += not passed
            click.echo(f"{call.op}: {remark}")
    if failures:
        raise SubjectError(f"{failures} of {len(samples)} operations failed the self-check")
    click.echo(f"Passed: {len(samples)} of {len(samples)} operations.")


def _trial(subject: Subject, call: Call, conventions: Json) -> tuple[bool, str]:
    """Whether the call passed, and what to say of it."""
    outcome = subject.ask(call)
    if outcome.kind == "unsupported":
        return False, f"FAILED: listed in hello, but unsupported for {call.args}"
    judgement = judge(call, outcome, conventions)
    # A specification's easy call is drawn, so it may meet a known fault.
    is_known = OPERATIONS[call.op].specification and judgement.cause != UNEXPLAINED
    if judgement.verdict == "diverges" and not is_known:
        said = "" if outcome.kind == "ok" else f" It said {outcome.value!r}."
        return False, f"FAILED: {judgement.reason}{said} The arguments were {call.args}"
    if not same_outcome(call, outcome, subject.ask(call)):
        return False, "FAILED: the same call gave another outcome the second time"
    return True, "passed" if judgement.verdict == "agrees" else f"passed. {judgement.reason}"
