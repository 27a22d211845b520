"""Conductances by the formulas of the crate's comments, and its design's rule for consolidation.

The scripts also read before each change, so that a stale cache would show.
"""

from typing import Annotated, Any, NamedTuple, TypeAlias

from ix_audit.kit import Answer, Draw, Kind, Sizes, Specifications, Unsigned
from ix_audit.kit.kinds.scalars import count, one_of
from ix_audit.modules.memristive import arguments
from ix_audit.modules.memristive.arguments import Distribution, Order, Rate, State, draw_states
from ix_audit.modules.memristive.laws import expect_law, expect_near, law_of, listed, predicting
from ix_audit.operations import Vector
from ix_audit.reference.memristive.conductances import Conductances

operations = Specifications("memristive_markov", **arguments.CALLS)


def _uses(draw: Draw) -> list[Any]:
    sampler, states = draw.sampler, [state for state, _ in draw.args["base"]]
    contexts = [draw.args["context"], arguments.draw_context(draw, states, 3)]
    return [
        [sampler.choice(contexts), sampler.choice(states), sampler.pick({0: 6, 1: 3, 9: 1})]
        for _ in range(draw.size("uses", arguments.ENTRIES._replace(usual=12)))
    ]


class Modulated(NamedTuple):
    states: list[int]
    probabilities: Vector
    conductances: Vector
    """Of the transitions from `context` to the states of `base`."""


@operations.of(
    "conductance::ConductanceMatrix::modulate",
    rust=f"""let mut matrix = $ConductanceMatrix::new();
for (before, next, decays) in $uses {{
    $matrix.modulate($context, $base);
    $matrix.strengthen(before, next);
    for _ in 0..decays {{
        $matrix.modulate($context, $base);
        $matrix.decay_all();
    }}
}}
let mut conductances: Vec<f64> = Vec::new();
for &(next, _) in &$base {{
    conductances.push($matrix.get($context, next));
}}
{predicting("$matrix.modulate($context, $base)")}""",
    # With no floor, all the conductances can be 0.
    examples=[
        {"alpha": 0.5, "beta": 1.0, "g_min": 0.0, "uses": [[[], 1, decays]], "context": []}
        | {"base": [[0, 0.9], [1, 0.1]]}
        for decays in (0, 1)
    ],
)
def modulate(
    alpha: Rate,
    beta: Rate,
    g_min: Rate,
    base: Annotated[Distribution, Kind(lambda draw: arguments.draw_law(draw, draw_states(draw)))],
    context: Annotated[list[State], Kind(lambda d: arguments.draw_context(d, draw_states(d), 3))],
    uses: Annotated[list[tuple[list[State], State, Order]], Kind(_uses)],
    answer: Answer[Modulated],
) -> None:
    """Each of `uses` is a transition to strengthen, and how many decays follow."""
    matrix, states = Conductances(alpha, beta, g_min), [state for state, _ in base]
    for before, state, decays in uses:
        matrix.strengthen((tuple(before), state))
        matrix.decay(decays)
    law = matrix.modulate(tuple(context), base)
    values = [matrix[tuple(context), state] for state in states]
    given = answer.get(could_be=Modulated(*listed(law), values))
    expect_near("the list of conductances", given.conductances, values)
    expect_law(law_of(given, states), law)


def _stored(draw: Draw) -> list[Any]:
    states = draw_states(draw)
    number = draw.sampler.randint(0, draw.size("entries", arguments.ENTRIES))
    transitions = (arguments.draw_transition(draw, states, 1) for _ in range(number))
    return [[*transition, arguments.draw_rate(draw)] for transition in transitions]


def _near_the_minimum(draw: Draw) -> int:
    gap = draw.sampler.choice((-9, -1, 0, 0, 1, 9, 256))
    return int(max(draw.args["min_session_observations"] + gap, 0))


Stored: TypeAlias = Annotated[list[tuple[list[State], State, Rate]], Kind(_stored)]


class Consolidated(NamedTuple):
    performed: bool
    conductances: Vector
    """The long-term ones, of the transitions in `session` and then of those in `long_term`."""


@operations.of(
    "consolidator::MemoryConsolidator::consolidate",
    rust="""
        let mut recent = $ConductanceMatrix::new(1.0, 1.0, $g_min);
        for (before, next, g) in $session.clone() {
            $recent.set(before, next, g);
        }
        let mut lasting = $ConductanceMatrix::new(0.1, $beta, $g_min);
        for (before, next, g) in $long_term.clone() {
            $lasting.set(before, next, g);
            $lasting.get(before, next);
        }
        let consolidator = $MemoryConsolidator::new();
        let performed = $consolidator.consolidate(recent, lasting);
        for (before, next, _) in $session.iter().take($used_later).cloned() {
            $lasting.strengthen(before, next);
            $lasting.decay_all();
        }
        let mut conductances: Vec<f64> = Vec::new();
        for (before, next, _) in $session.into_iter().chain($long_term) {
            conductances.push($lasting.get(before, next));
        }
    """,
)
def consolidate(
    gamma: Rate,
    beta: Rate,
    g_min: Rate,
    min_session_observations: Annotated[Unsigned, count("needed", Sizes(0, 30, 30, smallest=0))],
    session_observations: Annotated[Unsigned, Kind(_near_the_minimum)],
    session: Stored,
    long_term: Stored,
    used_later: Annotated[Unsigned, one_of(0, 1, 2)] = 0,
) -> Consolidated:
    """The long-term memory then uses a few transitions, at its own rates and not the session's."""
    recent, lasting = Conductances(1, 1, g_min), Conductances(0.1, beta, g_min)
    for matrix, entries in ((recent, session), (lasting, long_term)):
        for context, state, g in entries:
            matrix[tuple(context), state] = g
    if is_due := session_observations >= min_session_observations:
        lasting.absorb(recent, gamma)
    for context, state, _ in session[:used_later]:
        lasting.strengthen((tuple(context), state))
        lasting.decay()
    values = [lasting[tuple(context), state] for context, state, _ in (*session, *long_term)]
    return Consolidated(is_due, values)
