"""What the gate says of a change is no more than it has established."""

import pytest

from ix_audit.calls import Call, Outcome
from ix_audit.gate.blame import Difference, KnownFaults, difference, kind_of_change
from ix_audit.gate.examples import example_of
from ix_audit.judge import judge
from ix_audit.report.wording import show_input
from ix_audit.suite.marking import Suite
from ix_audit.suite.marks import Mark
from tests.gate import twists
from tests.gate.little_ix import CHAINS, LIBRARY, OPERATIONS, Build
from tests.pin.miniature import edit

RIGHT, UNDECIDED = Mark("agrees"), Mark("undecided")
KNOWN = Mark("diverges", "wrong_value", "old-cause", error=10)
OPEN = KnownFaults({"old-cause": "old-finding"}, {}, {KNOWN.ruling})


def test_only_does_not_fail_for_the_code_of_another_module(gate, ix, monkeypatch):
    monkeypatch.setattr("ix_audit.gate.programs.OPERATIONS.names", lambda _: OPERATIONS)
    edit(ix, CHAINS, "throw_dice", "roll")
    without = ["chain.mean_first_passage"]
    assert gate(without=without, only="markov").exit_code == 1
    result = gate(without=without, only="memristive")
    assert (result.exit_code, "Build ix_audit_graph" in result.stdout) == (0, False)
    assert "It is checked with the module markov." in result.stdout


def test_a_finding_is_not_partly_fixed_by_a_bug(gate):
    def refuses_more(args, _):
        return Outcome("error", "no") if len(args["initial"]) == 2 else None

    result = gate(twists.NAN_REFUSED_IN_ROWS, ("hmm.new", refuses_more))
    assert (result.exit_code, "partly fixed" in result.stdout) == (1, False)


def test_half_a_fix_that_the_base_has_too_is_no_news(gate):
    half = twists.NAN_REFUSED_IN_ROWS
    assert "partly fixed" in gate(half, base=[]).stdout
    assert "partly fixed" not in gate(half, base=[half]).stdout


def test_a_failure_names_all_the_edited_code_and_is_not_placed_by_a_guess(gate, ix):
    edit(ix, LIBRARY, "no rows", "none")
    edit(ix, LIBRARY, "Err(", "Ok(")
    edit(ix, LIBRARY, "let best =", "let mut best =")
    output = gate(twists.BROKEN_BACKTRACK).stdout
    assert output.startswith("regressed: suite hmm.viterbi\n")
    assert f"::new ({LIBRARY}:2)" in output
    assert f"::viterbi ({LIBRARY}:7)" in output


def test_a_call_is_named_after_the_function_that_its_arguments_choose():
    call = {"op": "gradient.steps", "args": {"method": "momentum"}}
    assert show_input(call).startswith("`Momentum::step`")


def test_an_example_does_not_shrink_to_an_old_fault():
    class Forgetful(Build):
        """Counts a state too few, and as at the pin does not find a context that was too long."""

        def ask(self, call):
            if call.op == "hello":
                return super().ask(call)
            is_found = len(call.args["observations"]) > 1
            law = {"states": [0], "probabilities": [1.0]} if is_found else {}
            counts = {"context_count": float(is_found), "state_count": 1, "sparsity": 0.0}
            return Outcome("ok", {"states": [], "probabilities": []} | law | counts)

    args = {"max_order": 1, "observations": [[[1], 0], [[], 0]], "merged": [], "context": [1]}
    call, suite = Call("memristive.counts", args), Suite(Forgetful())
    assert "number of states" in example_of(call, None, suite, None, OPEN).reason
    assert "prediction" in example_of(call, None, suite, None, KnownFaults({}, {})).reason


@pytest.mark.parametrize(
    ("now", "before", "kind"),
    [
        (RIGHT, RIGHT, Difference.CHANGED),
        (KNOWN, KNOWN, Difference.STILL_WRONG),
        (UNDECIDED, KNOWN, Difference.UNJUDGED),
        (RIGHT, UNDECIDED, Difference.UNJUDGED),
    ],
)
def test_only_two_right_answers_are_called_still_right(now, before, kind):
    assert kind_of_change(now, before) is kind


def test_a_call_that_turns_undecided_is_named_as_such(gate, monkeypatch):
    judged, doubts = Suite.judged, [UNDECIDED]
    monkeypatch.setattr(Suite, "judged", lambda *args: doubts.pop() if doubts else judged(*args))
    result = gate(twists.LAST_BIT)
    assert result.exit_code == 0
    assert result.stdout.startswith(
        "unclear: suite hmm.viterbi\n  Calls that are undecided now, and were right before: 1."
    )


def test_a_known_cause_excuses_neither_a_call_that_was_right_nor_a_larger_error():
    assert difference(KNOWN, RIGHT, OPEN) is Difference.NOW_WRONG
    assert difference(KNOWN._replace(error=20), KNOWN, OPEN) is Difference.WORSE


def test_the_tie_of_tiny_scores_does_not_explain_a_wider_tie():
    def cause(auc, fpr, tpr, thresholds):
        call = Call("metrics.roc_curve", {"y_true": [1, 0, 1], "y_scores": [1e-20, 1e-30, 1e-9]})
        curve = {"auc": auc, "fpr": fpr, "tpr": tpr, "thresholds": ["Infinity", *thresholds]}
        return judge(call, Outcome("ok", curve)).cause

    assert cause(0.75, [0.0, 0.0, 1.0], [0.0, 0.5, 1.0], [1e-9, 1e-30]) == "scores-within-threshold"
    assert cause(0.5, [0.0, 1.0], [0.0, 1.0], [1e-30]) == "unexplained"
