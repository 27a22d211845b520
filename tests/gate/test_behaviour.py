"""The gate on a running IX: bugs fail, fixes clear, and what is harmless passes."""

import itertools
import json
import re
from pathlib import Path

import pytest

from ix_audit.calls import Call, Outcome
from ix_audit.judge import judge
from ix_audit.subjects.transcription import TranscriptionSubject
from tests.gate import twists
from tests.gate.little_ix import CHAINS, LIBRARY, OPERATIONS, Build
from tests.pin.miniature import edit, write

UNCHANGED = "No change needs action.\n"


def calls_shown(result):
    lines = (line.strip() for line in result.stdout.splitlines())
    return [Call(**json.loads(line[6:])) for line in lines if line.startswith("Call: {")]


def test_the_pin_is_green_with_and_without_a_subject(gate):
    assert gate().stdout == gate(live=False).stdout == UNCHANGED


def test_a_private_rename_a_reworded_error_and_a_last_bit_are_silent(gate, ix):
    edit(
        ix, LIBRARY, "let best = self.trace(observations);\n        best", "self.walk(observations)"
    )
    edit(ix, LIBRARY, "fn trace", "fn walk")
    edit(ix, LIBRARY, "no rows", "rows are missing")
    edit(ix, CHAINS, "throw_dice", "roll")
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
    monkeypatch.setattr("ix_audit.gate.examples.TRIES_TO_SHRINK", 0)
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
    assert (result.exit_code, "wrong in a new way" in result.stdout) == (1, True)


def test_another_right_answer_is_reported_and_passes(gate):
    result = gate(twists.OTHER_DRAWS)
    assert result.exit_code == 0
    assert "changed behaviour: suite chain.mean_first_passage" in result.stdout
    assert "wrong with another answer than before, which may be better or worse" in result.stdout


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
    assert "regressed: finding nan-gets-in" in result.stdout
    assert "fixed" not in result.stdout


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


def test_a_hang_is_a_regression_and_is_not_waited_for_again(gate, monkeypatch):
    clock, hangs = itertools.count(step=20), []
    monkeypatch.setattr("ix_audit.audit.hang_limit.monotonic", lambda: next(clock))

    def hang(args, _):
        if len(args["initial"]) == 3:
            hangs.append(args)
            return Outcome("panic", "it did not answer", unanswered=True)
        return None

    result = gate(("hmm.viterbi", hang), without=["handler.viterbi"])
    assert (result.exit_code, len(hangs)) == (1, 1)
    assert "regressed: suite hmm.viterbi" in result.stdout
    assert calls_shown(result)[0].args == hangs[0]


def test_a_known_answer_is_not_judged_and_any_other_is(gate, monkeypatch):
    """The sketch ignores small values, so it must not be what spares the judge."""
    monkeypatch.setattr("ix_audit.suite.marks.sketch_of", lambda _: 0)
    monkeypatch.setattr("ix_audit.suite.marks.Mark.resembles", lambda *_: True)
    assert gate(twists.SINGLE_PRECISION).exit_code == 1
    monkeypatch.setattr("ix_audit.suite.marking.Suite.judged", None)
    assert gate(without=OPERATIONS[1:]).exit_code == 0


def test_a_text_is_not_cleared_by_a_wrong_answer(gate, ix):
    write(ix, {".ix-audit/waivers.toml": '[waivers]\n"hmm.viterbi" = "Not even then."'})
    result = gate(twists.CONSTANT, accept=True)
    assert ("Not even then." in result.stdout, "fixed" in result.stdout) == (True, False)


def test_a_failure_to_shrink_does_not_cost_the_verdict(gate, monkeypatch):
    def overflowing(*_):
        raise OverflowError

    monkeypatch.setattr("ix_audit.gate.examples.shrink", overflowing)
    result = gate(twists.BROKEN_BACKTRACK)
    assert (result.exit_code, calls_shown(result)[0].op) == (1, "hmm.viterbi")


def test_the_earlier_answer_is_shown_and_was_right(gate):
    result = gate(twists.BROKEN_BACKTRACK)
    witness = calls_shown(result)[0]
    assert judge(witness, Build().ask(witness)).verdict == "agrees"
    assert "This build answers: " in result.stdout
    assert "IX at the pin answers: " in result.stdout
    assert "The base build answers: " in gate(twists.BROKEN_BACKTRACK, base=[]).stdout


def test_a_change_is_not_blamed_for_what_the_base_gets_wrong(gate):
    result = gate(twists.BEAM, base=[twists.BEAM])
    assert (result.exit_code, "inherited: suite hmm.viterbi" in result.stdout) == (0, True)
    assert gate(twists.BEAM, twists.BYTE_POINTERS, base=[twists.BEAM]).exit_code == 1


def test_only_the_base_shows_that_half_a_fix_was_undone(gate):
    assert gate().exit_code == 0
    assert "regressed: suite hmm.new" in gate(base=[twists.NAN_REFUSED_IN_ROWS]).stdout


def test_the_base_does_not_excuse_a_finding_that_was_fixed(gate):
    gate(twists.NAN_REFUSED, accept=True)
    assert gate(base=[]).exit_code == 1


def test_the_subject_cannot_be_its_own_base(command):
    result = command("gate", "--subject", "command:a", "--against", "command:a")
    assert (result.exit_code, "the subject itself" in result.stderr) == (2, True)


def test_calls_are_aimed_at_the_numbers_of_an_edit_and_a_rerun_agrees(gate, ix, monkeypatch):
    monkeypatch.setattr("ix_audit.gate.aiming.EFFORT", 40)
    assert gate(twists.IN_PIECES).exit_code == 0
    edit(ix, LIBRARY, "in seen {", "in seen.chunks(PIECE) {")
    edit(ix, "crates/ix-graph/src/lib.rs", "pub mod hmm;", "const PIECE: usize = 21 * 111;")
    result = gate(twists.IN_PIECES)
    assert result.stdout.startswith(f"regressed: suite hmm.viterbi at {LIBRARY}:12")
    saved = Path(re.search(r"the whole call is in (.*)\)", result.stdout)[1])
    assert len(json.loads(saved.read_text())["args"]["observations"]) > 2331
    assert gate(twists.IN_PIECES).stdout == result.stdout
    assert gate(twists.IN_PIECES, base=[twists.IN_PIECES]).exit_code == 0


def test_run_makes_the_same_comparison(gate, command, ix, monkeypatch):
    monkeypatch.setattr("ix_audit.audit.run.replay_recordings", lambda _: [])
    run = ("run", "--ix", ix, "--out", ix.parent / "out")
    command(*run)
    run += ("--baseline", ix.parent / "out/verdicts.txt")
    result = command(*run, twists=[twists.BEAM])
    assert result.exit_code == 1
    assert gate(twists.BEAM).stdout.splitlines()[1] in result.stdout
    changed = ("--baseline", ix.parent / "out/changed/verdicts.txt")
    assert command(*run[:-2], *changed, twists=[twists.BEAM]).exit_code == 0
