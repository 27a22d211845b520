import sys

import click

from ix_audit.calls import Call, encode_line
from ix_audit.cli._lines import BadLine, read_calls
from ix_audit.cli._own_option import own_specifications_option
from ix_audit.errors import InputError
from ix_audit.subjects import open_subject
from ix_audit.subjects.options import subject_options
from ix_audit.subjects.recorder import record


@click.command()
@subject_options
@own_specifications_option
def command(subject: tuple[str, ...], timeout: float) -> None:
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
