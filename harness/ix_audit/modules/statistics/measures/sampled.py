"""The steps of the lessons on sampling and entropy that sum up many calls."""

import math
import random
from collections import Counter
from itertools import accumulate
from statistics import fmean

from flint import arb, ctx

from ix_audit.audit.asking import Ask
from ix_audit.audit.measure import measure
from ix_audit.calls import Json


@measure()
def shuffles(ask: Ask, n: int, seeds: int) -> Json:
    answer = ask("random.shuffle_indices", n=n, seed=0, runs=seeds)
    fixed = [sum(i == index for i, index in enumerate(each)) for each in answer["draws"]]
    return {"repeats": answer["repeats"], "mean": fmean(fixed), "different counts": len(set(fixed))}


@measure()
def sorted_sample(ask: Ask, n: int, k: int) -> list[int]:
    return sorted(ask("random.sample_indices", n=n, k=k, seed=0, runs=1)["draws"][0])


@measure()
def beyond_the_bounds(ask: Ask, pairs: int) -> Json:
    """How far KL falls below 0 on close pairs, and JS passes ln 2 on nearly disjoint ones."""
    uniform, below, above = random.Random(0).random, [], []
    for _ in range(pairs):
        a, b, c, d = (round(0.01 + uniform(), 3) for _ in range(4))
        below.append(-ask("inference.kl_divergence", p=[a, b, c, d], q=[a + 1e-9, b, c, d]))
        js = ask("inference.js_divergence", p=[a, b, 1e-20, 0.0], q=[0.0, 1e-20, c, d])
        above.append(js - math.log(2))
    return {"kl": max(below), "js": max(above)}


@measure()
def plug_in_information(ask: Ask, seeds: int, pairs: int, bins: int) -> Json:
    """The mutual information that IX's entropies of the counts give to independent values."""
    estimates = []
    for seed in range(seeds):
        uniform = random.Random(seed).random
        cells = [(int(bins * uniform()), int(bins * uniform())) for _ in range(pairs)]
        first, second, joint = (
            ask("inference.shannon_entropy", p=list(Counter(values).values()))
            for values in (*zip(*cells, strict=True), cells)
        )
        estimates.append(first + second - joint)
    return {"least": min(estimates), "mean": fmean(estimates)}


@measure()
def fold_sizes(ask: Ask, y: list[int], k: int) -> list[int]:
    return [len(test) for _, test in ask("validation.stratified", y=y, k=k, shuffle=True, seed=42)]


@measure()
def hurst_exponents(ask: Ask, seeds: int) -> Json:
    """Of random walks of 1,024 steps of 1 or −1, and of their steps."""
    walks, steps = [], []
    for seed in range(seeds):
        uniform = random.Random(seed).random
        moves = [1 if uniform() < 0.5 else -1 for _ in range(1024)]
        walks.append(ask("fractal.hurst_exponent", data=list(accumulate(moves))))
        steps.append(ask("fractal.hurst_exponent", data=moves))
    return {"walks": fmean(walks), "steps": fmean(steps), "all": walks + steps}


@measure()
def delay_of_a_sine(ask: Ask, bins: int) -> Json:
    """The samples are rounded from balls, so that they are the same on every platform."""
    with ctx.workprec(128):
        data = [float(arb(2.0 * math.pi * i / 100.0).sin()) for i in range(2000)]
    return ask("embedding.optimal_delay", data=data, max_delay=50, num_bins=bins)
