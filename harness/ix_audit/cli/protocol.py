"""The commands that speak the protocol, or describe it."""

import json
import sys

import click

from ix_audit.calls import Call, Outcome, encode_line
from ix_audit.cli._lines import BadLine, read_calls
from ix_audit.cli.options import own_specifications_option, subject_options
from ix_audit.errors import InputError
from ix_audit.subjects import open_subject
from ix_audit.subjects.recording import record
from ix_audit.subjects.schema import protocol_schema
from ix_audit.subjects.transcription import TranscriptionSubject


@click.command()
def serve() -> None:
    """Answer calls from the transcription: JSON Lines on stdin, an outcome for each on stdout."""
    with TranscriptionSubject() as subject:
        for line in read_calls(sys.stdin.buffer):
            outcome = (
                Outcome("error", line.message) if isinstance(line, BadLine) else subject.ask(line)
            )
            sys.stdout.buffer.write(encode_line({"id": line.id} | outcome.to_json()))
            sys.stdout.buffer.flush()


@click.command("record")
@subject_options
@own_specifications_option
def record_answers(subject: tuple[str, ...], timeout: float) -> None:
    """Put the calls on stdin to a subject, and print a recording of its outcomes.

    The first line says who answered. Replay the file with --subject recording:FILE.
    """
    calls: list[Call] = []
    for line in read_calls(sys.stdin.buffer):
        if isinstance(line, BadLine):
            raise InputError(line.message)
        calls.append(line)
    with open_subject(subject, timeout) as opened:
        for entry in record(opened, calls):
            click.echo(encode_line(entry), nl=False)


@click.command()
def schema() -> None:
    """Print the JSON Schema of a call, an outcome or a line of a recording."""
    click.echo(json.dumps(protocol_schema(), indent=2))
