import ast

import pytest

from ix_audit.calls import Outcome
from ix_audit.modules.markov.faults.candidates import load_candidates
from ix_audit.modules.markov.faults.operators import EXEMPT, changes
from ix_audit.modules.markov.faults.restated import TESTS, WEATHER, passes
from ix_audit.modules.markov.faults.sandbox import OutOfSteps, Sandbox
from ix_audit.modules.markov.faults.trials import Bench, differ
from ix_transcription import loops
from ix_transcription.hmm import HiddenMarkovModel

CANDIDATES = load_candidates()


@pytest.fixture(scope="module")
def bench():
    return Bench([candidate.call for candidate in CANDIDATES])


def variants(source):
    (statement,) = ast.parse(source).body
    changed = [ast.unparse(ast.fix_missing_locations(each)) for each in changes(statement)]
    assert ast.unparse(statement) == source
    return changed


def test_operators_change_one_thing_at_a_time():
    assert variants("total += table[i, j] * 0.5") == [
        "pass",
        "total = table[i, j] * 0.5",
        "total -= table[i, j] * 0.5",
        "total *= table[i, j] * 0.5",
        "total += table[j, i] * 0.5",
        "total += table[i, j] + 0.5",
        "total += table[i, j] / 0.5",
        "total += table[i, j] * 5.0",
        "total += table[i, j] * 0.05",
    ]


@pytest.mark.parametrize(
    "source",
    ["x = y", "require_room(n + 1)", "x = np.zeros(n + 1)", "if n > FEW_STATES:\n    x = y"],
)
def test_bindings_and_plumbing_are_left_alone(source):
    assert variants(source) == []


def test_the_sandbox_answers_as_the_transcription_does(bench):
    for candidate, outcome in zip(CANDIDATES, bench.originals, strict=True):
        assert outcome == candidate.original


def test_every_name_taken_for_plumbing_is_still_in_the_transcription(bench):
    nodes = [node for tree in bench.sandbox.trees.values() for node in ast.walk(tree)]
    names = {getattr(node, field, "") for node in nodes for field in ("id", "attr", "name")}
    assert EXEMPT - names == set()


def test_a_mutant_is_in_force_only_inside_its_block_and_only_in_the_sandbox(bench):
    box = bench.sandbox

    def score(model):
        return box.run(model(*WEATHER).forward, [0, 1, 2])

    mutant = next(m for m in bench.mutants if "loops.forward" in m.name and "/= emit" in m.name)
    with box.session():
        truth = score(HiddenMarkovModel)
        with mutant.planted(box):
            assert score(box.parts.hmm) != pytest.approx(truth)
            assert score(HiddenMarkovModel) == truth
        assert score(box.parts.hmm) == truth
    assert "_step" not in vars(loops)


def test_skipping_the_tests_that_do_not_reach_a_mutant_changes_no_result(bench):
    box = bench.sandbox
    for mutant in bench.mutants[3::43]:
        quick = bench.try_mutant(mutant).failing_tests
        with box.session(), mutant.planted(box):
            thorough = [name for name in sorted(TESTS) if not box.run(passes, name, box.parts)]
        assert quick == thorough, mutant.name


def test_a_run_ends_when_its_steps_are_spent():
    box = Sandbox(steps=5000)
    with box.session():
        forward = box.run(box.parts.hmm, *WEATHER).forward
        assert box.run(forward, [0, 1, 2] * 10) < 0
        with pytest.raises(OutOfSteps):
            box.run(forward, [0, 1, 2] * 1000)


def test_no_mutant_is_of_code_that_exists_for_speed(bench):
    names = " ".join(mutant.name for mutant in bench.mutants)
    assert [word for word in ("many_states", "FEW_STATES", "loops.row_sum") if word in names] == []


def test_a_training_that_never_stops_early_is_within_the_budget(bench):
    name = "hmm.trace_baum_welch: break → pass"
    assert bench.try_mutant(next(m for m in bench.mutants if m.name == name)).failing_tests == []


@pytest.mark.parametrize(
    ("first", "second", "differs"),
    [
        (("ok", [0.3, "NaN"]), ("ok", [0.1 + 0.2, "NaN"]), False),
        (("error", "one"), ("error", "another"), False),
        (("ok", {"p": [0.3]}), ("ok", {"p": [0.300001]}), True),
        (("ok", [0.3]), ("ok", [0.3, 0.3]), True),
        (("ok", 0.0), ("ok", "NaN"), True),
        (("ok", False), ("ok", True), True),
        (("error", ""), ("panic", ""), True),
    ],
)
def test_rounding_and_messages_are_no_difference(first, second, differs):
    assert differ(Outcome(*first), Outcome(*second)) is differs
