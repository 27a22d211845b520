"""Nash equilibria of games between two players."""

from collections.abc import Iterator
from itertools import chain, combinations, product
from typing import Annotated, NamedTuple

from flint import fmpq, fmpq_mat

from ix_audit.kit import (
    Answer,
    Real,
    RealMatrix,
    RealVector,
    Sizes,
    Specifications,
    Unsigned,
    at_most,
    demand,
    expect,
    expect_shape,
    limit_to,
    one_of,
    require,
)
from ix_audit.kit.exact import difference, dot, identity, largest, transposed
from ix_audit.modules.games.payoffs import (
    ColumnStrategy,
    OpponentPayoffs,
    Payoffs,
    RowStrategy,
    against,
    differ_slightly,
    leave_close_call_open,
)

operations = Specifications("ix_game::nash")
GAME = "let game = $BimatrixGame::new();\n"
MOST_STRATEGIES = 14
MOST_POSITIONS = 20_000
SMALL = dict.fromkeys("mn", Sizes(2, 3, 4, 5))
"""For a search whose cost grows exponentially."""
TIE = fmpq(1, 10**10)
"""IX's contract counts payoffs this close as equal in a best response."""
GAIN = "what a player gains by leaving a listed equilibrium"
MIXED = "the number of isolated mixed equilibria"
NONE = "no equilibrium is listed, although every game has one"
TWICE = "the number of equilibria that are listed twice"


def gain(table: RealMatrix, own: RealVector, other: RealVector) -> Real:
    earnings = against(table, other)
    return max(earnings) - dot(own, earnings)


def _balancing(table: RealMatrix, rows: tuple[int, ...], columns: tuple[int, ...]) -> RealVector:
    """The only mix of all these columns to which just these rows are best responses, if any."""
    first, *others = ([table[i][j] for j in columns] for i in rows)
    system = fmpq_mat([[1] * len(rows), *(difference(row, first) for row in others)])
    if not system.det():
        return []
    shares = dict(zip(columns, system.inv().entries()[:: len(rows)], strict=True))
    mix = [shares.get(j, 0) for j in range(len(table[0]))]
    is_best = min(shares.values()) > 0 and _best(against(table, mix), 0) == list(rows)
    return mix if is_best else []


def _best(earnings: RealVector, tie: Real) -> list[int]:
    bound = max(earnings) - tie
    return [place for place, each in enumerate(earnings) if each >= bound]


def _isolated_mixed(a: RealMatrix, b: RealMatrix) -> Iterator[RealVector]:
    """`b` has a row for each of the second player's strategies."""
    for size in range(2, min(len(a), len(b)) + 1):
        for rows, columns in product(*(combinations(range(len(each)), size) for each in (a, b))):
            if (y := _balancing(a, rows, columns)) and (x := _balancing(b, columns, rows)):
                yield x + y


def expect_equilibria(a: RealMatrix, payoff_b: RealMatrix, xs: RealMatrix, ys: RealMatrix) -> None:
    """Ties can make whole families of equilibria. Of those, only the pure ones must be listed."""
    b = transposed(payoff_b)
    expect_shape("the first player's strategies", xs, len(ys), len(a))
    expect_shape("the second player's strategies", ys, len(xs), len(b))
    demand(xs, NONE)
    for table, own, other in ((a, xs, ys), (b, ys, xs)):
        expect("the sums of the strategies", list(map(sum, own)), [1] * len(own))
        at_most("a negative probability's size", -min(chain(*own)), 0, scale=1)
        gains = [gain(table, *pair) for pair in zip(own, other, strict=True)]
        at_most(GAIN, max(gains), 0, accuracy=1e-9, scale=largest(*table))
    limit_to(len(a) + len(b), MOST_STRATEGIES, "strategies")
    listed = [x + y for x, y in zip(xs, ys, strict=True)]
    profiles = product(identity(len(a)), identity(len(b)))
    pure = [x + y for x, y in profiles if not gain(a, x, y) and not gain(b, y, x)]
    for what, true in (("the number of pure equilibria", pure), (MIXED, [*_isolated_mixed(a, b)])):
        found = [any(largest(difference(p, q)) * 10**6 < 1 for q in listed) for p in true]
        expect(what, sum(found), len(true))
    expect(TWICE, sum(p == q for p, q in combinations(listed, 2)), 0)


def mixed_beyond_two_by_two(payoff_a: RealMatrix, part: str) -> bool:
    """A player has more than two strategies, and IX then looks for pure equilibria only."""
    return part in (MIXED, NONE) and max(len(payoff_a), len(payoff_a[0])) > 2


def large_payoffs(payoff_a: RealMatrix, payoff_b: RealMatrix, part: str) -> bool:
    """A payoff is above 1e7, where rounding exceeds the 1e-8 to which IX checks an equilibrium."""
    return part in (MIXED, NONE) and largest(*payoff_a, *payoff_b) > 10**7


def tiny_differences(payoff_a: RealMatrix, payoff_b: RealMatrix, part: str) -> bool:
    """Two payoffs differ by less than 1e-10, which IX takes for a tie."""
    tables = (payoff_a, payoff_b)
    return part in (GAIN, MIXED, TWICE) and any(differ_slightly(chain(*t), 1e-10) for t in tables)


def pure_counted_as_mixed(payoff_a: RealMatrix, part: str) -> bool:
    """In a 2 × 2 game with ties, the formula for the mixed equilibrium gives a pure one."""
    return part == TWICE and len(payoff_a) == len(payoff_a[0]) == 2


CAUSES = (tiny_differences, mixed_beyond_two_by_two, large_payoffs, pure_counted_as_mixed)
EXAMPLES = [
    {"payoff_a": [[1.0, 0.0], [0.0, 0.0]], "payoff_b": [[1.0, 0.0], [0.0, 0.0]]},
    {"payoff_a": [[7.0, 2.0], [3.0, 5.0]], "payoff_b": [[2.0, 9.0], [8.0, 3.0]]},
    {"payoff_a": [[2e9, 0.0], [0.0, 8e9]], "payoff_b": [[-2e9, 0.0], [0.0, -8e9]]},
    {"payoff_a": [[3e-11, 0.0], [5e-11, 1e-11]], "payoff_b": [[3e-11, 5e-11], [0.0, 1e-11]]},
]


class Profiles(NamedTuple):
    player_a: RealMatrix
    player_b: RealMatrix


@operations.of(
    "BimatrixGame::support_enumeration",
    causes=CAUSES,
    keeps_ties=True,
    examples=EXAMPLES,
    sizes=SMALL,
)
def support_enumeration(
    payoff_a: Payoffs, payoff_b: OpponentPayoffs, answer: Answer[Profiles]
) -> None:
    require(any(payoff_a), "no-strategies")
    expect_equilibria(payoff_a, payoff_b, *answer.get())


class Equilibrium(NamedTuple):
    player_a: RealVector
    player_b: RealVector
    expected_payoff_a: Real
    expected_payoff_b: Real


class Equilibria(NamedTuple):
    equilibria: list[Equilibrium]
    count_: Unsigned


@operations.tool(
    "ix_game_nash",
    causes=CAUSES,
    keeps_ties=True,
    examples=EXAMPLES,
    sizes=SMALL,
    fields={"generated": 80},
)
def equilibria(payoff_a: Payoffs, payoff_b: OpponentPayoffs, answer: Answer[Equilibria]) -> None:
    require(any(payoff_a), "no-strategies")
    listed, count = answer.get()
    expect("the count", count, len(listed))
    for x, y, *payoffs in listed:
        for given, table in zip(payoffs, (payoff_a, payoff_b), strict=True):
            expect("an expected payoff", given, dot(x, against(table, y)), scale=largest(*table))
    expect_equilibria(payoff_a, payoff_b, [e.player_a for e in listed], [e[1] for e in listed])


@operations.of(
    "BimatrixGame::is_nash_equilibrium",
    keeps_ties=True,
    examples=[EXAMPLES[0] | {"x": [1.0, 0.0], "y": [1.0, 0.0], "tolerance": 0.0}],
    rust=GAME
    + """let (player_a, player_b) = ($x.clone().into(), $y.clone().into());
let profile = $StrategyProfile { player_a, player_b };
let answer = $game.is_nash_equilibrium(profile);""",
)
def is_nash_equilibrium(
    payoff_a: Payoffs,
    payoff_b: OpponentPayoffs,
    x: RowStrategy,
    y: ColumnStrategy,
    tolerance: Annotated[Real, one_of(1e-8, 0.0, 0.5, 1.0, 2.0, 5.0, aimable=(0, 1e9))],
) -> bool:
    require(any(payoff_a), "no-strategies")
    excess = max(gain(payoff_a, x, y), gain(transposed(payoff_b), y, x)) - tolerance
    if sum(map(bool, x + y)) > 2 or tolerance:
        leave_close_call_open([excess], *payoff_a, *payoff_b, x, y)
    return bool(excess <= 0)


class Profile(NamedTuple):
    player_a: RealVector
    player_b: RealVector


@operations.of(
    "BimatrixGame::best_response_a",
    rust=GAME
    + "let player_a = $game.best_response_a($y);\nlet player_b = $game.best_response_b($x);",
)
def best_responses(
    payoff_a: Payoffs, payoff_b: OpponentPayoffs, x: RowStrategy, y: ColumnStrategy
) -> Profile:
    def spread_over_best(earnings: RealVector) -> RealVector:
        best = _best(earnings, TIE)
        return [fmpq(int(place in best), len(best)) for place in range(len(earnings))]

    require(any(payoff_a), "no-strategies")
    return Profile(*map(spread_over_best, (against(payoff_a, y), against(transposed(payoff_b), x))))


class Game(NamedTuple):
    payoff_a: RealMatrix
    payoff_b: RealMatrix


@operations.of("BimatrixGame::zero_sum", rust="let answer = $BimatrixGame::zero_sum();")
def zero_sum(payoff_a: Payoffs) -> Game:
    return Game(payoff_a, [[-entry for entry in row] for row in payoff_a])


STRICT, WEAK = [[0.0, 1.0], [1.0, 2.0]], [[0.0, 0.0], [0.0, 1.0]]
"""The second strategy of either player is always better, or only never worse."""


@operations.of(
    keeps_ties=True,
    rust=GAME + "let answer = $dominant_strategy_equilibrium(game);",
    examples=[{"payoff_a": a, "payoff_b": b} for a, b in product((STRICT, WEAK), repeat=2)],
)
def dominant_strategy_equilibrium(
    payoff_a: Payoffs, payoff_b: OpponentPayoffs
) -> RealMatrix | None:
    def dominant(table: RealMatrix) -> RealVector:
        first, *others = (_best(column, 0) for column in transposed(table))
        is_strict = len(first) == 1 and all(each == first for each in others)
        return identity(len(table))[first[0]] if is_strict else []

    require(any(payoff_a), "no-strategies")
    profile = [dominant(payoff_a), dominant(transposed(payoff_b))]
    return profile if all(profile) else None


def _can_be_played(a: RealMatrix, b: RealMatrix, goal: list[int], in_turn: bool) -> bool:
    """Whether some run of best responses to the past makes these counts, the first player's first.

    The opening, ties, and whether the second player sees the first's latest move are left open.
    """

    def moves(table: RealMatrix, own: list[int], other: list[int]) -> list[list[int]]:
        best = _best(against(table, other), (TIE + largest(*table) / 10**13) * sum(other))
        return [[n + (place == move) for place, n in enumerate(own)] for move in best]

    seen: set[tuple[int, ...]] = set()
    pending = [([0] * len(a), [0] * len(b))]
    while pending and goal != [*chain(*pending[-1])]:
        x, y = pending.pop()
        limit_to(len(seen), MOST_POSITIONS, "positions")
        for next_x in moves(a, x, y):
            for next_y in moves(b, y, next_x if in_turn else x):
                if (key := (*next_x, *next_y)) not in seen and min(difference(goal, key)) >= 0:
                    seen.add(key)
                    pending.append((next_x, next_y))
    return bool(pending)


@operations.of(rust=GAME + "let answer = $fictitious_play(game);", sizes=SMALL)
def fictitious_play(
    payoff_a: Payoffs,
    payoff_b: OpponentPayoffs,
    iterations: Annotated[Unsigned, one_of(10, 5, 16, 30, unusual=(1, 100), aimable=(1, 300))],
    answer: Answer[Profile],
) -> None:
    require(any(payoff_a), "no-strategies")
    limit_to(iterations, 2000, "rounds")
    x, y = answer.get()
    b = transposed(payoff_b)
    demand([len(x), len(y)] == [len(payoff_a), len(b)], "a strategy has the wrong length")
    counts = [[rounds * float(share) for share in x + y] for rounds in (iterations + 1, iterations)]
    goals = [[*map(round, each)] for each in counts if all(abs(n - round(n)) < 1e-9 for n in each)]
    is_played = (_can_be_played(payoff_a, b, *way) for way in product(goals, (False, True)))
    expect("the sums of the strategies", [sum(x), sum(y)], [1, 1])
    demand(any(is_played), "no run of best responses gives these frequencies")
