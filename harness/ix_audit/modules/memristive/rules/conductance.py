"""Conductances by the formulas of the crate's comments, and its design's rule for consolidation."""

from ix_audit.judge.rulings import combine, refused, with_truth
from ix_audit.modules.memristive.rules.laws import (
    as_prediction,
    compare,
    compare_laws,
    law_of,
    rule_on_listing,
)
from ix_audit.modules.memristive.shapes import (
    Consolidated,
    Consolidating,
    Modulated,
    StoredConductances,
    Strengthening,
)
from ix_audit.reference.contexts.conductances import Conductances
from ix_audit.verdicts import Judgement


def modulate(arguments: Strengthening, answer: Modulated | None) -> Judgement:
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
        rule_on_listing(answer, [state for state, _ in arguments.base]),
        compare_laws(law_of(answer), law),
    )
    return with_truth(judgement, truth)


def consolidate(arguments: Consolidating, answer: Consolidated | None) -> Judgement:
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
