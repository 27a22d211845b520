"""Reading baselines, and those that another ix-audit wrote."""

from pathlib import Path

import pytest

from ix_audit import gate as gate_package
from ix_audit.errors import InputError
from ix_audit.gate.baseline import FIRST_HEADER, HEADER, format_baseline, read_baseline
from tests.gate import twists
from tests.gate.little_ix import CLAIMS, FINDINGS, claim, write_catalog


def rewrite(ix, change):
    path = ix / ".ix-audit/baseline.txt"
    path.write_text(
        "".join(f"{new}\n" for line in path.read_text().splitlines() if (new := change(line)))
    )


def test_a_baseline_survives_windows_and_comments(ix, tmp_path):
    text = (ix / ".ix-audit/baseline.txt").read_text()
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


def test_calls_that_an_older_baseline_lacks_are_shown_and_do_not_fail(gate, ix):
    rewrite(ix, lambda line: not line.startswith(("calls hmm.viterbi", "edition")) and line)
    result = gate(twists.BEAM)
    assert (result.exit_code, "unjudged: suite hmm.viterbi" in result.stdout) == (0, True)
    assert gate(twists.WRONG_SOLVER).exit_code == 1


def test_calls_cut_from_a_baseline_of_this_edition_are_held_to_the_pin(gate, ix):
    rewrite(ix, lambda line: not line.startswith("calls hmm.viterbi") and line)
    assert "regressed: suite hmm.viterbi" in gate(twists.BEAM).stdout


def test_ix_is_not_blamed_for_what_a_newer_ix_audit_says(gate, ix):
    (nonsense,) = (each["probes"][0] for each in CLAIMS if each["id"] == "no-nonsense")
    claims = [claim("best-path", nonsense), claim("added", nonsense), *CLAIMS[2:]]
    write_catalog(ix.parent / "bundle", claims, FINDINGS[:2])
    result = gate()
    assert (result.exit_code, "updated: audit 5 verdicts" in result.stdout) == (
        0,
        True,
    )
    assert "fixed: finding nan-gets-in" in gate(twists.NAN_REFUSED).stdout


def test_the_released_baseline_passes_and_still_gates(ix_audit, tmp_path):
    released = Path(gate_package.__file__).with_name("format-1-at-the-pin.txt").read_text()
    assert released.startswith(FIRST_HEADER)
    path = tmp_path / "baseline.txt"
    run = ("run", "--only", "contract-chain-*", "--baseline", path, "--out", tmp_path / "out")
    path.write_text(released)
    assert ix_audit(*run).returncode == 0
    path.write_text(released.replace("contract-chain-nan false", "contract-chain-nan holds"))
    done = ix_audit(*run)
    assert (done.returncode, "regressed: claim contract-chain-nan" in done.stdout) == (1, True)
