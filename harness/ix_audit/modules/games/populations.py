"""Games that a whole population plays: stable strategies, replicators and logit equilibria."""

from itertools import chain
from typing import Annotated, NamedTuple

from flint import fmpq

from ix_audit.kit import (
    Answer,
    Kind,
    Real,
    RealMatrix,
    RealVector,
    Sizes,
    Specifications,
    Unsigned,
    at_most,
    expect,
    expect_shape,
    leave_open,
    limit_to,
    one_of,
    require,
)
from ix_audit.kit.exact import difference, largest, transposed
from ix_audit.kit.kinds.scalars import count
from ix_audit.modules.games.payoffs import (
    STRATEGIES,
    ColumnStrategy,
    OpponentPayoffs,
    Payoffs,
    RowStrategy,
    SymmetricGame,
    against,
    amounts,
    differ_slightly,
)
from ix_audit.modules.games.shares import are_shares, replicated, softmax

operations = Specifications("ix_game")
MOST_PRODUCTS = 150_000
Steps = Annotated[Unsigned, count("steps", Sizes(1, 8, 40, 1100))]
TimeStep = Annotated[Real, one_of(0.01, 0.05, 0.1, unusual=(0.0, 1.0), aimable=(0, 1))]
Rationality = Annotated[
    Real, one_of(1.0, 0.1, 0.5, 2.0, 10.0, unusual=(0.0, 100.0), aimable=(0, 1000))
]
UNSETTLED = fmpq(1, 1000)
"""How far the response to a logit equilibrium may be from it, since IX promises no accuracy."""


def tiny_advantage(payoff_matrix: RealMatrix) -> bool:
    """Two payoffs differ by less than 1e-10, which IX takes for a tie."""
    return differ_slightly(chain(*payoff_matrix), 1e-10)


@operations.of("evolutionary::find_ess", causes=[tiny_advantage], keeps_ties=True)
def find_ess(payoff_matrix: SymmetricGame) -> list[Unsigned]:
    """IX's definition tries pure invaders only."""
    a, strategies = payoff_matrix, range(len(payoff_matrix))
    return [
        i
        for i in strategies
        if all((a[i][i], a[i][j]) > (a[j][i], a[j][j]) for j in strategies if j != i)
    ]


class Trajectories(NamedTuple):
    first: RealMatrix
    second: RealMatrix


@operations.of("evolutionary::two_population_replicator")
def two_population_replicator(
    payoff_a: Payoffs,
    payoff_b: OpponentPayoffs,
    initial_a: RowStrategy,
    initial_b: ColumnStrategy,
    dt: TimeStep,
    steps: Steps,
) -> Trajectories:
    require(are_shares(initial_a) and are_shares(initial_b), "not-shares")
    limit_to(steps * len(initial_a) * len(initial_b), MOST_PRODUCTS, "products")
    xs, ys, b = [initial_a], [initial_b], transposed(payoff_b)
    for step in range(steps):
        xs.append(replicated(xs[step], against(payoff_a, ys[step]), dt))
        ys.append(replicated(ys[step], against(b, xs[step]), dt))
    return Trajectories(xs, ys)


@operations.of("evolutionary::replicator_dynamics")
def replicator_dynamics(
    payoff_matrix: SymmetricGame, initial: RowStrategy, dt: TimeStep, steps: Steps
) -> RealMatrix:
    opponent = transposed(payoff_matrix)
    return two_population_replicator(payoff_matrix, opponent, initial, initial, dt, steps).first


class Stopping(NamedTuple):
    tolerance: Annotated[Real, one_of(1e-10, 1e-8)]
    max_iterations: Annotated[Unsigned, one_of(1000, 2000)]


def _settled(answer: Answer[RealVector], strategies: int, stopping: Stopping) -> RealVector:
    require(strategies, "no-strategies")
    is_early = stopping.max_iterations < 1000 or stopping.tolerance * 10**6 > 1
    leave_open(is_early, "the search may stop early")
    expect_shape("the shares", answer.get(), strategies)
    return answer.get()


def _expect_logit_response(shares: RealVector, payoffs: RealVector, rationality: Real) -> None:
    expect("the sum of the shares", sum(shares), 1)
    response = softmax([rationality * each for each in payoffs])
    gap = largest(difference(shares, response))
    at_most("the distance from the answer to the logit response to it", gap, UNSETTLED)


def sharp_response(payoff_matrix: RealMatrix, lambda_: Real) -> bool:
    """The response is so sharp that repeating it can swing for ever."""
    return any(lambda_ * (max(each) - min(each)) > 2 for each in transposed(payoff_matrix))


@operations.of("mean_field::qre_logit", causes=[sharp_response])
def qre_logit(
    payoff_matrix: SymmetricGame,
    lambda_: Rationality,
    stopping: Stopping,
    answer: Answer[RealVector],
) -> None:
    shares = _settled(answer, len(payoff_matrix), stopping)
    _expect_logit_response(shares, against(payoff_matrix, shares), lambda_)


def sharp_congestion(congestion_cost: Real, beta: Real) -> bool:
    """The response to crowding is so sharp that IX's fixed damping lets it swing for ever."""
    return bool(beta * congestion_cost > 36)


@operations.of(
    "mean_field::MeanFieldGame::find_equilibrium",
    causes=[sharp_congestion],
    rust="""
    let (base, cost) = ($base_payoffs.clone(), $congestion_cost);
    let payoff = move |a: usize, shares: &ndarray::Array1<f64>| base[a] - cost * shares[a];
    let game = $MeanFieldGame::new($base_payoffs.len(), payoff);
    let answer = $game.find_equilibrium();
    """,
)
def congestion_equilibrium(
    base_payoffs: Annotated[RealVector, Kind(lambda d: amounts(d, d.size("m", STRATEGIES)), "m")],
    congestion_cost: Annotated[Real, one_of(1.0, 2.0, 5.0, 10.0, 30.0)],
    beta: Rationality,
    stopping: Stopping,
    answer: Answer[RealVector],
) -> None:
    shares = _settled(answer, len(base_payoffs), stopping)
    crowding = [congestion_cost * share for share in shares]
    _expect_logit_response(shares, difference(base_payoffs, crowding), beta)
