import math
from itertools import accumulate

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ix_transcription import Malformed, Panic, Refusal
from ix_transcription.code_evolution import trace_model_code_evolution
from ix_transcription.markov import AbsorbingChain, MarkovChain
from ix_transcription.rng import StdRng

WEATHER = [[0.7, 0.3], [0.4, 0.6]]
LEAKY = [[0.9, 0.1], [0, 1]]
LARGEST = 2**64 - 1


def test_states_are_named_and_names_are_not_counted():
    chain = MarkovChain(WEATHER)
    assert chain.state_names == ["S0", "S1"]
    assert chain.with_names(["alone"]).state_names == ["alone"]


def test_absorbing_states_have_a_diagonal_of_exactly_one():
    absorbing = AbsorbingChain(MarkovChain([[1 - 1e-9, 0], [0, 1]]))
    assert [absorbing.is_absorbing_state(state) for state in range(3)] == [False, True, False]


def test_arrays_of_any_layout_are_read_and_left_alone(either_speed):
    initial = np.array([1.0, 0.0])
    answer = MarkovChain(np.asfortranarray(WEATHER)).state_distribution(initial, np.int32(1))
    assert answer.tolist() == [0.7, 0.3]
    assert initial.tolist() == [1.0, 0.0]


def test_an_index_out_of_range_panics_only_when_reached(either_speed):
    chain = MarkovChain(WEATHER)
    assert chain.simulate(LARGEST, 0, 1) == [LARGEST]
    assert chain.state_distribution([1.0], 0).tolist() == [1.0]
    assert chain.mean_first_passage(9, 0, LARGEST, 0, 1) == math.inf
    assert chain.mean_first_passage(0, LARGEST, 5, 5, 1) == math.inf
    with pytest.raises(Panic):
        chain.simulate(2, 1, 1)
    with pytest.raises(Panic):
        chain.mean_first_passage(2, 0, 1, 1, 1)


@pytest.mark.parametrize("rows", [[[1, 0], [1]], [1, 0], [[[1]]], [["one"]], [[10**400]], None])
def test_what_is_not_a_matrix_is_malformed(rows):
    with pytest.raises(Malformed):
        MarkovChain(rows)


@pytest.mark.parametrize("steps", [-1, 2.0, 2**64, "3"])
def test_what_is_not_a_usize_is_malformed(steps):
    with pytest.raises(Malformed, match="steps"):
        MarkovChain(WEATHER).is_ergodic(steps)


def test_a_row_with_no_columns_is_not_square():
    assert MarkovChain([]).n_states() == 0
    with pytest.raises(Refusal):
        MarkovChain([[]])


def test_traces_count_what_ix_drops(either_speed):
    assert MarkovChain(LEAKY).trace_mean_first_passage(0, 1, 10_000, 10, 42) == (6449, 29_780)
    assert MarkovChain([[0, 1], [1, 0]]).trace_stationary_distribution(9, 1e-10)[1:] == (1, True)
    periodic = MarkovChain([[0, 1, 0], [0.5, 0, 0.5], [0, 1, 0]])
    assert periodic.trace_stationary_distribution(2001, 1e-10)[1:] == (2001, False)
    assert trace_model_code_evolution(range(1, 9), 4).arrived == 1
    assert trace_model_code_evolution([1], 4) == (0, 0)


entries = st.sampled_from([0, 0.25, 1 / 3, 0.5, 1, -0.25, 1e-9, math.inf, -math.inf, math.nan])


@given(
    st.lists(st.lists(entries, min_size=4, max_size=4), min_size=4, max_size=4), st.integers(0, 99)
)
def test_a_walk_stops_where_a_plain_scan_of_the_row_would(rows, seed):
    chain = MarkovChain(np.eye(4))
    chain.transition = np.array(rows, dtype=float)
    path = [0]
    for draw in StdRng(seed).f64(200).tolist():
        passed = (j for j, total in enumerate(accumulate(rows[path[-1]])) if draw < total)
        path.append(next(passed, path[-1]))
    assert chain.simulate(0, 200, seed) == path


def test_a_walk_over_more_states_than_a_byte_holds():
    assert MarkovChain(np.roll(np.eye(300), 1, axis=1)).simulate(254, 3, 1) == [254, 255, 256, 257]


@pytest.mark.parametrize(
    ("leak", "steps", "ergodic"),
    [
        (1e-10, 1, False),
        (math.nextafter(1e-10, 1), 0, True),
        (1e-12, 100, False),
        (1e-12, 101, True),
    ],
)
def test_is_ergodic_at_its_floor(leak, steps, ergodic):
    assert MarkovChain([[1 - leak, leak], [leak, 1 - leak]]).is_ergodic(steps) is ergodic


def test_the_generator_begins_as_rand_does():
    assert StdRng(42).u64(3).tolist() == [
        9713269763989775522,
        10011513049433592189,
        11740708795755607249,
    ]


@pytest.mark.parametrize("skip", [0, 5, 8 * 2**32 - 20, LARGEST - 100])
def test_the_stream_is_the_same_however_it_is_cut(skip):
    whole, pieces = StdRng(7), StdRng(7)
    whole.skip(skip)
    pieces.skip(skip)
    expected = whole.u64(70_000)
    drawn = [pieces.u64(count) for count in (3, 0, 17, 69_980)]
    assert np.array_equal(np.concatenate(drawn), expected)
