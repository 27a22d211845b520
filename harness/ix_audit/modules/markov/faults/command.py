"""`ix-audit mutate`."""

from pathlib import Path

import click

from ix_audit.modules.markov.faults.candidates import load_candidates
from ix_audit.modules.markov.faults.page import INDEX, PAGE, render_report, render_summary
from ix_audit.modules.markov.faults.run import run_mutation
from ix_audit.pin.checkout import Checkout
from ix_audit.processes import available_cores
from ix_audit.report.publishing import publish
from ix_audit.text import one_line


@click.command()
@click.option(
    "--json", "as_json", is_flag=True, help="Print every mutant; write files only with --out."
)
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    help="The report's folder.  [default: reports/mutation]",
)
@click.option(
    "--ix",
    "ix_folder",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A checkout of IX, whose signatures the generated tests follow.",
)
def command(as_json: bool, out: Path | None, ix_folder: Path | None) -> None:
    """Measure which faults IX's unit tests would miss."""
    checkout = Checkout(ix_folder) if ix_folder else None
    mutation = run_mutation(load_candidates(), available_cores())
    report, folder = render_report(mutation, checkout), out or Path("reports", "mutation")
    if out or not as_json:
        publish(folder, report, INDEX)
    if as_json:
        click.echo(report[INDEX], nl=False)
    else:
        click.echo(f"{render_summary(mutation)}Report: {one_line(folder / PAGE)}")
