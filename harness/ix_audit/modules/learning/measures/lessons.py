"""What the lessons on least squares and on naive Bayes ask of several calls."""

import math
import sys
from operator import mul

from ix_audit.audit.asking import Ask
from ix_audit.audit.measure import measure
from ix_audit.operations import Matrix, Vector


def _fit(ask: Ask, x: Matrix, y: Vector) -> Vector:
    line = ask("linear_regression.fit", x=x, y=y, new_rows=x[:1])
    return [*line["weights"], line["bias"]]


@measure()
def offset_lines(ask: Ask, powers: list[int], part: int) -> Vector:
    """The slope (0) or the bias (1) for y = 2x + 1 at three points from each power of ten on."""
    points = ([10.0**power + step for step in range(3)] for power in powers)
    return [_fit(ask, [[x] for x in xs], [2 * x + 1 for x in xs])[part] for xs in points]


@measure()
def centred_errors(ask: Ask, powers: list[int], part: int) -> Vector:
    """The relative error of the same, with the points moved to -1, 0 and 1."""
    lines = ((2.0, 2 * 10.0**power + 3) for power in powers)
    x = [[-1.0], [0.0], [1.0]]
    return [_fit(ask, x, [b - a, b, b + a])[part] / (a, b)[part] - 1 for a, b in lines]


@measure()
def weight_errors(ask: Ask, powers: list[int], by_svd: bool = False) -> Vector:
    """The largest error of three weights that should be 1, on two columns that nearly agree."""
    errors = []
    for power in powers:
        x = [[k * 10.0**power, k * 10.0**power + gap] for k, gap in enumerate((1, -1, -1, 1), 1)]
        y, design = [sum(row) + 1 for row in x], [[*row, 1.0] for row in x]
        if by_svd:
            largest = ask("svd.pseudo_inverse", a=design, tol=0.0)["singular_values"][0]
            cut = 4 * largest * sys.float_info.epsilon
            inverse = ask("svd.pseudo_inverse", a=design, tol=cut)["pseudo_inverse"]
            weights = [math.fsum(map(mul, row, y)) for row in inverse]
        else:
            weights = _fit(ask, x, y)
        errors.append(max(abs(weight - 1) for weight in weights))
    return errors


@measure()
def offset_posteriors(ask: Ask, powers: list[int], is_centred: bool = False) -> Vector:
    """Of the class c + (0, 1, 2) beside c + (4, 5, 6), at c + 2.5, for each power of ten c."""
    shares = []
    for offset in (10.0**power for power in powers):
        values = (offset + step for step in (0, 1, 2, 4, 5, 6, 2.5))
        *x, new = ([value - is_centred * (offset + 3)] for value in values)
        answer = ask("naive_bayes.predict", x=x, y=[0, 0, 0, 1, 1, 1], new_rows=[new])
        shares.append(answer["probabilities"][0][0])
    return shares


@measure()
def results_of_three_orders(ask: Ask, count: int) -> int:
    """How many different rules come of the same outcomes as given, reversed and sorted."""
    outcomes = [int(place * place % 7 < 2) for place in range(count)]
    orders = (outcomes, outcomes[::-1], sorted(outcomes, reverse=True))
    return len({tuple(ask("weighted.observed", outcomes=order)) for order in orders})
