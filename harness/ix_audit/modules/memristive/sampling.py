"""The samplers. Each draws by weight from some number of the heaviest states.

The answer is how often each entry of the distribution was drawn.
"""

import math
import sys
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Annotated, NamedTuple, TypeAlias

from msgspec import Meta

from ix_audit.kit import U64, Answer, Draw, Kind, Specifications, one_of
from ix_audit.kit.registry import Body
from ix_audit.kit.statements import demand, expect_shape, leave_open, may_refuse
from ix_audit.modules.memristive import arguments
from ix_audit.modules.memristive.arguments import ENTRIES, PAST_A_BYTE, Distribution, Positive
from ix_audit.operations import Arguments, Vector
from ix_audit.reference.memristive.draws import COLDEST, chances_of, is_plausible, tempered
from ix_audit.search.simplifying import Proposals, shorter_lists
from ix_audit.text import show

operations = Specifications("memristive_markov::sampler::SamplingStrategy", **arguments.CALLS)


def _distribution(draw: Draw) -> list[list[float]]:
    states = range(draw.sampler.choice((2000, 2**40)))
    return arguments.draw_law(draw, draw.sampler.sample(states, draw.size("entries", ENTRIES)))


def _temperature(draw: Draw) -> float:
    sampler = draw.sampler
    if (magnitude := draw.aimed_magnitude()) and magnitude <= 1e6:
        return magnitude
    if draw.rarely(0.15):
        return sampler.choice((0.0, sampler.small(), round(sampler.uniform(0.0005, 0.005), 5)))
    return round(math.exp(sampler.uniform(-3, 2.5)), 2)


def _share(draw: Draw) -> float:
    return draw.sampler.choice((0.25, 0.5, 0.9, 1.0, *[draw.sampler.randint(1, 100) / 100] * 4))


Temperature: TypeAlias = Annotated[float, Meta(ge=0, le=1e6), Kind(_temperature)]
Kept: TypeAlias = Annotated[Positive, Kind(lambda d: d.sampler.randint(1, d.sizes["entries"] + 1))]
Mass: TypeAlias = Annotated[float, Meta(gt=0, le=1), Kind(_share)]
Tally: TypeAlias = Answer[list[int]]


class Sampling(NamedTuple):
    distribution: Annotated[Distribution, Kind(_distribution)]
    draws: Annotated[int, Meta(ge=1, le=10**7), one_of(1000, 1000, 3000)] = 1000
    seed: U64 = 42

    @property
    def probabilities(self) -> Vector:
        return [probability for _, probability in self.distribution]

    def check(self, answer: Tally, weights: Vector, sizes: Sequence[int]) -> None:
        is_repeated = len(dict(self.distribution)) < len(self.distribution)
        leave_open(is_repeated, "a state stands twice in the distribution")
        total = math.fsum(self.probabilities)
        leave_open(weights and abs(total - 1) > 1e-6, "the distribution does not total 1")
        may_refuse(not weights, "there is no state to draw", or_panic=False)
        expect_draws(answer.get(), self.draws, weights, sizes)


def expect_draws(counts: list[int], draws: int, weights: Vector, sizes: Sequence[int]) -> None:
    """The draws go to the heaviest entries, as many as one of `sizes`, by their weights."""
    expect_shape("the list of counts", counts, len(weights))
    if weights:
        is_whole = sum(counts) == draws and min(counts) >= 0
        demand(is_whole, f"of {draws:,} draws, {sum(counts):,} gave a state of the distribution")
        chances = show(chances_of(counts, weights, sizes[0]))
        demand(
            any(is_plausible(counts, draws, weights, size) for size in sizes),
            f"the entries were drawn {show(counts)} times, where their chances are {chances}",
        )


def tempered_weights_underflow(
    sampling: Sampling, t: float, k: int = 0, answer: list[int] | None = None, panic: str = ""
) -> bool:
    """The temperature is so low that even the largest weight underflows."""
    weights = [
        math.exp(math.log(p) / max(t, COLDEST)) if p else 0.0 for p in sampling.probabilities
    ]
    if answer is None:  # Weights that are all 0 become NaN, which the sort cannot compare.
        return bool(panic and k and weights[1:] and not any(weights))
    if not any(weights):
        return answer == [0] * (len(weights) - 1) + [sampling.draws]
    is_by_weight = is_plausible(answer, sampling.draws, weights, k or len(weights))
    return max(weights) < sys.float_info.min and is_by_weight


def _fewer_states(args: Arguments) -> Proposals:
    """What is left of the distribution has to total 1 again."""
    for shorter in shorter_lists(args, ["distribution"]):
        if total := sum(p for _, p in shorter["distribution"]):
            yield shorter | {"distribution": [[s, p / total] for s, p in shorter["distribution"]]}


def _numbered_states(args: Arguments) -> Proposals:
    yield args | {"distribution": [[n, p] for n, (_, p) in enumerate(args["distribution"])]}


def _ramp(size: int, draws: int) -> Arguments:
    """The likeliest states come last."""
    total = size * (size + 1) / 2
    return {"distribution": [[state, (state + 1) / total] for state in range(size)], "draws": draws}


def _sampler(strategy: str, usual: Arguments, *examples: Arguments) -> Callable[[Body], Body]:
    """With `usual` settings, the suite has many states, and draws enough to show an error of 1%."""
    laws = [_ramp(5, 100_000), *(_ramp(size, 500) for size in PAST_A_BYTE), _ramp(0, 1)]
    return operations.of(
        "sample",
        rust=f"""
            let strategy: $SamplingStrategy = $SamplingStrategy::{strategy};
            {arguments.SEEDED}
            let mut counts = vec![0_usize; $distribution.len()];
            for _ in 0..$draws {{
                let drawn = $strategy.sample($distribution, rng);
                if let Some(place) = $distribution.iter().position(|pair| Some(pair.0) == drawn) {{
                    counts[place] += 1;
                }}
            }}
            let answer = counts;
        """,
        causes=[tempered_weights_underflow] if "t" in usual else [],
        examples=[usual | each for each in (*laws, *examples)],
        simplify=[_fewer_states, _numbered_states],
        fields={"estimates": ("",), "budgets": {"draws": 1000}},
    )


_COLD = [{"distribution": [[0, 0.9], [1, 0.1]], "t": t} for t in (0.0, 1e-4, 1.45e-4, 1e-3)]


@_sampler("Greedy", {})
def greedy(sampling: Sampling, answer: Tally) -> None:
    sampling.check(answer, sampling.probabilities, [1])


@_sampler("TopK { k: $k }", {"k": 3}, _ramp(300, 1000) | {"k": 257})
def top_k(sampling: Sampling, k: Kept, answer: Tally) -> None:
    sampling.check(answer, sampling.probabilities, [k])


@_sampler("Nucleus { p: $p }", {"p": 0.7})
def nucleus(sampling: Sampling, p: Mass, answer: Tally) -> None:
    """It keeps the fewest states that reach `p`. Where they reach it exactly, rounding decides."""
    totals = list(accumulate(sorted(sampling.probabilities, reverse=True)))
    fewest, most = (1 + sum(total < p + slack for total in totals) for slack in (-1e-9, 1e-9))
    sampling.check(answer, sampling.probabilities, range(fewest, most + 1))


@_sampler("Temperature { t: $t }", {"t": 0.5}, *_COLD)
def temperature(sampling: Sampling, t: Temperature, answer: Tally) -> None:
    temperature_top_k(sampling, t, len(sampling.distribution), answer)


@_sampler("TemperatureTopK { t: $t, k: $k }", {"t": 0.5, "k": 3}, *_COLD)
def temperature_top_k(sampling: Sampling, t: Temperature, k: Kept, answer: Tally) -> None:
    """At the lowest temperatures the limit may also be taken, which is the greedy choice."""
    sampling.check(answer, tempered(sampling.probabilities, t), [k, 1] if t <= COLDEST else [k])
