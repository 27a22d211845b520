"""The front page, the modules' pages and the page of tools, on an audit that is made larger."""

from xml.etree import ElementTree

import msgspec
import pytest
from msgspec.structs import replace

from ix_audit import bundled
from ix_audit.audit.results import Audit, SuiteResult
from ix_audit.catalog.schema import StepNotRun
from ix_audit.catalog.scope import scope
from ix_audit.report.counts import grouped, standing, summary
from ix_audit.report.pages import render_report
from ix_audit.report.tools import tool_row

ROOT = "panic-silences-server"


@pytest.fixture(scope="module")
def audit():
    """The Markov module's part of the committed report."""
    whole = msgspec.json.decode((bundled.ROOT / "reports/audit.json").read_bytes(), type=Audit)
    kept = {
        field: [each for each in getattr(whole, field) if each.module == "markov"]
        for field in ("findings", "notes", "claims", "experiments")
    }
    suite = [SuiteResult("handler.markov", "recorded", {"agrees": 9, "diverges": 4}, [])]
    suite[0].ordinary = {"agrees": 5, "diverges": 2, "undecided": 0}
    return replace(whole, suite=suite, charts=[], **kept)


def pages(audit):
    report = render_report(audit, {finding.id: {} for finding in audit.findings})
    return {name: content.decode() for name, content in report.items()}


def finding(audit, name):
    return next(each for each in audit.findings if each.id == name)


def test_the_front_page_grows_by_one_line_for_a_module_and_by_none_for_a_finding(audit):
    model = finding(audit, "stationary-unconverged")
    more = [replace(model, id=f"more-{n}", module=f"module-{n % 3}") for n in range(12)]
    larger = pages(replace(audit, findings=more + audit.findings))
    two = pages(replace(audit, findings=more[:1] + audit.findings))
    assert larger["audit.md"].count("\n") == two["audit.md"].count("\n") + 2
    assert larger["modules/module-1.md"].count("](../findings/more-") == 4


def test_a_root_is_counted_once_and_lists_every_place(audit):
    place = replace(finding(audit, "unknown-symbol-panics"), id="elsewhere", module="other")
    larger = replace(audit, findings=[place, *audit.findings])
    assert len(grouped(larger.findings, larger)) == len(grouped(audit.findings, audit))
    report = pages(larger)
    assert "](elsewhere.md)" in report[f"findings/{ROOT}.md"]
    assert (
        f"1. **[A panic in one MCP tool gets no reply, and silences the server](findings/{ROOT}"
        in (report["audit.md"])
    )
    assert "elsewhere" not in report["audit.md"]


def test_a_root_with_one_place_left_is_shown_as_that_place(audit):
    left = [each for each in audit.findings if each.id != "unknown-symbol-panics"]
    report = pages(replace(audit, findings=left))
    assert f"findings/{ROOT}.md" not in report
    assert "findings/tool-panic-unanswered.md" in report["audit.md"]


def test_a_statement_holds_outright_only_once_its_exceptions_have_cleared(audit):
    claim = next(each for each in audit.claims if each.id == "schema-markov-minimum")
    assert "1 holds only with exceptions" in summary(replace(audit, claims=[claim]))["Statements"]
    cleared = replace(finding(audit, "tool-integers-off-schema"), status="cleared")
    assert standing(claim, replace(audit, inactive_findings=[cleared])) == "holds"


def test_every_tool_has_one_row_and_an_audited_one_its_figures_and_advice(audit):
    report = pages(audit)
    rows = [line for line in report["tools.md"].splitlines() if line.startswith("| `ix_")]
    assert sorted(row.split("`")[1] for row in rows) == sorted(scope().tools)
    (row,) = (each for each in rows if each.startswith("| `ix_markov`"))
    assert "5 right, 2 wrong" in row
    assert finding(audit, "stationary-unconverged").workaround in row
    assert 'width="125.7" height="14" fill="#d55e00"' in report["figures/tools.svg"]
    assert "5 of 7" in "".join(ElementTree.fromstring(report["figures/tools.svg"]).itertext())


def test_a_finding_does_not_make_a_tool_audited(audit):
    on_its_schema = replace(finding(audit, "stationary-unconverged"), tools=["ix_tsne"])
    row = tool_row("ix_tsne", replace(audit, findings=[on_its_schema]))
    assert (row.status, row.findings) == ("not audited", [on_its_schema])


def test_an_untried_fix_and_a_step_that_was_not_run_are_named(audit):
    untried = replace(audit.findings[0], remedy={"fix": "code", "how": "Mend it."})
    step = StepNotRun("Time the fit", "We measure no timings.")
    skipped = replace(audit.experiments[0], number=999, not_run=[step])
    report = pages(replace(audit, findings=[untried], experiments=[skipped]))
    assert "We have not tried this change." in report[f"findings/{untried.id}.md"]
    assert "- Time the fit. We measure no timings." in report["experiments.md"]
    assert "1 step was not run" in report["modules/markov.md"]
