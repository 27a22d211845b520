"""A checkout's own files, and what GitHub is told."""

import json
import shutil
import subprocess

import pytest

from ix_audit import bundled
from ix_audit.catalog.load import Catalog
from ix_audit.gate.change import Change, Event
from ix_audit.gate.folder import expectations_of
from ix_audit.pin.checkout import Checkout
from ix_audit.report.changes import annotations_of, workflow_commands
from tests.gate import twists
from tests.gate.little_ix import GUIDE, LIBRARY, SURE, claim
from tests.gate.test_behaviour import UNCHANGED
from tests.pin.miniature import commit_all, edit, write


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_init_again_keeps_what_was_accepted(gate, command, ix):
    gate(twists.NAN_REFUSED, accept=True)
    before = contents(ix)
    assert command("init", ix).exit_code == 0
    assert contents(ix) == before


def test_the_gate_needs_init_and_finds_it_from_below(gate, ix, monkeypatch):
    monkeypatch.chdir(ix / "docs")
    assert gate().stdout == UNCHANGED
    monkeypatch.chdir(ix.parent)
    result = gate()
    assert (result.exit_code, "ix-audit init" in result.stderr) == (2, True)


def test_init_keeps_an_adapter_that_a_person_edited_or_wrote(command, ix):
    adapter = ix / "crates/ix-graph/examples/ix_audit_graph.rs"
    written = adapter.read_text()
    for text in (f"{written}// Mine.\n", "fn main() {}\n"):
        adapter.write_text(text)
        assert "Kept crates/ix-graph/examples/ix_audit_graph.rs" in command("init", ix).stdout
        assert adapter.read_text() == text
    adapter.write_text(written, newline="\r\n")
    assert "Kept" not in command("init", ix).stdout


def test_init_names_each_program_with_its_crate_and_feature(command, ix):
    said = command("init", ix).stdout
    assert "ix_audit_code (example of the crate ix-code, with the feature" in said
    assert "ix-mcp (binary of the crate ix-agent)" in said


def test_an_accept_is_a_few_lines_and_never_a_regression(gate, ix):
    before = contents(ix)
    result = gate(twists.NAN_REFUSED, twists.BEAM, accept=True)
    assert result.exit_code == 1
    added = [text.decode() for path, text in contents(ix).items() if path not in before]
    assert 'format = 1\ndecision = "fixed"\nname = "nan-gets-in"\n' in added
    assert all('"fixed"' in text for text in added)
    assert gate(twists.NAN_REFUSED, twists.BEAM).exit_code == 1
    assert gate(twists.NAN_REFUSED).stdout == UNCHANGED


def test_an_allowance_needs_a_reason_and_covers_only_the_calls_shown(gate, command):
    assert command("gate", "--allow", "hmm.viterbi").exit_code == 2
    assert gate(twists.BEAM, allow="hmm.vitrebi").exit_code == 2
    assert gate(twists.BEAM, allow="hmm.viterbi").exit_code == 0
    result = gate(twists.BEAM)
    assert (result.exit_code, "Meant, for now." in result.stdout) == (0, True)
    assert gate(twists.BEAM, twists.BYTE_POINTERS).exit_code == 1


def test_two_branches_that_accept_different_fixes_merge(gate, ix):
    def git(*words):
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
        subprocess.run(["git", *identity, *words], check=True, capture_output=True)

    start = commit_all(ix)
    for branch, fix in (("one", twists.NAN_REFUSED), ("other", twists.TOOL_REFUSES)):
        git("checkout", "-b", branch, start)
        assert "fixed: finding" in gate(fix, accept=True).stdout
        commit_all(ix)
    git("merge", "--no-gpg-sign", "one")
    assert gate(twists.NAN_REFUSED, twists.TOOL_REFUSES).exit_code == 0
    assert gate(twists.NAN_REFUSED).exit_code == gate(twists.TOOL_REFUSES).exit_code == 1


@pytest.mark.parametrize(
    ("name", "text", "advice"),
    [
        ("baseline.txt", "<<<<<<< HEAD\n", "delete the file and run `ix-audit gate --accept`"),
        ("baseline.txt", "", "delete the file and run `ix-audit gate --accept`"),
        ("waivers.toml", "<<<<<<< HEAD\n", "Keep the lines of both sides"),
        ("pin.toml", "<<<<<<< HEAD\n", "Keep the lines of both sides"),
        ("decisions/a.toml", 'decision = "fixd"', "Restore it from git"),
        ("api.toml", '"a::b".nmae = "c"', '"PATH".name'),
        ("waivers.toml", '[waivers]\n"hmm.vitrebi" = "A reason."', "Is it hmm.viterbi?"),
    ],
)
def test_a_damaged_file_says_how_to_recover(gate, ix, name, text, advice):
    write(ix, {f".ix-audit/{name}": text})
    edit(ix, LIBRARY, "no rows", "none")
    result = gate()
    assert (result.exit_code, name in result.stderr, advice in result.stderr) == (2, True, True)


def test_edits_go_to_the_checkouts_own_pin(command, ix):
    commit_all(ix)
    before = contents(ix.parent / "bundle")
    assert command("pin", ix, "--add", "mine", f"{GUIDE}:1").exit_code == 0
    assert contents(ix.parent / "bundle") == before
    own = (ix / ".ix-audit/pin.toml").read_text()
    assert ("mine" in own, "best-path" in own) == (True, False)


@pytest.mark.parametrize("args", [("pin", ".", "--update"), ("register", "x"), ("record-suite",)])
def test_an_installed_package_is_never_written_to(command, ix, monkeypatch, args):
    shutil.rmtree(ix / ".ix-audit")
    monkeypatch.setattr(bundled, "_PACKAGE", ix.parent / "bundle")
    before = contents(ix.parent)
    result = command(*args)
    assert (result.exit_code, "installed package" in result.stderr) == (2, True)
    assert contents(ix.parent) == before


def test_a_claim_of_the_checkouts_own_is_gated(gate, ix):
    call = {"op": "hmm.new", "args": SURE | {"initial": ["NaN"]}}
    mine = claim("mine", {"call": call, "expect": {"outcome": "ok"}})
    write(
        ix,
        {".ix-audit/claims/own.yaml": json.dumps({"format": 1, "title": "Ours", "claims": [mine]})},
    )
    assert gate().stdout == UNCHANGED
    assert "regressed: claim mine" in gate(twists.NAN_REFUSED).stdout


def test_a_waiver_needs_a_reason_and_is_never_accepted(gate, ix):
    waivers = ix / ".ix-audit/waivers.toml"
    empty = waivers.read_text()
    waivers.write_text(f'{empty}"hmm.viterbi" = " "\n')
    assert "needs a reason" in gate().stderr
    waivers.write_text(f'{empty}"hmm.viterbi" = "Pruned for now."\n')
    result = gate(twists.BEAM)
    assert (result.exit_code, "Pruned for now." in result.stdout) == (0, True)
    gate(twists.BEAM, accept=True)
    waivers.write_text(empty)
    assert gate(twists.BEAM).stdout.count("regressed") == 2


def test_github_gets_annotations_at_the_edit_and_a_summary(gate, ix, monkeypatch):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(ix.parent / "summary.md"))
    edit(ix, LIBRARY, "let best", "let mut best")
    lines = [line for line in gate(twists.BEAM).stdout.splitlines() if line.startswith("::")]
    assert len(lines) == 2
    assert lines[0].startswith(f"::error file={LIBRARY},line=7,endLine=10,title=regressed%3A suite")
    assert "regressed: suite hmm.viterbi" in (ix.parent / "summary.md").read_text("utf-8")


def test_no_level_has_more_annotations_than_github_shows():
    changes = [
        Change(name, "claim", f"c{n}") for name in (Event.REGRESSED, Event.FIXED) for n in range(30)
    ]
    lines = list(map(bytes.decode, workflow_commands(annotations_of(changes))))
    assert [line.split()[0] for line in lines] == ["::error"] * 10 + ["::warning"] * 10
    assert ("21 more" in lines[9], "c29" in lines[9]) == (True, True)


def test_sarif_keeps_a_stale_finding_as_the_same_alert(command, ix):
    def run(**options):
        command("run", "--ix", ix, "--only", "nan-gets-in", "--out", ix.parent / "out", **options)
        return json.loads((ix.parent / "out/audit.sarif").read_bytes())["runs"][0]

    before, live = run(live=False), run()
    edit(ix, LIBRARY, "no rows", "none")
    after = run(live=False)
    assert "could not tell" in after["results"][0]["message"]["text"]
    assert after["results"][0]["partialFingerprints"] == before["results"][0]["partialFingerprints"]
    assert before["automationDetails"] == after["automationDetails"] != live["automationDetails"]
    assert {"fullDescription", "help"} <= after["tool"]["driver"]["rules"][0].keys()


def test_a_waiver_of_a_claim_that_we_dropped_still_opens(tmp_path):
    waivers = '[waivers]\n"example-labels" = "From an earlier release."'
    write(tmp_path, {"crates/ix-graph/x": "", ".ix-audit/waivers.toml": f"format = 1\n{waivers}"})
    assert "example-labels" in expectations_of(Checkout(tmp_path), Catalog()).waivers
