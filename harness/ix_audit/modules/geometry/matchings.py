"""Distances between persistence diagrams. Two bars are as far apart as their furthest ends."""

from collections.abc import Callable
from functools import cache
from typing import Annotated, TypeAlias

from flint import arb

from ix_audit.kit import (
    Draw,
    Kind,
    Real,
    Specifications,
    in_one_unit,
    leave_open,
    limit_to,
    one_of,
    require,
    up_to,
)


def _diagram(dimension: str) -> Kind:
    def drawn(draw: Draw) -> list[list[float]]:
        births = [draw.sampler.randint(0, 40) / 4 for _ in range(draw.size(dimension, up_to(6)))]
        return [[birth, birth + draw.sampler.randint(1, 40) / 8] for birth in births]

    return Kind(drawn, dimension)


def _related(draw: Draw) -> None:
    """Diagrams of like data are near each other."""
    if draw.sampler.chance(0.4):
        shifts = draw.sampler.choices((0, 1 / 64, 1 / 16), k=len(first := draw.args["first"]))
        draw.args["second"] = [[b + s, d + 2 * s] for (b, d), s in zip(first, shifts, strict=True)]
    in_one_unit("first", "second")(draw)


Bars: TypeAlias = list[tuple[Real, Real]]
First = Annotated[Bars, _diagram("n")]
Second = Annotated[Bars, _diagram("m")]
DIAGRAMS = """let pd1 = $PersistenceDiagram { dimension: 0, pairs: $first.clone() };
let pd2 = $PersistenceDiagram { dimension: 0, pairs: $second.clone() };
"""


def best_matching(first: Bars, second: Bars, add: Callable[[Real, Real], Real]) -> Real:
    """Each bar meets one of the other diagram, or the diagonal. `add` takes in one more cost."""
    limit_to(max(len(first), len(second)), 12, "bars in a diagram")
    times = [time for bar in (*first, *second) for time in bar]
    leave_open(any(isinstance(time, float) for time in times), "endless bars are a convention")
    require(all(birth <= death for birth, death in (*first, *second)), "death-before-birth")

    @cache
    def best(rest: tuple[int, ...], place: int) -> Real:
        if place == len(first):
            alone = (second[rest[0]][1] - second[rest[0]][0]) / 2 if rest else 0
            return add(best(rest[1:], place), alone) if rest else 0
        birth, death = first[place]
        costs = {j: max(abs(birth - second[j][0]), abs(death - second[j][1])) for j in rest}
        options = [*costs.items(), (None, (death - birth) / 2)]
        return min(add(best(tuple(k for k in rest if k != j), place + 1), c) for j, c in options)

    return best(tuple(range(len(second))), 0)


def matching_not_best(answer: Real, truth: Real) -> bool:
    """IX matches the bars in sorted order, which costs more than the best matching."""
    return bool(answer > truth)


operations = Specifications("ix_topo::persistence", causes=[matching_not_best], amend=_related)


@operations.of(rust=DIAGRAMS + "let answer = $bottleneck_distance(pd1, pd2);")
def bottleneck_distance(first: First, second: Second) -> Real:
    return best_matching(first, second, max)


@operations.of(rust=DIAGRAMS + "let answer = $wasserstein_distance(pd1, pd2, $p);")
def wasserstein_distance(
    first: First, second: Second, p: Annotated[float, one_of(1.0, 2.0, 3.0, 1.5, aimable=(1, 6))]
) -> Real:
    require(p >= 1, "order-below-1")
    total = best_matching(first, second, lambda total, cost: total + arb(cost) ** p)
    return 0 if total == 0 else total ** (1 / arb(p))
