"""Our least squares beside NIST's Statistical Reference Datasets for linear regression.

The data and the certified values are those of the US National Institute of Standards and
Technology, https://www.itl.nist.gov/div898/strd/lls/lls.shtml. A row is a target and its columns.
"""

import pytest
from flint import ctx

from ix_audit.kit.exact import PRECISION, as_written
from ix_audit.modules.learning.metrics import errors_of
from ix_audit.modules.learning.regression import LeastSquares

NORRIS = """
    0.1 0.2, 338.8 337.4, 118.1 118.2, 888.0 884.6, 9.2 10.1, 228.1 226.5, 668.5 666.3,
    998.5 996.3, 449.1 448.6, 778.9 777.0, 559.2 558.2, 0.3 0.4, 0.1 0.6, 778.1 775.5,
    668.8 666.9, 339.3 338.0, 448.9 447.5, 10.8 11.6, 557.7 556.0, 228.3 228.1, 998.0 995.8,
    888.8 887.6, 119.6 120.2, 0.3 0.3, 0.6 0.3, 557.6 556.8, 339.3 339.1, 888.0 887.2,
    998.5 999.0, 778.9 779.0, 10.2 11.1, 117.6 118.3, 228.9 229.2, 668.4 669.1, 449.2 448.9,
    0.2 0.5
"""
LONGLEY = """
    60323 83.0 234289 2356 1590 107608 1947, 61122 88.5 259426 2325 1456 108632 1948,
    60171 88.2 258054 3682 1616 109773 1949, 61187 89.5 284599 3351 1650 110929 1950,
    63221 96.2 328975 2099 3099 112075 1951, 63639 98.1 346999 1932 3594 113270 1952,
    64989 99.0 365385 1870 3547 115094 1953, 63761 100.0 363112 3578 3350 116219 1954,
    66019 101.2 397469 2904 3048 117388 1955, 67857 104.6 419180 2822 2857 118734 1956,
    68169 108.4 442769 2936 2798 120445 1957, 66513 110.8 444546 4681 2637 121950 1958,
    68655 112.6 482704 3813 2552 123366 1959, 69564 114.2 502601 3931 2514 125368 1960,
    69331 115.7 518173 4806 2572 127852 1961, 70551 116.9 554894 4007 2827 130081 1962
"""
WAMPLER_5_TARGETS = """
    7590001 -20479994 20480063 -20479636 25231365 -20476094 20489331 -20460392 18417449 -20413570
    20591111 -20302844 18651453 -20077766 21059195 -19666384 26348481 -18971402 22480719 -17866340
    10958421
"""
WAMPLER_5 = ",".join(
    " ".join([target, *(str(x**power) for power in range(1, 6))])
    for x, target in enumerate(WAMPLER_5_TARGETS.split())
)
LONGLEY_LINE = """
    -3482258.63459582 15.0618722713733 -0.358191792925910e-01 -2.02022980381683 -1.03322686717359
    -0.511041056535807e-01 1829.15146461355
"""


@pytest.mark.parametrize(
    ("table", "bias_and_weights", "r_squared"),
    [
        pytest.param(NORRIS, "-0.262323073774029 1.00211681802045", 0.999993745883712, id="Norris"),
        pytest.param(LONGLEY, LONGLEY_LINE, 0.995479004577296, id="Longley"),
        pytest.param(WAMPLER_5, "1 1 1 1 1 1", 0.224668921574940e-02, id="Wampler5"),
    ],
)
def test_the_line_and_its_r_squared_have_all_the_certified_digits(
    table, bias_and_weights, r_squared
):
    rows = [list(map(as_written, row.split())) for row in table.split(",")]
    x, y = [row[1:] for row in rows], [row[0] for row in rows]
    with ctx.workprec(PRECISION):
        line = LeastSquares(x, y).line
        found = [line.bias, *line.weights, errors_of(y, line.at(x)).r_squared]
    certified = [*map(float, bias_and_weights.split()), r_squared]
    assert [float(f"{float(each):.15g}") for each in found] == certified
