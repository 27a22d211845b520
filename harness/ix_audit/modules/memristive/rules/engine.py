"""The engine. How it weighs its two memories is its own affair, so any one weight is right."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from msgspec.structs import replace

from ix_audit.judge.causes import UNEXPLAINED
from ix_audit.judge.rulings import agrees, combine, diverges, kind_of, refused, with_truth
from ix_audit.modules.memristive.rules.causes import HASH_ORDER, NO_DECAY, RESTORED, UNREAD_RATE
from ix_audit.modules.memristive.rules.conductance import Conductances, Transition
from ix_audit.modules.memristive.rules.counts import Context, Counts, histogram
from ix_audit.modules.memristive.rules.laws import (
    Law,
    compare,
    gap,
    in_words,
    is_mixture,
    is_near,
    law_of,
)
from ix_audit.modules.memristive.rules.sampling import rule_on_draws, tempered
from ix_audit.modules.memristive.shapes import (
    Action,
    ChangedSetting,
    Engine,
    EngineDraws,
    EngineSampling,
    Predicted,
)
from ix_audit.text import show
from ix_audit.verdicts import Judgement

PLAIN_EFFECT = 1e-4
NO_EFFECT = 1e-12
_FORGETS = "an imported engine counts its session's observations from 0"


class Schedule(NamedTuple):
    """What the crate leaves open of an observation: a decay, and whether both memories learn."""

    decay: Literal["never", "before", "after"]
    long_term_learns: bool


SCHEDULES = [
    Schedule(decay, learns) for learns in (False, True) for decay in ("never", "before", "after")
]


class Replay:
    """An engine's life. `restore` changes nothing, unless it `forgets` the session's length."""

    def __init__(self, engine: Engine, *, forgets: bool = False) -> None:
        self._engine, self._forgets = engine, forgets
        self.counts = Counts(engine.max_order)
        self.context: Context = ()
        self.session_observations = 0
        self.orders: list[int] = []
        self._events: list[Transition | Literal["consolidated", "discarded"]] = []
        due = defaultdict(list)
        for seen, action in engine.actions:
            due[seen].append(action)
        for seen in range(len(engine.history) + 1):
            for action in due.get(seen, ()):
                self._act(action)
            if seen < len(engine.history):
                self._observe(engine.history[seen])
        self._act("predict")

    def _observe(self, state: int) -> None:
        if self.context:
            self.counts.observe(self.context, state)
            self._events.append((self.context, state))
        self.context = (*self.context, state)[-self._engine.max_order :]
        self.session_observations += 1

    def _act(self, action: Action) -> None:
        if action == "predict":
            self.orders.append(self.select(self.context)[0])
            return
        if action == "consolidate":
            is_due = self.session_observations >= self._engine.min_session_observations
            self._events.append("consolidated" if is_due else "discarded")
        elif action == "reset_session":
            self._events.append("discarded")
            self.context = ()
        if action != "restore" or self._forgets:
            self.session_observations = 0

    def select(self, context: Context) -> tuple[int, Law]:
        engine = self._engine
        return self.counts.select(
            context, engine.max_order, engine.min_observations, engine.fallback
        )

    def memories(self, schedule: Schedule) -> tuple[Conductances, Conductances]:
        """The session's conductances, and the long-term ones."""
        engine = self._engine
        rates = engine.session_alpha, engine.session_beta, engine.g_min
        session = Conductances(*rates)
        lasting = Conductances(engine.long_term_alpha, engine.long_term_beta, engine.g_min)
        for event in self._events:
            if isinstance(event, str):
                if event == "consolidated":
                    lasting.absorb(session, engine.consolidation_gamma)
                session = Conductances(*rates)
                continue
            if schedule.decay == "before":
                session.decay()
            session.strengthen(event)
            if schedule.decay == "after":
                session.decay()
            if schedule.long_term_learns:
                lasting.strengthen(event)
        return session, lasting

    def laws(self, schedules: Iterable[Schedule]) -> Iterator[list[Law]]:
        """For each schedule, what the two memories make of the counts."""
        base = self.select(self.context)[1].items()
        for schedule in schedules:
            yield [memory.modulate(self.context, base) for memory in self.memories(schedule)]

    def explains(self, law: Law, schedules: Iterable[Schedule] = SCHEDULES) -> bool:
        return any(is_mixture(law, *laws) for laws in self.laws(schedules))

    def rule_on(self, law: Law) -> Judgement:
        if self.explains(law):
            return agrees()
        session, lasting = map(in_words, next(self.laws(SCHEDULES)))
        return diverges(
            f"the prediction is {in_words(law)}, which is no blend of the session's {session}"
            f" and the long-term {lasting}",
            kind=kind_of(list(law.values())),
        )


def prediction(arguments: Engine, answer: Predicted | None) -> Judgement:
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
        replay.rule_on(law_of(answer)),
        compare("the number of observations", answer.total_observations, len(history)),
        compare("the session's length", answer.session_observations, replay.session_observations),
        compare("the number of states", answer.unique_states, *state_counts),
        compare("the histogram of orders", answer.order_histogram, orders),
    )


def restoring(arguments: Engine, has_effect: bool | None) -> Judgement:
    """This sees a lost memory, which `prediction` could take for another weight."""
    if not has_effect:
        return with_truth(refused() if has_effect is None else agrees(), False)
    effects = _effects(Replay(arguments), Replay(arguments, forgets=True), SCHEDULES)
    known = (RESTORED, _FORGETS) if max(effects) > NO_EFFECT else ()
    return with_truth(diverges("export and import change the prediction", *known), False)


def _effects(first: Replay, second: Replay, schedules: list[Schedule]) -> list[float]:
    """For each schedule, how far apart the two are in either memory."""
    pairs = zip(first.laws(schedules), second.laws(schedules), strict=True)
    return [max(map(gap, *laws)) for laws in pairs]


def setting(arguments: ChangedSetting, has_effect: bool | None) -> Judgement:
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


def seeded_draws(arguments: EngineSampling, answer: EngineDraws | None) -> Judgement:
    """The draws are held to the engine's own prediction, which another rule judges."""
    if answer is None:
        return refused()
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
