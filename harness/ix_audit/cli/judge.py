"""`ix-audit judge`."""

import sys
from collections.abc import Iterator

import click
import msgspec

from ix_audit.calls import Call, Json
from ix_audit.cli._lines import BadLine, read_calls
from ix_audit.cli._own_option import own_specifications_option
from ix_audit.judge import judge
from ix_audit.judge.dispatch import ITEMS_AT_ONCE
from ix_audit.judge.hello import conventions_of
from ix_audit.subjects import open_subject
from ix_audit.subjects.options import subject_options
from ix_audit.verdicts import Judgement

MAX_TRUTH_BYTES = 100_000


@click.command()
@subject_options
@own_specifications_option
def command(subject: tuple[str, ...], timeout: float) -> None:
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
