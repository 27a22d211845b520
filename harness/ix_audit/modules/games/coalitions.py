"""Cooperative games. A coalition is a bit mask of its players, and is worth 0 unless listed."""

from math import comb
from typing import Annotated, NamedTuple

from flint import fmpq

from ix_audit.kit import (
    Answer,
    Draw,
    Kind,
    Real,
    RealVector,
    Sizes,
    Specifications,
    Unsigned,
    expect,
    leave_open,
    limit_to,
    require,
)
from ix_audit.kit.drawing import times
from ix_audit.kit.exact import largest
from ix_audit.kit.kinds.scalars import count
from ix_audit.modules.games.payoffs import amounts, leave_close_call_open

PLAYERS = Sizes(2, 4, 6, 10)
MOST_PLAYERS = 16
"""Where every coalition must be tried."""
GAME = """let mut game = $CooperativeGame::new($num_players);
for (&coalition, &worth) in $coalitions.iter().zip(&$worths) {
    $game.set_value(coalition as u64, 7.0); // The later value must replace this one.
    $game.set_value(coalition as u64, worth);
}
"""
operations = Specifications(
    "ix_game::cooperative::CooperativeGame",
    rust=lambda method: f"{GAME}let answer = $game.{method}();",
)


def _coalitions(draw: Draw) -> list[int]:
    *smaller, grand = range(1, 2 ** draw.args["num_players"])
    density = draw.sampler.choice((1, 1, 0.5))
    return [*(each for each in smaller if draw.sampler.chance(density)), grand]


def _worths(draw: Draw) -> list[float]:
    """Any amounts, or what the members bring, with or without a reward for size."""
    coalitions = draw.args["coalitions"]
    shape = draw.structure({"any": 2, "additive": 1, "convex": 2})
    if shape == "any":
        return amounts(draw, len(coalitions), is_signed=draw.sampler.chance(0.3))
    brought = _totals(amounts(draw, draw.args["num_players"], is_signed=False))
    sizes = [each.bit_count() if shape == "convex" else 1 for each in coalitions]
    totals = [size * brought[each] for size, each in zip(sizes, coalitions, strict=True)]
    return [float(f"{total:.15g}") for total in totals]


def _allocation(draw: Draw) -> list[float]:
    """The grand coalition's worth, shared equally or by what each player earns alone."""
    worth = dict(zip(draw.args["coalitions"], draw.args["worths"], strict=True))
    weights = [abs(worth.get(1 << player, 0.0)) for player in range(draw.args["num_players"])]
    weights = weights if any(weights) and draw.sampler.chance(0.7) else [1.0] * len(weights)
    shares = [draw.args["worths"][-1] * weight / sum(weights) for weight in weights]
    if draw.sampler.chance(0.25):  # One player pays another a little.
        payment = shares[0] * draw.sampler.choice((0.1, 1e-3))
        shares[0] -= payment
        shares[-1] += payment
    return times(shares, draw.sampler.choice((1, 1, 1, 1, 1, 1, 0.99, 1.01, 0.9999, 1.0001)))


Players = Annotated[Unsigned, count("players", PLAYERS)]
Coalitions = Annotated[list[Unsigned], Kind(_coalitions, "coalitions")]
Worths = Annotated[RealVector, Kind(_worths, "coalitions")]


def _totals(values: RealVector) -> RealVector:
    """Of the members of each coalition."""
    totals = [0]
    for value in values:
        totals += [total + value for total in totals]
    return totals


def _game(players: int, coalitions: list[int], worths: RealVector) -> dict[int, Real]:
    leave_open(players > 63, "IX allows at most 63 players")
    require(all(0 < each < 2**players for each in coalitions), "no-such-coalition")
    return dict(zip(coalitions, worths, strict=True))


def factorial_overflows(num_players: int) -> bool:
    """There are more than 20 players, whose factorial does not fit 64 bits."""
    return num_players > 20


@operations.of(causes=[factorial_overflows])
def shapley_value(num_players: Players, coalitions: Coalitions, worths: Worths) -> RealVector:
    values = [fmpq()] * num_players
    for coalition, worth in _game(num_players, coalitions, worths).items():
        size = coalition.bit_count()
        # In a random order, the coalition comes first with the chance 1 / comb(n, size).
        part = worth / comb(num_players, size)
        for player in range(num_players):
            values[player] += part / (size if coalition >> player & 1 else size - num_players)
    return values


def _expect_no_shortfall(given: bool, shortfall: Real, worths: RealVector) -> None:
    """Any slack between rounding and a millionth of the largest worth is a convention."""
    is_negligible = shortfall * 10**13 <= largest(worths)
    leave_open(not is_negligible and shortfall * 10**6 <= largest(worths), "the slack is open")
    expect("the answer", given, is_negligible)


def fixed_slack(worths: RealVector, answer: bool) -> bool:
    """The worths are too small or too large for IX's fixed slack of 1e-8 or 1e-10."""
    return bool(largest(worths) * 100 < 1 if answer else largest(worths) > 10**5)


@operations.of(causes=[fixed_slack])
def is_in_core(
    num_players: Players,
    coalitions: Coalitions,
    worths: Worths,
    allocation: Annotated[RealVector, Kind(_allocation, "players")],
    answer: Answer[bool],
) -> None:
    require(len(allocation) == num_players, "sizes-differ")
    limit_to(num_players, MOST_PLAYERS, "players")
    worth = _game(num_players, coalitions, worths)
    shortfalls = [worth.get(each, 0) - paid for each, paid in enumerate(_totals(allocation))]
    _expect_no_shortfall(answer.get(), max(*shortfalls, -shortfalls[-1]), worths)


@operations.of(causes=[fixed_slack])
def is_superadditive(
    num_players: Players, coalitions: Coalitions, worths: Worths, answer: Answer[bool]
) -> None:
    limit_to(num_players, 12, "players")
    game = _game(num_players, coalitions, worths)
    worth = [game.get(each, 0) for each in range(2**num_players)]
    members = [1 << player for player in range(num_players)]
    pairs = (
        (s, t)
        for s in range(len(worth))
        for t in _totals([m for m in members if m < s and not m & s])
    )
    shortfall = max(worth[s] + worth[t] - worth[s | t] for s, t in pairs)
    _expect_no_shortfall(answer.get(), shortfall, worths)


class Power(NamedTuple):
    shapley: RealVector
    banzhaf: RealVector


def _votes(draw: Draw) -> list[float]:
    most = draw.sampler.choice((3, 10, 50, 10**7))
    return [float(draw.sampler.randint(1, most)) for _ in range(draw.size("players", PLAYERS))]


def _quota(draw: Draw) -> float:
    return float(
        sum(draw.args["weights"]) * draw.sampler.choice((0.5, 0.5, 0.6, 0.75, 0.3)) // 1 + 1
    )


@operations.of(
    "banzhaf_index",
    keeps_ties=True,
    rust="""
    let game = $weighted_voting_game();
    let shapley = $game.shapley_value();
    let banzhaf = $game.banzhaf_index();
    """,
)
def voting_power(
    weights: Annotated[RealVector, Kind(_votes, "players")], quota: Annotated[Real, Kind(_quota)]
) -> Power:
    limit_to(len(weights), MOST_PLAYERS, "players")
    leave_open(not 0 < quota <= sum(weights) or min(weights) < 0, "this is no ordinary vote")
    margins = [total - quota for total in _totals(weights)]
    leave_close_call_open(margins, weights, [quota])
    winning = [each for each, margin in enumerate(margins) if margin >= 0]
    swings = [sum(margins[each ^ 1 << p] < 0 for each in winning) for p in range(len(weights))]
    shapley = shapley_value(len(weights), winning, [fmpq(1)] * len(winning))
    return Power(shapley, [fmpq(each, sum(swings)) for each in swings])
