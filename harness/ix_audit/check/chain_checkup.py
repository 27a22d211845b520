"""Checking a chain. IX gets the arguments of its guide, raised where the chain needs more."""

import math
from contextlib import nullcontext
from fractions import Fraction
from functools import partial

from ix_audit.calls import Json
from ix_audit.check.arguments import GUIDE_ITERATIONS, GUIDE_TOLERANCE, are_doubles, vector
from ix_audit.check.checkup import Answer, Checkup
from ix_audit.check.endings import USUAL_VALUES, solve_endings, usual_start
from ix_audit.check.inputs.models import ChainModel
from ix_audit.check.inputs.wording import listed, quoted
from ix_audit.errors import InputError, LimitError
from ix_audit.modules.markov.rules.truths import chain_of, stationary_distributions
from ix_audit.reference import Chain
from ix_audit.reference.limits import FOR_DOUBLES, patience
from ix_audit.text import SHOWN_ENTRIES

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

_SHORT_BUDGET = {"few-iterations", "slow-mixing", "power-below-exponent"}
_MATRIX_PRODUCT_GAIN = 8
"""How much faster than a plain loop a library multiplies matrices."""


def examine_chain(checkup: Checkup, model: ChainModel) -> None:
    rows, options = checkup.arguments_for(model), checkup.options
    is_shared = rows and are_doubles(model.transition)
    chain = chain_of(rows["transition"]) if is_shared else Chain(model.transition)
    pairs = [(_state(model, a), _state(model, b)) for a, b in options.passages]
    start = usual_start(chain, model) if options.start is None else _state(model, options.start)
    steps = options.steps or model.steps
    checkup.note_rescaled(chain.rescaled)
    _solve(checkup, chain)
    if chain.transient_states:
        solve_endings(checkup, chain, model, start)
    if model.initial is not None and steps is None:
        checkup.notes.append("The distribution that `initial` leads to needs `steps` or --steps.")
    elif model.initial is not None and steps is not None:
        checkup.solve("distribution", partial(chain.distribution, model.initial, steps))
        initial, cost = vector(model.initial, chain.n_states), steps * _step_cost(chain)
        checkup.ask("chain.state_distribution", rows | {"initial": initial}, {"steps": steps}, cost)
        steps = None
    _ask_long_run(checkup, chain, rows, steps)
    if any(row.get(state, 0) > 0.999 for state, row in enumerate(model.transition)):
        checkup.ask("chain.absorbing_states", rows, {})
    is_large = sum(map(len, model.transition)) > EXACT_PASSAGE_ENTRIES
    is_rounded = is_large and not (pairs or options.full)
    checkup.exact["passages"] = []
    for pair in dict.fromkeys(pairs or _telling_pairs(chain, start)):
        _examine_passage(checkup, chain, rows, pair, is_rounded)


def _state(model: ChainModel, name: str) -> int:
    if name not in model.states:
        raise InputError(f"{quoted(name)} is none of the states ({listed(model.states)})")
    return model.states.index(name)


def _step_cost(chain: Chain) -> int:
    return chain.n_states**2 + 32


def _solve(checkup: Checkup, chain: Chain) -> None:
    count, classes = chain.n_states, chain.recurrent_classes
    checkup.exact |= {
        "irreducible": chain.is_irreducible,
        "ergodic": chain.is_ergodic,
        "period": chain.period,
        "reversible": chain.is_reversible,
        "recurrent_classes": classes,
        "transient_states": chain.transient_states,
        "absorbing_states": chain.absorbing_states,
    }
    too_many = checkup.why_left_out(len(classes) * count, "values", USUAL_VALUES)
    checkup.solve("stationary", lambda _: stationary_distributions(chain), too_many)
    if len(classes) > 1:
        even = [Fraction(1, count)] * count
        checkup.solve("limit_from_uniform", partial(chain.limit_distribution, even))
    is_shown = count <= SHOWN_ENTRIES and chain.is_irreducible
    if not (checkup.options.as_json or checkup.options.full or is_shown):
        checkup.notes.append("--full gives the exact mean steps between all pairs of states.")
        return
    if too_many := checkup.why_left_out(count**2, "pairs of states", ALL_PAIRS_STATES**2):
        too_many += "; --passage FROM TO gives one"
    checkup.solve("hitting_times", chain.hitting_time_matrix, too_many)


def _telling_pairs(chain: Chain, start: int) -> list[tuple[int, int]]:
    """From the start to where the chain ends up; else between it and the last state."""
    if start in chain.transient_states:
        return [(start, ends[0]) for ends in chain.recurrent_classes[:2]]
    other = 0 if start == chain.n_states - 1 else chain.n_states - 1
    return [(start, other), (other, start)]


def _examine_passage(
    checkup: Checkup, chain: Chain, rows: dict[str, Json], pair: tuple[int, int], is_rounded: bool
) -> None:
    """Find the exact times, and from them a cutoff that cannot bias IX's mean."""
    source, target = pair
    try:
        with patience(fractions=FOR_DOUBLES) if is_rounded else nullcontext():
            times = chain.hitting_times(target, checkup.stage("Exact passage time"))
    except LimitError as error:
        checkup.left_out["passages"] = str(error)
        return
    ends = {"from": source, "to": target}
    checkup.exact["passages"].append(ends | {"mean": times[source]})
    cutoff, length = GUIDE_CUTOFF, float(GUIDE_CUTOFF)
    if times[source] != math.inf:
        longest = max(float(min(time, 10**30)) for time in times if time != math.inf)
        cutoff = max(cutoff, 10 ** math.ceil(math.log10(min(CUTOFF_PER_MEAN * longest, 1e15))))
        length = float(min(times[source], 10**30))
    walks = {"n_simulations": GUIDE_WALKS, "max_steps": cutoff, "seed": GUIDE_SEED}
    draw_cost = chain.n_states // 2 + 32
    checkup.ask("chain.mean_first_passage", rows, ends | walks, GUIDE_WALKS * length * draw_cost)


def _ask_long_run(checkup: Checkup, chain: Chain, rows: dict[str, Json], steps: int | None) -> None:
    """The stationary distribution and ergodicity, from the library and then from the tool."""

    def ask(op: str, model: Json, settings: Json, cost: int, most: int) -> Answer:
        """While the first setting proves too low, it is raised tenfold up to `most`."""
        answer = checkup.ask(op, model, settings, cost)
        name, first = next(iter(settings.items()))
        raised = first
        while answer.judgement.cause in _SHORT_BUDGET and raised < most:
            raised = min(10 * raised, most)
            checkup.answers.pop()
            answer = checkup.ask(op, model, settings | {name: raised})
        if raised > first:
            checkup.notes.append(
                f"With {name} {first:,}, as in IX's guide, {op} is wrong; it was given {raised:,}."
            )
        return answer

    product_cost = chain.n_states**3 // _MATRIX_PRODUCT_GAIN + 32
    power_cost = GUIDE_POWER * product_cost
    highest = min(HIGHEST_POWER, _rounds_within(checkup.budget, product_cost))
    # The user's own number of steps is never raised.
    affordable = _rounds_within(checkup.budget, _step_cost(chain))
    most = min(MOST_ITERATIONS, max(10 * GUIDE_ITERATIONS, affordable)) if steps is None else 0
    settings = {"max_iter": GUIDE_ITERATIONS if steps is None else steps, "tol": GUIDE_TOLERANCE}
    answer = ask("chain.stationary_distribution", rows, settings, 0, most)
    ask("chain.is_ergodic", rows, {"steps": GUIDE_POWER}, power_cost, highest)
    tool = {"transition_matrix": rows.get("transition")}
    settings = {"steps": answer.settings["max_iter"]}
    ask("handler.markov", tool, settings, power_cost, 0 if answer.is_given else most)


def _rounds_within(budget: int, cost: int) -> int:
    """The power of ten nearest to the rounds that the budget pays for."""
    return int(10 ** round(math.log10(budget / cost)))
