"""The exact law of each sampler, and whether counts of draws could have come from it."""

import math
import sys
from collections.abc import Iterable, Sequence
from itertools import accumulate

from ix_audit.calls import Outcome
from ix_audit.judge.rulings import agrees, diverges, refused
from ix_audit.modules.memristive.rules.causes import UNDERFLOW
from ix_audit.modules.memristive.shapes import Nucleus, Sampling, Temperature, TemperatureTopK, TopK
from ix_audit.operations import Vector
from ix_audit.text import show
from ix_audit.verdicts import Judgement

IMPLAUSIBLE = 40
"""By Chernoff's bound, a right sampler fails a comparison with a chance below 2·e⁻⁴⁰, or 1e-17."""
COLDEST = 1e-10
"""IX raises a temperature to this."""
_WHY = "at this temperature even the largest weight underflows"


def greedy(arguments: Sampling, counts: list[int] | None) -> Judgement:
    return rule_on_draws(counts, arguments.draws, _probabilities(arguments), [1])


def top_k(arguments: TopK, counts: list[int] | None) -> Judgement:
    return rule_on_draws(counts, arguments.draws, _probabilities(arguments), [arguments.k])


def nucleus(arguments: Nucleus, counts: list[int] | None) -> Judgement:
    """It keeps the fewest states that reach `p`. Where they reach it exactly, rounding decides."""
    probabilities = _probabilities(arguments)
    totals = list(accumulate(sorted(probabilities, reverse=True)))
    fewest, most = (1 + sum(t < arguments.p + slack for t in totals) for slack in (-1e-9, 1e-9))
    return rule_on_draws(counts, arguments.draws, probabilities, range(fewest, most + 1))


def temperature(arguments: Temperature, counts: list[int] | None) -> Judgement:
    probabilities, draws = _probabilities(arguments), arguments.draws
    kept = arguments.k if isinstance(arguments, TemperatureTopK) else len(probabilities)
    sizes = [kept, 1] if arguments.t <= COLDEST else [kept]  # The limit may also be taken: greedy.
    judgement = rule_on_draws(counts, draws, tempered(probabilities, arguments.t), sizes)
    unscaled = _unscaled_weights(arguments)
    if counts and judgement.verdict == "diverges" and max(unscaled, default=1) < sys.float_info.min:
        last_only = [0] * (len(unscaled) - 1) + [draws]
        if _is_plausible(counts, draws, unscaled, kept) if any(unscaled) else counts == last_only:
            difference = _difference(counts, tempered(probabilities, arguments.t), kept)
            return diverges(difference, UNDERFLOW, _WHY)
    return judgement


def cause_of_panic(arguments: TemperatureTopK, outcome: Outcome) -> tuple[str, str] | None:
    """Weights that are all 0 become NaN, which the sort cannot compare."""
    weights = _unscaled_weights(arguments)
    return (UNDERFLOW, _WHY) if weights[1:] and not (any(weights) or outcome.unanswered) else None


def tempered(probabilities: Sequence[float], t: float) -> Vector:
    """Each to the power 1/t, as a share of the largest."""
    largest = max(probabilities, default=1)
    return [(p / largest) ** (1 / max(t, COLDEST)) for p in probabilities]


def _unscaled_weights(arguments: Temperature) -> Vector:
    t = max(arguments.t, COLDEST)
    return [math.exp(math.log(p) / t) if p else 0.0 for p in _probabilities(arguments)]


def _probabilities(arguments: Sampling) -> Vector:
    return [probability for _, probability in arguments.distribution]


def rule_on_draws(
    counts: list[int] | None, draws: int, weights: Vector, sizes: Sequence[int]
) -> Judgement:
    """The draws go to the heaviest entries, as many as one of `sizes`, by their weights."""
    if counts is None:
        return refused() if weights else agrees()
    if len(counts) != len(weights) or min(counts, default=0) < 0:
        return diverges("the counts do not match the entries of the distribution")
    if not weights or any(_is_plausible(counts, draws, weights, size) for size in sizes):
        return agrees()
    if sum(counts) != draws:
        return diverges(f"of {draws:,} draws, {sum(counts):,} gave a state of the distribution")
    return diverges(_difference(counts, weights, sizes[0]))


def _ranked(counts: list[int], weights: Vector) -> list[int]:
    return sorted(range(len(weights)), key=lambda place: (-weights[place], -counts[place]))


def _law(counts: list[int], weights: Vector, size: int) -> Vector:
    kept = set(_ranked(counts, weights)[:size])
    total = math.fsum(weights[place] for place in kept)
    return [weight / total if place in kept else 0.0 for place, weight in enumerate(weights)]


def _difference(counts: list[int], weights: Vector, size: int) -> str:
    law = _law(counts, weights, size)
    return f"the entries were drawn {show(counts)} times, where their chances are {show(law)}"


def _is_plausible(counts: list[int], draws: int, weights: Vector, size: int) -> bool:
    if sum(counts) != draws or len(counts) != len(weights):
        return False
    ranked, law = _ranked(counts, weights), _law(counts, weights, size)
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
