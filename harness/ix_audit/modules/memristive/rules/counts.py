"""Counting in the tensor, and falling back to a shorter context."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence

from msgspec.structs import replace

from ix_audit.errors import LimitError
from ix_audit.judge.rulings import combine, diverges, refused, with_truth
from ix_audit.modules.memristive.rules.causes import LONG_CONTEXT
from ix_audit.modules.memristive.rules.laws import (
    Law,
    as_prediction,
    compare,
    compare_laws,
    law_of,
)
from ix_audit.modules.memristive.shapes import Counted, Counting, Fallback, Selected, Selecting
from ix_audit.verdicts import Judgement

Context = tuple[int, ...]
MOST_UNIFORM_STATES = 100_000


def suffixes(context: Context, order: int) -> list[Context]:
    """From the longest that the order allows down to that of one state."""
    return [context[-length:] for length in range(min(order, len(context)), 0, -1)]


def _longest_suffixes(context: Context, order: int) -> list[Context]:
    """What IX counts in their place."""
    return suffixes(context, len(context))[:order]


class Counts:
    """How often each state followed each context, the empty one included."""

    def __init__(
        self, order: int, counted: Callable[[Context, int], Iterable[Context]] = suffixes
    ) -> None:
        self._order, self._counted = order, counted
        self.after: dict[Context, Counter[int]] = defaultdict(Counter)
        self.states: set[int] = set()

    def observe(self, context: Context, state: int) -> None:
        self.states.update(context, (state,))
        for suffix in (*self._counted(context, self._order), ()):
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


def histogram(orders: Sequence[int], max_order: int) -> list[int]:
    return [orders.count(order) for order in range(max_order + 1)]


def tensor(arguments: Counting, answer: Counted | None) -> Judgement:
    order, context = arguments.max_order, tuple(arguments.context)
    counts = _filled(Counts(order), arguments)
    truth = as_prediction(counts.law(context)) | {
        "context_count": counts.total(context),
        "state_count": counts.state_count,
        "sparsity": counts.sparsity(counts.state_count),
    }
    if answer is None:
        return with_truth(refused(), truth)
    judgement = _rule_on_counts(counts, context, answer)
    if judgement.verdict == "diverges":
        # A question that is longer than the order may also be cut down to it.
        cut = _rule_on_counts(counts, context[max(len(context) - order, 0) :], answer)
        miscounted = _filled(Counts(order, _longest_suffixes), arguments)
        if cut.verdict == "agrees":
            judgement = cut
        elif _rule_on_counts(miscounted, context, answer).verdict == "agrees":
            why = "a context longer than the order is counted under its longest suffixes"
            explained = diverges("the counts are wrong", LONG_CONTEXT, why)
            judgement = replace(explained, reason=f"{explained.reason} {judgement.reason}")
    return with_truth(judgement, truth)


def _filled(counts: Counts, arguments: Counting) -> Counts:
    for context, state in (*arguments.observations, *arguments.merged):
        counts.observe(tuple(context), state)
    return counts


def _rule_on_counts(counts: Counts, context: Context, answer: Counted) -> Judgement:
    # The states that were cut off a long context may be forgotten.
    kept = max((max((*each, *after)) for each, after in counts.after.items()), default=-1) + 1
    return combine(
        compare_laws(law_of(answer), counts.law(context)),
        compare("the context's count", answer.context_count, counts.total(context)),
        compare("the number of states", answer.state_count, counts.state_count, kept),
        compare("the sparsity", answer.sparsity, counts.sparsity(answer.state_count)),
    )


def variable_order(arguments: Selecting, answer: Selected | None) -> Judgement:
    history, depth = tuple(arguments.history), arguments.tensor_order
    counts = Counts(depth)
    for end in range(1, len(history)):
        counts.observe(history[max(end - depth, 0) : end], history[end])
    order, law = counts.select(
        tuple(arguments.context),
        arguments.max_order,
        arguments.min_observations,
        arguments.fallback,
    )
    used = histogram([order], arguments.max_order)
    truth = as_prediction(law) | {"order": order, "order_histogram": used}
    if answer is None:
        return with_truth(refused(), truth)
    judgement = combine(
        compare_laws(law_of(answer), law),
        compare("the order", answer.order, order),
        compare("the histogram of orders", answer.order_histogram, used),
    )
    return with_truth(judgement, truth)
