"""Comparing a fitted chain with the true one, when rounding may move a score across a bin edge."""

import math
from fractions import Fraction
from itertools import pairwise

import numpy as np

from ix_audit.judge.rulings import (
    PROBABILITY_TOLERANCE,
    agrees,
    contrast,
    diverges,
    kind_of,
    undecided,
)
from ix_audit.modules.markov.rules.iteration import Array
from ix_audit.modules.markov.shapes import Evolution
from ix_audit.operations import Vector
from ix_audit.reference import QualityModel
from ix_audit.verdicts import Judgement

Choices = dict[float, set[int]]
"""By score, the bins that it could be put in."""


def compare_binning(
    history: Vector, model: QualityModel, rows: Array, answer: Evolution
) -> Judgement:
    """The ruling on the transition matrix and the current state."""
    matrix, size = answer.transition_matrix, len(rows)
    if len(matrix) != size or set(map(len, matrix)) != {size}:
        return diverges(f"the transition matrix does not have {size} rows of {size} entries")
    is_right = np.abs(np.array(matrix) - rows).max(axis=1) <= PROBABILITY_TOLERANCE
    wrong = set(np.flatnonzero(~is_right).tolist())
    if not wrong and answer.current_state == model.current_state:
        return agrees()
    current = model.current_state
    if current in wrong and current in model.bins_never_left and _is_distribution(matrix[current]):
        wrong.remove(current)
        if not wrong and answer.current_state == current:
            return undecided("the history never leaves its last bin, so that row is a convention")

    def is_excused(choices: Choices) -> bool:
        could_be = choices.get(history[-1], {model.current_state})
        return answer.current_state in could_be and wrong <= _rows_touched(history, model, choices)

    open_choices, rounded = _scores_at_edges(history, model)
    kind = kind_of([entry for state in wrong for entry in matrix[state]])
    if kind != "nan" and is_excused(open_choices):
        return undecided(
            f"the score {min(open_choices)} is on one side of a bin edge or the other, depending "
            "on whether it is read as decimals or as a double"
        )
    if answer.current_state == model.current_state:
        state = min(wrong)
        difference = contrast(f"row {state} of the matrix", matrix[state], rows[state].tolist())
    else:
        difference = (
            f"the current state is given as {answer.current_state} "
            f"where the truth is {model.current_state}"
        )
    if kind != "nan" and is_excused(open_choices | rounded):
        why = f"the score {min(rounded)} is exactly on a bin edge, and rounding can put it below"
        return diverges(difference, "score-on-bin-edge", why)
    return diverges(difference, kind=kind)


def _is_distribution(row: Vector) -> bool:
    return min(row) >= 0 and abs(sum(row) - 1) <= PROBABILITY_TOLERANCE


def _scores_at_edges(history: Vector, model: QualityModel) -> tuple[Choices, Choices]:
    """The scores within rounding of an inner edge, in two groups.

    Those of the first are not exactly on it under both readings, so either side is right. Those
    of the second are, and yet arithmetic in doubles misses the edge.
    """
    low, high, size = min(history), max(history), model.chain.n_states
    span, width = Fraction(high) - Fraction(low), (high - low) / size
    reach = 4 * Fraction(math.ulp(max(-low, high))) * size / span
    open_choices: Choices = {}
    rounded: Choices = {}
    for score in set(history) - {low, high}:
        position = (Fraction(score) - Fraction(low)) * size / span
        first, last = max(math.floor(position - reach), 0), min(int(position + reach), size - 1)
        if first == last:
            continue
        edge = round(position)
        if position != edge or Fraction(repr(score)) != model.edges[edge]:
            open_choices[score] = set(range(first, last + 1))
        elif not width or (score - low) / width != edge or low + width * edge != score:
            rounded[score] = {edge - 1, edge}
    return open_choices, rounded


def _rows_touched(history: Vector, model: QualityModel, choices: Choices) -> set[int]:
    """The rows whose counts depend on where these scores are put."""
    touched: set[int] = set()
    for (score, following), state in zip(pairwise(history), model.bins, strict=False):
        if score in choices or following in choices:
            touched |= choices.get(score, {state})
    return touched
