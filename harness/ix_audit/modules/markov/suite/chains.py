"""The fixed calls on chains, and on the draws behind their walks."""

from functools import cache
from itertools import product

from ix_audit.modules.markov.suite import crosses
from ix_audit.modules.markov.suite.common import (
    LARGE,
    LENGTHS,
    PAST_A_BYTE,
    PAST_TWO_BYTES,
    SIZES,
    WEATHER,
    dense,
    ordinary,
    random_row,
    random_rows,
    ring,
    shaped_and_dense,
    with_flaws,
)
from ix_audit.modules.markov.suite.crosses import Calls
from ix_audit.modules.markov.suite.layouts import near_twins, only, padded, special_shapes
from ix_audit.operations import Arguments, Matrix
from ix_audit.search.sampler import SuiteSampler


@cache
def _drain(size: int) -> Matrix:
    """Mixes at once, with half of its mass on the last state."""
    return [only(size, {size - 1: 0.5, 2 * state + size: 0.5}) for state in range(size)]


def _plain_chain(sampler: SuiteSampler) -> Arguments:
    size = sampler.randint(2, 6)
    return {"transition": random_rows(sampler, size, size)}


def chain_new() -> Calls:
    yield from crosses.flawed("transition")
    yield from ordinary("chain", _plain_chain)
    yield from with_flaws({"transition": WEATHER}, "transition")
    for size in (*SIZES, 257):
        rows = ring(size)
        yield {"transition": rows}
        yield {"transition": [*rows[:-1], only(size, {-1: 0.9})]}
    yield from (padded(a, LARGE[0]) for a in with_flaws({"transition": WEATHER}, "transition"))


def absorbing_states() -> Calls:
    def some_absorb(sampler: SuiteSampler) -> Arguments:
        rows = _plain_chain(sampler)["transition"]
        for state in sampler.sample(range(len(rows)), 2):
            leak = sampler.choice((0, 0, 1e-3, 1e-5, 1e-8, 1e-12))
            rows[state] = only(len(rows), {state: 1 - leak, state + 1: leak})
        return {"transition": rows}

    yield from ordinary("absorbing", some_absorb)
    for size in (*SIZES, 257):
        yield {"transition": [*ring(size)[:-1], only(size, {-1: 1})]}
    yield from ({"transition": rows} for rows in special_shapes())
    yield from near_twins({"transition": ring(12, 1)})
    yield from ({"transition": rows} for rows, *_ in crosses.blemished(33, every_share_up_to=3))


def state_distribution() -> Calls:
    def plain(sampler: SuiteSampler) -> Arguments:
        args = _plain_chain(sampler)
        start = random_row(sampler, len(args["transition"]))
        return args | {"initial": start, "steps": sampler.randint(0, 9)}

    yield from ordinary("distribution", plain)
    yield from with_flaws({"transition": WEATHER, "initial": [0.5, 0.5], "steps": 3}, "initial")
    for size in (*SIZES, 257):
        yield {"transition": ring(size), "initial": only(size, {-2: 1}), "steps": 3}
    for steps in (*LENGTHS, PAST_TWO_BYTES):
        yield {"transition": ring(3, 0), "initial": [1, 0, 0], "steps": steps}
        yield {"transition": [[0.99999, 0.00001], [0, 1]], "initial": [1, 0], "steps": steps}
    # Each step moves next to nothing, and all of them together do not.
    for rate in (1e-7, 1e-10, 1e-13):
        leak = {"transition": [[1 - rate, rate], [0, 1]], "initial": [1, 0], "steps": 4097}
        yield from (leak | {"steps": 2**17}, padded(leak, LARGE[0]))
    for rows in shaped_and_dense():
        yield {"transition": rows, "initial": only(len(rows), {0: 0.25, -1: 0.75}), "steps": 37}
    for size, steps in (*product(LARGE, (102, 1001, 4097)), (131, 259), (257, 67)):
        yield {"transition": ring(size, 0.01), "initial": only(size, {0: 1}), "steps": steps}
    yield padded(leak | {"initial": [1, 1e-30], "steps": 3}, 257)
    start = random_row(SuiteSampler("start"), 12)
    yield from near_twins({"transition": dense(12), "initial": start, "steps": 2}, steps=3)
    yield from crosses.distributions()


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


def stationary() -> Calls:
    ample = {"max_iter": 1000, "tol": 1e-12}
    yield from (args | ample for args in ordinary("stationary", _plain_chain))
    yield from ({"transition": _drain(size)} | ample for size in (*SIZES, 257))
    for rows in _HARD_TO_SETTLE:
        yield from ({"transition": rows, "max_iter": n, "tol": 1e-10} for n in (2, 100, 1001))
    # These settle, but only after hundreds, thousands and tens of thousands of steps.
    for rate in (2**-7, 2**-10, 2**-15):
        yield {"transition": _slow(rate), "max_iter": 2**18, "tol": 2e-11}
    yield from ({"transition": rows} | ample for rows in shaped_and_dense())
    for rows in (*_HARD_TO_SETTLE, _slow(2**-7)):
        yield from (padded({"transition": rows} | ample, size) for size in LARGE)
    for size in (3, 12):
        yield from near_twins({"transition": dense(size)} | ample)
    for size, tol in product((2, *LARGE, 131), (1e-4, 1e-7)):
        yield padded({"transition": _slow(2**-3), "max_iter": 1000, "tol": tol}, size)
    hasty = {"transition": _slow(2**-4), "max_iter": 2, "tol": 1e-2}
    yield from (hasty, hasty | {"max_iter": 1000}, hasty | ample)
    yield from crosses.stationaries()


def markov_tool() -> Calls:
    for rows in (*_HARD_TO_SETTLE, _drain(17), _drain(65), _drain(257)):
        yield {"transition_matrix": rows, "steps": 1001 if len(rows) < 17 else 40}
    yield from ({"transition_matrix": WEATHER, "steps": n} for n in (0, 100.0, 256, 65_536))
    yield {"transition_matrix": _slow(2**-10), "steps": 10_000}
    seldom = 2**-44
    for rows in (
        [[1.25, -0.25], [0.5, 0.5]],
        [[1 - seldom, seldom], [seldom, 1 - seldom]],
        [[1e308, -1e308, 0, 0] * 2, *ring(8)[1:]],
    ):
        yield {"transition_matrix": rows, "steps": 100}


def ergodic() -> Calls:
    def sparse(sampler: SuiteSampler) -> Arguments:
        size = sampler.randint(2, 6)
        moves = [dict.fromkeys(sampler.sample(range(size), 2), 0.5) for _ in range(size)]
        return {"transition": [only(size, each) for each in moves], "steps": 30}

    yield from ordinary("ergodic", sparse)
    for size in SIZES[:-2]:
        yield {"transition": ring(size, 0.5), "steps": 4 * size}
        yield {"transition": ring(size, 0), "steps": size}
        yield {"transition": [*ring(size, 0.5)[:-1], only(size, {-1: 1})], "steps": size}
    yield {"transition": [[2**-9] * 256 + [0.5]] * 257, "steps": 2}
    yield {"transition": [[2**-8] * 256 + [0]] * 257, "steps": 2}
    for rare in (1e-3, 1e-6, 1e-8, 1e-9, 1e-12):
        yield {"transition": [[1 - rare, rare], [0.5, 0.5]], "steps": 100}
    for steps in (1, 2, 255, 256, 257, 1024, PAST_TWO_BYTES - 1):
        yield {"transition": [[0, 1], [0.5, 0.5]], "steps": steps}
    # Wielandt's chain, which of all takes the most steps to reach every state from every state.
    for size in (3, 5, 9, 17, 33):
        rows = [*ring(size, 0)[:-1], only(size, {0: 0.5, 1: 0.5})]
        yield from ({"transition": rows, "steps": (size - 1) ** 2 + n} for n in (1, size**2))
    yield from ({"transition": rows, "steps": 100} for rows in shaped_and_dense())
    for size in LARGE:
        rows = dense(size)[:-1]
        for leak in (0, 1e-7, 0.5):
            yield {"transition": [*rows, only(size, {0: leak, -1: 1 - leak})], "steps": 8}
    for rows, *_ in crosses.blemished(17):
        yield {"transition": rows, "steps": 4 * len(rows)}


def walk() -> Calls:
    def plain(sampler: SuiteSampler) -> Arguments:
        return _plain_chain(sampler) | {"start_state": 1, "steps": 12, "seed": sampler.u64()}

    yield from ordinary("walk", plain)
    for size in (*SIZES, 257):
        yield {"transition": ring(size), "start_state": size - 3, "steps": 40, "seed": size}
    rare = [[0.495, 0.5, 0.005], [0.7, 0.295, 0.005], [0.005, 0.005, 0.99]]
    for steps in (*LENGTHS, PAST_TWO_BYTES):
        yield {"transition": rare, "start_state": 0, "steps": steps, "seed": steps}
    sticky = [[1 - 2**-14, 2**-14], [1, 0]]
    yield {"transition": sticky, "start_state": 0, "steps": 2**19, "seed": 1}
    for rows in shaped_and_dense():
        yield {"transition": rows, "start_state": len(rows) - 1, "steps": 500, "seed": 2}
    long = {"transition": rare, "start_state": 0, "steps": 20_000, "seed": 3}
    yield from (padded(long, size) for size in LARGE)
    sure = {"transition": ring(12, 0), "start_state": 0, "steps": 30, "seed": 4}
    yield from near_twins(sure, start_state=5, steps=31)
    yield from crosses.walks()


def _walks(rows: Matrix, source: int, target: int, walks: int, cutoff: int) -> Arguments:
    ends = {"transition": rows, "from": source, "to": target}
    return ends | {"n_simulations": walks, "max_steps": cutoff, "seed": walks + len(rows)}


def passage() -> Calls:
    def plain(sampler: SuiteSampler) -> Arguments:
        rows = _plain_chain(sampler)["transition"]
        source = sampler.randrange(len(rows))
        return _walks(rows, source, rows[0].index(max(rows[0])), 50, 10_000)

    yield from ordinary("passage", plain)
    # A sure path leaves no room for noise, and many walks leave little.
    for size in (2, 3, *SIZES, 257):
        yield _walks(ring(size, 0), 0, size - 1, 3, size - 1)
        yield _walks(ring(size, 0), size - 1, size - 1, 3, size)
    for walks in (*PAST_A_BYTE, PAST_TWO_BYTES - 1, PAST_TWO_BYTES):
        yield _walks(ring(3, 0), 0, 2, walks, 256)
    lopsided = [[0.1, 0.6, 0.3], [0.7, 0.1, 0.2], [0.1, 0.3, 0.6]]
    for source, target in ((0, 1), (0, 2), (1, 1), (2, 0)):
        yield _walks(lopsided, source, target, 20_000, 65_536)
    for rate, walks in ((2**-8, 400), (2**-12, 100), (2**-18, 48)):
        yield _walks([[1 - rate, rate], [0, 1]], 0, 1, walks, 2**23)
    for cutoff in (1, 10, 1000):
        yield _walks([[0.999, 0.001], [0, 1]], 0, 1, 200, cutoff)
        for source, target in ((1, 2), (0, 2), (1, 1), (2, 2)):
            yield _walks([[1, 0, 0], [0.5, 0, 0.5], [0, 0, 1]], source, target, 50, cutoff)
        # A trap that lies beyond the target does not matter.
        yield _walks([[0.5, 0.5, 0], [0, 0, 1], [0, 0, 1]], 0, 1, 400, cutoff)
    yield from (_walks(rows, len(rows) - 1, 0, 100, 300) for rows in shaped_and_dense())
    for size in LARGE:
        yield padded(_walks(lopsided, 0, 2, 5000, 1000), size)
        yield padded(_walks([[1 - 2**-11, 2**-11], [0, 1]], 0, 1, 50, 2**20), size)
    sure = _walks(ring(12, 0), 0, 11, 3, 100)
    yield from (sure, sure | {"from": 1}, sure | {"from": 1, "to": 10})
    yield sure | {"from": 1, "to": 10, "transition": [*ring(12, 0)[:8], *[only(12, {10: 1})] * 4]}
    yield from crosses.passages()


def draws() -> Calls:
    for seed in (0, 1, 2**32 - 1, 2**32, 2**63, 2**64 - 1):
        for skip in (0, *SIZES, 128, *PAST_A_BYTE):
            yield from ({"seed": seed, "skip": skip, "count": count} for count in (1, 2, 33))
