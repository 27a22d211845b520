"""Conductances by the formulas of the crate's comments, and its design's rule for consolidation."""

from collections.abc import Iterable

from ix_audit.judge.rulings import combine, refused, with_truth
from ix_audit.modules.memristive.rules.counts import Context
from ix_audit.modules.memristive.rules.laws import (
    Law,
    as_prediction,
    compare,
    compare_laws,
    law_of,
)
from ix_audit.modules.memristive.shapes import (
    Consolidated,
    Consolidating,
    Modulated,
    StoredConductances,
    Strengthening,
)
from ix_audit.verdicts import Judgement

Transition = tuple[Context, int]


class Conductances:
    """A decay only moves a clock, so that one for each observation costs little."""

    def __init__(self, alpha: float, beta: float, g_min: float) -> None:
        self._alpha, self._kept, self._floor = alpha, 1 - beta, g_min
        self._stored: dict[Transition, tuple[float, int]] = {}
        self._clock = 0

    def __getitem__(self, transition: Transition) -> float:
        g, since = self._stored.get(transition, (0.0, 0))
        return max(self._floor, g * self._kept ** (self._clock - since))

    def __setitem__(self, transition: Transition, g: float) -> None:
        self._stored[transition] = g, self._clock

    def strengthen(self, transition: Transition) -> None:
        g = self[transition]
        self[transition] = g + self._alpha * (1 - g)

    def decay(self, times: int = 1) -> None:
        self._clock += times

    def absorb(self, session: "Conductances", gamma: float) -> None:
        for transition in session._stored:
            self[transition] = (1 - gamma) * self[transition] + gamma * session[transition]
        self.decay()

    def modulate(self, context: Context, base: Iterable[tuple[int, float]]) -> Law:
        plain = dict(base)
        weights = {state: p * self[context, state] for state, p in plain.items()}
        total = sum(weights.values())
        return {state: weight / total for state, weight in weights.items()} if total else plain


def conductance(arguments: Strengthening, answer: Modulated | None) -> Judgement:
    matrix = Conductances(arguments.alpha, arguments.beta, arguments.g_min)
    for before, state, decays in arguments.uses:
        matrix.strengthen((tuple(before), state))
        matrix.decay(decays)
    context = tuple(arguments.context)
    law = matrix.modulate(context, arguments.base)
    values = [matrix[context, state] for state, _ in arguments.base]
    truth = as_prediction(law) | {"conductances": values}
    if answer is None:
        return with_truth(refused(), truth)
    judgement = combine(
        compare("the list of conductances", answer.conductances, values),
        compare_laws(law_of(answer), law),
    )
    return with_truth(judgement, truth)


def consolidation(arguments: Consolidating, answer: Consolidated | None) -> Judgement:
    def filled(entries: StoredConductances) -> Conductances:
        matrix = Conductances(0, arguments.beta, arguments.g_min)
        for context, state, g in entries:
            matrix[tuple(context), state] = g
        return matrix

    lasting = filled(arguments.long_term)
    is_due = arguments.session_observations >= arguments.min_session_observations
    if is_due:
        lasting.absorb(filled(arguments.session), arguments.gamma)
    listed = (*arguments.session, *arguments.long_term)
    values = [lasting[tuple(context), state] for context, state, _ in listed]
    truth = {"performed": is_due, "conductances": values}
    if answer is None:
        return with_truth(refused(), truth)
    judgement = combine(
        compare("whether it was performed", answer.performed, is_due),
        compare("the list of long-term conductances", answer.conductances, values),
    )
    return with_truth(judgement, truth)
