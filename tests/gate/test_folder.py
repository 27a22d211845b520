"""A checkout's own files, and what GitHub is told."""

import json
import os

import pytest

from ix_audit import bundled
from ix_audit.gate.change import Change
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


def test_edits_go_to_the_checkouts_own_pin(gate, command, ix):
    edit(ix, LIBRARY, "no rows", "none")
    commit_all(ix)
    before = contents(ix.parent / "bundle")
    assert (
        command("pin", ix, "--accept", "Decoder::build", "--add", "mine", f"{GUIDE}:1").exit_code
        == 1
    )
    gate(accept=True)
    assert contents(ix.parent / "bundle") == before
    own = (ix / ".ix-audit/pin.toml").read_text()
    assert ('Decoder::build", path' in own, "mine" in own, "best-path" in own) == (
        True,
        True,
        False,
    )


@pytest.mark.parametrize("args", [("pin", ".", "--update"), ("register", "x"), ("record-suite",)])
def test_an_installed_package_is_never_written_to(command, ix, monkeypatch, args):
    (ix / ".ix-audit/pin.toml").unlink()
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
    assert "new: claim mine (holds)" in gate(accept=True).stdout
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


@pytest.mark.skipif(os.name == "nt", reason="the program is a shell script")
def test_an_executable_older_than_its_source_is_refused(command, ix):
    program = ix / "my build" / "adapter"
    source = str(ix / LIBRARY).replace(" ", "\\ ")
    write(ix, {"my build/adapter": "#!/bin/sh\n", "my build/adapter.d": f"adapter: {source}\n"})
    program.chmod(0o755)
    args = ("gate", "--subject", f"command:'{program}'")
    assert command(*args).exit_code == 0
    os.utime(program, (0, 0))
    result = command(*args)
    assert (result.exit_code, f"before the last change to {LIBRARY}" in result.stderr) == (3, True)


def test_github_gets_annotations_at_the_edit_and_a_summary(gate, ix, monkeypatch):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(ix.parent / "summary.md"))
    edit(ix, LIBRARY, "trace(", "beam(")
    lines = [line for line in gate(twists.BEAM).stdout.splitlines() if line.startswith("::")]
    assert len(lines) == 2
    assert lines[0].startswith(f"::error file={LIBRARY},line=7,endLine=10,title=regressed%3A suite")
    assert "regressed: suite hmm.viterbi" in (ix.parent / "summary.md").read_text("utf-8")


def test_no_level_has_more_annotations_than_github_shows():
    changes = [Change(name, "claim", f"c{n}") for name in ("regressed", "fixed") for n in range(30)]
    lines = list(map(bytes.decode, workflow_commands(annotations_of(changes))))
    assert [line.split()[0] for line in lines] == ["::error"] * 10 + ["::warning"] * 10
    assert ("21 more" in lines[9], "c29" in lines[9]) == (True, True)


def test_sarif_keeps_a_stale_finding_as_the_same_alert(command, ix):
    def run(**options):
        command("run", "--ix", ix, "--only", "nan-gets-in", "--out", ix.parent / "out", **options)
        return json.loads((ix.parent / "out/audit.sarif").read_bytes())["runs"][0]

    before, live = run(live=False), run()
    edit(
        ix,
        LIBRARY,
        "impl Decoder {\n    pub fn build(rows",
        "\nimpl Decoder {\n    pub fn build(all",
    )
    after = run(live=False)
    assert "could not tell" in after["results"][0]["message"]["text"]
    assert after["results"][0]["partialFingerprints"] == before["results"][0]["partialFingerprints"]
    assert before["automationDetails"] == after["automationDetails"] != live["automationDetails"]
    assert {"fullDescription", "help"} <= after["tool"]["driver"]["rules"][0].keys()
