"""The life of a model that has a session's memory and a long-term one."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from ix_audit.reference.memristive.conductances import Conductances, Transition
from ix_audit.reference.memristive.counts import Context, Counts, Fallback, Law

Action = Literal["consolidate", "reset_session", "restore", "predict"]


class Life(NamedTuple):
    history: list[int]
    actions: list[tuple[int, Action]]
    """Each after so many observations."""
    max_order: int
    min_observations: int
    fallback: Fallback
    session_alpha: float
    session_beta: float
    long_term_alpha: float
    long_term_beta: float
    g_min: float
    consolidation_gamma: float
    min_session_observations: int


class Schedule(NamedTuple):
    """When an observation decays the session, and whether the long-term memory learns too."""

    decay: Literal["never", "before", "after"]
    long_term_learns: bool


SCHEDULES = [
    Schedule(decay, learns) for learns in (False, True) for decay in ("never", "before", "after")
]


class Replay:
    """An engine's life. `restore` changes nothing, unless it `forgets` the session's length."""

    def __init__(self, engine: Life, *, forgets: bool = False) -> None:
        self._engine, self._forgets = engine, forgets
        self.counts = Counts()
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
            self.counts.observe_all([(self.context, state)], self._engine.max_order)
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
