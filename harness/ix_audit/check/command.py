"""`ix-audit check`."""

import re
import unicodedata
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from ix_audit.check.as_json import as_json
from ix_audit.check.as_text import as_text
from ix_audit.check.chain_checkup import examine_chain
from ix_audit.check.checkup import CheckOptions, Checkup
from ix_audit.check.history_checkup import examine_history
from ix_audit.check.hmm_checkup import examine_hmm
from ix_audit.check.inputs import limits
from ix_audit.check.inputs.models import History, HmmModel, InvalidModelError, ReadOptions
from ix_audit.check.inputs.reading import read_model
from ix_audit.check.inputs.wording import quoted
from ix_audit.check.refusals import reaction_to
from ix_audit.cli.options import subject_options
from ix_audit.errors import AuditError, InputError
from ix_audit.progress import stages
from ix_audit.reference.limits import EXACT_SOLVE_SECONDS, FOR_DOUBLES, patience
from ix_audit.subjects import open_subject

MAX_TRAINING = 10_000
DELIMITERS = {",": ",", ";": ";", "|": "|", "tab": "\t", "space": " "}
INTERPRETER_SECONDS = 0.4
"""One model repays the loading of numba much later than a stream of calls does."""


def _line_numbers(_: object, __: object, texts: tuple[str, ...]) -> tuple[range, ...]:
    spans = []
    for text in ",".join(texts).split(",") if texts else ():
        match = re.fullmatch(r"([0-9]{1,9})(-([0-9]{1,9})?)?", text.strip())
        last = match and (match[3] or (limits.MAX_FILE_BYTES if match[2] else match[1]))
        if not match or not last or not 0 < int(match[1]) <= int(last):
            raise click.BadParameter(f"{quoted(text)} is no line or range of lines, as 7 or 1-3 is")
        spans.append(range(int(match[1]), int(last) + 1))
    return tuple(spans)


def _conditions(_: object, __: object, texts: tuple[str, ...]) -> tuple[tuple[str, str], ...]:
    for text in texts:
        if "=" not in text:
            raise click.BadParameter(f"{quoted(text)} is no column with a value, as group=x is")
    parts = (unicodedata.normalize("NFC", text).partition("=") for text in texts)
    return tuple((name.strip(), value.strip()) for name, _, value in parts)


def _read_options(reading: dict[str, Any]) -> ReadOptions:
    """--from, --to, --weight and --count each say that the table holds edges."""
    weight, delimiter = reading.pop("weight"), reading.pop("delimiter")
    options = ReadOptions(delimiter=DELIMITERS.get(delimiter), **reading)
    if bool(options.source) != bool(options.target):
        raise click.UsageError("--from and --to must be given together")
    if sum(map(bool, (weight, options.column, options.count))) > 1:
        raise click.UsageError("give only one of --column, --weight and --count")
    if options.sequences and (not options.observations or options.column):
        raise click.UsageError("--sequences applies only to --observations without --column")
    if not (options.source or weight or options.count):
        return options
    if options.kind not in (None, "edges"):
        raise click.UsageError("--from, --to, --weight and --count apply only to edges")
    return replace(options, kind="edges", column=weight or options.column)


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print everything as JSON.")
@click.option("--full", is_flag=True, help="Give the costly answers too, and abbreviate nothing.")
@click.option(
    "--observations",
    metavar="FILE",
    type=click.Path(path_type=Path),
    help="HMM: a second file with the observations. --column and --where then apply to it.",
)
@click.option(
    "--sequences",
    type=click.Choice(["by-line", "joined"]),
    help="HMM: whether each line of that file is a sequence, or all lines make one.",
)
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
@click.option("--transpose", is_flag=True, help="Swap the rows and columns of a matrix or history.")
@click.option(
    "--column", metavar="NAME", help="The column of scores or weights, or its number from 1."
)
@click.option("--from", "source", metavar="NAME", help="Edges: the column of the state left.")
@click.option("--to", "target", metavar="NAME", help="Edges: the column of the state entered.")
@click.option("--weight", metavar="NAME", help="Edges: the column of probabilities or counts.")
@click.option("--count", is_flag=True, help="Edges: each line is one move, and has no weight.")
@click.option(
    "--where",
    metavar="NAME=VALUE",
    multiple=True,
    callback=_conditions,
    help="Keep only the rows with this value in this column. May be repeated.",
)
@click.option(
    "--skip-lines",
    metavar="LINES",
    multiple=True,
    callback=_line_numbers,
    help="Leave out these lines, counted from 1, as in 1-3,9 or 40- for all from line 40.",
)
@click.option(
    "--header",
    metavar="LINE",
    type=click.IntRange(0),
    help="Table: the line that names the columns, or 0 if none does.",
)
@click.option("--key", metavar="PATH", help="JSON or YAML: where the model is, as in data.runs.")
@click.option("--sheet", metavar="NAME", help="Workbook: the sheet to read.")
@click.option(
    "--encoding", metavar="NAME", default="UTF-8", show_default=True, help="Of a text file."
)
@click.option("--delimiter", type=click.Choice(list(DELIMITERS)), help="Table: what parts cells.")
@click.option("--decimal", type=click.Choice([".", ","]), help="Table: the decimal mark.")
@subject_options
def command(file: Path, subject: tuple[str, ...], timeout: float, **given: Any) -> None:
    """Set IX's answers on your own model beside the exact ones.

    FILE holds a Markov chain, an HMM or a quality history, as a table, a
    workbook, JSON or YAML. Where IX is wrong, that is a result, and the exit status is still 0.
    """
    options = CheckOptions(*map(given.pop, CheckOptions._fields))
    with stages() as stage:
        stage("Reading the file")
        try:
            model, remarks = read_model(file, _read_options(given))
        except InvalidModelError as refusal:
            reaction = ""
            with suppress(AuditError, OSError), open_subject(subject, timeout) as opened:
                reaction = reaction_to(refusal.model, opened)
            raise InputError(f"{refusal}\n{reaction}".rstrip()) from None
        with open_subject(subject, timeout) as opened:
            checkup = Checkup(model, remarks, opened, options, stage)
            _examine(checkup)
            stage("Writing the answers")
            output = as_json(checkup) if options.as_json else as_text(checkup, file.name)
    click.echo(output, nl=False)


def _examine(checkup: Checkup) -> None:
    model, options = checkup.model, checkup.options
    if options.train is not None and not (isinstance(model, HmmModel) and model.lengths):
        raise InputError("--train applies only to an HMM with observations")
    if (options.steps or options.passages or options.start) and not checkup.chain:
        raise InputError("--start, --steps and --passage apply only to a chain")
    fractions = EXACT_SOLVE_SECONDS if options.as_json else FOR_DOUBLES
    with patience(fractions=fractions, interpreter=INTERPRETER_SECONDS):
        if isinstance(model, HmmModel):
            examine_hmm(checkup, model)
        if checkup.chain:
            examine_chain(checkup, checkup.chain)
        if isinstance(model, History):
            examine_history(checkup, model)
