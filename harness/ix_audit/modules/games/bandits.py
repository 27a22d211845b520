"""Multi-armed bandits: each policy after a given history, and the tool's whole simulation."""

import math
from typing import Annotated, Literal, NamedTuple

from flint import arb

from ix_audit.kit import (
    Answer,
    Draw,
    Kind,
    Real,
    RealVector,
    Seed,
    Sizes,
    Specifications,
    Unsigned,
    at_most,
    demand,
    expect,
    expect_count,
    expect_shape,
    leave_open,
    limit_to,
    may_refuse,
    one_of,
    require,
    would_pass,
)
from ix_audit.kit.exact import dot, largest, mean, sqrt
from ix_audit.kit.kinds.columns import aimed, measurements
from ix_audit.kit.kinds.scalars import count
from ix_audit.kit.statements import RISK

operations = Specifications("ix_rl::bandit")
ARMS = Sizes(2, 4, 8, 70)
CHOICES = 2000
HISTORY = """for (&arm, &reward) in $arms.iter().zip(&$rewards) {
    $bandit.update(arm, reward);
}
let counts: Vec<usize> = bandit.counts.clone();
"""
TALLY = f"""let mut choices: Vec<usize> = vec![0; $n_arms];
for _ in 0..{CHOICES} {{
    let arm = $bandit.select_arm();
    choices[arm] += 1;
}}
"""


def _asked(bandit: str, estimates: str = "q_values") -> str:
    reading = f"let estimates: Vec<f64> = bandit.{estimates}.clone();\n"
    return f"let mut bandit = ${bandit}::new();\n{HISTORY}{reading}{TALLY}"


def _arms(draw: Draw) -> list[int]:
    arms = range(draw.args["n_arms"])
    first = list(arms) if draw.sampler.chance(0.7) else []
    pulled = arms[: draw.sampler.choice((1, len(arms), len(arms)))]
    return first + draw.sampler.choices(pulled, k=draw.size("n", Sizes(1, 16, 100, 12_000, 0)))


def _rewards(draw: Draw) -> list[float]:
    options = draw.sampler.choice(((0.0, 1.0), (0.1, 0.5, 0.9), (-2.5, -1.0, 0.0), (0.0, 3.0, 5.0)))
    pulls, is_measured = len(draw.args["arms"]), draw.sampler.chance(0.3)
    rewards = measurements(draw, pulls) if is_measured else draw.sampler.choices(options, k=pulls)
    return aimed(draw, rewards)


Epsilon = Annotated[Real, one_of(0.1, 0.2, 0.05, 0.5, unusual=(0.0, 1.0), aimable=(0, 1))]


class History(NamedTuple):
    """The arms that were pulled, and what each pull paid."""

    n_arms: Annotated[Unsigned, count("arms", ARMS)]
    arms: Annotated[list[Unsigned], Kind(_arms, "n")]
    rewards: Annotated[RealVector, Kind(_rewards, "n")]


class Policy(NamedTuple):
    """`choices` counts how often each arm is chosen when the bandit is asked again and again."""

    estimates: RealVector
    counts: list[Unsigned]
    choices: list[Unsigned]


def _after(history: History, answer: Answer[Policy]) -> Policy:
    n_arms, arms, rewards = history
    require(max(arms, default=0) < n_arms, "no-such-arm")
    policy = answer.get()
    paid = [[r for a, r in zip(arms, rewards, strict=True) if a == arm] for arm in range(n_arms)]
    expect_shape("the estimates, counts and choices", policy, 3, n_arms)
    means = [mean(each) if each else policy.estimates[arm] for arm, each in enumerate(paid)]
    expect("the estimates", policy.estimates, means, scale=largest(rewards))
    demand(policy.counts == list(map(len, paid)), "the counts are not those of the history")
    return policy


def expect_greedy(values: RealVector, epsilon: Real, choices: list[int]) -> None:
    """IX's contract gives a tie to the first."""
    require(0 <= epsilon <= 1, "no-probability")
    for place, times in enumerate(choices):
        chance = epsilon / len(values) + (1 - epsilon) * int(place == values.index(max(values)))
        expect_count(f"the count of choice {place}", times, CHOICES, float(chance), float(chance))


def last_of_tied_arms(epsilon: Real, answer: Policy, part: str) -> bool:
    """Several arms share the best estimate, and the last of them is chosen."""
    estimates, _, choices = answer
    return "choice" in part and would_pass(expect_greedy, estimates[::-1], epsilon, choices[::-1])


@operations.of(
    "EpsilonGreedy::select_arm", causes=[last_of_tied_arms], rust=_asked("EpsilonGreedy")
)
def epsilon_greedy(history: History, epsilon: Epsilon, seed: Seed, answer: Answer[Policy]) -> None:
    estimates, _, choices = _after(history, answer)
    expect_greedy(estimates, epsilon, choices)


def _upper_bounds(estimates: RealVector, pulls: list[int], played: int) -> RealVector:
    doubt = 2 * arb(played).log()
    return [estimate + sqrt(doubt / n) for estimate, n in zip(estimates, pulls, strict=True)]


@operations.of("UCB1::select_arm", rust=_asked("UCB1"))
def ucb1(history: History, answer: Answer[Policy]) -> None:
    estimates, counts, choices = _after(history, answer)
    demand(CHOICES in choices, "the choice varies although nothing was learnt")
    if 0 in counts:
        expect("the arm chosen while warming up", choices.index(CHOICES), counts.index(0))
    else:
        bounds = _upper_bounds(estimates, counts, sum(counts))
        at_most("the best upper bound", max(bounds, key=float), bounds[choices.index(CHOICES)])


Payments = Annotated[
    RealVector, Kind(lambda draw: draw.noisy([1] * draw.size("arms", ARMS), 0.3, 4), "arms")
]


@operations.of(
    "UCB1::update",
    fields={"generated": 12},
    rust="""
    let mut bandit = $UCB1::new($later.len());
    for _ in 0..$rounds {
        let arm = $bandit.select_arm();
        let reward = if bandit.counts[arm] == 0 { $first[arm] } else { $later[arm] };
        $bandit.update(arm, reward);
    }
    let answer: Vec<usize> = bandit.counts;
    """,
)
def ucb1_pulls(
    first: Payments,
    later: Payments,
    rounds: Annotated[Unsigned, one_of(100, 70, aimable=(70, 1200))],
) -> list[Unsigned]:
    """Of arms without noise, each of which pays one amount at first and another from then on."""
    require(0 < len(later) <= rounds, "too-few-rounds")
    limit_to(rounds * len(later), 100_000, "comparisons")
    pulls, totals = [1] * len(later), list(first)
    for played in range(len(later), rounds):
        bounds = _upper_bounds([t / n for t, n in zip(totals, pulls, strict=True)], pulls, played)
        best = max(range(len(later)), key=lambda arm: float(bounds[arm]))
        leave_open(sum(each.overlaps(bounds[best]) for each in bounds) > 1, "two arms tie")
        pulls[best] += 1
        totals[best] += later[best]
    return pulls


@operations.of("ThompsonSampling::select_arm", rust=_asked("ThompsonSampling", "means"))
def thompson(history: History, seed: Seed, answer: Answer[Policy]) -> None:
    """By IX's contract, an arm pulled n times is sampled with the variance 1/n, or 0.0001."""
    estimates, counts, choices = _after(history, answer)
    if 0 in counts:  # What is believed of an arm that was never pulled is a convention.
        return
    leave_open(largest(history.rewards) > 10**9, "the noise is lost in rounding")

    def chance_to_lose(arm: int, other: int) -> float:
        variance = sum(max(1 / counts[each], 1e-4) for each in (arm, other))
        return math.erfc(float(estimates[arm] - estimates[other]) / math.sqrt(2 * variance)) / 2

    for arm, times in enumerate(choices):
        wins = [chance_to_lose(other, arm) for other in range(len(counts)) if other != arm]
        # An arm's wins over the others are positively correlated.
        least, most = math.prod(wins), min(wins, default=1)
        expect_count(f"the count of choice {arm}", times, CHOICES, least, most)


class Simulation(NamedTuple):
    algorithm: str
    arm_pulls: list[Unsigned]
    total_reward: Real
    avg_reward: Real
    q_values: RealVector | None = None
    means: RealVector | None = None


def _true_means(draw: Draw) -> list[float]:
    """Click rates, ratings, profits or costs."""
    low, high = draw.sampler.choice(((0, 1), (0, 1), (1, 5), (0, 12), (20, 100), (-20, 0)))
    return [round(draw.sampler.uniform(low, high), 1) + 0.0 for _ in range(draw.size("arms", ARMS))]


def _clear_gap(algorithm: str, arms: int, rounds: int, epsilon: Real) -> Real:
    """Arms this far below the best get at most half of the pulls. None if no gap will do.

    With rewards of deviation 1, the best arm can be neglected for half of the run only after a
    first reward some 5.3 deviations too low. The chance of that is about 1e-7 or less.
    """
    explores_enough = algorithm != "epsilon_greedy" or 100 * arms <= epsilon * rounds <= rounds // 4
    if not explores_enough or rounds < 1000 or arms > 10:
        return None
    return 2 if rounds >= 10_000 else 3


def _expect_only_explored(means: RealVector, pulls: list[int], epsilon: Real, noise: float) -> None:
    """An arm that no noise can lift above the best, or carry across the first estimate of 0."""
    chance, rounds, best = float(epsilon / len(means)), sum(pulls), max(means)
    until_best_is_tried = math.ceil(min(-math.log(RISK) / chance, rounds)) if chance else 0
    for true, times in zip(means, pulls, strict=True):
        if pulls[means.index(best)] and min(float(best - true) / 2, abs(float(true))) > noise:
            explored = max(times - 1 - until_best_is_tried, 0)
            expect_count("the number of later pulls of a hopeless arm", explored, rounds, 0, chance)


POOR = "the number of pulls of arms that are clearly worse than the best"


def prior_near_zero(algorithm: str, answer: Simulation, part: str) -> bool:
    """The first arm that Thompson sampling tries pays more than it expects of any other."""
    return algorithm == "thompson" and part == POOR and max(answer.means or []) > 1


@operations.tool(
    "ix_bandit",
    causes=[prior_near_zero],
    fields={"generated": 80},
    examples=[
        {"algorithm": name, "true_means": [10.0, 8.0, 6.0], "rounds": 10_000}
        for name in ("epsilon_greedy", "ucb1", "thompson")
    ],
)
def simulation(
    algorithm: Literal["epsilon_greedy", "ucb1", "thompson"],
    true_means: Annotated[RealVector, Kind(_true_means, "arms")],
    rounds: Annotated[
        Unsigned, one_of(1000, 100, 5000, 10_000, unusual=(1, 5), aimable=(1, 100_000))
    ],
    answer: Answer[Simulation],
    epsilon: Epsilon = 0.1,
) -> None:
    require(true_means and rounds, "nothing-to-pull")
    require(algorithm != "epsilon_greedy" or 0 <= epsilon <= 1, "no-probability")
    may_refuse(not 0 <= epsilon <= 1, "epsilon is no probability")
    leave_open(largest(true_means) > 10**9, "the noise is lost in rounding")
    reply, arms = answer.get(), len(true_means)
    pulls, estimates = reply.arm_pulls, reply.q_values or reply.means or []
    expect_shape("the pulls and the estimates", [pulls, estimates], 2, arms)
    expect("the algorithm and the rounds", (reply.algorithm, sum(pulls)), (algorithm, rounds))
    scale, average = largest(true_means) + 1, dot(pulls, estimates) / rounds
    given = [reply.avg_reward, reply.total_reward / rounds]
    expect("the average and the total a round", given, [average] * 2, accuracy=1e-9, scale=scale)
    # Chernoff's bound for noise of deviation 1, over every arm and every number of pulls.
    radius = math.ceil(2 * math.log(2 * arms * rounds / RISK))
    for times, estimate, true in zip(pulls, estimates, true_means, strict=True):
        error = estimate - true
        at_most("an estimate's squared error, times its pulls", error**2 * times, radius)
        if algorithm == "epsilon_greedy":
            expect_count("an arm's number of pulls", times, rounds, float(epsilon / arms), 1)
    if algorithm == "epsilon_greedy":
        _expect_only_explored(true_means, pulls, epsilon, math.sqrt(radius))
    if gap := _clear_gap(algorithm, arms, rounds, epsilon):
        bound = max(true_means) - gap
        poor = (n for n, true in zip(pulls, true_means, strict=True) if true <= bound)
        at_most(POOR, sum(poor), rounds // 2)
