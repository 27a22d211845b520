"""`ix-audit run`."""

from pathlib import Path

import click

from ix_audit.audit.results import Audit
from ix_audit.audit.run import run_audit
from ix_audit.catalog.load import Catalog
from ix_audit.cli._audit_options import catalog_option, checkout_option
from ix_audit.cli._context import open_context
from ix_audit.errors import InputError, SubjectError
from ix_audit.gate.baseline import Change, changes, read_baseline, verdicts_of
from ix_audit.pin.checkout import Checkout
from ix_audit.report.pages import INDEX, VERDICTS, render_report
from ix_audit.report.publishing import publish, read_index
from ix_audit.report.rust.tests import finding_files
from ix_audit.report.sarif import annotations
from ix_audit.report.sections import tallies
from ix_audit.report.witnesses import show_observed
from ix_audit.report.wording import show_predicted
from ix_audit.subjects.options import subject_options
from ix_audit.text import one_line


@click.command()
@subject_options
@checkout_option
@catalog_option
@click.option("--only", multiple=True, metavar="GLOB", help="Run only the ids that match.")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    help="The report's folder.  [default: reports]",
)
@click.option(
    "--baseline",
    type=click.Path(dir_okay=False, path_type=Path),
    help="An earlier verdicts.txt. The exit status is then 1 only if a verdict changed.",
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
        audit = run_audit(catalog, context, only)
    verdicts = verdicts_of(audit)
    if set(verdicts.values()) == {"undecided"}:
        raise SubjectError("nothing ran: the subject can decide none of what was selected")
    changed = None if before is None else changes(before, verdicts, partial=bool(only))

    report = render_report(audit, _rust_tests(catalog, audit, context.checkout), changed)
    folder = _folder_for(audit, out or Path("reports"), baseline, report[VERDICTS])
    publish(folder, report, INDEX)

    if annotate:
        for line in annotations(audit, None if changed is None else {c.id for c in changed}):
            click.echo(line)
    for line in _summary(audit, changed):
        click.echo(one_line(line))
    click.echo(f"Report: {folder / 'audit.md'}")
    if audit.refuted if changed is None else changed:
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
    if audit.only and read_index(out / INDEX).get("only") == []:
        out /= "partial"
    is_target = baseline and baseline.resolve() == (out / VERDICTS).resolve()
    return out / "changed" if baseline and is_target and baseline.read_bytes() != verdicts else out


def _summary(audit: Audit, changed: list[Change] | None) -> list[str]:
    lines = [f"IX at {audit.commit[:7]}; subject: {audit.subject}"]
    lines += filter(None, [audit.caveat])
    lines += [f"{label}: {counts}" for label, counts in tallies(audit).items()]
    lines += [
        f"cleared: {f.id}{f.caveat}" for f in audit.inactive_findings if f.status == "cleared"
    ]
    lines += [
        f"refuted: {p.id}: predicted {show_predicted(p)}, observed {show_observed(p.observation)}"
        for p in audit.refuted
    ]
    if changed is not None:
        lines += [str(change) for change in changed] or ["No change from the baseline."]
    return lines
