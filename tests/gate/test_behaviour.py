"""The gate on a running IX: bugs fail, fixes clear, and what is harmless passes."""

import itertools
import json

import pytest

from ix_audit.calls import Call, Outcome
from ix_audit.judge import judge
from ix_audit.subjects.transcription import TranscriptionSubject
from tests.gate import twists
from tests.gate.little_ix import LIBRARY, Build
from tests.pin.miniature import edit

UNCHANGED = "No change from the baseline.\n"


def calls_shown(result):
    lines = (line.strip() for line in result.stdout.splitlines())
    return [Call(**json.loads(line[6:])) for line in lines if line.startswith("Call: {")]


def test_the_pin_is_green_with_and_without_a_subject(gate):
    assert gate().stdout == gate(live=False).stdout == UNCHANGED


def test_a_rename_a_reworded_error_and_a_last_bit_are_silent(gate, ix):
    edit(
        ix, LIBRARY, "let best = self.trace(seen);\n        best", "let top = self.trace(seen); top"
    )
    edit(ix, LIBRARY, "no rows", "rows are missing")
    edit(ix, LIBRARY, "throw_dice", "roll")
    assert gate(twists.REWORDED, twists.LAST_BIT).stdout == UNCHANGED


def test_accepting_a_rename_does_not_hide_a_bug(gate, ix):
    edit(ix, LIBRARY, "let best =", "let mut best =")
    assert gate(accept=True).exit_code == 0
    result = gate(twists.BROKEN_BACKTRACK)
    assert result.exit_code == 1
    assert result.stdout.startswith(f"regressed: suite hmm.viterbi at {LIBRARY}:7")
    witness = calls_shown(result)[0]
    assert len(witness.args["observations"]) == 2
    assert judge(witness, Build([twists.BROKEN_BACKTRACK]).ask(witness)).verdict == "diverges"


@pytest.mark.parametrize(
    "name", ["BEAM", "BYTE_POINTERS", "SHORT_COUNTER", "SINGLE_PRECISION", "WRONG_SOLVER"]
)
def test_a_subtle_bug_fails(gate, name, monkeypatch):
    monkeypatch.setattr("ix_audit.gate.answers.TRIES_TO_SHRINK", 0)
    bug = getattr(twists, name)
    result = gate(bug)
    assert (result.exit_code, f"regressed: suite {bug[0]}" in result.stdout) == (1, True)


def test_a_wrong_answer_that_does_not_come_again_is_still_shown(gate):
    result = gate(twists.wrong_once("hmm.viterbi", twists.BROKEN_BACKTRACK[1]))
    assert result.exit_code == 1
    assert "one that parts from it" in result.stdout
    assert "Asked again, it was not wrong" in result.stdout


def test_a_general_statement_answers_for_the_suite(gate):
    assert "regressed: claim best-path (holds -> false)" in gate(twists.BEAM).stdout


def test_a_known_fault_does_not_hide_a_new_one(gate):
    result = gate(twists.NAN_PANICS)
    assert (result.exit_code, "wrong in a new way (panic/" in result.stdout) == (1, True)


def test_another_right_answer_is_reported_and_passes(gate):
    result = gate(twists.OTHER_DRAWS)
    assert result.exit_code == 0
    assert result.stdout.startswith("changed behaviour: suite chain.mean_first_passage")


def test_a_fix_is_reported_and_then_guarded(gate):
    result = gate(twists.NAN_REFUSED)
    assert (result.exit_code, "regressed" in result.stdout) == (1, False)
    assert "fixed: finding nan-gets-in (open -> cleared)" in result.stdout
    gate(twists.NAN_REFUSED, accept=True)
    assert gate(twists.NAN_REFUSED).stdout == UNCHANGED
    assert "regressed: finding nan-gets-in (cleared -> open)" in gate().stdout


def test_half_a_fix_shows_a_call_that_still_fails(gate):
    result = gate(twists.NAN_REFUSED_IN_ROWS)
    assert "partly fixed: finding nan-gets-in" in result.stdout
    assert "nan-gets-in (open -> cleared)" not in result.stdout
    assert "NaN" in calls_shown(result)[-1].args["initial"]


def test_a_fix_that_breaks_a_control_does_not_clear(gate):
    def refuses_one_state(args, _):
        return Outcome("error", "no") if args["initial"] == [1] else None

    result = gate(twists.NAN_REFUSED, ("hmm.new", refuses_one_state))
    assert "partly fixed: finding nan-gets-in" in result.stdout


def test_a_tool_that_fails_every_call_fails_the_gate(gate):
    result = gate(twists.TOOL_FAILS)
    assert result.exit_code == 1
    assert "undecided: finding tool-panics (open -> undecided)" in result.stdout
    assert "undecided: suite handler.viterbi" in result.stdout


def test_the_transcription_cannot_stand_in_for_a_tool_that_fails(gate):
    result = gate(twists.TOOL_FAILS, then=TranscriptionSubject())
    assert (result.exit_code, "undecided: suite handler.viterbi" in result.stdout) == (1, True)


def test_a_panic_that_now_gets_an_internal_error_is_no_lost_answer(gate):
    def caught(_, outcome):
        return Outcome("unsupported", "-32603") if outcome.kind == "panic" else None

    assert "suite" not in gate(("handler.viterbi", caught)).stdout


def test_a_program_may_be_left_out_until_a_baseline_has_had_it(gate):
    result = gate(without=["handler.viterbi"])
    assert (result.exit_code, "No subject answers handler.viterbi" in result.stdout) == (0, True)
    gate(accept=True)
    assert gate(without=["handler.viterbi"]).exit_code == 1


def test_an_operation_that_its_program_drops_fails(gate):
    assert "undecided: suite hmm.new" in gate(without=["hmm.new"]).stdout


def test_a_hang_is_a_regression_and_is_not_waited_for_again(gate, monkeypatch):
    clock, hangs = itertools.count(step=20), []
    monkeypatch.setattr("ix_audit.audit.patience.monotonic", lambda: next(clock))

    def hang(args, _):
        if len(args["initial"]) == 3:
            hangs.append(args)
            return Outcome("panic", "it did not answer", unanswered=True)
        return None

    result = gate(("hmm.viterbi", hang), without=["handler.viterbi"])
    assert (result.exit_code, len(hangs)) == (1, 1)
    assert "regressed: suite hmm.viterbi" in result.stdout
    assert calls_shown(result)[0].args == hangs[0]


def test_without_a_subject_every_edit_fails_once(gate, ix):
    for old, new in (("let best", "let mut best"), ("trace(seen)", "trace(&seen[1..])")):
        edit(ix, LIBRARY, old, new)
        result = gate(live=False)
        assert result.exit_code == 1
        assert result.stdout.startswith("edited: code Decoder::decode")
        assert "Run it live" in result.stdout
        gate(live=False, accept=True)
        assert gate(live=False).stdout == UNCHANGED
    edit(ix, LIBRARY, "impl Decoder {", "fn helper() {}\nimpl Decoder {")
    assert "edited: code crates/ix-graph" in gate(live=False).stdout
    assert "regressed: suite hmm.viterbi" in gate(twists.BEAM).stdout


def test_without_a_subject_an_accepted_fix_stays(gate, ix):
    edit(ix, LIBRARY, "no rows", "NaN")
    gate(twists.NAN_REFUSED, accept=True)
    before = (ix / ".ix-audit/baseline.txt").read_bytes()
    assert gate(live=False).stdout == UNCHANGED
    gate(live=False, accept=True)
    assert (ix / ".ix-audit/baseline.txt").read_bytes() == before


def test_run_makes_the_same_comparison(gate, command, ix, monkeypatch):
    monkeypatch.setattr("ix_audit.audit.run.replay_recordings", lambda _: [])
    run = ("run", "--ix", ix, "--baseline", ".ix-audit/baseline.txt", "--out", ix.parent / "out")
    result = command(*run, twists=[twists.NAN_REFUSED_IN_ROWS])
    assert result.exit_code == 1
    assert all(
        line in result.stdout for line in gate(twists.NAN_REFUSED_IN_ROWS).stdout.splitlines()[:-1]
    )
