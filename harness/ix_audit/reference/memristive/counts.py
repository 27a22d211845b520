"""Counts of what followed each context, and the choice of a context's length."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Literal

from ix_audit.errors import LimitError

Law = dict[int, float]
"""By state, its probability. A state that is left out has none."""
Fallback = Literal["marginal", "uniform"]
Context = tuple[int, ...]
MOST_UNIFORM_STATES = 100_000


def suffixes(context: Context, order: int) -> list[Context]:
    """From the longest that the order allows down to that of one state."""
    return [context[-length:] for length in range(min(order, len(context)), 0, -1)]


class Counts:
    """How often each state followed each context, the empty one included."""

    def __init__(self, counted: Callable[[Context, int], Iterable[Context]] = suffixes) -> None:
        self._counted = counted
        self.after: dict[Context, Counter[int]] = defaultdict(Counter)
        self.states: set[int] = set()

    def observe_all(self, transitions: Iterable[tuple[Sequence[int], int]], order: int) -> None:
        for context, state in transitions:
            self.states.update(context, (state,))
            for suffix in (*self._counted(tuple(context), order), ()):
                self.after[suffix][state] += 1

    @property
    def state_count(self) -> int:
        """States are indices, so those below the largest count too."""
        return max(self.states, default=-1) + 1

    def total(self, context: Context) -> int:
        return self.after[context].total() if context in self.after else 0

    def law(self, context: Context) -> Law:
        total = self.total(context)
        return {state: n / total for state, n in self.after[context].items()} if total else {}

    def sparsity(self, state_count: int) -> float:
        cells = len(self.after) * state_count
        return 1 - sum(map(len, self.after.values())) / cells if cells else 1.0

    def select(
        self, context: Context, order: int, at_least: int, fallback: Fallback
    ) -> tuple[int, Law]:
        """The length and the law of the longest suffix that was seen often enough."""
        for suffix in suffixes(context, order):
            if self.total(suffix) >= at_least:
                return len(suffix), self.law(suffix)
        if fallback == "marginal":
            return 0, self.law(())
        if (size := self.state_count) > MOST_UNIFORM_STATES:
            raise LimitError(f"a uniform law is past the limit of {MOST_UNIFORM_STATES:,} states")
        return 0, dict.fromkeys(range(size), 1 / size) if size else {}


def counts_of(history: Sequence[int], order: int) -> Counts:
    counts, ends = Counts(), range(1, len(history))
    counts.observe_all(((history[max(end - order, 0) : end], history[end]) for end in ends), order)
    return counts


def histogram(orders: Sequence[int], max_order: int) -> list[int]:
    return [orders.count(order) for order in range(max_order + 1)]
