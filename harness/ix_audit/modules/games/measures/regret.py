"""What a bandit loses against always pulling the best arm."""

from itertools import pairwise

from ix_audit.audit.asking import Ask
from ix_audit.audit.measure import measure


@measure()
def per_round(ask: Ask, algorithm: str, true_means: list[float], rounds: list[int]) -> list[float]:
    """The regret of `ix_bandit` over its number of rounds, for each of these numbers."""
    regrets = []
    for count in rounds:
        reply = ask("handler.bandit", algorithm=algorithm, true_means=true_means, rounds=count)
        arms = zip(reply["arm_pulls"], true_means, strict=True)
        regrets.append(sum(pulls * (max(true_means) - mean) for pulls, mean in arms) / count)
    return regrets


@measure()
def growth(ask: Ask, algorithm: str, true_means: list[float], rounds: list[int]) -> list[float]:
    """The ratio of each regret per round to the one before."""
    return [b / a for a, b in pairwise(per_round.function(ask, algorithm, true_means, rounds))]
