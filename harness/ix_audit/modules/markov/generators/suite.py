"""The fixed calls of the gate: each known cause, ordinary input, and sizes around powers of two.

Only arithmetic that IEEE 754 fixes is used here, so the calls are the same everywhere.
"""

import math
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import chain, islice, pairwise, product, starmap

from ix_audit.modules.markov.generators import crosses
from ix_audit.modules.markov.generators.layouts import near_twins, only, padded, special_shapes
from ix_audit.operations import Arguments, Matrix, Vector
from ix_audit.suite.calls import SuiteSampler

Calls = Iterator[Arguments]
ORDINARY = 330
SIZES = (7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 129)
PAST_A_BYTE = (255, 256, 257)
LENGTHS = (*SIZES, 128, *PAST_A_BYTE, 511, 513, 999, 1001, 1023, 1025, 4095, 4097)
PAST_TWO_BYTES = 65_537
LARGE = (20, 67)
"""Sizes at which the hard cases are put again, since a large model may take another path."""
_TRUTHFUL = [[0.99, 0.01], [0.01, 0.99]]
_WEATHER = [[0.7, 0.3], [0.4, 0.6]]


def _row(sampler: SuiteSampler, size: int) -> Vector:
    """Thousandths, none of them 0."""
    cuts = [0, *sorted(sampler.sample(range(1, 1000), size - 1)), 1000]
    return [(high - low) / 1000 for low, high in pairwise(cuts)]


def _rows(sampler: SuiteSampler, count: int, size: int) -> Matrix:
    return [_row(sampler, size) for _ in range(count)]


@cache
def _ring(size: int, stay: float = 0.25) -> Matrix:
    return [only(size, {state: stay, state + 1: 1 - stay}) for state in range(size)]


@cache
def _drain(size: int) -> Matrix:
    """Mixes at once, with half of its mass on the last state."""
    return [only(size, {size - 1: 0.5, 2 * state + size: 0.5}) for state in range(size)]


def _ordinary(name: str, make: Callable[[SuiteSampler], Arguments]) -> Calls:
    sampler = SuiteSampler(f"ordinary {name}")
    return (make(sampler) for _ in range(ORDINARY))


def _plain_chain(sampler: SuiteSampler) -> Arguments:
    size = sampler.randint(2, 6)
    return {"transition": _rows(sampler, size, size)}


def _dense(size: int) -> Matrix:
    return _rows(SuiteSampler(f"dense {size}"), size, size)


def _layouts() -> Iterator[Matrix]:
    return chain(special_shapes(), map(_dense, LARGE))


def _flawed(row: Vector) -> Iterator[Vector]:
    """Each way to spoil the first or the last entry, and sums on both sides of the tolerance."""
    for step in (1, -1):
        first, second, *rest = row[::step]
        yield [-0.25, first + second + 0.25, *rest][::step]
        yield [-1e-9, first + second + 1e-9, *rest][::step]
        for entry in (math.nan, math.inf, *(first + gap for gap in (8e-7, -8e-7, 2e-6, -2e-6))):
            yield [entry, second, *rest][::step]


def _with_flaws(args: Arguments, *fields: str) -> Calls:
    for field in fields:
        if field == "initial":
            yield from (args | {field: row} for row in _flawed(args[field]))
        else:
            first, *middle, last = args[field]
            yield from (args | {field: [row, *middle, last]} for row in _flawed(first))
            yield from (args | {field: [first, *middle, row]} for row in _flawed(last))


def chain_new() -> Calls:
    yield from crosses.flawed("transition")
    yield from _ordinary("chain", _plain_chain)
    yield from _with_flaws({"transition": _WEATHER}, "transition")
    for size in (*SIZES, 257):
        rows = _ring(size)
        yield {"transition": rows}
        yield {"transition": [*rows[:-1], only(size, {-1: 0.9})]}
    yield from (padded(a, LARGE[0]) for a in _with_flaws({"transition": _WEATHER}, "transition"))


def absorbing_states() -> Calls:
    def some_absorb(sampler: SuiteSampler) -> Arguments:
        rows = _plain_chain(sampler)["transition"]
        for state in sampler.sample(range(len(rows)), 2):
            leak = sampler.choice((0, 0, 1e-3, 1e-5, 1e-8, 1e-12))
            rows[state] = only(len(rows), {state: 1 - leak, state + 1: leak})
        return {"transition": rows}

    yield from _ordinary("absorbing", some_absorb)
    for size in (*SIZES, 257):
        yield {"transition": [*_ring(size)[:-1], only(size, {-1: 1})]}
    yield from ({"transition": rows} for rows in special_shapes())
    yield from near_twins({"transition": _ring(12, 1)})
    yield from ({"transition": rows} for rows, *_ in crosses.blemished(33, every_share_up_to=3))


def state_distribution() -> Calls:
    def plain(sampler: SuiteSampler) -> Arguments:
        args = _plain_chain(sampler)
        start = _row(sampler, len(args["transition"]))
        return args | {"initial": start, "steps": sampler.randint(0, 9)}

    yield from _ordinary("distribution", plain)
    yield from _with_flaws({"transition": _WEATHER, "initial": [0.5, 0.5], "steps": 3}, "initial")
    for size in (*SIZES, 257):
        yield {"transition": _ring(size), "initial": only(size, {-2: 1}), "steps": 3}
    for steps in (*LENGTHS, PAST_TWO_BYTES):
        yield {"transition": _ring(3, 0), "initial": [1, 0, 0], "steps": steps}
        yield {"transition": [[0.99999, 0.00001], [0, 1]], "initial": [1, 0], "steps": steps}
    # Each step moves next to nothing, and all of them together do not.
    for rate in (1e-7, 1e-10, 1e-13):
        leak = {"transition": [[1 - rate, rate], [0, 1]], "initial": [1, 0], "steps": 4097}
        yield from (leak | {"steps": 2**17}, padded(leak, LARGE[0]))
    for rows in _layouts():
        yield {"transition": rows, "initial": only(len(rows), {0: 0.25, -1: 0.75}), "steps": 37}
    for size, steps in (*product(LARGE, (102, 1001, 4097)), (131, 259), (257, 67)):
        yield {"transition": _ring(size, 0.01), "initial": only(size, {0: 1}), "steps": steps}
    yield padded(leak | {"initial": [1, 1e-30], "steps": 3}, 257)
    start = _row(SuiteSampler("start"), 12)
    yield from near_twins({"transition": _dense(12), "initial": start, "steps": 2}, steps=3)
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
    yield from (args | ample for args in _ordinary("stationary", _plain_chain))
    yield from ({"transition": _drain(size)} | ample for size in (*SIZES, 257))
    for rows in _HARD_TO_SETTLE:
        yield from ({"transition": rows, "max_iter": n, "tol": 1e-10} for n in (2, 100, 1001))
    # These settle, but only after hundreds, thousands and tens of thousands of steps.
    for rate in (2**-7, 2**-10, 2**-15):
        yield {"transition": _slow(rate), "max_iter": 2**18, "tol": 2e-11}
    yield from ({"transition": rows} | ample for rows in _layouts())
    for rows in (*_HARD_TO_SETTLE, _slow(2**-7)):
        yield from (padded({"transition": rows} | ample, size) for size in LARGE)
    for size in (3, 12):
        yield from near_twins({"transition": _dense(size)} | ample)
    for size, tol in product((2, *LARGE, 131), (1e-4, 1e-7)):
        yield padded({"transition": _slow(2**-3), "max_iter": 1000, "tol": tol}, size)
    hasty = {"transition": _slow(2**-4), "max_iter": 2, "tol": 1e-2}
    yield from (hasty, hasty | {"max_iter": 1000}, hasty | ample)
    yield from crosses.stationaries()


def markov_tool() -> Calls:
    for rows in (*_HARD_TO_SETTLE, _drain(17), _drain(65), _drain(257)):
        yield {"transition_matrix": rows, "steps": 1001 if len(rows) < 17 else 40}
    yield from ({"transition_matrix": _WEATHER, "steps": n} for n in (0, 100.0, 256, 65_536))
    yield {"transition_matrix": _slow(2**-10), "steps": 10_000}
    seldom = 2**-44
    for rows in (
        [[1.25, -0.25], [0.5, 0.5]],
        [[1 - seldom, seldom], [seldom, 1 - seldom]],
        [[1e308, -1e308, 0, 0] * 2, *_ring(8)[1:]],
    ):
        yield {"transition_matrix": rows, "steps": 100}


def ergodic() -> Calls:
    def sparse(sampler: SuiteSampler) -> Arguments:
        size = sampler.randint(2, 6)
        moves = [dict.fromkeys(sampler.sample(range(size), 2), 0.5) for _ in range(size)]
        return {"transition": [only(size, each) for each in moves], "steps": 30}

    yield from _ordinary("ergodic", sparse)
    for size in SIZES[:-2]:
        yield {"transition": _ring(size, 0.5), "steps": 4 * size}
        yield {"transition": _ring(size, 0), "steps": size}
        yield {"transition": [*_ring(size, 0.5)[:-1], only(size, {-1: 1})], "steps": size}
    yield {"transition": [[2**-9] * 256 + [0.5]] * 257, "steps": 2}
    yield {"transition": [[2**-8] * 256 + [0]] * 257, "steps": 2}
    for rare in (1e-3, 1e-6, 1e-8, 1e-9, 1e-12):
        yield {"transition": [[1 - rare, rare], [0.5, 0.5]], "steps": 100}
    for steps in (1, 2, 255, 256, 257, 1024, PAST_TWO_BYTES - 1):
        yield {"transition": [[0, 1], [0.5, 0.5]], "steps": steps}
    # Wielandt's chain, which of all takes the most steps to reach every state from every state.
    for size in (3, 5, 9, 17, 33):
        rows = [*_ring(size, 0)[:-1], only(size, {0: 0.5, 1: 0.5})]
        yield from ({"transition": rows, "steps": (size - 1) ** 2 + n} for n in (1, size**2))
    yield from ({"transition": rows, "steps": 100} for rows in _layouts())
    for size in LARGE:
        rows = _dense(size)[:-1]
        for leak in (0, 1e-7, 0.5):
            yield {"transition": [*rows, only(size, {0: leak, -1: 1 - leak})], "steps": 8}
    for rows, *_ in crosses.blemished(17):
        yield {"transition": rows, "steps": 4 * len(rows)}


def walk() -> Calls:
    def plain(sampler: SuiteSampler) -> Arguments:
        return _plain_chain(sampler) | {"start_state": 1, "steps": 12, "seed": sampler.u64()}

    yield from _ordinary("walk", plain)
    for size in (*SIZES, 257):
        yield {"transition": _ring(size), "start_state": size - 3, "steps": 40, "seed": size}
    rare = [[0.495, 0.5, 0.005], [0.7, 0.295, 0.005], [0.005, 0.005, 0.99]]
    for steps in (*LENGTHS, PAST_TWO_BYTES):
        yield {"transition": rare, "start_state": 0, "steps": steps, "seed": steps}
    sticky = [[1 - 2**-14, 2**-14], [1, 0]]
    yield {"transition": sticky, "start_state": 0, "steps": 2**19, "seed": 1}
    for rows in _layouts():
        yield {"transition": rows, "start_state": len(rows) - 1, "steps": 500, "seed": 2}
    long = {"transition": rare, "start_state": 0, "steps": 20_000, "seed": 3}
    yield from (padded(long, size) for size in LARGE)
    sure = {"transition": _ring(12, 0), "start_state": 0, "steps": 30, "seed": 4}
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

    yield from _ordinary("passage", plain)
    # A sure path leaves no room for noise, and many walks leave little.
    for size in (2, 3, *SIZES, 257):
        yield _walks(_ring(size, 0), 0, size - 1, 3, size - 1)
        yield _walks(_ring(size, 0), size - 1, size - 1, 3, size)
    for walks in (*PAST_A_BYTE, PAST_TWO_BYTES - 1, PAST_TWO_BYTES):
        yield _walks(_ring(3, 0), 0, 2, walks, 256)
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
    yield from (_walks(rows, len(rows) - 1, 0, 100, 300) for rows in _layouts())
    for size in LARGE:
        yield padded(_walks(lopsided, 0, 2, 5000, 1000), size)
        yield padded(_walks([[1 - 2**-11, 2**-11], [0, 1]], 0, 1, 50, 2**20), size)
    sure = _walks(_ring(12, 0), 0, 11, 3, 100)
    yield from (sure, sure | {"from": 1}, sure | {"from": 1, "to": 10})
    yield sure | {"from": 1, "to": 10, "transition": [*_ring(12, 0)[:8], *[only(12, {10: 1})] * 4]}
    yield from crosses.passages()


def _hmm(initial: Vector, transition: Matrix, emission: Matrix, seen: list[int]) -> Arguments:
    return {
        "initial": initial,
        "transition": transition,
        "emission": emission,
        "observations": seen,
    }


def _plain_hmm(sampler: SuiteSampler, length: int = 0) -> Arguments:
    size, symbols = 2 if length else sampler.randint(2, 4), sampler.randint(2, 4)
    seen = sampler.choices(range(symbols), k=length or sampler.randint(1, 10))
    return _hmm(
        _row(sampler, size), _rows(sampler, size, size), _rows(sampler, size, symbols), seen
    )


def _many_states() -> Calls:
    """The likeliest path runs through the last states and round to the first."""
    for size in (*SIZES, *PAST_A_BYTE):
        emission = [[0.9, 0.1] if state % 2 else [0.2, 0.8] for state in range(size)]
        yield _hmm(only(size, {-2: 0.99, 1: 0.01}), _ring(size, 2**-6), emission, [1, 0, 1])


def _many_symbols() -> Calls:
    for size in (*SIZES, *PAST_A_BYTE, PAST_TWO_BYTES):
        emission = [only(size, {0: 0.125, 1: 0.125, -1: 0.75}), only(size, {0: 0.75, -1: 0.25})]
        yield _hmm([0.6, 0.4], _WEATHER, emission, [size - 1, 0, 0, size - 1])


def _comebacks() -> Calls:
    """The state that explains the end lies far behind, or ranks last, until then."""
    for lead in (2, 4, 8, 16, 32, 64, 128):
        yield _hmm([0.5, 0.5], [[1, 0], [0, 1]], _TRUTHFUL, [0] * lead + [1] * (lead + 1))
    for size in (5, 9, 17, 33, 65, 129):
        emission = [[0.9, 0.099, 0.001]] * (size - 1) + [[0.1, 0.1, 0.8]]
        yield _hmm([1 / size] * size, _ring(size, 1), emission, [0, 0, 2])


def _fine_margins() -> Calls:
    """All rests on a tiny probability, on a run of them, or on a tiny lead."""
    for rare in (1e-8, 1e-13, 1e-20, 1e-50, 1e-150, 1e-300, 1e-310):
        yield _hmm([1, 0], [[1, rare], [0, 1]], [[1, 0], [0.5, 0.5]], [0, 1, 0])
        yield _hmm([1, rare], _ring(2, 1), [[1, 0], [1, rare]], [0, 1])
        yield _hmm([0.6, 0.4], _WEATHER, [[1, rare], [1, 3 * rare]], [1] * 40)
    for edge in (1e-4, 1e-6, 1e-7, 1e-8):
        emission = [[0.5, 0.5], [0.5 + edge, 0.5 - edge]]
        yield _hmm([0.5, 0.5], [[0.5, 0.5]] * 2, emission, [0, 1, 0, 0, 1])


def _laid_out() -> Calls:
    sampler = SuiteSampler("layouts")

    def around(rows: Matrix, length: int) -> Arguments:
        seen = [step * step % 7 % 3 for step in range(1, length + 1)]
        return _hmm(_row(sampler, len(rows)), rows, _rows(sampler, len(rows), 3), seen)

    yield from (around(rows, 9) for rows in _layouts())
    yield around(_dense(LARGE[0]), 300)
    yield from near_twins(around(_dense(12), 4))
    yield from near_twins(around(_WEATHER, 100))
    yield from (padded(args, LARGE[0]) for args in _fine_margins())
    # What drops a probability drops one of 1e-150, so those stand for all in the larger sizes.
    rarest = [args for args in _fine_margins() if 1e-150 in args["initial"] + args["transition"][0]]
    yield from starmap(padded, product(rarest, (LARGE[1], 257)))
    yield from (padded(args, LARGE[0]) for args in islice(_comebacks(), 3, 6))
    for args in islice(_fine_margins(), 3, 9):
        yield args | {"observations": [0] * 1030 + args["observations"]}


def _known_faults() -> Calls:
    """Each well past the length at which it sets in."""
    one_way: Matrix = [[0.99, 0.01], [0, 1]]
    for length in (200, 400):
        yield _hmm([1, 0], one_way, _TRUTHFUL, [1] * length + [0] * (length + 50))
        yield _hmm([1, 0], [[0.5, 0.5], [0, 1]], [[0.01, 0.99], [1, 0]], [0] * length + [1])
        yield _hmm([0.5, 0.5], one_way, [[1, 0], [0.01, 0.99]], [1] + [0] * length)
    yield _hmm([1, 1e-200], _WEATHER, [[1, 0], [1, 1e-200]], [1, 0])
    for seen in ([1], [0, 1], [0, 1, 0]):
        yield _hmm([0.5, 0.5], _WEATHER, [[1, 0], [1, 0]], seen)
    yield _hmm([0.5, 0.5], [[0.5, 0.5000009]] * 2, _TRUTHFUL, [0, 1] * 50)


def _unknown_symbols() -> Calls:
    for seen in ([2], [2, 0, 1], [0, 2, 1], [0, 1, 2], [0, 256], [0, 2**32], [0] * 300 + [2]):
        yield _hmm([0.6, 0.4], _WEATHER, _TRUTHFUL, seen)


def _observed(name: str, largest_crossed: int = 17) -> Calls:
    yield from chain(_ordinary(name, _plain_hmm), crosses.observed(largest_crossed))
    yield from chain(_many_states(), _many_symbols(), _comebacks(), _known_faults())
    yield from chain(_fine_margins(), _laid_out(), _unknown_symbols())
    sampler = SuiteSampler("lengths")
    yield from (_plain_hmm(sampler, length) for length in (*LENGTHS, PAST_TWO_BYTES))


forward = partial(_observed, "forward", 65)
backward = partial(_observed, "backward")
posteriors = partial(_observed, "posteriors", 33)
viterbi = partial(_observed, "viterbi", 257)
map_estimate = partial(_observed, "map estimate", 9)


def viterbi_tool() -> Calls:
    yield from chain(islice(_many_states(), len(SIZES) + 2, None), islice(_many_symbols(), 16, 17))
    yield from chain(_comebacks(), _fine_margins(), _known_faults())
    yield from islice(_unknown_symbols(), 3, 5)
    yield _plain_hmm(SuiteSampler("lengths"), PAST_TWO_BYTES)
    yield _hmm([0.6, 0.4], _WEATHER, _TRUTHFUL, [0, 1]) | {"observations": [0.0, 1.0]}


def hmm_new() -> Calls:
    yield from crosses.flawed("initial", "transition", "emission")
    small = _hmm([0.6, 0.4], _WEATHER, _TRUTHFUL, [])
    flawed = _with_flaws(small, "initial", "transition", "emission")
    for args in chain(_ordinary("hmm", _plain_hmm), flawed, _many_states(), _many_symbols()):
        yield {field: args[field] for field in ("initial", "transition", "emission")}


def training() -> Calls:
    for args in _observed("training"):
        size, symbols = len(args["initial"]), len(args["emission"][0])
        if size not in PAST_A_BYTE[:2] and symbols < PAST_TWO_BYTES:  # Those take seconds to judge.
            yield args | {"max_iter": 1, "tol": 0}
    sampler = SuiteSampler("rounds")
    for rounds in (0, 2, 3, 5, 8, 17, 33, 101, 257):
        for tol in (0, 1e-9, 1e-2):
            yield _plain_hmm(sampler, 30) | {"max_iter": rounds, "tol": tol}
    # When to stop must not depend on the size of the data or of the model.
    for length, tol in ((300, 1e-2), (1100, 1e-2), (4100, 1e-1)):
        yield _plain_hmm(sampler, length) | {"max_iter": 8, "tol": tol}
    small = _plain_hmm(sampler, 30) | {"max_iter": 12, "tol": 1e-2}
    yield from (small, small | {"tol": 0}, small | {"tol": 0, "max_iter": 13})
    yield padded(small, LARGE[0])
    # A move that is next to impossible for some rounds, and then explains the data.
    for rare in (1e-30, 1e-60):
        regrowing = _hmm([1, 0], [[1, rare], [0, 1]], [[0.5, 0.5], [0.4, 0.6]], [0] * 30 + [1] * 30)
        yield regrowing | {"max_iter": 14, "tol": 0}
    yield from crosses.trainings()


def evolution() -> Calls:
    def plain(sampler: SuiteSampler, length: int = 0, bins: int = 0) -> Arguments:
        scores = [sampler.randint(0, 9973) / 100 for _ in range(length or sampler.randint(12, 40))]
        return {"quality_history": scores, "n_states": bins or sampler.randint(2, 4)}

    yield from _ordinary("evolution", plain)
    sampler = SuiteSampler("histories")
    yield from (plain(sampler, length) for length in (*LENGTHS, PAST_TWO_BYTES))
    yield from (plain(sampler, 20 * bins, bins) for bins in (*SIZES[:-2], 257))
    for scores in ([], [1], [2, 2, 2], [0, 1, 1], [2, 1, 0, 1], [0, 1e-13, 0], [0, math.nan, 1]):
        yield {"quality_history": scores, "n_states": 3}
    yield {"quality_history": [0.1, 0.4, 0.2], "n_states": 3}
    scores = plain(sampler, 100)["quality_history"]
    for shift, scale in ((0, 1), (1e9, 1), (-1e9, 1), (0, 1e-10), (0, 1e100)):
        yield {"quality_history": [shift + scale * score for score in scores], "n_states": 4}
    for place in (0, 70, 98):  # One change at a time, which a cache with a weak key overlooks.
        scores = [*scores[:place], 99.73 - scores[place], *scores[place + 1 :]]
        yield {"quality_history": scores, "n_states": 4}
    yield {"quality_history": [-1.5e308, 1.5e308, 0, -1.5e308], "n_states": 2}
    yield from crosses.histories()


def draws() -> Calls:
    for seed in (0, 1, 2**32 - 1, 2**32, 2**63, 2**64 - 1):
        for skip in (0, *SIZES, 128, *PAST_A_BYTE):
            yield from ({"seed": seed, "skip": skip, "count": count} for count in (1, 2, 33))
