import pytest

from ix_audit.calls import Outcome
from tests.judge import miniature
from tests.judge.calls import ruling, ruling_on_ix

OP = "code.model_code_evolution"


def binned_as(scores, history, size):
    """The ruling on the model of other scores with the same range."""
    answer = miniature.code_evolution(scores, size)
    return ruling(OP, answer, quality_history=history, n_states=size)


def test_an_edge_that_holds_only_for_the_decimals_is_undecided():
    assert binned_as([0, 1, 0.29], [0, 1, 0.3], 10).verdict == "undecided"
    assert binned_as([0, 1, 0.31], [0, 1, 0.3], 10).verdict == "agrees"


def test_a_doubtful_score_excuses_only_its_own_two_bins():
    assert binned_as([0, 1, 0.19], [0, 1, 0.3], 10).cause == "unexplained"
    assert binned_as([0, 0.65, 1, 0.29], [0, 0.75, 1, 0.3], 10).cause == "unexplained"


def test_rounding_does_not_explain_missing_an_edge_that_doubles_hit():
    assert binned_as([0, 4, 1.9], [0, 4, 2], 4).cause == "unexplained"


@pytest.mark.parametrize(("size", "bins"), [(0, 2), (1, 2), (10**6, 512)])
def test_the_number_of_bins_may_be_clamped_or_refused(size, bins):
    args = {"quality_history": [1, 0, 0, 1, 1, 0], "n_states": size}
    if size < 2:
        assert ruling_on_ix(OP, **args).verdict == "agrees"
    refusal = ruling(OP, Outcome("error", "no"), **args)
    assert (refusal.verdict, len(refusal.truth["steady_state"])) == ("undecided", bins)


@pytest.mark.parametrize("history", [[], [1], [2, 2]])
def test_refusing_a_history_without_a_range_is_right(history):
    assert (
        ruling(OP, Outcome("error", "no"), quality_history=history, n_states=3).verdict == "agrees"
    )


def test_a_span_beyond_the_doubles():
    found = ruling_on_ix(OP, quality_history=[-1e308, 1e308], n_states=2)
    assert (found.kind, found.cause) == ("nan", "huge-span")


def test_the_row_of_a_last_bin_that_was_never_left_is_a_convention():
    assert binned_as([0, 0, 1, 1], [0, 0, 1], 2).verdict == "undecided"
    assert binned_as([1, 0, 1, 1], [1, 0, 1], 2).cause == "unexplained"
