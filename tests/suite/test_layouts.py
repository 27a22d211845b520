"""The layouts change what they say they change, and nothing else."""

from itertools import pairwise

import pytest

from ix_audit.calls import Call
from ix_audit.modules.markov.suite.layouts import (
    blemished,
    near_twins,
    padded,
    special_shapes,
    spread,
)
from ix_audit.subjects.transcription import TranscriptionSubject

MODEL = {
    "initial": [0.6, 0.4],
    "transition": [[0.7, 0.3], [0.4, 0.6]],
    "emission": [[0.9, 0.1], [0.2, 0.8]],
    "observations": [0, 1, 1, 0, 1],
}


def test_padding_keeps_the_answer_and_moves_it_to_the_last_states():
    small, large = (
        TranscriptionSubject().ask(Call("hmm.viterbi", args)).value
        for args in (MODEL, padded(MODEL, 20))
    )
    assert large == small | {"path": [state + 18 for state in small["path"]]}


def test_near_twins_differ_in_one_argument_each_and_in_every_argument_once():
    twins = near_twins(MODEL | {"max_iter": 1}, max_iter=2)
    changed = [[name for name in a if a[name] != b[name]] for a, b in pairwise(twins)]
    assert {tuple(names) for names in changed} == {(name,) for name in (*MODEL, "max_iter")}


def test_special_shapes_are_chains():
    assert {sum(row) == pytest.approx(1) for rows in special_shapes() for row in rows} == {True}


def test_spreading_shares_each_state_out_evenly():
    assert spread([[1, 0], [0.5, 0.5]], 2) == [[0.5, 0.5, 0, 0]] * 2 + [[0.25] * 4] * 2


def test_a_blemished_chain_is_a_chain_that_can_make_its_odd_move():
    for rows, source, target in blemished(33, every_share_up_to=5):
        assert rows[source][target] > 0
        assert [sum(row) for row in rows] == pytest.approx([1] * len(rows), abs=1e-14)
