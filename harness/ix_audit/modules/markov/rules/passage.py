"""The rule for a mean passage time, which a subject may estimate from simulated walks."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ix_audit.errors import LimitError
from ix_audit.judge.causes import UNEXPLAINED
from ix_audit.judge.rulings import (
    agrees,
    contrast_numbers,
    diverges,
    kind_of,
    refused,
    undecided,
    with_truth,
)
from ix_audit.modules.markov.rules.readings import under_both_readings
from ix_audit.modules.markov.rules.slack import excused_by_slack, slack
from ix_audit.modules.markov.rules.tails import fewest_steps, log_chance_of_mean
from ix_audit.modules.markov.rules.truths import KEPT_MODELS, chain_of, double, plain
from ix_audit.modules.markov.shapes import PassageArguments
from ix_audit.operations import Matrix
from ix_audit.reference import Certified, Chain, Time, log
from ix_audit.reference.exact.blas import one_thread
from ix_audit.reference.limits import FOR_DOUBLES, patience
from ix_audit.text import counted, show
from ix_audit.verdicts import Judgement

STANDARD_ERRORS = 5
ROUNDING = 1e-9
NEAR, VERY_NEAR = 0.4, 0.01
"""Where five standard errors rule out no low answer, only one within this share of the mean
agrees; within the second share if one standard error exceeds the mean."""
UNLIKELY = 1e-5
"""Chernoff's bound for five standard errors of a normal mean is 4e-6; skew raises it a little."""
CONCEIVABLE = 1e-9
VARIANCE_SECONDS = 0.02
"""The patience with fractions for a variance, which is never shown as one."""
FEW_STATES = 100
MOST_PRODUCTS = 3 * 10**9
LEAST_SHARE = 1e-200
"""Beside this share of the walks, what underflows does not count."""


class Arrivals(NamedTuple):
    """The walks that arrive within the cutoff. NaN stands for what does not exist."""

    share: float
    mean: float
    variance: float


@lru_cache(KEPT_MODELS)
def quick_hitting_times(chain: Chain, target: int) -> list[Time]:
    """Certified values where fractions would be slow."""
    with patience(fractions=FOR_DOUBLES):
        return chain.hitting_times(to=target)


@lru_cache(KEPT_MODELS)
def _variances(chain: Chain, target: int) -> list[Time]:
    with patience(fractions=VARIANCE_SECONDS):
        return chain.hitting_time_variances(to=target)


@under_both_readings
def rule_mean_first_passage(arguments: PassageArguments, answer: float | None) -> Judgement:
    chain = chain_of(arguments.transition)
    return PassageRule(chain, arguments, "the mean passage time").rule(answer)


class PassageRule(NamedTuple):
    """The question of a mean passage time, and the walks that it was put with."""

    chain: Chain
    arguments: PassageArguments
    name: str

    @patience(fractions=FOR_DOUBLES)
    def rule(self, answer: float | None) -> Judgement:
        truth = quick_hitting_times(self.chain, self.arguments.to_state)[self.arguments.from_state]
        mean = double(truth)
        if answer is None:
            ruling = self._rule_on_refusal(mean)
        elif math.isclose(answer, mean, rel_tol=ROUNDING):
            ruling = agrees()
        elif not (self.arguments.n_simulations and self.arguments.max_steps):
            why = "with no walks or no steps nothing can be estimated"
            ruling = diverges(
                self._contrast(answer, mean), "zero-budget", why, "invalid_input_accepted"
            )
        elif not answer >= 1:
            ruling = diverges(self._contrast(answer, mean), kind=kind_of([answer]))
        elif isinstance(truth, float):
            ruling = self._rule_on_finite(answer)
        elif answer == math.inf:
            ruling = diverges(self._contrast(answer, mean), *self._explain_infinite())
        else:
            ruling = self._compare(answer, mean)
        if answer is not None and ruling.kind == "wrong_value" and mean < math.inf:
            # Relative to the mean, since each step of a walk can meet a row's slack.
            error = abs(answer / mean - 1) - ROUNDING
            drift = 2 * slack(self.arguments.transition) * mean
            ruling = excused_by_slack(self._contrast(answer, mean), error, drift) or ruling
        return with_truth(ruling, plain(truth))

    def _contrast(self, answer: float, mean: float) -> str:
        return contrast_numbers(self.name, answer, mean)

    def _rule_on_refusal(self, mean: float) -> Judgement:
        walks = self.arguments.n_simulations
        if not (walks and self.arguments.max_steps):
            return agrees("The input is invalid: it allows no walks or no steps.")
        if mean == math.inf:
            return agrees("No finite answer exists: arrival is not certain.")
        unfinished = (1 - self._within_cutoff().share) * walks
        if unfinished > UNLIKELY:
            return agrees("Some walks can outlast the cutoff, so an error is an honest answer.")
        if unfinished > CONCEIVABLE:
            return undecided("it is very unlikely, but possible, that a walk outlasts the cutoff")
        return refused()

    def _compare(self, answer: float, mean: float) -> Judgement:
        if mean == math.inf:  # Finite, but beyond the doubles.
            return diverges(self._contrast(answer, mean), *self._explain_low(answer, mean))
        arguments, error = self.arguments, self._standard_error()
        gap = abs(answer - mean)
        difference, band = self._contrast(answer, mean), STANDARD_ERRORS * error
        if gap <= band:
            near = NEAR if error < mean else VERY_NEAR
            if gap <= near * mean or mean - band > fewest_steps(*self._way):
                return agrees(f"The exact standard error of the estimate is {show(error, 3)}.")
            return undecided(
                f"{difference}, but with a standard error of {show(error, 3)}, "
                f"{counted(arguments.n_simulations, 'walk')} cannot tell them apart"
            )
        if error:
            difference += f", {gap / error:,.1f} standard errors away"
        # Chebyshev's bound settles the gross errors, and costs nothing.
        if error / gap > math.sqrt(UNLIKELY) and self._could_be_fair(answer, mean):
            return undecided(
                f"{difference}, but passage times are so skewed that "
                f"{counted(arguments.n_simulations, 'fair walk')} could average that"
            )
        cause, why = self._explain_low(answer, mean)
        if cause == UNEXPLAINED and self._slack_accounts_for(gap, mean):
            cause, why = "row-slack", "a draw can miss a row that does not sum to exactly 1"
        return diverges(difference, cause, why)

    @property
    def _way(self) -> tuple[Matrix, int, int]:
        return self.arguments.transition, self.arguments.from_state, self.arguments.to_state

    def _could_be_fair(self, answer: float, mean: float) -> bool:
        walks = self.arguments.n_simulations
        with one_thread():
            chance = log_chance_of_mean(*self._way, walks, answer, above=answer > mean)
        return chance > math.log(UNLIKELY)

    def _slack_accounts_for(self, gap: float, mean: float) -> bool:
        """Whether so many stray steps are to be expected, or they are very few and conceivable."""
        stray_steps = slack(self.arguments.transition) * mean * mean
        walks = self.arguments.n_simulations
        return stray_steps * walks > CONCEIVABLE and gap <= 3 * (stray_steps + 1 / walks)

    def _standard_error(self) -> float:
        variance = _variances(self.chain, self.arguments.to_state)[self.arguments.from_state]
        assert not isinstance(variance, float), "a finite mean has a finite variance"
        if isinstance(variance, Certified) and not double(variance):
            return 0.0
        return math.exp(
            min((float(log(variance)) - math.log(self.arguments.n_simulations)) / 2, 700)
        )

    def _within_cutoff(self) -> Arrivals:
        arguments, size = self.arguments, self.chain.n_states
        is_quicker = size > FEW_STATES and arguments.max_steps * size**2 <= MOST_PRODUCTS
        if is_quicker and (stepped := _step_in_doubles(arguments)):
            return stepped
        try:
            found = self.chain.passage(
                arguments.from_state, arguments.to_state, arguments.max_steps
            )
        except LimitError:
            return Arrivals(math.nan, math.nan, math.nan)
        return Arrivals(*(math.nan if each is None else double(each) for each in found))

    def _is_their_average(self, answer: float, arrivals: Arrivals) -> bool:
        """Whether the walks that arrive in time could average the answer, by Bernstein's bound."""
        walks, cutoff = self.arguments.n_simulations, self.arguments.max_steps
        expected, surprise = arrivals.share * walks, -math.log(CONCEIVABLE)
        if not (expected > CONCEIVABLE and answer <= cutoff):
            return False
        fewest = max(expected - STANDARD_ERRORS * math.sqrt(expected * (1 - arrivals.share)), 1)
        variance = max(arrivals.variance, 0) / fewest
        furthest = cutoff - arrivals.mean if answer > arrivals.mean else arrivals.mean - 1
        bernstein = math.sqrt(2 * variance * surprise) + 2 * furthest * surprise / (3 * fewest)
        chebyshev = math.sqrt(variance / CONCEIVABLE)
        strays = 3 * slack(self.arguments.transition) * cutoff * arrivals.mean
        return abs(answer - arrivals.mean) <= min(bernstein, chebyshev) + ROUNDING * answer + strays

    def _explain_low(self, answer: float, mean: float) -> tuple[str, str]:
        if answer > min(mean, self.arguments.max_steps):
            return UNEXPLAINED, ""
        arrivals = self._within_cutoff()
        is_visible = mean - arrivals.mean >= (mean - answer) / STANDARD_ERRORS
        if not (is_visible and self._is_their_average(answer, arrivals)):
            return UNEXPLAINED, ""
        why = f"{self._arrivals(arrivals.share)}, and those average {show(arrivals.mean, 5)}"
        return "cutoff-bias", why

    def _explain_infinite(self) -> tuple[str, str]:
        share = self._within_cutoff().share
        if not (1 - share) ** self.arguments.n_simulations > CONCEIVABLE:
            return UNEXPLAINED, ""
        return "no-arrival", f"arrival is certain, but {self._arrivals(share)}"

    def _arrivals(self, share: float) -> str:
        percent = f"{100 * share:.{2 if share < 0.99 else 7}g}%"
        cutoff = counted(self.arguments.max_steps, "step")
        return f"only {percent} of walks arrive within the cutoff of {cutoff}"

    def _rule_on_finite(self, answer: float) -> Judgement:
        """The true mean is infinite, which walks that all happen to arrive cannot show."""
        difference, walks = self._contrast(answer, math.inf), self.arguments.n_simulations
        cause, why = self._explain_finite(answer)
        if cause != UNEXPLAINED and self._within_cutoff().share ** walks > UNLIKELY:
            return undecided(f"{difference}, but {counted(walks, 'fair walk')} could all arrive")
        return diverges(difference, cause, why)

    def _explain_finite(self, answer: float) -> tuple[str, str]:
        chances = self.chain.hitting_probabilities(to=self.arguments.to_state)
        chance = chances[self.arguments.from_state]
        if not chance:
            return UNEXPLAINED, "the target cannot be reached"
        why = f"the target is missed for ever with probability {show(float(1 - chance), 3)}"
        is_explained = self._is_their_average(answer, self._within_cutoff())
        return "uncertain-arrival" if is_explained else UNEXPLAINED, why


def _step_in_doubles(arguments: PassageArguments) -> Arrivals | None:
    """No term is negative, so no digits cancel."""
    rows = np.array(arguments.transition)
    rows /= rows.sum(axis=1, keepdims=True)
    walking, arrived = np.eye(1, len(rows), arguments.from_state)[0], np.zeros(arguments.max_steps)
    with one_thread():
        for step in range(arguments.max_steps):
            walking = walking @ rows
            arrived[step], walking[arguments.to_state] = walking[arguments.to_state], 0
    share, times = float(arrived.sum()), np.arange(1, len(arrived) + 1)
    if share < LEAST_SHARE:
        return None
    mean = float(np.average(times, weights=arrived))
    variance = float(np.average((times - mean) ** 2, weights=arrived))
    return Arrivals(share / (share + float(walking.sum())), mean, variance)
