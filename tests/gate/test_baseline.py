"""Reading baselines, and those that another ix-audit wrote."""

import pytest

from ix_audit.errors import InputError
from ix_audit.gate.baseline import FIRST_HEADER, HEADER, format_baseline, read_baseline
from tests.gate import twists
from tests.gate.little_ix import CLAIMS, FINDINGS, write_catalog
from tests.gate.test_behaviour import UNCHANGED
from tests.pin.miniature import write

MARKS = "suite hmm.new live\nwrong hmm.new/a nan/known:1\ncalls hmm.new/abc .ab1aab12-\n"


def test_a_baseline_survives_windows_and_comments(tmp_path):
    text = f"{HEADER}\nedition ix-audit 1234\nclaim a false\n{MARKS}"
    noted = text.replace(" false", " false\t# known") + "\n# a note\n"
    (tmp_path / "b").write_text(noted, encoding="utf-8-sig", newline="\r\n")
    assert format_baseline(read_baseline(tmp_path / "b")) == text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "unknown baseline format"),
        (HEADER.replace("2", "3"), "unknown baseline format"),
        (f"{HEADER}\nclaim a confirmed", "line 2"),
        (f"{HEADER}\n<<<<<<< HEAD", "line 2"),
        (f"{HEADER}\nclaim a holds\nclaim a false", "two verdicts"),
        (f"{HEADER}\ncalls hmm.new/abc .ab", "line 2: the marks of hmm.new/abc are damaged"),
        (f"{HEADER}\ncalls hmm.new/abc qabcd", "damaged"),
    ],
)
def test_a_bad_baseline_names_the_cause(tmp_path, text, cause):
    (tmp_path / "b").write_text(text)
    with pytest.raises(InputError, match=cause):
        read_baseline(tmp_path / "b")


@pytest.mark.parametrize("text", [FIRST_HEADER, f"{HEADER}\nedition ix-audit 1234\n{MARKS}"])
def test_what_was_right_at_the_pin_fails_whatever_an_old_baseline_lacks(gate, command, ix, text):
    write(ix, {".ix-audit/baseline.txt": text})
    assert gate().stdout == UNCHANGED
    assert "regressed: suite hmm.viterbi" in gate(twists.BEAM).stdout
    run = ("run", "--only", "suite-*", "--out", ix.parent / "out")
    result = command(*run, "--baseline", ".ix-audit/baseline.txt", twists=[twists.BEAM])
    assert (result.exit_code, "regressed: suite hmm.viterbi" in result.stdout) == (1, True)


def test_an_old_baseline_keeps_its_fixes_and_makes_way_for_decisions(gate, ix):
    lines = [
        "finding nan-gets-in cleared",
        "finding guide-boasts cleared",
        "claim no-nonsense holds",
    ]
    write(ix, {".ix-audit/baseline.txt": "\n".join([HEADER, *lines, MARKS])})
    for _ in ("before", "after"):
        assert gate(twists.NAN_REFUSED).stdout == UNCHANGED
        assert "regressed: finding nan-gets-in" in gate().stdout
        gate(twists.NAN_REFUSED, accept=True)
        assert not (ix / ".ix-audit/baseline.txt").exists()


def test_ix_is_not_blamed_for_what_a_newer_ix_audit_says(command, ix, monkeypatch):
    monkeypatch.setattr("ix_audit.audit.run.replay_recordings", lambda _: [])
    run = ("run", "--ix", ix, "--out", ix.parent / "out")
    write_catalog(ix.parent / "bundle", CLAIMS[1:], FINDINGS[:-1])
    command(*run, live=False)
    write_catalog(ix.parent / "bundle", [each for each in CLAIMS if each["id"] != "dice"])
    result = command(*run, "--baseline", ix.parent / "out/verdicts.txt", live=False)
    assert (result.exit_code, "updated: audit" in result.stdout) == (0, True)
