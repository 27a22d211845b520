"""Counting in the tensor, and falling back to a shorter context."""

from msgspec.structs import replace

from ix_audit.judge.rulings import combine, diverges, refused, with_truth
from ix_audit.modules.memristive.rules.causes import LONG_CONTEXT
from ix_audit.modules.memristive.rules.laws import (
    as_prediction,
    compare,
    compare_laws,
    law_of,
    rule_on_listing,
)
from ix_audit.modules.memristive.shapes import Counted, Counting, Selected, Selecting
from ix_audit.reference.contexts.counts import Context, Counts, counts_of, histogram, suffixes
from ix_audit.verdicts import Judgement


def _longest_suffixes(context: Context, order: int) -> list[Context]:
    """What IX counts in their place."""
    return suffixes(context, len(context))[:order]


def counts(arguments: Counting, answer: Counted | None) -> Judgement:
    order, context = arguments.max_order, tuple(arguments.context)
    table = _filled(Counts(order), arguments)
    truth = as_prediction(table.law(context)) | {
        "context_count": table.total(context),
        "state_count": table.state_count,
        "sparsity": table.sparsity(table.state_count),
    }
    if answer is None:
        return with_truth(refused(), truth)
    judgement = _rule_on_counts(table, context, answer)
    if judgement.verdict == "diverges":
        # A question that is longer than the order may also be cut down to it.
        cut = _rule_on_counts(table, context[max(len(context) - order, 0) :], answer)
        miscounted = _filled(Counts(order, _longest_suffixes), arguments)
        if cut.verdict == "agrees":
            judgement = cut
        elif _rule_on_counts(miscounted, context, answer).verdict == "agrees":
            why = "a context longer than the order is counted under its longest suffixes"
            explained = diverges("the counts are wrong", LONG_CONTEXT, why)
            judgement = replace(explained, reason=f"{explained.reason} {judgement.reason}")
    return with_truth(judgement, truth)


def _filled(table: Counts, arguments: Counting) -> Counts:
    for context, state in (*arguments.observations, *arguments.merged):
        table.observe(tuple(context), state)
    return table


def _rule_on_counts(table: Counts, context: Context, answer: Counted) -> Judgement:
    # The states that were cut off a long context may be forgotten.
    kept = max((max((*each, *after)) for each, after in table.after.items()), default=-1) + 1
    return combine(
        rule_on_listing(answer),
        compare_laws(law_of(answer), table.law(context)),
        compare("the context's count", answer.context_count, table.total(context)),
        compare("the number of states", answer.state_count, table.state_count, kept),
        compare("the sparsity", answer.sparsity, table.sparsity(answer.state_count)),
    )


def variable_order(arguments: Selecting, answer: Selected | None) -> Judgement:
    table = counts_of(arguments.history, arguments.tensor_order)
    context, longest = tuple(arguments.context), arguments.max_order
    order, law = table.select(context, longest, arguments.min_observations, arguments.fallback)
    used = histogram([order], longest)
    truth = as_prediction(law) | {"order": order, "order_histogram": used}
    if answer is None:
        return with_truth(refused(), truth)
    judgement = combine(
        rule_on_listing(answer),
        compare_laws(law_of(answer), law),
        compare("the order", answer.order, order),
        compare("the histogram of orders", answer.order_histogram, used),
    )
    return with_truth(judgement, truth)
