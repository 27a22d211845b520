"""The fixed calls on hidden Markov models."""

from collections.abc import Iterable
from functools import cache, partial
from itertools import chain, islice, product, starmap

from ix_audit.modules.markov.suite.layouts import (
    EVERY_TAIL,
    FLAWED_SIZES,
    LARGE,
    LENGTHS,
    LONGEST,
    PAST_TWO_BYTES,
    SIZES,
    Calls,
    blemished,
    flawed,
    near_twins,
    only,
    padded,
    ring,
    shaped,
    special_shapes,
    uneven,
)
from ix_audit.operations import Arguments, Matrix, Vector
from ix_audit.search.sampler import SuiteSampler

_WEATHER = [[0.7, 0.3], [0.4, 0.6]]
_TRUTHFUL = [[0.99, 0.01], [0.01, 0.99]]
_TABLES = ("initial", "transition", "emission")


def _hmm(initial: Vector, transition: Matrix, emission: Matrix, seen: list[int]) -> Arguments:
    return dict(zip(_TABLES, (initial, transition, emission), strict=True), observations=seen)


def _uneven_hmm(size: int, symbols: int, length: int, variant: int = 0) -> Arguments:
    seen = SuiteSampler(f"seen {size} {length} {variant}").choices(range(symbols), k=length)
    start, moves = uneven(1, size, variant)[0], uneven(size, size, variant)
    return _hmm(start, moves, uneven(size, symbols, variant + 1), seen)


def _observing(rows: Matrix, start: list[int], length: int, noise: float) -> Arguments:
    """Shows a path that opens with `start`. Each state has its own symbol, and uses the next."""
    size = len(rows)
    sampler, path = SuiteSampler(f"path {start} {length}"), list(start)
    while len(path) < length:
        path += sampler.choices(range(size), rows[path[-1]])
    return _hmm([1 / size] * size, rows, _telling(size, noise), path)


@cache
def _telling(size: int, noise: float) -> Matrix:
    rows = ring(size, 0.875)
    return (
        [[entry * (1 - noise) + noise / size for entry in row] for row in rows] if noise else rows
    )


def _many_states(sizes: Iterable[int] = SIZES) -> Calls:
    """The likeliest path runs through the last states and round to the first."""
    for size in sizes:
        emission = [[0.9, 0.1] if state % 2 else [0.2, 0.8] for state in range(size)]
        yield _hmm(only(size, {-2: 0.99, 1: 0.01}), ring(size, 2**-6), emission, [1, 0, 1])


def _many_symbols(sizes: Iterable[int] = (*SIZES, 255, 256, PAST_TWO_BYTES)) -> Calls:
    for size in sizes:
        emission = [only(size, {0: 0.125, 1: 0.125, -1: 0.75}), only(size, {0: 0.75, -1: 0.25})]
        yield _hmm([0.6, 0.4], _WEATHER, emission, [size - 1, 0, 0, size - 1])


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
        yield _hmm([0.6, 0.4], _WEATHER, [[1, rare], [1, 3 * rare]], [1] * 40)
    for edge in (1e-4, 1e-6, 1e-7, 1e-8):
        emission = [[0.5, 0.5], [0.5 + edge, 0.5 - edge]]
        yield _hmm([0.5, 0.5], [[0.5, 0.5]] * 2, emission, [0, 1, 0, 0, 1])


def _laid_out() -> Calls:
    for variant, rows in enumerate(special_shapes()):
        yield _uneven_hmm(len(rows), 3, 9, variant) | {"transition": rows}
    yield _uneven_hmm(LARGE[0], 3, 300)
    yield from chain(near_twins(_uneven_hmm(12, 3, 4)), near_twins(_uneven_hmm(2, 3, 100)))
    yield from (padded(args, LARGE[0]) for args in _fine_margins())
    # What drops a probability drops one of 1e-150, so those stand for all in the larger sizes.
    rarest = [args for args in _fine_margins() if 1e-150 in args["initial"] + args["transition"][0]]
    yield from starmap(padded, product(rarest, (LARGE[1], 257)))
    yield from (padded(args, LARGE[0]) for args in islice(_comebacks(), 3, 6))
    for args in islice(_fine_margins(), 3, 9):
        yield args | {"observations": [0] * 1030 + args["observations"]}


@cache
def _long_paths(size: int) -> tuple[Arguments, Arguments]:
    scattered = _observing(shaped("scattered", size), [size - 1], LONGEST[size], 2**-4)
    return scattered, _observing(ring(size), [size - 2], LONGEST[size] // 2 + 9, 0)


def _crossed(largest: int) -> Calls:
    """The odd move explains the data, and long paths run through every state."""
    for rows, source, target in blemished(min(largest, 65)):
        yield _observing(rows, [source, target], 5, 0)
    yield from chain.from_iterable(_long_paths(size) for size in LONGEST if size <= largest)
    for size in EVERY_TAIL:
        if size <= max(largest, 35):
            yield _uneven_hmm(size, 2 + size % 7, 2 * size % 37 + 3)
    for symbols, length in product((5, 17, 65, 300), (70, 600)):
        yield _uneven_hmm(3, symbols, length)
    for size, run in product((3, 9), (2, 5, 18, 70, 260)):
        yield _uneven_hmm(size, 3, 0) | {"observations": [0] * run + [2] * (run + 1) + [1, 0] * 9}
    for rows, source, target in blemished(5):  # The same shapes, as emissions.
        shown = {"emission": rows, "observations": [target, source, target]}
        yield _uneven_hmm(len(rows), 1, 0) | shown | {"initial": only(len(rows), {source: 1})}
    # A beam may be used only for large models, or only on long data.
    for (size, length), (rare, part) in product(LONGEST.items(), ((2**-8, 16), (2**-200, 2))):
        emission = [[0.5, 0.5, rare], [0.5, rare, 0.5]]
        seen = [1] * 4 + [0] * (length // part) + [2] * 5
        yield padded(_hmm([0.5, 0.5], ring(2, 1), emission, seen), size)
    if largest > 256:
        yield from _many_states((255, 256))
        yield _observing(ring(257), [200], 130, 0)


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


def _observed(largest_crossed: int) -> Calls:
    yield from chain(_crossed(largest_crossed), _laid_out(), _fine_margins(), _unknown_symbols())
    yield from chain(_many_states(), _many_symbols(), _comebacks(), _known_faults())
    yield from (_uneven_hmm(2, 2 + length % 3, length, length) for length in LENGTHS)


hmm_forward = partial(_observed, 65)
hmm_backward = partial(_observed, 17)
hmm_forward_backward = partial(_observed, 33)
hmm_viterbi = partial(_observed, 257)
hmm_map_estimate = partial(_observed, 9)


def handler_viterbi() -> Calls:
    yield from chain(_many_states([257]), _many_symbols([257]), islice(_unknown_symbols(), 3, 5))
    yield from chain(_comebacks(), _fine_margins(), _known_faults())
    yield _uneven_hmm(2, 3, PAST_TWO_BYTES)
    yield _uneven_hmm(2, 2, 0) | {"observations": [0.0, 1.0]}


def hmm_new() -> Calls:
    for size, field in product(FLAWED_SIZES, _TABLES):
        rows = ring(size)
        yield from flawed({"initial": rows[0], "transition": rows, "emission": rows}, field)
    for args in chain(_many_states(), _many_symbols()):
        yield {field: args[field] for field in _TABLES}


def _training(args: Arguments, rounds: int, tol: float = 0) -> Arguments:
    return args | {"max_iter": rounds, "tol": tol}


def hmm_baum_welch() -> Calls:
    # The widest table takes seconds to judge.
    yield from (_training(a, 1) for a in _observed(17) if len(a["emission"][0]) < PAST_TWO_BYTES)
    budgets = product((0, 2, 3, 5, 8, 17, 33, 101, 257), (0, 1e-9, 1e-2))
    for variant, budget in enumerate(budgets):
        yield _training(_uneven_hmm(2, 2 + variant % 3, 30, variant), *budget)
    # When to stop must not depend on the size of the data or of the model.
    for length, tol in ((300, 1e-2), (1100, 1e-2), (4100, 1e-1)):
        yield _training(_uneven_hmm(2, 3, length), 8, tol)
    small = _training(_uneven_hmm(2, 3, 30), 12, 1e-2)
    yield from (small, _training(small, 12), _training(small, 13), padded(small, LARGE[0]))
    # A move that is next to impossible for some rounds, and then explains the data.
    for rare in (1e-30, 1e-60):
        regrowing = _hmm([1, 0], [[1, rare], [0, 1]], [[0.5, 0.5], [0.4, 0.6]], [0] * 30 + [1] * 30)
        yield _training(regrowing, 14)
    # A state that is hardly ever visited still gets rows of its own.
    yield _training(_hmm([1, 1e-200], [[1, 0], [0.5, 0.5]], _WEATHER, [0, 1, 1, 0]), 1)
    # Several rounds, so that what one round leaves behind can spoil the next.
    for (size, length), rounds in product(LONGEST.items(), (2, 5)):
        if size <= 17 or (size <= 65 and rounds == 2):
            yield _training(_uneven_hmm(size, size + rounds, length // 16), rounds)
