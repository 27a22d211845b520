"""Weights on transitions that grow with use and decay with time."""

from collections.abc import Iterable

from ix_audit.reference.memristive.counts import Context, Law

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
