"""The engine. How it weighs its two memories is its own affair, so any blend is right."""

from msgspec.structs import replace

from ix_audit.judge.causes import UNEXPLAINED
from ix_audit.judge.rulings import agrees, combine, diverges, kind_of, refused, with_truth
from ix_audit.modules.memristive.rules.causes import HASH_ORDER, NO_DECAY, RESTORED, UNREAD_RATE
from ix_audit.modules.memristive.rules.laws import (
    compare,
    gap,
    in_words,
    is_mixture,
    is_near,
    law_of,
    rule_on_listing,
)
from ix_audit.modules.memristive.rules.sampling import rule_on_draws
from ix_audit.modules.memristive.shapes import ChangedSetting, Drawing, Drawn, Engine, Predicted
from ix_audit.reference.contexts.counts import Law, histogram
from ix_audit.reference.contexts.draws import tempered
from ix_audit.reference.contexts.replay import SCHEDULES, Replay, Schedule
from ix_audit.text import show
from ix_audit.verdicts import Judgement

PLAIN_EFFECT = 1e-4
NO_EFFECT = 1e-12
_FORGETS = "an imported engine counts its session's observations from 0"


def rule_on_blend(law: Law, replay: Replay) -> Judgement:
    if any(is_mixture(law, session, lasting) for session, lasting in replay.laws(SCHEDULES)):
        return agrees()
    session, lasting = map(in_words, next(replay.laws(SCHEDULES)))
    blend = f"no blend of the session's {session} and the long-term {lasting}"
    return diverges(f"the prediction {in_words(law)} is {blend}", kind=kind_of([*law.values()]))


def engine(arguments: Engine, answer: Predicted | None) -> Judgement:
    if answer is None:
        return refused()
    judgement = _rule_on_life(Replay(arguments), arguments, answer)
    if judgement.verdict == "diverges":
        forgetful = Replay(arguments, forgets=True)
        if _rule_on_life(forgetful, arguments, answer).verdict == "agrees":
            return diverges("export and import change the engine", RESTORED, _FORGETS)
    return judgement


def _rule_on_life(replay: Replay, arguments: Engine, answer: Predicted) -> Judgement:
    counts, history = replay.counts, arguments.history
    state_counts = counts.state_count, len(counts.states), len(set(history))
    orders = histogram(replay.orders, arguments.max_order)
    return combine(
        rule_on_listing(answer),
        rule_on_blend(law_of(answer), replay),
        compare("the number of observations", answer.total_observations, len(history)),
        compare("the session's length", answer.session_observations, replay.session_observations),
        compare("the number of states", answer.unique_states, *state_counts),
        compare("the histogram of orders", answer.order_histogram, orders),
    )


def restoring_has_effect(arguments: Engine, has_effect: bool | None) -> Judgement:
    """This sees a lost memory, which `engine` could take for another weight."""
    if not has_effect:
        return with_truth(refused() if has_effect is None else agrees(), False)
    effects = _effects(Replay(arguments), Replay(arguments, forgets=True), SCHEDULES)
    known = (RESTORED, _FORGETS) if max(effects) > NO_EFFECT else ()
    return with_truth(diverges("export and import change the prediction", *known), False)


def _effects(first: Replay, second: Replay, schedules: list[Schedule]) -> list[float]:
    """For each schedule, how far apart the two are in either memory."""
    pairs = zip(first.laws(schedules), second.laws(schedules), strict=True)
    return [max(map(gap, *laws)) for laws in pairs]


def setting_has_effect(arguments: ChangedSetting, has_effect: bool | None) -> Judgement:
    """An effect is due if every schedule that reads the setting has one, and wrong if none has."""
    if has_effect is None:
        return refused()
    name = arguments.setting
    schedules, cause = {
        "session_beta": ([each for each in SCHEDULES if each.decay != "never"], NO_DECAY),
        "long_term_alpha": ([each for each in SCHEDULES if each.long_term_learns], UNREAD_RATE),
    }.get(name, (SCHEDULES, UNEXPLAINED))
    changed = replace(arguments, **{name: arguments.value})
    effects = _effects(Replay(arguments), Replay(changed), schedules)
    if has_effect and max(effects) <= NO_EFFECT:
        difference = f"the other value of {name} changes a prediction that it has no part in"
        return with_truth(diverges(difference), False)
    if not has_effect and min(effects) >= PLAIN_EFFECT:
        difference = f"the other value of {name} leaves the prediction as it was"
        return with_truth(diverges(difference, cause), True)
    return agrees()


def engine_draws(arguments: Drawing, answer: Drawn | None) -> Judgement:
    """The draws are held to the engine's own prediction, which another rule judges."""
    if answer is None:
        return refused()
    if (listing := rule_on_listing(answer)).verdict == "diverges":
        return listing
    probabilities = answer.probabilities
    total = 1 if arguments.history[1:] else 0
    if not (all(p >= 0 for p in probabilities) and is_near([sum(probabilities)], [total])):
        return diverges(f"the engine's prediction {show(probabilities)} is no distribution")
    if probabilities and not total:
        return diverges("the engine predicts states before it has seen a transition")
    weights = tempered(probabilities, arguments.t)
    judgement = rule_on_draws(answer.counts, arguments.draws, weights, [len(weights)])
    if answer.repeatable or judgement.verdict == "diverges":
        return judgement
    difference = "engines with one history and one seed draw different states"
    if not weights[1:]:
        return diverges(difference)
    return diverges(difference, HASH_ORDER, "each lists the states in the order of its hash map")
