"""The measures behind the claims, on cases whose value is known."""

import math
from itertools import groupby

import pytest

from ix_audit.audit.asking import Ask, Interview, NoValue
from ix_audit.audit.measures import find_measure
from ix_audit.modules.markov.measures.casino import draw_rolls
from ix_audit.subjects.transcription import TranscriptionSubject
from tests.claims.altered import Alteration, AlteredSubject, refuse
from tests.claims.probing import CATALOG

CYCLE = [[0, 1, 0], [0, 0, 1], [1, 0, 0]]
COIN = {"initial": [1], "transition": [[1]], "emission": [[0.5, 0.5]]}
IMPOSSIBLE = {
    "initial": [1, 0],
    "transition": [[0, 1], [1, 0]],
    "emission": [[1, 0], [0, 1]],
    "observations": [0, 0],
}


def measured(name, subject=None, **given):
    ask = Ask(Interview(subject or TranscriptionSubject()))
    return find_measure(name, given).function(ask, **given)


def test_shares_of_a_walk():
    walk = {"transition": CYCLE, "start_state": 0, "seed": 0}
    assert measured("chains.visit_shares", steps=3, **walk) == [0.5, 0.25, 0.25]
    assert measured("chains.move_shares", steps=2, **walk) == [[0, 1, 0], [0, 0, 1], [0, 0, 0]]


@pytest.mark.parametrize(
    ("transition", "count"),
    [(CYCLE, 1), ([[0.7, 0.3], [0, 1]], 1), ([[1, 0, 0], [0.1, 0.2, 0.7], [0, 0, 1]], 2)],
)
def test_one_equilibrium_for_each_closed_class(transition, count):
    assert measured("chains.count_equilibria", transition=transition) == count


@pytest.mark.parametrize(
    ("transition", "stop_at", "solvable"),
    [(CYCLE, [], False), (CYCLE, [2], True), ([[1, 0], [0, 1]], [0], False)],
)
def test_passage_system_needs_a_target_that_every_state_reaches(transition, stop_at, solvable):
    solutions = measured("chains.passage_system_solutions", transition=transition, stop_at=stop_at)
    assert solutions == int(solvable)


def test_gain_from_fitting_a_coin():
    gain = measured(
        "hmms.likelihood_gain", model=COIN, observations=[0, 0, 1], iterations=[0, 1], tol=0
    )
    assert gain == pytest.approx(math.log((4 / 27) / (1 / 8)))


def test_a_refusal_takes_no_forbidden_move_but_a_panic_is_passed_on():
    refusing = AlteredSubject(Alteration("*", lambda real, args: refuse("impossible")))
    assert measured("hmms.forbidden_moves", op="hmm.viterbi", args=IMPOSSIBLE) == [(0, 0)]
    assert measured("hmms.forbidden_moves", refusing, op="hmm.viterbi", args=IMPOSSIBLE) == []
    with pytest.raises(NoValue):
        measured("hmms.forbidden_moves", op="hmm.viterbi", args=COIN | {"observations": [2]})


def test_evolution_is_held_against_its_own_matrix():
    model = {
        "transition_matrix": [[0.5, 0.5], [0.25, 0.75]],
        "steady_state": [1, 0],
        "mean_time_to_critical": 6,
        "current_state": 1,
    }
    subject = AlteredSubject(Alteration("*", lambda real, args: model))
    history = {"quality_history": [0, 1], "n_states": 2}
    assert measured("evolution.steady_state_movement", subject, **history) == 1
    assert measured("evolution.reported_over_exact_time", subject, **history) == 6 / 4


def test_the_rolls_are_those_of_the_course():
    (experiment,) = (each for each in CATALOG.experiments if each.page == "outside-run")
    states, rolls = draw_rolls(**experiment.models["rolls"])
    loaded_runs = [state for state, _ in groupby(states)].count(1)
    assert (sum(states), loaded_runs, rolls.count(5)) == (259, 23, 239)
