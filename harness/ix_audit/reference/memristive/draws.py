"""The law of a draw from the heaviest entries, and whether counts could have come from it."""

import math
from collections.abc import Iterable, Sequence
from itertools import accumulate

IMPLAUSIBLE = 40
"""By Chernoff's bound, a right sampler fails a comparison with a chance below 2·e⁻⁴⁰, or 1e-17."""
COLDEST = 1e-10
"""A lower temperature counts as this one."""


def tempered(probabilities: Sequence[float], t: float) -> list[float]:
    """Each to the power 1/t, as a share of the largest."""
    largest = max(probabilities, default=1)
    return [(p / largest) ** (1 / max(t, COLDEST)) for p in probabilities]


def _ranked(counts: list[int], weights: list[float]) -> list[int]:
    return sorted(range(len(weights)), key=lambda place: (-weights[place], -counts[place]))


def chances_of(counts: list[int], weights: list[float], size: int) -> list[float]:
    kept = set(_ranked(counts, weights)[:size])
    total = math.fsum(weights[place] for place in kept)
    return [weight / total if place in kept else 0.0 for place, weight in enumerate(weights)]


def is_plausible(counts: list[int], draws: int, weights: list[float], size: int) -> bool:
    if sum(counts) != draws or len(counts) != len(weights):
        return False
    ranked, law = _ranked(counts, weights), chances_of(counts, weights, size)
    tied: list[int] = []
    if size < len(ranked):
        edge = weights[ranked[size - 1]]
        if math.isclose(weights[ranked[size]], edge, rel_tol=1e-12):
            # Any of them may be kept, even another at each draw, so only their total is known.
            tied = [place for place in ranked if math.isclose(weights[place], edge, rel_tol=1e-12)]
    by_weight = sorted(set(ranked) - set(tied), key=lambda place: (-weights[place], place))
    groups = [*([place] for place in by_weight), tied]
    drawn = [sum(counts[place] for place in group) for group in groups]
    chances = [sum(law[place] for place in group) for group in groups]
    # Running totals show a drift that no single entry does.
    pairs: Iterable[tuple[int, float]] = zip(
        (*drawn, *accumulate(drawn)), (*chances, *accumulate(chances)), strict=True
    )
    return all(
        _surprise(n, draws * chance) + _surprise(draws - n, draws * (1 - chance)) < IMPLAUSIBLE
        for n, chance in pairs
    )


def _surprise(count: int, expected: float) -> float:
    """One of the two terms of draws × the Kullback–Leibler divergence."""
    if not count:
        return 0.0
    return count * (math.log(count) - math.log(expected)) if expected > 0 else math.inf
