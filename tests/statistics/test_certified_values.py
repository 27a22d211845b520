"""Our truths against NIST's Statistical Reference Datasets for univariate summary statistics.

The data and certified values are NIST's: https://www.itl.nist.gov/div898/strd/univ/
"""

import pytest
from flint import ctx

from ix_audit.kit.exact import PRECISION, as_written, sqrt
from ix_audit.modules.statistics import correlation, moments

MAVRO_ENDINGS = (
    "18 17 18 19 18 17 15 14 15 15 17 18 18 19 19 21 20 16 14 13 13 15 15 16 15 "
    "14 13 14 15 14 15 16 15 16 19 20 20 21 22 23 24 25 27 26 26 26 27 26 25 24"
)
MAVRO = [f"2.00{digits}" for digits in MAVRO_ENDINGS.split()]


def around(whole):
    return [f"{whole}.2", *[f"{whole}.1", f"{whole}.3"] * 500]


@pytest.mark.parametrize(
    ("data", "mean", "deviation"),
    [
        pytest.param(MAVRO, 2.001856, 0.000429123454003053, id="Mavro"),
        pytest.param([10000001, 10000003, 10000002], 10000002, 1, id="NumAcc1"),
        pytest.param(around(1), 1.2, 0.1, id="NumAcc2"),
        pytest.param(around(1000000), 1000000.2, 0.1, id="NumAcc3"),
        pytest.param(around(10000000), 10000000.2, 0.1, id="NumAcc4"),
    ],
)
def test_all_fifteen_certified_digits_agree(data, mean, deviation):
    values = list(map(as_written, data))
    with ctx.workprec(PRECISION):
        [[covariance]] = correlation.covariance_matrix([[value] for value in values])
        truths = [moments.mean(values), sqrt(moments.sample_variance(values)), sqrt(covariance)]
    assert [float(f"{float(each):.15g}") for each in truths] == [mean, deviation, deviation]
