"""Histories of quality scores."""

import itertools

from ix_audit.calls import to_digits
from ix_audit.operations import Vector
from ix_audit.search.sampler import Sampler


def history(sampler: Sampler) -> Vector:
    length = sampler.length()
    shape = sampler.pick({_noise: 5, _drift: 3, _levels: 3, _cycle: 1, _plateaus: 1})
    scale = sampler.pick({1: 10, 100: 4, 1e6: 1, sampler.small(): 1, 1e-14: 0.2})
    if sampler.aimed_magnitudes and sampler.chance(0.5):
        scale = sampler.choice(sampler.aimed_magnitudes)
    offset = sampler.pick({0: 6, -0.5: 1, -3: 1, 10: 1})
    digits = sampler.choice((2, 3, 6, 15))
    return [
        to_digits((score + offset) * scale, digits) for score in shape(sampler, length)[:length]
    ]


def _noise(sampler: Sampler, length: int) -> Vector:
    return [sampler.random() for _ in range(length)]


def _drift(sampler: Sampler, length: int) -> Vector:
    trend = sampler.choice((0, 0, 0.05, -0.05))
    return list(itertools.accumulate(sampler.gauss(trend, 0.05) for _ in range(length)))


def _levels(sampler: Sampler, length: int) -> Vector:
    """Scores on a coarse scale, which repeat and fall on the edges of bins."""
    top = sampler.choice((1, 2, 4, 5, 10))
    return [sampler.randint(0, top) / 10 for _ in range(length)]


def _cycle(sampler: Sampler, length: int) -> Vector:
    return (
        _levels(sampler, sampler.randint(0, 2)) + _levels(sampler, sampler.randint(2, 4)) * length
    )


def _plateaus(sampler: Sampler, length: int) -> Vector:
    return [
        score for score in _noise(sampler, 8) for _ in range(sampler.randint(1, length // 2 + 1))
    ]
