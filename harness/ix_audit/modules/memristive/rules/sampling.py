"""The samplers. Each draws by weight from some number of the heaviest states."""

import math
import sys
from collections.abc import Sequence
from itertools import accumulate

from ix_audit.calls import Outcome
from ix_audit.judge.rulings import agrees, diverges, refused
from ix_audit.modules.memristive.rules.causes import UNDERFLOW
from ix_audit.modules.memristive.shapes import Nucleus, Sampling, Temperature, TemperatureTopK, TopK
from ix_audit.operations import Vector
from ix_audit.reference.contexts.draws import COLDEST, chances_of, is_plausible, tempered
from ix_audit.text import show
from ix_audit.verdicts import Judgement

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
        if is_plausible(counts, draws, unscaled, kept) if any(unscaled) else counts == last_only:
            difference = _difference(counts, tempered(probabilities, arguments.t), kept)
            return diverges(difference, UNDERFLOW, _WHY)
    return judgement


temperature_top_k = temperature


def panic_cause(arguments: TemperatureTopK, outcome: Outcome) -> tuple[str, str] | None:
    """Weights that are all 0 become NaN, which the sort cannot compare."""
    weights = _unscaled_weights(arguments)
    return (UNDERFLOW, _WHY) if weights[1:] and not (any(weights) or outcome.unanswered) else None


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
    if not weights or any(is_plausible(counts, draws, weights, size) for size in sizes):
        return agrees()
    if sum(counts) != draws:
        return diverges(f"of {draws:,} draws, {sum(counts):,} gave a state of the distribution")
    return diverges(_difference(counts, weights, sizes[0]))


def _difference(counts: list[int], weights: Vector, size: int) -> str:
    law = chances_of(counts, weights, size)
    return f"the entries were drawn {show(counts)} times, where their chances are {show(law)}"
