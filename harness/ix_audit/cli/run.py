"""`ix-audit run`."""

from pathlib import Path

import click

from ix_audit.audit.results import Audit
from ix_audit.audit.run import run_audit, run_whole_audit
from ix_audit.catalog.load import Catalog
from ix_audit.cli._context import catalog_option, checkout_option, open_context, with_own_claims
from ix_audit.cli.options import subject_options
from ix_audit.decisions import load_waivers
from ix_audit.errors import InputError, SubjectError
from ix_audit.gate.baseline import read_baseline, verdicts_of
from ix_audit.gate.comparison import compare, one_by_one, tasks_for
from ix_audit.gate.expectations import from_baseline
from ix_audit.pin.checkout import Checkout
from ix_audit.report.changes import (
    annotations_of,
    change_lines,
    conclusion,
    workflow_commands,
    write_job_summary,
)
from ix_audit.report.counts import summary
from ix_audit.report.pages import INDEX, VERDICTS, render_report
from ix_audit.report.publishing import publish, read_index
from ix_audit.report.sarif import annotations
from ix_audit.report.witnesses import show_observed
from ix_audit.report.wording import show_predicted
from ix_audit.rust.tests import finding_files
from ix_audit.text import one_line


@click.command()
@subject_options
@checkout_option
@catalog_option
@click.option(
    "--only",
    multiple=True,
    metavar="GLOB",
    help="Run only the findings, claims and predictions whose ids match. The fixed calls of the "
    "operation OP have the id suite-OP.",
)
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    help="The report's folder.  [default: reports]",
)
@click.option(
    "--baseline",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Compare with the verdicts.txt of an earlier run. The exit status is then 1 only if a "
    "change needs action.",
)
@click.option("--quote", is_flag=True, help="With --ix and --out, quote IX's own sentences.")
@click.option("--annotations", "annotate", is_flag=True, help="Print GitHub annotations.")
def command(
    subject: tuple[str, ...],
    timeout: float,
    ix_folder: Path | None,
    catalog: Catalog,
    only: tuple[str, ...],
    out: Path | None,
    baseline: Path | None,
    quote: bool,
    annotate: bool,
) -> None:
    """Run the audit and write the report."""
    if quote and not (ix_folder and out):
        raise InputError("--quote needs --ix, and --out so that the quotes stay out of reports/")
    before = read_baseline(baseline) if baseline else None
    with open_context(subject, timeout, ix_folder, quote=quote) as context:
        catalog = with_own_claims(catalog, context)
        if only and catalog.is_bundled and not before:  # A comparison needs every finding.
            catalog = catalog.narrowed_to(*only)
        audit = run_audit(catalog, context, only) if only else run_whole_audit(catalog, context)
        if set(verdicts_of(audit).values()) == {"undecided"} and not audit.suite:
            raise SubjectError("nothing ran: the subject can decide none of what was selected")
        changes = None
        if before:
            expected = from_baseline(catalog, before)
            expected.waivers = load_waivers(context.checkout.own_folder) if context.checkout else {}
            awaited = one_by_one(tasks_for(context, catalog, expected, only), context)
            changes = compare(expected, audit, context, catalog, awaited)
    if not catalog.is_bundled:
        audit.predictions_folder = catalog.folder.resolve().name

    report = render_report(audit, _rust_tests(catalog, audit, context.checkout), changes)
    folder = _folder_for(audit, out or Path("reports"), baseline, report[VERDICTS])
    publish(folder, report, INDEX)

    if annotate:
        commands = workflow_commands(annotations_of(changes or []))
        for annotation in annotations(audit) if changes is None else commands:
            click.echo(annotation)
    for line in _summary(audit):
        click.echo(one_line(line))
    if changes is not None:
        click.echo("\n".join([*change_lines(changes), conclusion(changes)]))
        write_job_summary(conclusion(changes), changes)
    click.echo(f"Report: {folder / 'audit.md'}")
    if audit.refuted if changes is None else any(change.fails for change in changes):
        raise SystemExit(1)


def _rust_tests(
    catalog: Catalog, audit: Audit, checkout: Checkout | None
) -> dict[str, dict[str, str]]:
    return {
        finding.id: {
            file.path: file.source for file in finding_files(catalog.findings[finding.id], checkout)
        }
        for finding in audit.findings
    }


def _folder_for(audit: Audit, out: Path, baseline: Path | None, verdicts: bytes) -> Path:
    """A subfolder, where the run would replace a full report with a part, or its own baseline."""
    earlier = read_index(out / INDEX)
    is_whole = earlier.get("only") == []
    is_other = audit.predictions_folder not in ("", earlier.get("predictions_folder"))
    if is_whole and (audit.only or is_other):
        out /= "partial"
    is_target = baseline and baseline.resolve() == (out / VERDICTS).resolve()
    return out / "changed" if baseline and is_target and baseline.read_bytes() != verdicts else out


def _summary(audit: Audit) -> list[str]:
    imitation = ", and from our Python imitation of it" if audit.subject == "transcription" else ""
    source = f"The answers come from recordings of IX at commit {audit.commit[:7]}{imitation}."
    lines = [audit.caveat or source]
    lines += [f"{label}: {sentence}" for label, sentence in summary(audit).items()]
    lines += [f"cleared: {f.id}" for f in audit.inactive_findings if f.status == "cleared"]
    lines += [f"partly fixed: {f.id}" for f in audit.findings if f.partly_fixed]
    lines += [
        f"refuted: {p.id}: predicted {show_predicted(p)}, observed {show_observed(p.observation)}"
        for p in audit.refuted
    ]
    return lines
