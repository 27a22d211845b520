"""The fixed calls on chains, on the draws behind their walks, and on histories of scores."""

import math
from collections.abc import Callable, Sequence
from itertools import cycle, product

from ix_audit.modules.markov.suite.layouts import (
    EVERY_TAIL,
    FLAWED_SIZES,
    LARGE,
    LENGTHS,
    LONGEST,
    PAST_TWO_BYTES,
    SHARES,
    SIZES,
    Calls,
    blemished,
    flawed,
    mixed,
    near_twins,
    only,
    padded,
    ring,
    shaped,
    special_shapes,
    spread,
    uneven,
)
from ix_audit.operations import Arguments, Matrix, Vector
from ix_audit.search.sampler import SuiteSampler


def chain_new() -> Calls:
    for size in FLAWED_SIZES:
        yield from flawed({"transition": ring(size)}, "transition")
    for size in SIZES:
        yield {"transition": ring(size)}
        yield {"transition": [*ring(size)[:-1], only(size, {-1: 0.9})]}


def chain_absorbing_states() -> Calls:
    yield from ({"transition": [*ring(size)[:-1], only(size, {-1: 1})]} for size in SIZES)
    for size, leak in product((2, 5), (0, 1e-3, 1e-5, 1e-8, 1e-12)):
        yield {"transition": [only(size, {0: 1 - leak, 1: leak}), *uneven(size - 1, size)]}
    yield from ({"transition": rows} for rows in special_shapes())
    yield from near_twins({"transition": ring(12, 1)})
    yield from ({"transition": rows} for rows, *_ in blemished(33, every_share_up_to=3))


def _stepping(rows: Matrix, start: Vector | int, steps: int) -> Arguments:
    """From a distribution, or from one state."""
    initial = only(len(rows), {start: 1}) if isinstance(start, int) else start
    return {"transition": rows, "initial": initial, "steps": steps}


def _leaking(rate: float) -> Matrix:
    return [[1 - rate, rate], [0, 1]]


def chain_state_distribution() -> Calls:
    yield from flawed(_stepping(uneven(2, 2), 0, 3), "initial")
    yield from (_stepping(ring(size), -2, 3) for size in SIZES)
    yield from (_stepping(uneven(size, size), uneven(1, size)[0], 2) for size in EVERY_TAIL)
    for rows, steps in product((ring(3, 0), _leaking(1e-5)), LENGTHS):
        yield _stepping(rows, 0, steps)
    # Each step moves next to nothing, and all of them together do not.
    for rows in map(_leaking, (1e-7, 1e-10, 1e-13)):
        yield from (_stepping(rows, 0, 2**17), padded(_stepping(rows, 0, 4097), LARGE[0]))
    yield padded(_stepping(_leaking(1e-13), [1, 1e-30], 3), 257)
    for rows in special_shapes():
        yield _stepping(rows, only(len(rows), {0: 0.25, -1: 0.75}), 37)
    for size, steps in (*product(LARGE, (102, 1001, 4097)), (131, 259), (257, 67)):
        yield _stepping(ring(size, 0.01), 0, steps)
    for (size, steps), shape in product(LONGEST.items(), ("ring", "band")):
        yield _stepping(shaped(shape, size), 1, steps)
    yield from near_twins(_stepping(uneven(12, 12), uneven(1, 12)[0], 2), steps=3)
    for (rows, source, _), steps in zip(blemished(65, every_share_up_to=5), cycle((1, 2, 7))):
        yield _stepping(rows, source, steps)
    for size, share, shape in product((3, 17, 65), SHARES, ("still", "alike", "uniform")):
        yield _stepping(ring(size), mixed(shaped(shape, size)[-1], 1, share), 3)


def _drain(size: int) -> Matrix:
    """Mixes at once, with half of its mass on the last state."""
    return [only(size, {size - 1: 0.5, 2 * state + size: 0.5}) for state in range(size)]


def _slow(rate: float) -> Matrix:
    return [[1 - rate, rate], [3 * rate, 1 - 3 * rate]]


_HARD_TO_SETTLE: tuple[Matrix, ...] = (
    [[0, 1, 0], [0.5, 0, 0.5], [0, 1, 0]],
    [[0, 0.3, 0.7], [1, 0, 0], [1, 0, 0]],
    [[1, 0, 0], [0.25, 0.25, 0.5], [0, 0, 1]],
    [[1 - 1e-12, 1e-12], [0.5, 0.5]],
    [[0.5, 0.5000009], [0.25, 0.7500009]],
    *map(_slow, (0.125, 2**-10, 2**-40)),
)


def _settling(rows: Matrix, max_iter: int = 1000, tol: float = 1e-12) -> Arguments:
    return {"transition": rows, "max_iter": max_iter, "tol": tol}


def chain_stationary_distribution() -> Calls:
    yield from map(_settling, (*map(_drain, SIZES), *special_shapes()))
    yield from (_settling(uneven(size, size), 300) for size in EVERY_TAIL)
    yield from (_settling(rows, 300) for rows, *_ in blemished(33))
    for rows, max_iter in product(_HARD_TO_SETTLE, (2, 100, 1001)):
        yield _settling(rows, max_iter, 1e-10)
    # These settle, but only after hundreds, thousands and tens of thousands of steps.
    yield from (_settling(_slow(rate), 2**18, 2e-11) for rate in (2**-7, 2**-10, 2**-15))
    for rows, size in product((*_HARD_TO_SETTLE, _slow(2**-7)), LARGE):
        yield padded(_settling(rows), size)
    for size in (3, 12):
        yield from near_twins(_settling(uneven(size, size)))
    for size, tol in product((2, *LARGE, 131), (1e-4, 1e-7)):
        yield padded(_settling(_slow(2**-3), tol=tol), size)
    for budget in ((2, 1e-2), (1000, 1e-2), (1000, 1e-12)):
        yield _settling(_slow(2**-4), *budget)
    # With the mass spread thin, each state moves far less than the whole does.
    for copies, rate, tol in product((5, 17, 33), (2**-3, 2**-6), (1e-7, 1e-8, 1e-9, 1e-10)):
        yield _settling(spread(_slow(rate), copies), tol=tol)


def handler_markov() -> Calls:
    for rows in (*_HARD_TO_SETTLE, _drain(17), _drain(65), _drain(257)):
        yield {"transition_matrix": rows, "steps": 1001 if len(rows) < 17 else 40}
    yield from ({"transition_matrix": uneven(2, 2), "steps": n} for n in (0, 100.0, 256, 65_536))
    yield {"transition_matrix": _slow(2**-10), "steps": 10_000}
    seldom = 2**-44
    for rows in (
        [[1.25, -0.25], [0.5, 0.5]],
        [[1 - seldom, seldom], [seldom, 1 - seldom]],
        [[1e308, -1e308, 0, 0] * 2, *ring(8)[1:]],
    ):
        yield {"transition_matrix": rows, "steps": 100}


def chain_is_ergodic() -> Calls:
    def ask(rows: Matrix, steps: int) -> Arguments:
        return {"transition": rows, "steps": steps}

    for size in SIZES[:-2]:
        yield from (ask(ring(size, 0.5), 4 * size), ask(ring(size, 0), size))
        yield ask([*ring(size, 0.5)[:-1], only(size, {-1: 1})], size)
    yield from (ask([row] * 257, 2) for row in ([2**-9] * 256 + [0.5], [2**-8] * 256 + [0]))
    for rare in (1e-3, 1e-6, 1e-8, 1e-9, 1e-12):
        yield ask([[1 - rare, rare], [0.5, 0.5]], 100)
    for steps in (1, 2, 255, 256, 257, 1024, PAST_TWO_BYTES - 1):
        yield ask([[0, 1], [0.5, 0.5]], steps)
    # Wielandt's chain, which of all takes the most steps to reach every state from every state.
    for size in (3, 5, 9, 17, 33):
        rows = [*ring(size, 0)[:-1], only(size, {0: 0.5, 1: 0.5})]
        yield from (ask(rows, (size - 1) ** 2 + more) for more in (1, size**2))
    yield from (ask(rows, 100) for rows in special_shapes())
    for size, leak in product(LARGE, (0, 1e-7, 0.5)):
        yield ask([*uneven(size - 1, size), only(size, {0: leak, -1: 1 - leak})], 8)
    yield from (ask(rows, 4 * len(rows)) for rows, *_ in blemished(17))


def chain_simulate() -> Calls:
    def walk(rows: Matrix, start: int, steps: int) -> Arguments:
        return {"transition": rows, "start_state": start, "steps": steps, "seed": steps + len(rows)}

    rare = [[0.495, 0.5, 0.005], [0.7, 0.295, 0.005], [0.005, 0.005, 0.99]]
    yield from (walk(ring(size), size - 3, 40) for size in SIZES)
    yield from (walk(uneven(size, size), 1, 2000) for size in EVERY_TAIL[:-2])
    yield from (walk(rare, 0, steps) for steps in LENGTHS)
    yield from (padded(walk(rare, 0, 20_000), size) for size in LARGE)
    yield walk([[1 - 2**-14, 2**-14], [1, 0]], 0, 2**19)
    yield from (walk(rows, len(rows) - 1, 500) for rows in special_shapes())
    yield from (walk(rows, source, 100) for rows, source, _ in blemished(33))
    yield from near_twins(walk(ring(12, 0), 0, 30), start_state=5, steps=31)
    # On a ring, a walk that loses its place makes an impossible move.
    yield from (walk(ring(size), 1, steps) for size, steps in product((5, 17, 65), (4100, 66_000)))


def _walks(rows: Matrix, source: int, target: int, walks: int, cutoff: int) -> Arguments:
    ends = {"transition": rows, "from": source, "to": target}
    return ends | {"n_simulations": walks, "max_steps": cutoff, "seed": walks + len(rows)}


def chain_mean_first_passage() -> Calls:
    # A sure path leaves no room for noise, and many walks leave little.
    for size in (2, 3, *SIZES):
        yield _walks(ring(size, 0), 0, size - 1, 3, size - 1)
        yield _walks(ring(size, 0), size - 1, size - 1, 3, size)
    for walks in (255, 256, 257, PAST_TWO_BYTES - 1, PAST_TWO_BYTES):
        yield _walks(ring(3, 0), 0, 2, walks, 256)
    lopsided = [[0.1, 0.6, 0.3], [0.7, 0.1, 0.2], [0.1, 0.3, 0.6]]
    for source, target in ((0, 1), (0, 2), (1, 1), (2, 0)):
        yield _walks(lopsided, source, target, 20_000, 65_536)
    for rate, walks in ((2**-8, 400), (2**-12, 100), (2**-18, 48)):
        yield _walks(_leaking(rate), 0, 1, walks, 2**23)
    for cutoff in (1, 10, 1000):
        yield _walks(_leaking(0.001), 0, 1, 200, cutoff)
        for source, target in ((1, 2), (0, 2), (1, 1), (2, 2)):
            yield _walks([[1, 0, 0], [0.5, 0, 0.5], [0, 0, 1]], source, target, 50, cutoff)
        # A trap that lies beyond the target does not matter.
        yield _walks([[0.5, 0.5, 0], [0, 0, 1], [0, 0, 1]], 0, 1, 400, cutoff)
    yield from (_walks(rows, len(rows) - 1, 0, 100, 300) for rows in special_shapes())
    for size in LARGE:
        yield padded(_walks(lopsided, 0, 2, 5000, 1000), size)
        yield padded(_walks(_leaking(2**-11), 0, 1, 50, 2**20), size)
    sure = _walks(ring(12, 0), 0, 11, 3, 100)
    yield from (sure, sure | {"from": 1}, sure | {"from": 1, "to": 10})
    yield sure | {"from": 1, "to": 10, "transition": [*ring(12, 0)[:8], *[only(12, {10: 1})] * 4]}
    for shape, size in product(("ring", "band", "onward", "scattered", "alike"), LONGEST):
        yield _walks(shaped(shape, size), 1, size - 1, LONGEST[size] // 4, 100 * size)
    for rate, cutoff in product((2**-7, 2**-11), (1, 3)):  # Few walks arrive, and not the first.
        yield _walks(_leaking(rate), 0, 1, int(24 / rate), cutoff)


def _draws() -> Calls:
    seeds = (0, 1, 2**32 - 1, 2**32, 2**63, 2**64 - 1)
    for (seed, skip), count in zip(product(seeds, (0, *LENGTHS[:18])), cycle((1, 2, 33))):
        yield {"seed": seed, "skip": skip, "count": count}


rng_u64 = rng_f64 = _draws

_HISTORIES: tuple[Callable[[int, int], int], ...] = (
    lambda step, bins: -step % bins,  # Sinks, and recovers at once.
    lambda step, bins: abs(step % (2 * bins - 2) - bins + 1),  # Sinks, and recovers slowly.
    lambda step, bins: step if step < bins else step % 3 * (bins // 2),  # Keeps to a few bins.
    lambda step, bins: (bins - 1 - step % 2) if step % 37 else 0,  # Rare collapses.
)


def code_model_code_evolution() -> Calls:
    sampler = SuiteSampler("histories")

    def fit(scores: Sequence[float], bins: int) -> Arguments:
        return {"quality_history": scores, "n_states": bins}

    def noise(length: int) -> Sequence[float]:
        return [sampler.randint(0, 9973) / 100 for _ in range(length)]

    yield from (fit(noise(length), sampler.randint(2, 4)) for length in LENGTHS)
    for bins in sorted({*SIZES[:-2], *EVERY_TAIL[:-2]}):
        yield fit(noise(20 * bins), bins)
    yield fit([0.3, 1, 0.6, 0], 513)  # One more than IX allows.
    for few in ([], [1], [2, 2, 2], [0, 1, 1], [2, 1, 0, 1], [0, 1e-13, 0], [0, math.nan, 1]):
        yield fit(few, 3)
    yield from (fit([0.1, 0.4, 0.2], 3), fit([-1.5e308, 1.5e308, 0, -1.5e308], 2))
    scores = noise(100)
    for shift, scale in ((1e9, 1), (-1e9, 1), (0, 1e-10), (0, 1e100), (0, 1)):
        yield fit([shift + scale * score for score in scores], 4)
    for place in (0, 70, 98):  # One change at a time, which a cache with a weak key overlooks.
        scores = [*scores[:place], 99.73 - scores[place], *scores[place + 1 :]]
        yield fit(scores, 4)
    for bins, level_at in product((3, 9, 17, 33, 65), _HISTORIES):
        for length in (bins + 2, 3 * bins + 2, 4100):
            levels = [level_at(step, bins) + step * step % 11 / 64 for step in range(length)]
            yield fit(levels, bins)
