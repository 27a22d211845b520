"""The engine. How it weighs its two memories is its own affair, so any blend is right."""

from textwrap import indent
from typing import Annotated, Any, Literal, NamedTuple, get_args

from msgspec import Meta

from ix_audit.judge.rulings import PROBABILITY_TOLERANCE
from ix_audit.kit import U64, Answer, Draw, Kind, Sizes, Specifications, Unsigned
from ix_audit.kit.kinds.scalars import count, one_of
from ix_audit.kit.statements import demand, expect, expect_one_of, leave_open, would_pass
from ix_audit.modules.memristive import arguments
from ix_audit.modules.memristive.arguments import FallbackChoice, History, Positive, Rate, State
from ix_audit.modules.memristive.laws import gap, in_words, is_mixture, law_of, predicting
from ix_audit.modules.memristive.sampling import expect_draws
from ix_audit.operations import Arguments, Vector
from ix_audit.reference.memristive.counts import Law, histogram
from ix_audit.reference.memristive.draws import tempered
from ix_audit.reference.memristive.replay import SCHEDULES, Action, Life, Replay, Schedule
from ix_audit.text import show

operations = Specifications("memristive_markov::engine::MemristiveEngine", **arguments.CALLS)
PLAIN_EFFECT = 1e-4
NO_EFFECT = 1e-12
NO_DECAY = "the prediction weighs old cycles like recent ones"
_UNREPEATABLE = "engines with one history and one seed draw different states"
Setting = Literal[
    "session_alpha",
    "session_beta",
    "long_term_alpha",
    "long_term_beta",
    "g_min",
    "consolidation_gamma",
]


def _actions(draw: Draw) -> list[Any]:
    sampler, steps = draw.sampler, len(draw.args["history"])
    return sorted(
        [sampler.randint(0, steps), sampler.choice(("consolidate", *get_args(Action)))]
        for _ in range(sampler.randint(0, 4))
    )


class Engine(NamedTuple):
    """Its life and its settings. The defaults are IX's at the pin."""

    history: History
    actions: Annotated[list[tuple[Unsigned, Action]], Kind(_actions)] = []  # noqa: RUF012
    """Each after so many observations. `restore` is `export_state` and then `from_state`."""
    max_order: Annotated[int, Meta(ge=1, le=1000), count("order", Sizes(1, 2, 6, limit=70))] = 4
    min_observations: Annotated[Positive, count("needed", Sizes(1, 5, 12))] = 5
    fallback: FallbackChoice = "marginal"
    session_alpha: Rate = 0.1
    session_beta: Rate = 0.01
    long_term_alpha: Rate = 0.01
    long_term_beta: Rate = 0.001
    g_min: Rate = 0.01
    consolidation_gamma: Rate = 0.1
    min_session_observations: Annotated[Unsigned, count("session", Sizes(1, 15, 30))] = 20

    def replay(self, *, forgets: bool = False, **changes: Any) -> Replay:
        return Replay(Life(**self._asdict() | changes), forgets=forgets)


_SETTINGS = ("max_order", "min_observations", *get_args(Setting), "min_session_observations")
_FIELDS = "".join(f"    {name}: ${name},\n" for name in _SETTINGS)
_CONFIGURING = f"""{arguments.FALLBACK}
let config = $EngineConfig {{
{_FIELDS}    fallback,
    ..Default::default()
}};"""
_LIVING = f"""let mut engine = $MemristiveEngine::new(config.clone());
for seen in 0..=$history.len() {{
    for (_, action) in $actions.iter().filter(|entry| entry.0 == seen) {{
        match action.as_str() {{
            "consolidate" => $engine.consolidate(),
            "reset_session" => $engine.reset_session(),
            "restore" => {{
                let json = $engine.export_state();
                engine = $MemristiveEngine::from_state(json);
            }}
            _ => drop($engine.predict()),
        }}
    }}
    if let Some(&state) = $history.get(seen) {{
        $engine.observe(state);
    }}
}}
{predicting("$engine.predict()")}"""


def _comparing(setup: str, loop: str) -> str:
    """Rust that tells whether the engines of the loop's two turns predict differently."""
    return f"""{_CONFIGURING}
{setup}
let mut both = Vec::new();
for {loop} {{
{indent(_LIVING, "    ")}
    both.push((states, probabilities));
}}
let is_apart = both[0].1.iter().zip(&both[1].1).any(|(a, b)| (a - b).abs() > 1e-9);
let answer = is_apart || both[0].0 != both[1].0;"""


def _comparing_without(action: Action) -> str:
    others = f'$actions.iter().filter(|entry| entry.1 != "{action}").cloned().collect()'
    return _comparing(f"let without = {others};", "$actions in [$actions, without]")


def expect_blend(law: Law, replay: Replay) -> None:
    if not any(is_mixture(law, session, lasting) for session, lasting in replay.laws(SCHEDULES)):
        session, lasting = map(in_words, next(replay.laws(SCHEDULES)))
        blend = f"no blend of the session's {session} and the long-term {lasting}"
        demand(False, f"the prediction {in_words(law)} is {blend}")


def _effects(first: Replay, second: Replay, schedules: list[Schedule] = SCHEDULES) -> list[float]:
    """For each schedule, how far apart the two are in either memory."""
    pairs = zip(first.laws(schedules), second.laws(schedules), strict=True)
    return [max(map(gap, *laws)) for laws in pairs]


class Predicted(NamedTuple):
    states: list[int]
    probabilities: Vector
    total_observations: int
    session_observations: int
    unique_states: int
    order_histogram: list[int]


def restored_within_session(engine: Engine, answer: Predicted | bool) -> bool:
    """An imported engine counts its session's observations from 0."""
    forgetful = engine.replay(forgets=True)
    if isinstance(answer, bool):
        return max(_effects(engine.replay(), forgetful)) > NO_EFFECT
    return would_pass(_is_its_life, engine, forgetful, answer)


def _lives() -> list[Arguments]:
    session = [0, 1, 0, 1, 0, 1, 0, 2, 0, 3] * 2 + [0]
    saved = [[[21, "restore"]], [[21, "restore"], [21, "consolidate"]], [[21, "consolidate"]]]
    long = [0, 1, 0, 2, 0, 1, 3] * 9363  # Just past 2^16.
    lengths = (*arguments.PAST_A_BYTE, len(long) - 1)
    return [
        *({"history": session, "max_order": 1, "actions": actions} for actions in saved),
        *({"history": long[:n], "max_order": 1} for n in lengths),
        *({"history": long[:99], "max_order": n, "actions": [[50, "restore"]]} for n in (9, 17)),
    ]


@operations.of(
    "predict",
    rust=f"{_CONFIGURING}\n{_LIVING}\nlet answer = $engine.diagnostics();",
    name="memristive.engine",
    causes=[restored_within_session],
    examples=_lives,
    fields={"generated": 200},
)
def life(engine: Engine, answer: Answer[Predicted]) -> None:
    _is_its_life(engine, engine.replay(), answer.get())


def _is_its_life(engine: Engine, replay: Replay, given: Predicted) -> None:
    expect_blend(law_of(given), replay)
    expect("the number of observations", given.total_observations, len(engine.history))
    expect("the session's length", given.session_observations, replay.session_observations)
    counts = replay.counts.state_count, len(replay.counts.states), len(set(engine.history))
    expect_one_of("the number of states", given.unique_states, *counts)
    orders = histogram(replay.orders, engine.max_order)
    expect("the histogram of orders", given.order_histogram, orders)


def _add_a_restore(draw: Draw) -> None:
    restore = [draw.sampler.randint(0, len(draw.args["history"])), "restore"]
    # Or mending the unused rate would lay the import's known fault bare on more calls.
    draw.args |= {"actions": sorted([*draw.args["actions"], restore]), "long_term_alpha": 0.0}


@operations.of(
    "from_state",
    rust=_comparing_without("restore"),
    causes=[restored_within_session],
    amend=_add_a_restore,
    fields={"generated": 200},
)
def restoring_has_effect(engine: Engine, answer: Answer[bool]) -> None:
    """This sees a lost memory, which the prediction alone could pass off as another weight."""
    demand(not answer.get(could_be=False), "export and import change the prediction")


def _predict_before_changes(draw: Draw) -> None:
    """Before every observation, and before a last change that leaves the context as it is."""
    steps = len(draw.args["history"])
    actions = [[seen, "predict"] for seen in range(max(steps - 100, 0), steps + 1)]
    last = [[steps, "consolidate"]] if draw.sampler.chance(0.5) else []
    draw.args["actions"] = actions + draw.args["actions"] + last


@operations.of("consolidate", rust=_comparing_without("predict"), amend=_predict_before_changes)
def predicting_has_effect(engine: Engine, answer: Answer[bool]) -> None:
    """An engine that was queried and then changed must predict as one that was never queried."""
    demand(not answer.get(could_be=False), "earlier predictions change the last one")


def session_never_decays(part: str, answer: object, setting: str = "") -> bool:
    """The prediction depends on the decay of the session's conductances."""
    return part.startswith(NO_DECAY) or (setting == "session_beta" and not answer)


def long_term_rate_unread(setting: Setting, answer: bool) -> bool:
    """The prediction depends on the long-term learning rate."""
    return setting == "long_term_alpha" and not answer


def _drop_restores(draw: Draw) -> None:
    draw.args["actions"] = [each for each in draw.args["actions"] if "restore" not in each]


_ARMS = "".join(f'    "{name}" => &mut changed.{name},\n' for name in get_args(Setting))


@operations.of(
    "new",
    rust=_comparing(
        f"""let mut changed = config.clone();
*match $setting.as_str() {{
{_ARMS}    _ => unreachable!(),
}} = $value;""",
        "config in [config, changed]",
    ),
    causes=[session_never_decays, long_term_rate_unread],
    sizes={"steps": arguments.STEPS._replace(limit=1100)},
    amend=_drop_restores,
    fields={"generated": 200},
)
def setting_has_effect(engine: Engine, setting: Setting, value: Rate, answer: Answer[bool]) -> None:
    """An effect is due if every schedule that reads the setting has one, and wrong if none has."""
    restores = any(action == "restore" for _, action in engine.actions)
    leave_open(restores, "with restore, a lost effect could not be laid to the setting")
    schedules = {
        "session_beta": [each for each in SCHEDULES if each.decay != "never"],
        "long_term_alpha": [each for each in SCHEDULES if each.long_term_learns],
    }.get(setting, SCHEDULES)
    changes: dict[str, Any] = {setting: value}
    effects = _effects(engine.replay(), engine.replay(**changes), schedules)
    is_due, is_possible = min(effects) >= PLAIN_EFFECT, max(effects) > NO_EFFECT
    if is_due or not is_possible:
        answer.could_be(is_due)
    has_effect, other = answer.get(), f"the other value of {setting}"
    demand(is_possible or not has_effect, f"{other} changes a prediction that it has no part in")
    demand(has_effect or not is_due, f"{other} leaves the prediction as it was")


class Drawn(NamedTuple):
    states: list[int]
    probabilities: Vector
    counts: list[int]
    repeatable: bool
    """Whether 40 more engines, given the same history and seed, draw the same states."""


def prediction_in_hash_order(answer: Drawn, part: str) -> bool:
    """A seeded engine draws among several states, which a hash map puts in order."""
    return part == _UNREPEATABLE and len(answer.states) > 1


def _short_history(draw: Draw) -> list[int]:
    """No state is so rare that it is left to chance whether another order of them shows."""
    sampler = draw.sampler
    return sampler.choices(range(sampler.randint(1, 4)), k=sampler.randint(0, 12))


# Each hash map has a key of its own, so many engines in one process stand for many processes.
@operations.of(
    "sample",
    rust=f"""let config = $EngineConfig {{
    default_sampling: $SamplingStrategy::Temperature {{ t: $t }},
    ..Default::default()
}};
let mut runs = Vec::new();
let mut engine = loop {{
    let mut engine = $MemristiveEngine::new(config.clone());
    $engine.observe_sequence($history);
    {arguments.SEEDED}
    let mut drawn = Vec::new();
    for _ in 0..$draws {{
        drawn.push($engine.sample(rng));
    }}
    runs.push(drawn);
    if runs.len() > 40 || runs.first() != runs.last() {{
        break engine;
    }}
}};
{predicting("$engine.predict()")}
let times = |&state: &usize| runs[0].iter().filter(|&&drawn| drawn == Some(state)).count();
let counts: Vec<usize> = states.iter().map(times).collect();
let repeatable = runs.first() == runs.last();""",
    causes=[prediction_in_hash_order],
    examples=[{"history": [0, 1, 1, 1, 2], "t": t, "draws": 1000} for t in (0.5, 1.0)],
    fields={"estimates": ("counts",)},
)
def engine_draws(
    history: Annotated[list[State], Kind(_short_history)],
    answer: Answer[Drawn],
    # Not colder: where the weights underflow, the order of a hash map decides the answer.
    t: Annotated[float, Meta(ge=0.1, le=1e6), one_of(1.0, 1.0, 2.0, 5.0)] = 1.0,
    # Enough that another order of the states shows.
    draws: Annotated[int, Meta(ge=64, le=10**6), one_of(64)] = 200,
    seed: U64 = 42,
) -> None:
    """The draws are held to the engine's own prediction, which is judged above."""
    given = answer.get()
    chances = list(law_of(given).values())
    if history[1:]:
        is_a_law = min(chances, default=0) >= 0 and abs(sum(chances) - 1) <= PROBABILITY_TOLERANCE
        demand(is_a_law, f"the engine's prediction {show(chances)} is no distribution")
    else:
        demand(not chances, "the engine predicts states before it has seen a transition")
    expect_draws(given.counts, draws, tempered(chances, t), [len(chances)])
    demand(given.repeatable, _UNREPEATABLE)
