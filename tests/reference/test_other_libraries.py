"""Models and observations as pandas, scipy and hmmlearn hold them, and numba's bad days."""

import io
import math
from fractions import Fraction as F

import numpy as np
import pandas as pd
import pytest
from scipy import sparse

from ix_audit.reference import Chain, Hmm, ModelError
from ix_audit.reference.limits import patience
from tests.reference.models import WEATHER

ROWS = [[0.1, 0.9, 0], [0, 0.3, 0.7], [0.6, 0, 0.4]]
SYMBOLS = [0, 1, 2, 2, 1, 0, 0]


@pytest.mark.parametrize("layout", ["csr", "csc", "coo", "lil", "dok", "bsr", "dia"])
@pytest.mark.parametrize("family", ["matrix", "array"])
@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_any_sparse_matrix(layout, family, dtype):
    make = getattr(sparse, f"{layout}_{family}")
    assert Chain(make(np.array(ROWS, dtype))).transition == Chain(ROWS).transition
    assert Hmm([1], [[1]], make(np.array([[1, 0, 0]], dtype))).n_symbols == 3
    with pytest.raises(ModelError, match="3 columns for 2 rows"):
        Chain(make(np.eye(2, 3)))


@pytest.mark.parametrize(
    "text",
    [
        ",c,a,b\na,0,.1,.9\nb,.7,0,.3\nc,.4,.6,0",
        ", C, A, B\na,0,.1,.9\nb,.7,0,.3\nc,.4,.6,0",
        ",3,1,2\n1,0,.1,.9\n2,.7,0,.3\n3,.4,.6,0",
        ",2,0,1\n0,0,.1,.9\n1,.7,0,.3\n2,.4,.6,0",
        ",x,y,z\na,.1,.9,0\nb,0,.3,.7\nc,.6,0,.4",
    ],
)
def test_the_columns_of_a_data_frame_are_matched_to_its_rows(text):
    assert Chain(pd.read_csv(io.StringIO(text), index_col=0)).transition == Chain(ROWS).transition


@pytest.mark.parametrize(
    ("index", "columns"), [("abc", "abd"), ("abc", "aab"), ([0, 1, 2], [1, 2, 3])]
)
def test_labels_that_match_only_in_part_are_refused(index, columns):
    with pytest.raises(ModelError, match="labels"):
        Chain(pd.DataFrame(ROWS, list(index), list(columns)))


def test_the_parts_of_a_model_follow_the_labels_of_its_chain():
    initial, transition, emission = WEATHER
    states = ["rain", "sun"]
    hmm = Hmm(
        pd.Series(initial, states)[::-1],
        pd.DataFrame(transition, states, states).iloc[:, ::-1],
        pd.DataFrame(emission, states).iloc[::-1, ::-1],
    )
    assert hmm.chain.labels == states
    assert hmm.likelihood(SYMBOLS) == Hmm(*WEATHER).likelihood(SYMBOLS)
    assert hmm.chain.distribution(pd.Series({"sun": 1, "rain": 0}), 1) == [F(2, 5), F(3, 5)]


@pytest.mark.parametrize("hold", [np.array, np.ndarray.tolist, pd.DataFrame, np.transpose])
def test_a_column_is_one_sequence(hold):
    hmm, column = Hmm(*WEATHER), hold(np.array(SYMBOLS)[:, None])
    for name in ("likelihood", "forward", "posteriors", "viterbi", "posterior_decoding"):
        assert getattr(hmm, name)(column) == getattr(hmm, name)(SYMBOLS)
    assert hmm.baum_welch(column, 1) == hmm.baum_welch(SYMBOLS, 1)


@pytest.mark.parametrize(
    ("observations", "lengths"),
    [
        ([SYMBOLS[:1], [], SYMBOLS[1:]], None),
        ([np.array(SYMBOLS[:1])[:, None], np.array(SYMBOLS[1:])[:, None]], [1, 6]),
        (SYMBOLS, [1, 0, 6]),
        (np.array(SYMBOLS)[:, None], np.array([1, 6])),
    ],
)
def test_several_sequences(observations, lengths):
    hmm = Hmm(*WEATHER)
    truth = hmm.likelihood(SYMBOLS[:1]) * hmm.likelihood(SYMBOLS[1:])
    assert hmm.likelihood(observations, lengths=lengths) == truth
    with patience(interpreter=0):
        assert math.isclose(hmm.log_likelihood(observations, lengths=lengths), math.log(truth))
    assert hmm.baum_welch(observations, 1, lengths=lengths) == hmm.baum_welch([[0], SYMBOLS[1:]], 1)


def test_sequences_are_never_joined_or_cut_silently():
    hmm = Hmm(*WEATHER)
    with pytest.raises(ModelError, match="add up to 6"):
        hmm.likelihood(SYMBOLS, lengths=[3, 3])
    with pytest.raises(ModelError, match="2 sequences"):
        hmm.viterbi([[0, 1], [2, 2]])
    with pytest.raises(TypeError, match="lengths="):
        hmm.log_likelihood(SYMBOLS, [3, 4])
