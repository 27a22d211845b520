"""Tables of payoffs, and comparisons of sums that rounding could decide."""

from collections.abc import Iterable
from itertools import chain, pairwise
from typing import Annotated, TypeAlias

from ix_audit.kit import Draw, Kind, Real, RealMatrix, RealVector, Sizes, leave_open
from ix_audit.kit.drawing import times
from ix_audit.kit.exact import dot, largest, transposed
from ix_audit.kit.kinds.columns import probabilities
from ix_audit.operations import Matrix

STRATEGIES = Sizes(2, 3, 4, 70)
_UNITS = {"points": 1, "thousands": 1e3, "billions": 1e9, "billionths": 1e-9, "extreme": 1e-17}


def amounts(draw: Draw, count: int, is_signed: bool = True) -> list[float]:
    """Points, which often tie, or money. All those of one call are in one unit."""
    if "unit" not in draw.sizes:
        name = draw.structure({"points": 20, "thousands": 2}, dict.fromkeys(list(_UNITS)[2:], 1))
        draw.sizes["unit"] = list(_UNITS).index(name)
    most, parts = draw.sampler.choice(((2, 1), (2, 1), (9, 1), (40, 1), (10, 100), (10, 7)))
    least = draw.sampler.choice((0, -most)) if is_signed else 0
    values = [draw.sampler.randint(least * parts, most * parts) / parts for _ in range(count)]
    return times(values, draw.aimed_magnitude() or list(_UNITS.values())[draw.sizes["unit"]])


def payoff_table(draw: Draw, rows: str = "m", columns: str = "n") -> Matrix:
    height, width = draw.size(rows, STRATEGIES), draw.size(columns, STRATEGIES)
    entries = amounts(draw, height * width)
    table = [entries[row * width : (row + 1) * width] for row in range(height)]
    match draw.structure({"general": 6, "coordination": 2, "cyclic": 2, "ranked": 2}):
        case "ranked":  # Each player's last strategy is at least as good as the others.
            entries.sort()
            return [entries[row * width : (row + 1) * width] for row in range(height)]
        case "coordination":
            return [[abs(v) * (i == j) for j, v in enumerate(row)] for i, row in enumerate(table)]
        case "cyclic":
            return [[table[0][(j - i) % width] for j in range(width)] for i in range(height)]
    return table


def _opponent(draw: Draw) -> Matrix:
    first = draw.args["payoff_a"]
    match draw.structure({"general": 5, "zero-sum": 3, "symmetric": 2}):
        case "zero-sum":
            return [[0.0 - entry for entry in row] for row in first]
        case "symmetric" if len(first) == len(first[0]):
            return transposed(first)
    return payoff_table(draw)


def mixed_strategy(dimension: str) -> Kind:
    def drawn(draw: Draw) -> list[float]:
        size = draw.size(dimension, STRATEGIES)
        if draw.rarely(0.2):
            return list(probabilities(dimension).draw(draw))
        picks = draw.sampler.choices(range(size), k=draw.sampler.choice((1, 1, 2, 4, 10)))
        picks = list(range(size)) if draw.sampler.chance(0.25) else picks
        return [picks.count(place) / len(picks) for place in range(size)]

    return Kind(drawn, dimension)


Payoffs: TypeAlias = Annotated[RealMatrix, Kind(payoff_table, "m", "n")]
OpponentPayoffs: TypeAlias = Annotated[RealMatrix, Kind(_opponent, "m", "n")]
SymmetricGame: TypeAlias = Annotated[
    RealMatrix, Kind(lambda draw: payoff_table(draw, "m", "m"), "m", "m")
]
RowStrategy: TypeAlias = Annotated[RealVector, mixed_strategy("m")]
ColumnStrategy: TypeAlias = Annotated[RealVector, mixed_strategy("n")]


def against(table: RealMatrix, strategy: RealVector) -> RealVector:
    """What each row earns."""
    return [dot(row, strategy) for row in table]


def differ_slightly(values: Iterable[Real], bound: float) -> bool:
    distinct = sorted(set(map(float, values)))
    return any(high - low <= bound for low, high in pairwise(distinct))


def leave_close_call_open(gaps: Iterable[Real], *terms: RealVector) -> None:
    """Doubles add and multiply short binary numbers, such as 3 or 0.25, without rounding."""
    is_exact = all(each.q <= 64 and abs(each) < 2**30 for each in chain(*terms))
    noise = largest(*terms) / 10**13
    leave_open(not is_exact and any(abs(gap) < noise for gap in gaps), "rounding decides a tie")
