"""`ix-audit serve`."""

import gc
import sys

import click

from ix_audit.calls import Outcome, encode_line
from ix_audit.cli._lines import BadLine, read_calls
from ix_audit.subjects.transcription import TranscriptionSubject


@click.command()
def command() -> None:
    """Answer calls from the transcription: JSON Lines on stdin, an outcome for each on stdout."""
    gc.set_threshold(10**5)  # By default, collecting takes most of the time of a long table.
    with TranscriptionSubject() as subject:
        for line in read_calls(sys.stdin.buffer):
            outcome = (
                Outcome("error", line.message) if isinstance(line, BadLine) else subject.ask(line)
            )
            sys.stdout.buffer.write(encode_line({"id": line.id} | outcome.to_json()))
            sys.stdout.buffer.flush()
