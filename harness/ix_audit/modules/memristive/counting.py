"""Counting in the tensor, and falling back to a shorter context.

The scripts also predict before each change, so that a stale cache would show.
"""

from collections.abc import Iterator
from typing import Annotated, Any, NamedTuple, TypeAlias

from ix_audit.kit import Answer, Draw, Kind, Sizes, Specifications
from ix_audit.kit.kinds.scalars import count, one_of
from ix_audit.kit.statements import expect, expect_one_of, may_refuse, would_pass
from ix_audit.modules.memristive import arguments
from ix_audit.modules.memristive.arguments import FallbackChoice, History, Order, Positive, State
from ix_audit.modules.memristive.laws import expect_law, expect_near, law_of, listed, predicting
from ix_audit.operations import Arguments, Vector
from ix_audit.reference.memristive.counts import Context, Counts, counts_of, histogram, suffixes

operations = Specifications("memristive_markov", **arguments.CALLS)
AnyOrder: TypeAlias = Annotated[Order, count("order", Sizes(1, 4, 6, limit=70, smallest=0))]
Transitions: TypeAlias = list[tuple[list[State], State]]
"""Each a context, oldest state first, and the state that came next."""


def _observations(draw: Draw, order_gap: int = 0) -> list[Any]:
    states = arguments.draw_states(draw)
    longest = max(draw.args["max_order"] + order_gap, 0) + 2 * draw.rarely(0.2)
    number = draw.size("observations", Sizes(1, 14, 80, limit=2000, smallest=0))
    return [arguments.draw_transition(draw, states, longest) for _ in range(number)]


def _few_observations(draw: Draw, order_gap: int = 0) -> list[Any]:
    return _observations(draw, order_gap)[: draw.sampler.randrange(6)]


def _merge_first(draw: Draw) -> None:
    """Now and then the tensor is still empty when the other is merged into it."""
    if draw.sampler.chance(0.25):
        draw.args |= {"observations": [], "later": draw.args["observations"]}


def _seen_context(draw: Draw) -> list[int]:
    sampler, args = draw.sampler, draw.args
    observed = args["observations"] + args["merged"] + args["later"]
    if not observed or sampler.chance(0.2):
        return arguments.draw_context(draw, arguments.draw_states(draw), args["max_order"] + 1)
    seen: list[int] = sampler.choice(observed)[0]
    return seen[sampler.randint(0, len(seen) // 2) :]


class Tensor(NamedTuple):
    max_order: AnyOrder
    observations: Annotated[Transitions, Kind(_observations)]
    order_gap: Annotated[int, one_of(0, 0, -2, -1, 1, 2)] = 0
    """By how much the order of a second tensor is higher."""
    merged: Annotated[Transitions, Kind(lambda d: _few_observations(d, d.args["order_gap"]))] = []  # noqa: RUF012
    """Observed by the second tensor, which is merged into the first."""
    later: Annotated[Transitions, Kind(_few_observations)] = []  # noqa: RUF012
    """Observed by the first after that."""

    def tables(self, counted_under: Any = suffixes) -> Iterator[Counts]:
        """IX does not say whether a merge keeps longer contexts, drops them or raises the order."""
        own, other = self.max_order, max(self.max_order + self.order_gap, 0)
        for merged, later in ((other, own), (min(own, other), own), (other, max(own, other))):
            table = Counts(counted_under)
            table.observe_all(self.observations, own)
            table.observe_all(self.merged, merged)
            table.observe_all(self.later, later)
            yield table


class Counted(NamedTuple):
    states: list[int]
    probabilities: Vector
    context_count: float
    state_count: int
    sparsity: float


def context_longer_than_order(tensor: Tensor, context: list[int], answer: Counted) -> bool:
    """A context that is longer than the tensor's order is counted under its longest suffixes."""
    miscounted = tensor.tables(lambda seen, order: suffixes(seen, len(seen))[:order])
    return any(would_pass(_are_its_counts, each, tuple(context), answer) for each in miscounted)


def _tensors() -> list[Arguments]:
    repeats = [[[[0], 1]] * n + [[[0], n]] for n in arguments.PAST_A_BYTE]
    calls = [
        *((2, [[[0, 1, 2], 3]], context) for context in ([2], [0, 1, 2])),
        *((1, observations, [0]) for observations in repeats),
        *((n, [[list(range(n)), 0]], list(range(n))) for n in (9, 65)),
    ]
    return [{"max_order": n, "observations": seen, "context": asked} for n, seen, asked in calls]


@operations.of(
    "tensor::MarkovTensor::observe",
    rust=f"""let mut tensor = $MarkovTensor::new();
for (before, next) in $observations {{
    $tensor.predict();
    $tensor.observe(before, next);
}}
let mut other = $MarkovTensor::new($max_order.saturating_add_signed($order_gap as isize));
for (before, next) in $merged {{
    $other.observe(before, next);
}}
$tensor.predict();
$tensor.merge(other);
for (before, next) in $later {{
    $tensor.observe(before, next);
}}
{predicting("$tensor.predict()")}
let context_count = $tensor.context_count();
let state_count = $tensor.state_count();
let sparsity = $tensor.sparsity();""",
    causes=[context_longer_than_order],
    amend=_merge_first,
    examples=_tensors,
    fields={"generated": 200},
)
def counts(
    tensor: Tensor, context: Annotated[list[State], Kind(_seen_context)], answer: Answer[Counted]
) -> None:
    may_refuse(tensor.order_gap, "the two tensors differ in order")
    table, asked = next(tensor.tables()), tuple(context)
    size, law = table.state_count, listed(table.law(asked))
    given = answer.get(could_be=Counted(*law, table.total(asked), size, table.sparsity(size)))
    # A question that is longer than the order may also be cut down to it.
    cut = asked[max(len(asked) - tensor.max_order, 0) :]
    readings = ((each, question) for each in tensor.tables() for question in (asked, cut))
    fitting = (each for each in readings if would_pass(_are_its_counts, *each, given))
    _are_its_counts(*next(fitting, (table, asked)), given)


def _are_its_counts(table: Counts, context: Context, given: Counted) -> None:
    expect_law(law_of(given), table.law(context))
    expect("the context's count", given.context_count, table.total(context))
    # The states that were cut off a long context may be forgotten.
    kept = max((max((*each, *after)) for each, after in table.after.items()), default=-1) + 1
    expect_one_of("the number of states", given.state_count, table.state_count, kept)
    expect_near("the sparsity", given.sparsity, table.sparsity(given.state_count))


def _recent_context(draw: Draw) -> list[int]:
    sampler, history = draw.sampler, draw.args["history"]
    if sampler.chance(0.3):
        return arguments.draw_context(draw, [*sorted(set(history)), 99], 5)
    end = sampler.randint(0, len(history))
    return list(history[max(end - sampler.randint(0, draw.args["max_order"] + 2), 0) : end])


class Selected(NamedTuple):
    states: list[int]
    probabilities: Vector
    order: int
    order_histogram: list[int]
    """Since `reset_counts`, after which there was one prediction."""


@operations.of(
    "vlmm::VariableOrderSelector::predict",
    rust=f"""{arguments.FALLBACK}
let mut selector = $VariableOrderSelector::new($max_order, $min_observations, fallback);
let mut tensor = $MarkovTensor::new($tensor_order);
for end in 1..$history.len() {{
    $selector.predict(tensor);
    let before = $history[end.saturating_sub($tensor_order)..end].to_vec();
    $tensor.observe(before, $history[end]);
}}
$selector.predict(tensor);
$selector.reset_counts();
{predicting("$selector.predict(tensor)")}
let order = $selector.effective_order(tensor);
let order_histogram = $selector.order_histogram();""",
    examples=[
        {"history": [0, 1] * n, "max_order": 1, "min_observations": needed, "context": [0]}
        for n in arguments.PAST_A_BYTE
        for needed in (n, n + 1)
    ],
)
def variable_order(
    *,
    history: History,
    tensor_order: Annotated[Order, one_of(4, 1, 2, 3, 5)] = 4,
    max_order: AnyOrder,
    min_observations: Annotated[Positive, count("needed", Sizes(1, 6, 12))],
    fallback: FallbackChoice = "marginal",
    context: Annotated[list[State], Kind(_recent_context)],
    answer: Answer[Selected],
) -> None:
    table = counts_of(history, tensor_order)
    order, law = table.select(tuple(context), max_order, min_observations, fallback)
    orders = histogram([order], max_order)
    given = answer.get(could_be=Selected(*listed(law), order, orders))
    expect_law(law_of(given), law)
    expect("the order", given.order, order)
    expect("the histogram of orders", given.order_histogram, orders)
