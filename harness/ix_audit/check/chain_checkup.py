"""Checking a chain. IX gets the arguments of its guide, raised where the chain needs more."""

import math
from fractions import Fraction
from functools import partial

from ix_audit.calls import Json
from ix_audit.check.arguments import (
    GUIDE_ITERATIONS,
    matrix,
    too_large_for_ix,
    vector,
)
from ix_audit.check.comparer import Comparer
from ix_audit.check.endings import USUAL_VALUES, solve_endings, usual_start
from ix_audit.check.inputs.models import ChainModel
from ix_audit.check.inputs.wording import listed, quoted
from ix_audit.check.results import Answer
from ix_audit.errors import InputError, LimitError
from ix_audit.modules.markov.rules.passage import quick_hitting_times
from ix_audit.modules.markov.rules.truths import chain_of, stationary_distributions
from ix_audit.reference import Chain
from ix_audit.text import SHOWN_ENTRIES

GUIDE_TOLERANCE = 1e-10
GUIDE_POWER = 100
GUIDE_WALKS = 10_000
GUIDE_CUTOFF = 1000
GUIDE_SEED = 42
CUTOFF_PER_MEAN = 50
"""A walk outlasts this many times the longest mean time with a chance under 1e-8."""
MOST_ITERATIONS = 10**7
HIGHEST_POWER = 10**5
ALL_PAIRS_STATES = 64
EXACT_PASSAGE_ENTRIES = 256**2

Cutoffs = dict[tuple[int, int], tuple[int, float]]
"""By pair of states, a cutoff that cannot bias the mean, and the length of a walk."""

_SHORT_BUDGET = {"few-iterations", "slow-mixing", "power-below-exponent"}
_MATRIX_PRODUCT_GAIN = 8
"""How much faster than a plain loop a library multiplies matrices."""


def examine_chain(comparer: Comparer, model: ChainModel) -> None:
    count = len(model.states)
    comparer.obstacle = too_large_for_ix(count, count)
    rows = {"transition": [] if comparer.obstacle else matrix(model.transition, count)}
    # Where IX's doubles spell the user's numbers, the judge's exact answers are ours too.
    is_shared = not comparer.obstacle and all(
        Fraction not in map(type, row.values()) for row in model.transition
    )
    chain = chain_of(rows["transition"]) if is_shared else Chain(model.transition)
    options = comparer.check_options
    pairs = [(_state(model, a), _state(model, b)) for a, b in options.passages]
    start = usual_start(chain, model) if options.start is None else _state(model, options.start)
    steps = comparer.check_options.steps or model.steps
    comparer.note_rescaled(chain.rescaled)
    _solve(comparer, chain)
    if chain.transient_states:
        solve_endings(comparer, chain, model, start)
    if model.initial is not None and steps is None:
        comparer.note("The distribution that `initial` leads to needs `steps` or --steps.")
    elif model.initial is not None and steps is not None:
        comparer.solve("distribution", partial(chain.distribution, model.initial, steps))
    is_large = sum(map(len, model.transition)) > EXACT_PASSAGE_ENTRIES
    is_rounded = is_large and not (pairs or comparer.check_options.full)
    cutoffs = _solve_passages(comparer, chain, pairs or _telling_pairs(chain, start), is_rounded)
    if model.initial is not None and steps is not None:
        initial, cost = {"initial": vector(model.initial, count)}, steps * _step_cost(chain)
        comparer.ask("chain.state_distribution", rows | initial, {"steps": steps}, cost)
        steps = None
    _ask_long_run(comparer, chain, rows, steps)
    if any(row.get(state, 0) > 0.999 for state, row in enumerate(model.transition)):
        comparer.ask("chain.absorbing_states", rows, {})
    _ask_passages(comparer, chain, rows, cutoffs)


def _state(model: ChainModel, name: str) -> int:
    if name not in model.states:
        raise InputError(f"{quoted(name)} is none of the states ({listed(model.states)})")
    return model.states.index(name)


def _step_cost(chain: Chain) -> int:
    return chain.n_states**2 + 32


def _draw_cost(chain: Chain) -> int:
    return chain.n_states // 2 + 32


def _solve(comparer: Comparer, chain: Chain) -> None:
    count, classes = chain.n_states, chain.recurrent_classes
    comparer.checkup.exact |= {
        "irreducible": chain.is_irreducible,
        "ergodic": chain.is_ergodic,
        "period": chain.period,
        "reversible": chain.is_reversible,
        "recurrent_classes": classes,
        "transient_states": chain.transient_states,
        "absorbing_states": chain.absorbing_states,
    }
    too_many = comparer.why_left_out(len(classes) * count, "values", USUAL_VALUES)
    comparer.solve("stationary", lambda _: stationary_distributions(chain), too_many)
    if len(classes) > 1:
        even = [Fraction(1, count)] * count
        comparer.solve("limit_from_uniform", partial(chain.limit_distribution, even))
    is_shown = count <= SHOWN_ENTRIES and chain.is_irreducible
    if not (comparer.check_options.as_json or comparer.check_options.full or is_shown):
        comparer.note("--full gives the exact mean steps between all pairs of states.")
        return
    if too_many := comparer.why_left_out(count**2, "pairs of states", ALL_PAIRS_STATES**2):
        too_many += "; --passage FROM TO gives one"
    comparer.solve("hitting_times", chain.hitting_time_matrix, too_many)


def _telling_pairs(chain: Chain, start: int) -> list[tuple[int, int]]:
    """From the start to where the chain ends up; else between it and the last state."""
    if start in chain.transient_states:
        return [(start, ends[0]) for ends in chain.recurrent_classes[:2]]
    other = 0 if start == chain.n_states - 1 else chain.n_states - 1
    return list(dict.fromkeys([(start, other), (other, start)]))


def _solve_passages(
    comparer: Comparer, chain: Chain, pairs: list[tuple[int, int]], is_rounded: bool
) -> Cutoffs:
    """Find the exact times, from which the cutoffs follow."""
    passages = comparer.checkup.exact["passages"] = []
    cutoffs = {}
    for source, target in dict.fromkeys(pairs):
        shown = comparer.stage("Exact passage time")
        try:
            times = (
                quick_hitting_times(chain, target)
                if is_rounded
                else chain.hitting_times(target, shown)
            )
        except LimitError as error:
            comparer.checkup.left_out["passages"] = str(error)
            continue
        passages.append({"from": source, "to": target, "mean": times[source]})
        if times[source] == math.inf:
            cutoffs[source, target] = GUIDE_CUTOFF, float(GUIDE_CUTOFF)
            continue
        lengths = [float(min(time, 10**30)) for time in times if time != math.inf]
        cutoff = 10 ** math.ceil(math.log10(min(CUTOFF_PER_MEAN * max(lengths), 1e15)))
        cutoffs[source, target] = max(GUIDE_CUTOFF, cutoff), float(min(times[source], 10**30))
    return cutoffs


def _ask_passages(
    comparer: Comparer, chain: Chain, rows: dict[str, Json], cutoffs: Cutoffs
) -> None:
    for (source, target), (cutoff, length) in cutoffs.items():
        walks = {"n_simulations": GUIDE_WALKS, "max_steps": cutoff, "seed": GUIDE_SEED}
        cost = round(GUIDE_WALKS * length * _draw_cost(chain))
        comparer.ask("chain.mean_first_passage", rows, {"from": source, "to": target} | walks, cost)


def _ask_long_run(
    comparer: Comparer, chain: Chain, rows: dict[str, Json], steps: int | None
) -> None:
    """The stationary distribution and ergodicity, from the library and then from the tool."""
    product_cost = chain.n_states**3 // _MATRIX_PRODUCT_GAIN + 32
    power_cost = GUIDE_POWER * product_cost
    highest = min(HIGHEST_POWER, _rounds_within(comparer.budget, product_cost))
    # The user's own number of steps is never raised.
    affordable = _rounds_within(comparer.budget, _step_cost(chain))
    most = min(MOST_ITERATIONS, max(10 * GUIDE_ITERATIONS, affordable)) if steps is None else 0
    settings = {"max_iter": GUIDE_ITERATIONS if steps is None else steps, "tol": GUIDE_TOLERANCE}
    answer = _ask_with_enough_steps(
        comparer, "chain.stationary_distribution", rows, settings, 0, most
    )
    _ask_with_enough_steps(
        comparer, "chain.is_ergodic", rows, {"steps": GUIDE_POWER}, power_cost, highest
    )
    parameters = {"transition_matrix": rows["transition"]}
    settings = {"steps": answer.settings["max_iter"]}
    most = 0 if answer.is_given else most
    _ask_with_enough_steps(comparer, "handler.markov", parameters, settings, power_cost, most)


def _rounds_within(budget: int, cost: int) -> int:
    """The power of ten nearest to the rounds that the budget pays for."""
    return int(10 ** round(math.log10(budget / cost)))


def _ask_with_enough_steps(
    comparer: Comparer,
    op: str,
    model: dict[str, Json],
    settings: dict[str, Json],
    cost: int,
    most: int,
) -> Answer:
    """Ask; while the first setting proves too low, raise it tenfold up to `most`."""
    answer = comparer.attempt(op, model, settings, cost)
    name, first = next(iter(settings.items()))
    raised = first
    while answer.judgement.cause in _SHORT_BUDGET and raised < most:
        raised = min(10 * raised, most)
        answer = comparer.attempt(op, model, settings | {name: raised})
    if raised > first:
        comparer.note(
            f"With {name} {first:,}, as in IX's guide, {op} is wrong; it was given {raised:,}."
        )
    comparer.keep(answer)
    return answer
