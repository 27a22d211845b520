"""Models that an optimisation would treat apart: special shapes, padding, and near twins."""

import math
from collections.abc import Callable, Iterator
from functools import cache
from itertools import pairwise, product

from ix_audit.modules.markov.generators.fields import STATES
from ix_audit.operations import Arguments, Matrix, Vector
from ix_audit.search.sampler import SuiteSampler

Calls = Iterator[Arguments]
SIZES = (7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 129, 257)
EVERY_TAIL = (*range(5, 25), 30, 35, 44, 50, 70, 100)
"""Sizes that leave each remainder after blocks of up to 16."""
LARGE = (20, 67)
"""Sizes at which the hard cases are put again, since a large model may take another path."""
FLAWED_SIZES = (2, 6, 19, 35, 70)
PAST_TWO_BYTES = 65_537
LENGTHS = (*SIZES, 127, 128, 255, 256, 511, 513, 1001, 1025, 4097, PAST_TWO_BYTES)
LONGEST = {3: 8200, 5: 4100, 9: 2100, 17: 1100, 33: 520, 65: 260, 129: 70}
"""For each size, the longest run that is still quick. Its last state needs another bit."""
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
    "mirror": lambda state, size: {size - 1 - state: 1},
    "wheel": lambda state, size: {state - 1: 0.125, state: 0.75, state + 1: 0.125},
}
_FLAWS = (
    (-1e-9, 1 + 1e-9),
    *((0.25, 0.75 + gap) for gap in (2e-6, -2e-6, 8e-7, -8e-7)),
    *((-0.25, 1.25), (math.nan, 0.75), (math.inf, 0.75)),
)
"""An entry and the rest of its row. Large models get only the first four."""


def only(size: int, entries: dict[int, float]) -> Vector:
    """Zeros are most of the suite, and as whole numbers they take half the time to send."""
    row: Vector = [0] * size
    for place, entry in entries.items():
        row[place % size] += entry
    return row


@cache
def shaped(shape: str, size: int) -> Matrix:
    rows = [only(size, _SHAPES[shape](state, size)) for state in range(size)]
    totals = zip(rows, map(math.fsum, rows), strict=True)
    return [[entry and entry / total for entry in row] for row, total in totals]


@cache
def ring(size: int, stay: float = 0.25) -> Matrix:
    return [only(size, {state: stay, state + 1: 1 - stay}) for state in range(size)]


@cache
def uneven(count: int, size: int, variant: int = 0) -> Matrix:
    """Rows of random ten-thousandths, none of them 0."""
    sampler = SuiteSampler(f"uneven {count} {size} {variant}")
    cuts = (sorted(sampler.sample(range(1, 10_000), size - 1)) for _ in range(count))
    return [[(high - low) / 10_000 for low, high in pairwise([0, *row, 10_000])] for row in cuts]


def mixed(row: Vector, target: int, share: float) -> Vector:
    return [entry * (1 - share) + (share if j == target else 0) for j, entry in enumerate(row)]


def _with_move(rows: Matrix, source: int, target: int, share: float) -> Matrix:
    return [*rows[:source], mixed(rows[source], target, share), *rows[source + 1 :]]


def special_shapes() -> Iterator[Matrix]:
    """Each shape that invites a fast path, the same but for one corner, and large full tables."""
    for size, shape in product((2, 4, 8), _SHAPES):
        for share in (0, 2**-4, 2**-22):
            yield _with_move(shaped(shape, size), size - 1, 0, share)
    yield from (uneven(size, size) for size in LARGE)


def blemished(largest: int, *, every_share_up_to: int = 0) -> Iterator[tuple[Matrix, int, int]]:
    """Each shape and size with one odd move, whose source and target are given too.

    The move leads far forward or back, from a corner or from within.
    """
    for turn, (shape, size) in enumerate(product(_SHAPES, LONGEST)):
        if size > largest:
            continue
        near, far = size // 4, size - 1 - size // 4
        moves = ((near, far), (far, near), (0, size - 1), (size - 1, 0))
        for place, (source, target) in enumerate(moves if size < 65 else moves[:2]):
            in_turn = SHARES[(turn + turn // len(LONGEST) + 2 * place) % len(SHARES)]
            for share in SHARES if size <= every_share_up_to else (in_turn,):
                yield _with_move(shaped(shape, size), source, target, share), source, target


def flawed(args: Arguments, field: str) -> Calls:
    """One row of the field is spoilt, early, midway or late, or only seems so."""
    size = len(args[field])
    places = sorted({0, size // 3, 2 * size // 3, size - 1})
    cells = product(places, places) if size == 2 else zip(places, places, strict=True)
    for (state, place), (entry, rest) in product(cells, _FLAWS if size < 20 else _FLAWS[:4]):
        row = only(size, {place: entry, place - 1: rest / 2, place + 1: rest / 2})
        rows = [*args[field][:state], row, *args[field][state + 1 :]]
        yield args | {field: row if field == "initial" else rows}


def padded(args: Arguments, size: int) -> Arguments:
    """The same model as the last states of a larger one. The others lead into it at once."""
    more = size - len(args["transition"])
    rows = [only(size, {more: 1})] * more + [[0] * more + row for row in args["transition"]]
    larger: Arguments = {name: args[name] + more for name in STATES if name in args}
    if "initial" in args:
        larger["initial"] = [0] * more + args["initial"]
    if "emission" in args:
        larger["emission"] = args["emission"][:1] * more + args["emission"]
    return args | larger | {"transition": rows}


def spread(rows: Matrix, copies: int) -> Matrix:
    """The same chain, with each state shared out among so many."""
    wide = [[entry / copies for entry in row for _ in range(copies)] for row in rows]
    return [row for row in wide for _ in range(copies)]


def near_twins(args: Arguments, **others: object) -> Calls:
    """Each call differs from the last in one place, which a cache with a weak key overlooks."""
    yield args
    for name in ("initial", "transition", "emission", "observations"):
        for part in range(3) if name in args else ():
            args = args | {name: _swapped(args[name], part)}
            yield args
    nudged = _with_move(args["transition"], len(args["transition"]) - 1, 0, 2**-26)
    for name, value in {"transition": nudged, **others}.items():
        args = args | {name: value}
        yield args


def _swapped(values: Vector | Matrix, part: int) -> list[object]:
    """Two entries change places near the start, the middle or the end, so every sum is kept."""
    changed: list[object] = list(values)
    place = (len(values) - 1) * part // 2
    if isinstance(row := values[place], list):
        changed[place] = _swapped(row, part)
    else:
        unlike = (other for other, value in enumerate(values) if value != values[place])
        other = min(unlike, key=lambda other: abs(other - place))
        changed[place], changed[other] = values[other], values[place]
    return changed
