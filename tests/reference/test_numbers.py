"""How entries are read, and how results behave."""

import math
import subprocess
import sys
from decimal import Context, Decimal
from fractions import Fraction as F

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ix_audit.errors import InputError, LimitError
from ix_audit.reference import Chain, Hmm, ModelError, exact, log, quality_model
from tests.reference.models import WEATHER

TENTHS = [F(1, 10), F(9, 10)]


@pytest.mark.parametrize(
    "row",
    [
        [0.1, 0.9],
        (" 1/10", ".9"),
        ["1e-1", "4.5/5"],
        [F(1, 10), Decimal("0.9")],
        {1: 0.9, np.int64(0): np.float32(0.1)},
        np.array([0.1, 0.9]),
        np.array([0.1, 0.9], np.float32),
    ],
)
def test_ways_to_write_a_row(row):
    chain = Chain([row, [np.int64(1), 0]])
    assert (chain.transition, chain.rescaled) == ([TENTHS, [1, 0]], [])


@given(st.floats(0, 1) | st.integers(0, 10**15).map(lambda k: k / 1e15))
def test_a_float_means_its_shortest_decimal(entry):
    written = F(repr(entry)), F(repr(1 - entry))
    assert exact(entry) == written[0]
    assert Chain([[entry, 1 - entry], [0, 1]]).probability(0, 0) == written[0] / sum(written)


def test_a_row_just_off_one_is_rescaled_and_recorded():
    hmm = Hmm([0.999999], [[1]], [[0.5000005, 0.5000005]])
    assert hmm.emission == [[F(1, 2), F(1, 2)]]
    assert hmm.rescaled == [("initial", None, F("0.999999")), ("emission", 0, F("1.000001"))]


@pytest.mark.parametrize(
    ("rows", "problem", "row", "column"),
    [
        ([], "empty", None, None),
        (5, "shape", None, None),
        ([0.5, 0.5], "shape", 0, None),
        ([[1, 0], [1]], "shape", 1, None),
        ([{0: 1}, {2: 1}], "shape", 1, None),
        ([[1, 0], [0, "one"]], "not_a_number", 1, 1),
        ([[1, 0], {1: "1/0"}], "not_a_number", 1, 1),
        ([[True, False], [0, 1]], "not_a_number", 0, 0),
        ([[1, None], [0, 1]], "not_a_number", 0, 1),
        ([[1, math.nan], [0, 1]], "not_finite", 0, 1),
        ([[math.inf]], "not_finite", 0, 0),
        ([[1.1, -0.1], [0.5, 0.5]], "negative", 0, 1),
        ([[1, 0], [0, 0]], "row_sum", 1, None),
        ([[0.9999989]], "row_sum", 0, None),
        ([["1e9999"]], "row_sum", 0, None),
        ([[0.7, 0.4], [0.3, 0.6]], "transposed", 0, None),
    ],
)
def test_an_invalid_matrix_gives_its_place_and_kind(rows, problem, row, column):
    with pytest.raises(ModelError) as refusal:
        Chain(rows)
    error = refusal.value
    assert isinstance(error, ValueError) and isinstance(error, InputError)
    assert (error.problem, error.part, error.row, error.column) == (
        problem,
        "transition",
        row,
        column,
    )


@pytest.mark.parametrize("symbol", [3, -1, 2**64, 1.0, "1", None])
def test_an_invalid_symbol_gives_its_position(symbol):
    with pytest.raises(ModelError) as refusal:
        Hmm(*WEATHER).log_likelihood([0, 1, symbol])
    assert (refusal.value.part, refusal.value.column) == ("observations", 2)


@pytest.mark.parametrize("history", [[], [1], [2, 2.0], [0, math.nan]])
def test_a_history_without_a_range_has_no_model(history):
    with pytest.raises(ModelError, match="history"):
        quality_model(history, 4)


@pytest.mark.parametrize(
    "text", ["1e999999999", "1e-999999999", "1/1e999999999", "1" * 200_000], ids=len
)
def test_a_huge_number_is_refused_at_once(text):
    with pytest.raises(LimitError, match="digits"):
        Chain([[text]])


@pytest.mark.parametrize("gap", [3, 8, 15, 19, 20, 21, 22, 23, 40, 100])
def test_the_logarithm_of_a_fraction_near_one_is_correctly_rounded(gap):
    for power in range(1, 40):
        truth = power * Context(prec=300).ln(Decimal("0." + "9" * gap)).normalize(Context(prec=28))
        assert float(log((1 - F(1, 10**gap)) ** power)) == float(truth)


def test_logarithms_keep_their_digits_near_zero():
    assert float(log(1 - F(1, 10**200))) == -1e-200
    assert log(F(1, 3)) == log(F(1, 3)) < log(F(1, 3) + F(1, 10**3000))
    assert (log(F(1)), log(F(0))) == (0, -math.inf)


def test_small_work_imports_neither_scipy_nor_numba():
    script = f"""
import sys
from ix_audit.reference import Hmm
model = Hmm(*{WEATHER})
model.chain.hitting_times(to=0), model.viterbi([0, 1] * 50), model.log_likelihood([0, 1] * 500)
sys.exit(len({{"scipy", "numba"}} & set(sys.modules)))
"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
