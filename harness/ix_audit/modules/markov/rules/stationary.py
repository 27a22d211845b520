"""The rule for a stationary distribution: any true one will do, or word that time ran out."""

import math
from typing import NamedTuple

import numpy as np

from ix_audit.judge.causes import UNEXPLAINED
from ix_audit.judge.rulings import (
    PROBABILITY_TOLERANCE,
    agrees,
    contrast,
    distance,
    diverges,
    kind_of,
    refused,
    undecided,
    with_truth,
)
from ix_audit.modules.markov.rules import power_iteration
from ix_audit.modules.markov.rules.chain_structure import compounding
from ix_audit.modules.markov.rules.readings import under_both_readings
from ix_audit.modules.markov.rules.slack import excused_by_slack, slack
from ix_audit.modules.markov.rules.truths import (
    chain_of,
    doubles,
    plain_vector,
    stationary_distributions,
)
from ix_audit.modules.markov.rules.validity import EPSILON, is_plainly_stochastic
from ix_audit.modules.markov.shapes import StationaryArguments
from ix_audit.operations import Vector
from ix_audit.reference import Chain
from ix_audit.reference.limits import FOR_DOUBLES, patience
from ix_audit.text import counted, show
from ix_audit.verdicts import Judgement

ORDINARY_BUDGET = 1000
LOOSE_TOLERANCE_FACTOR = 10
"""A tol bounds the last step, so an error of a few times tol is what its caller asked for."""
_LONG_RUN = 2**24
_HONEST = "Iteration does not settle within the budget, and the reply does not pretend that it did."


@under_both_readings
@patience(fractions=FOR_DOUBLES)
def rule_stationary(arguments: StationaryArguments, answer: Vector | None) -> Judgement:
    chain = chain_of(arguments.transition)
    return StationaryRule(chain, arguments, "the stationary distribution").rule(answer)


@under_both_readings
@patience(fractions=FOR_DOUBLES)
def rule_unsettled(arguments: StationaryArguments, answer: Vector | None) -> Judgement:
    chain = chain_of(arguments.transition)
    rule = StationaryRule(chain, arguments, "the stationary distribution")
    return rule.rule_on_unsettled(answer or [])


class StationaryRule(NamedTuple):
    """The question of a chain's stationary distribution, and the budget it was put with."""

    chain: Chain
    arguments: StationaryArguments
    name: str

    def rule(self, answer: Vector | None) -> Judgement:
        extremes = stationary_distributions(self.chain)
        nearest = self._nearest(answer or [])
        ruling = self._rule_on_refusal() if answer is None else self._compare(answer, nearest)
        return with_truth(ruling, plain_vector(extremes[0]) if len(extremes) == 1 else nearest)

    def _nearest(self, vector: Vector) -> Vector:
        """The stationary distribution that gives each closed class the share that `vector` does."""
        classes, extremes = self.chain.recurrent_classes, stationary_distributions(self.chain)
        if len(classes) == 1:
            return doubles(extremes[0])
        weights = [1.0] * len(classes)
        if len(vector) == self.chain.n_states:
            given = [max(sum(vector[state] for state in members), 0.0) for members in classes]
            weights = given if 0 < sum(given) < math.inf else weights
        mixture, total = [0.0] * self.chain.n_states, sum(weights)
        for members, extreme, weight in zip(classes, extremes, weights, strict=True):
            for state in members:
                mixture[state] = weight / total * float(extreme[state])
        return mixture

    def _compare(self, answer: Vector, nearest: Vector) -> Judgement:
        error, tol = distance(answer, nearest), self.arguments.tol
        count = len(self.chain.recurrent_classes)
        if error <= PROBABILITY_TOLERANCE:
            note = f"There are {count} closed classes, so this is one of many right answers."
            return agrees(note) if count > 1 else agrees()
        difference = contrast(self.name, answer, nearest)
        if len(answer) != len(nearest):
            return diverges(difference)
        drift = math.inf if slack(self.arguments.transition) else 0
        if excused := excused_by_slack(difference, error, drift):
            return excused
        is_loose = error <= LOOSE_TOLERANCE_FACTOR * tol and self._has_settled(answer)
        if is_loose and (is_plainly_stochastic(answer) or self._is_iterated(answer)):
            return undecided(
                f"the answer is off by {show(error, 3)}, which is in keeping with the call's own "
                f"tol of {show(tol)}"
            )
        return diverges(difference, *self._explain(answer, error), kind_of(answer))

    def rule_on_unsettled(self, answer: Vector) -> Judgement:
        """For an answer that says of itself that the iteration did not settle."""
        ruling = self.rule(answer)
        if not self._budget_suffices():
            is_a_stage = is_plainly_stochastic(answer) or self._is_iterated(answer)
            if len(answer) == self.chain.n_states and is_a_stage:
                return with_truth(agrees(_HONEST), ruling.truth)
        elif ruling.verdict == "agrees":
            doubt = "the answer is right, yet it says that it did not settle"
            return with_truth(undecided(doubt), ruling.truth)
        return ruling

    def _rule_on_refusal(self) -> Judgement:
        if not self._budget_suffices():
            return agrees(_HONEST)
        if len(self.chain.recurrent_classes) > 1:
            return undecided("there are many stationary distributions; refusing is a convention")
        return refused()

    def _budget_suffices(self) -> bool:
        """Whether iteration from the uniform start is sure to stop in time, and at the truth."""
        last = self._iterate(max(self.arguments.max_iter - 1, 0))
        would_stop = self._has_settled(last, margin=-1)
        return bool(self.arguments.max_iter) and would_stop and self._is_right(last)

    def _explain(self, answer: Vector, error: float) -> tuple[str, str]:
        rows, budget = self.arguments.transition, self.arguments.max_iter
        if not self._is_iterated(answer):
            return UNEXPLAINED, ""
        if slack(rows) and not abs(sum(answer) - 1) < error / 2:
            return "row-slack", compounding(answer)
        if self._has_settled(answer):
            return "false-convergence", (
                f"one more step changes the answer by only {show(self._step(answer), 3)}, under "
                f"the tolerance of {show(self.arguments.tol)}, so no number of iterations helps"
            )
        if self._is_right(self._iterate(budget)):
            return ("row-slack", compounding(answer)) if slack(rows) else (UNEXPLAINED, "")
        classes = zip(self.chain.communicating_classes, self.chain.periods, strict=True)
        periods = {min(members): period or 1 for members, period in classes}
        period = max(periods[members[0]] for members in self.chain.recurrent_classes)
        if period > 1 and self._step(self._iterate(_LONG_RUN)) > 2 * PROBABILITY_TOLERANCE:
            return "periodic-chain", f"the chain has period {period}, so iteration never settles"
        spent = counted(budget, "iteration")
        if budget < ORDINARY_BUDGET and self._is_right(self._iterate(ORDINARY_BUDGET)):
            return ("few-iterations", f"the chain needs more than {spent}, and nothing says so")
        return "slow-mixing", f"the chain is still far from settled after {spent}"

    def _is_iterated(self, answer: Vector) -> bool:
        """Whether iteration from the uniform start, with the call's budget, ends in the answer."""
        rows, budget, tol = self.arguments.transition, self.arguments.max_iter, self.arguments.tol
        return power_iteration.is_where_it_stops(answer, self._uniform(), rows, budget, tol)

    def _uniform(self) -> Vector:
        return [1 / self.chain.n_states] * self.chain.n_states

    def _iterate(self, steps: int) -> Vector:
        """Where the steps lead from the uniform start once rows and result are rescaled."""
        rows = np.array(self.arguments.transition)
        rows /= rows.sum(axis=1, keepdims=True)
        vector = power_iteration.iterate(
            self._uniform(), rows, min(steps, power_iteration.MAX_STEPS)
        )
        return list((vector / vector.sum()).tolist())

    def _step(self, vector: Vector) -> float:
        return power_iteration.step_size(vector, self.arguments.transition)

    def _has_settled(self, vector: Vector, margin: int = 1) -> bool:
        """Whether a step changes less than tol, give (1) or take (-1) rounding."""
        tol = self.arguments.tol
        return tol > 0 and self._step(vector) < tol * (1 + margin * 1e-5) + margin * 4 * EPSILON

    def _is_right(self, vector: Vector) -> bool:
        return distance(vector, self._nearest(vector)) <= PROBABILITY_TOLERANCE
