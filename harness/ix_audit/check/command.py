"""`ix-audit check`."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from ix_audit.calls import encode_line
from ix_audit.check import CheckOptions, as_json, as_text, examine, reaction_to
from ix_audit.check.inputs import InvalidModelError, ReadOptions, limits, read_model
from ix_audit.errors import AuditError, InputError
from ix_audit.progress import stages
from ix_audit.subjects import open_subject
from ix_audit.subjects.options import subject_options

MAX_TRAINING = 10_000
DELIMITERS = {",": ",", ";": ";", "|": "|", "tab": "\t", "space": " "}


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--json", "wants_json", is_flag=True, help="Print everything as JSON.")
@click.option("--full", is_flag=True, help="Give the costly answers too, and abbreviate nothing.")
@click.option(
    "--train",
    metavar="K",
    type=click.IntRange(0, MAX_TRAINING),
    help="HMM: also compare K Baum-Welch re-estimations.",
)
@click.option(
    "--steps",
    metavar="N",
    type=click.IntRange(1, limits.MAX_STEPS),
    help="Chain: the steps that IX may take, in place of the file's.",
)
@click.option(
    "--passage",
    "passages",
    metavar="FROM TO",
    nargs=2,
    multiple=True,
    help="Chain: compare the mean time between these states. May be repeated.",
)
@click.option("--start", metavar="STATE", help="Chain: the state from which its endings are told.")
@click.option(
    "--n-states",
    metavar="N",
    type=click.IntRange(2, limits.MAX_BINS),
    help="History: the number of bins.  [default: the file's, or 4]",
)
@click.option(
    "--as",
    "kind",
    type=click.Choice(["matrix", "edges", "history"]),
    help="What a table holds, where it could be more than one of these.",
)
@click.option(
    "--order",
    type=click.Choice(["oldest-first", "newest-first"]),
    help="History: how the file runs, whatever its dates say.",
)
@click.option("--absorbing", is_flag=True, help="A state with no row, or only zeros, stays put.")
@click.option("--by-position", is_flag=True, help="Match columns with rows by order, not by name.")
@click.option("--normalize", is_flag=True, help="Divide each row by its sum.")
@click.option("--transpose", is_flag=True, help="Read a matrix that was stored by columns.")
@click.option(
    "--column", metavar="NAME", help="The column of scores or weights, or its number from 1."
)
@click.option("--sheet", metavar="NAME", help="Workbook: the sheet to read.")
@click.option(
    "--encoding", metavar="NAME", default="UTF-8", show_default=True, help="Of a text file."
)
@click.option("--delimiter", type=click.Choice(list(DELIMITERS)), help="Table: what parts cells.")
@click.option("--decimal", type=click.Choice([".", ","]), help="Table: the decimal mark.")
@subject_options
def command(
    file: Path,
    wants_json: bool,
    full: bool,
    train: int | None,
    steps: int | None,
    passages: tuple[tuple[str, str], ...],
    start: str | None,
    delimiter: str | None,
    subject: tuple[str, ...],
    timeout: float,
    **reading: Any,
) -> None:
    """Set IX's answers on your own model beside the exact ones.

    FILE holds a Markov chain, an HMM with observations, or a quality history, as a table, a
    workbook, JSON or YAML. Where IX is wrong, that is a result, and the exit status is still 0.
    """
    with stages() as stage:
        stage("Reading the file")
        try:
            options = ReadOptions(delimiter=DELIMITERS.get(delimiter or ""), **reading)
            model, remarks = read_model(file, options)
        except InvalidModelError as refusal:
            reaction = ""
            with suppress(AuditError, OSError), open_subject(subject, timeout) as opened:
                reaction = reaction_to(refusal.model, opened)
            raise InputError(f"{refusal}\n{reaction}".rstrip()) from None
        with open_subject(subject, timeout) as opened:
            check_options = CheckOptions(train, steps, passages, start, full, wants_json)
            checkup = examine(model, remarks, opened, check_options, stage)
        stage("Writing the answers")
        if wants_json:
            output: bytes | str = encode_line(as_json(checkup, full))
        else:
            output = as_text(checkup, file.name, full) + "\n"
    click.echo(output, nl=False)
