"""The fixed calls on hidden Markov models."""

from functools import partial
from itertools import chain, islice, product, starmap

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
from ix_audit.modules.markov.suite.layouts import near_twins, only, padded
from ix_audit.operations import Arguments, Matrix, Vector
from ix_audit.search.sampler import SuiteSampler

_TRUTHFUL = [[0.99, 0.01], [0.01, 0.99]]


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
        random_row(sampler, size),
        random_rows(sampler, size, size),
        random_rows(sampler, size, symbols),
        seen,
    )


def _many_states() -> Calls:
    """The likeliest path runs through the last states and round to the first."""
    for size in (*SIZES, *PAST_A_BYTE):
        emission = [[0.9, 0.1] if state % 2 else [0.2, 0.8] for state in range(size)]
        yield _hmm(only(size, {-2: 0.99, 1: 0.01}), ring(size, 2**-6), emission, [1, 0, 1])


def _many_symbols() -> Calls:
    for size in (*SIZES, *PAST_A_BYTE, PAST_TWO_BYTES):
        emission = [only(size, {0: 0.125, 1: 0.125, -1: 0.75}), only(size, {0: 0.75, -1: 0.25})]
        yield _hmm([0.6, 0.4], WEATHER, emission, [size - 1, 0, 0, size - 1])


def _comebacks() -> Calls:
    """The state that explains the end lies far behind, or ranks last, until then."""
    for lead in (2, 4, 8, 16, 32, 64, 128):
        yield _hmm([0.5, 0.5], [[1, 0], [0, 1]], _TRUTHFUL, [0] * lead + [1] * (lead + 1))
    for size in (5, 9, 17, 33, 65, 129):
        emission = [[0.9, 0.099, 0.001]] * (size - 1) + [[0.1, 0.1, 0.8]]
        yield _hmm([1 / size] * size, ring(size, 1), emission, [0, 0, 2])


def _fine_margins() -> Calls:
    """All rests on a tiny probability, on a run of them, or on a tiny lead."""
    for rare in (1e-8, 1e-13, 1e-20, 1e-50, 1e-150, 1e-300, 1e-310):
        yield _hmm([1, 0], [[1, rare], [0, 1]], [[1, 0], [0.5, 0.5]], [0, 1, 0])
        yield _hmm([1, rare], ring(2, 1), [[1, 0], [1, rare]], [0, 1])
        yield _hmm([0.6, 0.4], WEATHER, [[1, rare], [1, 3 * rare]], [1] * 40)
    for edge in (1e-4, 1e-6, 1e-7, 1e-8):
        emission = [[0.5, 0.5], [0.5 + edge, 0.5 - edge]]
        yield _hmm([0.5, 0.5], [[0.5, 0.5]] * 2, emission, [0, 1, 0, 0, 1])


def _laid_out() -> Calls:
    sampler = SuiteSampler("layouts")

    def around(rows: Matrix, length: int) -> Arguments:
        seen = [step * step % 7 % 3 for step in range(1, length + 1)]
        return _hmm(random_row(sampler, len(rows)), rows, random_rows(sampler, len(rows), 3), seen)

    yield from (around(rows, 9) for rows in shaped_and_dense())
    yield around(dense(LARGE[0]), 300)
    yield from near_twins(around(dense(12), 4))
    yield from near_twins(around(WEATHER, 100))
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
    yield _hmm([1, 1e-200], WEATHER, [[1, 0], [1, 1e-200]], [1, 0])
    for seen in ([1], [0, 1], [0, 1, 0]):
        yield _hmm([0.5, 0.5], WEATHER, [[1, 0], [1, 0]], seen)
    yield _hmm([0.5, 0.5], [[0.5, 0.5000009]] * 2, _TRUTHFUL, [0, 1] * 50)


def _unknown_symbols() -> Calls:
    for seen in ([2], [2, 0, 1], [0, 2, 1], [0, 1, 2], [0, 256], [0, 2**32], [0] * 300 + [2]):
        yield _hmm([0.6, 0.4], WEATHER, _TRUTHFUL, seen)


def _observed(name: str, largest_crossed: int = 17) -> Calls:
    yield from chain(ordinary(name, _plain_hmm), crosses.observed(largest_crossed))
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
    yield _hmm([0.6, 0.4], WEATHER, _TRUTHFUL, [0, 1]) | {"observations": [0.0, 1.0]}


def hmm_new() -> Calls:
    yield from crosses.flawed("initial", "transition", "emission")
    small = _hmm([0.6, 0.4], WEATHER, _TRUTHFUL, [])
    flawed = with_flaws(small, "initial", "transition", "emission")
    for args in chain(ordinary("hmm", _plain_hmm), flawed, _many_states(), _many_symbols()):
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
