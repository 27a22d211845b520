"""Histories of quality scores."""

import itertools

from ix_audit.operations import Vector
from ix_audit.search.generate.dice import Dice
from ix_audit.search.rows import short


def history(dice: Dice) -> Vector:
    length = dice.length()
    shape = dice.pick({_noise: 5, _drift: 3, _levels: 3, _cycle: 1, _plateaus: 1})
    scale = dice.pick({1: 10, 100: 4, 1e6: 1, dice.small(): 1, 1e-14: 0.2})
    offset = dice.pick({0: 6, -0.5: 1, -3: 1, 10: 1})
    digits = dice.choice((2, 3, 6, 15))
    return [short((score + offset) * scale, digits) for score in shape(dice, length)[:length]]


def _noise(dice: Dice, length: int) -> Vector:
    return [dice.random() for _ in range(length)]


def _drift(dice: Dice, length: int) -> Vector:
    trend = dice.choice((0, 0, 0.05, -0.05))
    return list(itertools.accumulate(dice.gauss(trend, 0.05) for _ in range(length)))


def _levels(dice: Dice, length: int) -> Vector:
    """Scores on a coarse scale, which repeat and fall on the edges of bins."""
    top = dice.choice((1, 2, 4, 5, 10))
    return [dice.randint(0, top) / 10 for _ in range(length)]


def _cycle(dice: Dice, length: int) -> Vector:
    return _levels(dice, dice.randint(0, 2)) + _levels(dice, dice.randint(2, 4)) * length


def _plateaus(dice: Dice, length: int) -> Vector:
    return [score for score in _noise(dice, 8) for _ in range(dice.randint(1, length // 2 + 1))]
