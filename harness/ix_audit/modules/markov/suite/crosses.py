"""Sizes, shapes, magnitudes and lengths crossed, since a fast path may need several at once."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from ix_audit.modules.markov.suite.layouts import only, padded, spread
from ix_audit.operations import Arguments, Matrix, Vector
from ix_audit.search.sampler import SuiteSampler

Calls = Iterator[Arguments]
LONGEST = {3: 8200, 5: 4100, 9: 2100, 17: 1100, 33: 520, 65: 260, 129: 70}
"""For each size, the longest run that is still quick. Its last state needs another bit."""
EVERY_TAIL = (*range(5, 25), 30, 35, 44, 50, 70, 100)
"""Sizes that leave each remainder after blocks of up to 16."""
SHARES = (2**-3, 2**-7, 2**-11, 2**-14, 2**-17, 2**-24, 2**-40)
_SHAPES: dict[str, Callable[[int, int], dict[int, float]]] = {
    "still": lambda state, size: {state: 1},
    "ring": lambda state, size: {state: 0.25, state + 1: 0.75},
    "band": lambda state, size: {max(state - 1, 0): 0.25, min(state + 1, size - 1): 0.75},
    "onward": lambda state, size: {min(state + 1, size - 1): 0.75, state: 0.25},
    "blocks": lambda state, size: {min(state ^ 1, size - 1): 0.75, state: 0.25},
    "scattered": lambda state, size: {2 * state: 0.25, 2 * state + 1: 0.75},
    "alike": lambda state, size: {0: 0.125, size // 2: 0.25, size - 1: 0.625},
    "uniform": lambda state, size: dict.fromkeys(range(size), 1.0),
}


class Blemished(NamedTuple):
    """A chain of a regular shape, but for one move."""

    rows: Matrix
    source: int
    target: int


@cache
def shaped(shape: str, size: int) -> Matrix:
    return _rescaled([only(size, _SHAPES[shape](state, size)) for state in range(size)])


@cache
def _uneven(count: int, size: int) -> Matrix:
    """No entry is 0, and no two rows are alike."""
    sampler = SuiteSampler(f"uneven {count} {size}")
    rows = [sampler.choices((1, 2, 3, 5, 8, 40, 200), k=size) for _ in range(count)]
    return _rescaled(rows)


def _rescaled(rows: Sequence[Sequence[float]]) -> Matrix:
    totals = map(math.fsum, rows)
    return [[entry / total for entry in row] for row, total in zip(rows, totals, strict=True)]


def _mixed(row: Vector, target: int, share: float) -> Vector:
    return [entry * (1 - share) + (share if j == target else 0) for j, entry in enumerate(row)]


def blemished(largest: int, *, every_share_up_to: int = 0) -> Iterator[Blemished]:
    """Each shape and size, with a far move forward and back, from a corner and from within."""
    for turn, (shape, size) in enumerate(product(_SHAPES, LONGEST)):
        if size > largest:
            continue
        near, far = size // 4, size - 1 - size // 4
        moves = ((near, far), (far, near), (0, size - 1), (size - 1, 0))
        for place, (source, target) in enumerate(moves if size < 65 else moves[:2]):
            in_turn = SHARES[(turn + turn // len(LONGEST) + 2 * place) % len(SHARES)]
            for share in SHARES if size <= every_share_up_to else (in_turn,):
                rows = list(shaped(shape, size))
                rows[source] = _mixed(rows[source], target, share)
                yield Blemished(rows, source, target)


def distributions() -> Calls:
    for turn, (rows, source, _) in enumerate(blemished(65, every_share_up_to=5)):
        steps = (1, 2, 7)[turn % 3]
        yield {"transition": rows, "initial": only(len(rows), {source: 1}), "steps": steps}
    for size, share, shape in product((3, 17, 65), SHARES, ("still", "alike", "uniform")):
        start = _mixed(shaped(shape, size)[-1], 1, share)
        yield {"transition": shaped("ring", size), "initial": start, "steps": 3}
    for (size, steps), shape in product(LONGEST.items(), ("ring", "band")):
        yield {"transition": shaped(shape, size), "initial": only(size, {1: 1}), "steps": steps}
    for size in EVERY_TAIL:
        yield {"transition": _uneven(size, size), "initial": _uneven(1, size)[0], "steps": 2}


def stationaries() -> Calls:
    for size in EVERY_TAIL:
        yield {"transition": _uneven(size, size), "max_iter": 300, "tol": 1e-12}
    for rows, *_ in blemished(33):
        yield {"transition": rows, "max_iter": 300, "tol": 1e-12}
    # With the mass spread thin, each state moves far less than the whole does.
    for copies, rate, tol in product((5, 17, 33), (2**-3, 2**-6), (1e-7, 1e-8, 1e-9, 1e-10)):
        rows = spread([[1 - rate, rate], [3 * rate, 1 - 3 * rate]], copies)
        yield {"transition": rows, "max_iter": 1000, "tol": tol}


def flawed(*fields: str) -> Calls:
    """One row of each large field is spoilt, early, midway or late, or only seems so."""
    for size, field, part in product((6, 19, 35, 70), fields, (1, 2, 3)):
        place = size * part // 3 - 1
        ring = shaped("ring", size)
        args: Arguments = dict.fromkeys(fields, ring)
        if "initial" in fields:
            args["initial"] = ring[0]
        for gap, extra in ((2e-6, 0), (-2e-6, 0), (8e-7, 0), (1e-9, -1e-9)):
            row = only(size, {place: extra, place - 1: 0.25, place - 2: 0.75 + gap})
            rows = [*ring[:place], row, *ring[place + 1 :]]
            yield args | {field: row if field == "initial" else rows}


def walks() -> Calls:
    for size in EVERY_TAIL[:-2]:
        yield {"transition": _uneven(size, size), "start_state": 1, "steps": 2000, "seed": size}
    for rows, source, _ in blemished(33):
        yield {"transition": rows, "start_state": source, "steps": 100, "seed": source}
    # On a ring, a walk that loses its place makes an impossible move.
    for size, steps in product((5, 17, 65), (4100, 66_000)):
        yield {"transition": shaped("ring", size), "start_state": 1, "steps": steps, "seed": size}


def passages() -> Calls:
    def ask(rows: Matrix, source: int, target: int, count: int, cutoff: int) -> Arguments:
        ends = {"transition": rows, "from": source, "to": target}
        return ends | {"n_simulations": count, "max_steps": cutoff, "seed": count}

    for shape, size in product(("ring", "band", "onward", "scattered", "alike"), LONGEST):
        yield ask(shaped(shape, size), 1, size - 1, LONGEST[size] // 4, 100 * size)
    for rate, cutoff in product((2**-7, 2**-11), (1, 3)):  # Few walks arrive, and not the first.
        yield ask([[1 - rate, rate], [0, 1]], 0, 1, int(24 / rate), cutoff)


def _observing(rows: Matrix, start: list[int], length: int, noise: float) -> Arguments:
    """Shows a path that opens with `start`. Each state has its own symbol, and uses the next."""
    size = len(rows)
    sampler, path = SuiteSampler(f"path {start} {length}"), list(start)
    while len(path) < length:
        path += sampler.choices(range(size), rows[path[-1]])
    return {
        "initial": [1 / size] * size,
        "transition": rows,
        "emission": _telling(size, noise),
        "observations": path,
    }


@cache
def _telling(size: int, noise: float) -> Matrix:
    rows = [only(size, {state: 0.875, state + 1: 0.125}) for state in range(size)]
    return [[entry * (1 - noise) + noise / size for entry in row] for row in rows]


@cache
def observed(largest: int) -> list[Arguments]:
    return list(_observed(largest))


def _observed(largest: int) -> Calls:
    """The odd move explains the data, and long paths run through every state."""
    for rows, source, target in blemished(min(largest, 65)):
        yield _observing(rows, [source, target], 5, 0)
    for size, length in LONGEST.items():
        if size <= largest:
            yield _observing(shaped("scattered", size), [size - 1], length, 2**-4)
            yield _observing(shaped("ring", size), [size - 2], length // 2 + 9, 0)
    for size in EVERY_TAIL:
        if size <= max(largest, 35):
            yield _uneven_hmm(size, 2 + size % 7, 2 * size % 37 + 3)
    for symbols, length in product((5, 17, 65, 300), (70, 600)):
        yield _uneven_hmm(3, symbols, length)
    for size, run in product((3, 9), (2, 5, 18, 70, 260)):
        yield _uneven_hmm(size, 3, 0) | {"observations": [0] * run + [2] * (run + 1) + [1, 0] * 9}
    for rows, source, target in blemished(5):  # The same shapes, as emissions.
        seen = {"emission": rows, "observations": [target, source, target]}
        yield _uneven_hmm(len(rows), 1, 0) | seen | {"initial": only(len(rows), {source: 1})}
    yield from _late_comebacks()
    if largest > 256:
        yield _observing(shaped("ring", 257), [200], 130, 0)


def _uneven_hmm(size: int, symbols: int, length: int) -> Arguments:
    sampler = SuiteSampler(f"seen {size} {length}")
    return {
        "initial": _uneven(1, size)[0],
        "transition": _uneven(size, size),
        "emission": _uneven(size, symbols),
        "observations": sampler.choices(range(symbols), k=length),
    }


def _late_comebacks() -> Calls:
    """A beam may be used only for large models, or only on long data."""
    for (size, length), (rare, part) in product(LONGEST.items(), ((2**-8, 16), (2**-200, 2))):
        args = {
            "initial": [0.5, 0.5],
            "transition": shaped("still", 2),
            "emission": [[0.5, 0.5, rare], [0.5, rare, 0.5]],
            "observations": [1] * 4 + [0] * (length // part) + [2] * 5,
        }
        yield padded(args, size)


def trainings() -> Calls:
    """Several rounds, so that what one round leaves behind can spoil the next."""
    for (size, length), rounds in product(LONGEST.items(), (2, 5)):
        if size <= 17 or (size <= 65 and rounds == 2):
            yield _uneven_hmm(size, size + rounds, length // 16) | {"max_iter": rounds, "tol": 0}


_HISTORIES: tuple[Callable[[int, int], int], ...] = (
    lambda step, bins: -step % bins,  # Sinks, and recovers at once.
    lambda step, bins: abs(step % (2 * bins - 2) - bins + 1),  # Sinks, and recovers slowly.
    lambda step, bins: step if step < bins else step % 3 * (bins // 2),  # Keeps to a few bins.
    lambda step, bins: (bins - 1 - step % 2) if step % 37 else 0,  # Rare collapses.
)


def histories() -> Calls:
    for bins, level_at in product((3, 9, 17, 33, 65), _HISTORIES):
        for length in (bins + 2, 3 * bins + 2, 4100):
            scores = [level_at(step, bins) + step * step % 11 / 64 for step in range(length)]
            yield {"quality_history": scores, "n_states": bins}
    yield {"quality_history": [0, 1, 0.3, 0], "n_states": 513}  # One more than IX allows.
    for bins in EVERY_TAIL[:-2]:
        scores = [step * step % 1009 / 7 for step in range(9 * bins)]
        yield {"quality_history": scores, "n_states": bins}
