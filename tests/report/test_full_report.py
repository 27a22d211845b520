"""One whole audit, and what must be true of it."""

import json
import os
import re
import shutil
import sys
from pathlib import Path

import jsonschema
import msgspec
import pytest

from ix_audit import bundled
from ix_audit.audit.results import Audit
from ix_audit.report.pages import render_report
from ix_audit.report.sarif import annotations

COMMITTED = bundled.ROOT / "reports"


@pytest.fixture
def audit():
    return msgspec.json.decode((COMMITTED / "audit.json").read_bytes(), type=Audit)


@pytest.mark.skipif(sys.platform != "linux", reason="logarithms differ in the last bit elsewhere")
def test_the_committed_report_is_current(ix_audit, tmp_path):
    in_jupyter = os.environ | {"MPLBACKEND": "module://matplotlib_inline.backend_inline"}
    done = ix_audit("run", "--out", tmp_path, env=in_jupyter)
    assert done.returncode == 0, done.stdout + done.stderr
    # A figure's bytes depend on matplotlib's version; its data are in audit.json.
    names = json.loads((tmp_path / "audit.json").read_bytes())["files"]
    outdated = [
        name
        for name in names
        if not (COMMITTED / name).exists()
        or (
            name[-4:] != ".svg"
            and (COMMITTED / name).read_bytes() != (tmp_path / name).read_bytes()
        )
    ]
    assert outdated == [], "run make audit"


def test_every_call_behind_a_verdict_was_put_to_the_real_code(audit):
    seen = [o for claim in audit.claims for o in claim.observations]
    seen += [witness for finding in audit.findings for witness in finding.witnesses]
    assert {observation.evidence for observation in seen if observation.calls} == {"recorded"}
    assert "undecided" not in {claim.verdict for claim in audit.claims}
    assert audit.inactive_findings == []


def test_every_remedy_in_code_clears_its_finding(audit):
    about_code = [finding for finding in audit.findings if finding.remedy["fix"] == "code"]
    assert {each.repair_clears for each in about_code if each.module == "markov"} == {True}


def test_the_committed_report_quotes_nothing(audit):
    assert not any(p.quote for entry in audit.claims + audit.findings for p in entry.anchors)


def test_figures_are_the_same_bytes_each_time(audit):
    rust = {finding.id: {} for finding in audit.findings}
    first, second = render_report(audit, rust), render_report(audit, rust)
    assert {"figures/tools.svg", *(f"figures/{each.name}.svg" for each in audit.charts)} <= {*first}
    assert first == second


def test_sarif_points_at_ix_s_own_lines(audit):
    (run,) = json.loads((COMMITTED / "audit.sarif").read_bytes())["runs"]
    rules = [rule["id"] for rule in run["tool"]["driver"]["rules"]]
    failing = [claim.id for claim in audit.claims if claim.fails and claim.kind != "lesson"]
    assert sorted(rules) == sorted([*failing, *(finding.id for finding in audit.findings)])
    (result,) = (r for r in run["results"] if r["ruleId"] == "contract-chain-nan")
    location = result["locations"][0]["physicalLocation"]
    assert location["artifactLocation"]["uri"] == "crates/ix-graph/CONTRACTS.md"
    assert location["region"] == {"startLine": 8, "endLine": 8}


@pytest.mark.skipif("SARIF_SCHEMA" not in os.environ, reason="set SARIF_SCHEMA to OASIS's schema")
def test_sarif_is_valid():
    paths = COMMITTED / "audit.sarif", Path(os.environ["SARIF_SCHEMA"])
    jsonschema.validate(*(json.loads(path.read_bytes()) for path in paths))


def test_hostile_text_stays_text(audit):
    text = "a|b `c <script>\n::error::x\n# y %0A"
    finding, claim = audit.findings[0], next(claim for claim in audit.claims if claim.fails)
    finding.title = finding.harm = finding.cause = claim.says = audit.subject = text
    audit.charts = []
    for name, page in render_report(audit, {f.id: {} for f in audit.findings}).items():
        if name.endswith(".md"):
            assert not re.search(r"<script>|^::error|^# y|a\|b", page.decode(), re.MULTILINE), name
    line = next(annotations(audit)).decode()
    assert "\n" not in line
    assert "%0A::error::x%0A# y %250A" in line


@pytest.fixture
def edited(ix_checkout, tmp_path):
    """A copy of what the audit reads, with Windows line endings and every line moved down."""
    for part in ("crates", "docs", "examples", ".github", ".claude"):
        ignore = shutil.ignore_patterns("target")
        shutil.copytree(ix_checkout / part, tmp_path / "ix" / part, ignore=ignore)
    for path in ix_checkout.glob("*.*"):
        if path.is_file():
            shutil.copy(path, tmp_path / "ix")

    def edit(path, old, new):
        file = tmp_path / "ix" / "crates" / "ix-graph" / path
        text = file.read_text("utf-8")
        assert old in text
        file.write_text("\n\n" + text.replace(old, new, 1), "utf-8", newline="\r\n")

    return edit


def test_what_changed_in_a_checkout_is_stale_and_nothing_else(ix_audit, edited, tmp_path):
    edited("CONTRACTS.md", "(length 1)", "(length 2)")
    edited("src/markov.rs", "v > 1e-10", "v > 0.0")
    gate = ("--baseline", COMMITTED / "verdicts.txt", "--annotations", "--quote")
    done = ix_audit("run", "--ix", tmp_path / "ix", *gate, "--out", tmp_path / "out")
    assert done.returncode == 1
    changed = re.findall(r"^(\w+): (?:claim|code|finding|prediction) (\S+)", done.stdout, re.M)
    assert changed == [("edited", "MarkovChain::is_ergodic"), ("stale", "contract-simulate-zero")]
    verdicts = (tmp_path / "out" / "verdicts.txt").read_text("utf-8")
    stale = set(re.findall(r"(\S+) stale$", verdicts, re.M))
    assert {"ergodicity-from-one-power", "experiment-2-slow-mixing"} < stale
    assert not {"contract-chain-nan", "unlikely-state-underflows", "experiment-5-path"} & stale
    assert "::warning file=crates/ix-graph/CONTRACTS.md,line=27," in done.stdout
    page = (tmp_path / "out" / "findings" / "ergodicity-from-one-power.md").read_text("utf-8")
    assert "is_ergodic` is changed" in page
    assert "IX's words" in page
