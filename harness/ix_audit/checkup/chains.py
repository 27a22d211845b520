"""Checking a chain. IX gets the arguments of its guide, raised where the chain needs more."""

import math
from contextlib import nullcontext
from fractions import Fraction
from functools import partial

from ix_audit.calls import Json
from ix_audit.checkup.arguments import GUIDE_ITERATIONS, matrix, too_large_for_ix, vector
from ix_audit.checkup.examiner import Examiner
from ix_audit.checkup.results import Answer
from ix_audit.errors import InputError, LimitError
from ix_audit.inputs import ChainModel
from ix_audit.inputs.wording import listed, quoted
from ix_audit.judge.passage import quick_hitting_times
from ix_audit.judge.truths import chain_of, stationary_distributions
from ix_audit.reference import Chain
from ix_transcription.speed import forced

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
INTERPRETED_STEPS = 3_000_000
"""The transcription interprets so many steps in the time that it needs to compile its walks."""
USUAL_VALUES = 500_000

Cutoffs = dict[tuple[int, int], tuple[int, float]]
"""By pair of states, a cutoff that cannot bias the mean, and the length of a walk."""

_SHORT_BUDGET = {"few-iterations", "slow-mixing", "power-below-exponent"}
_MATRIX_PRODUCT_GAIN = 8
"""How much faster than a plain loop a library multiplies matrices."""


def examine_chain(examiner: Examiner, model: ChainModel) -> None:
    count = len(model.states)
    examiner.obstacle = too_large_for_ix(count, count)
    rows = {"transition": [] if examiner.obstacle else matrix(model.transition, count)}
    # Where IX's doubles spell the user's numbers, the judge's exact answers are ours too.
    is_shared = not examiner.obstacle and all(
        Fraction not in map(type, row.values()) for row in model.transition
    )
    chain = chain_of(rows["transition"]) if is_shared else Chain(model.transition)
    pairs = [(_state(model, a), _state(model, b)) for a, b in examiner.wishes.passages]
    steps = examiner.wishes.steps or model.steps
    examiner.note_rescaled(chain.rescaled)
    _solve(examiner, chain)
    if model.initial is not None and steps is None:
        examiner.note("`initial` is not used without `steps` or --steps.")
    elif model.initial is not None and steps is not None:
        examiner.solve("distribution", partial(chain.distribution, model.initial, steps))
    is_large = sum(map(len, model.transition)) > EXACT_PASSAGE_ENTRIES
    is_rounded = is_large and not (pairs or examiner.wishes.full)
    cutoffs = _solve_passages(examiner, chain, pairs or _telling_pairs(chain), is_rounded)
    if model.initial is not None and steps is not None:
        start, cost = {"initial": vector(model.initial, count)}, steps * _step_cost(chain)
        examiner.ask("chain.state_distribution", rows | start, {"steps": steps}, cost)
        steps = None
    _ask_long_run(examiner, chain, rows, steps)
    if any(row.get(state, 0) > 0.999 for state, row in enumerate(model.transition)):
        examiner.ask("chain.absorbing_states", rows, {})
    _ask_passages(examiner, chain, rows, cutoffs)


def _state(model: ChainModel, name: str) -> int:
    if name not in model.states:
        raise InputError(
            f"--passage: {quoted(name)} is none of the states ({listed(model.states)})"
        )
    return model.states.index(name)


def _step_cost(chain: Chain) -> int:
    return chain.n_states**2 + 32


def _draw_cost(chain: Chain) -> int:
    return chain.n_states // 2 + 32


def _solve(examiner: Examiner, chain: Chain) -> None:
    count, classes = chain.n_states, chain.recurrent_classes
    examiner.checkup.exact |= {
        "irreducible": chain.is_irreducible,
        "ergodic": chain.is_ergodic,
        "period": chain.period,
        "reversible": chain.is_reversible,
        "recurrent_classes": classes,
        "transient_states": chain.transient_states,
        "absorbing_states": chain.absorbing_states,
    }
    too_many = examiner.why_left_out(len(classes) * count, "values", USUAL_VALUES)
    examiner.solve("stationary", lambda _: stationary_distributions(chain), too_many)
    if len(classes) > 1:
        even = [Fraction(1, count)] * count
        examiner.solve("limit_from_uniform", partial(chain.limit_distribution, even))
    if too_many := examiner.why_left_out(count**2, "pairs of states", ALL_PAIRS_STATES**2):
        too_many += "; --passage FROM TO gives one"
    examiner.solve("hitting_times", chain.hitting_time_matrix, too_many)


def _telling_pairs(chain: Chain) -> list[tuple[int, int]]:
    """From a transient state to where the chain ends up; else between the first and the last."""
    if chain.transient_states:
        return [(chain.transient_states[0], ends[0]) for ends in chain.recurrent_classes[:2]]
    last = chain.n_states - 1
    return list(dict.fromkeys([(0, last), (last, 0)]))


def _solve_passages(
    examiner: Examiner, chain: Chain, pairs: list[tuple[int, int]], is_rounded: bool
) -> Cutoffs:
    """Find the exact times, from which the cutoffs follow."""
    passages = examiner.checkup.exact["passages"] = []
    cutoffs = {}
    for source, target in dict.fromkeys(pairs):
        shown = examiner.stage("Exact passage time")
        try:
            times = (
                quick_hitting_times(chain, target)
                if is_rounded
                else chain.hitting_times(target, shown)
            )
        except LimitError as error:
            examiner.checkup.left_out["passages"] = str(error)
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
    examiner: Examiner, chain: Chain, rows: dict[str, Json], cutoffs: Cutoffs
) -> None:
    is_short = GUIDE_WALKS * sum(length for _, length in cutoffs.values()) < INTERPRETED_STEPS
    with forced("interpreted") if is_short else nullcontext():
        for (source, target), (cutoff, length) in cutoffs.items():
            walks = {"n_simulations": GUIDE_WALKS, "max_steps": cutoff, "seed": GUIDE_SEED}
            cost = round(GUIDE_WALKS * length * _draw_cost(chain))
            settings = {"from": source, "to": target} | walks
            examiner.ask("chain.mean_first_passage", rows, settings, cost)


def _ask_long_run(
    examiner: Examiner, chain: Chain, rows: dict[str, Json], steps: int | None
) -> None:
    """The stationary distribution and ergodicity, from the library and then from the tool."""
    product_cost = chain.n_states**3 // _MATRIX_PRODUCT_GAIN + 32
    power_cost = GUIDE_POWER * product_cost
    highest = min(HIGHEST_POWER, _rounds_within(examiner.budget, product_cost))
    # The user's own number of steps is never raised.
    affordable = _rounds_within(examiner.budget, _step_cost(chain))
    most = min(MOST_ITERATIONS, max(10 * GUIDE_ITERATIONS, affordable)) if steps is None else 0
    settings = {"max_iter": GUIDE_ITERATIONS if steps is None else steps, "tol": GUIDE_TOLERANCE}
    answer = _ask_patiently(examiner, "chain.stationary_distribution", rows, settings, 0, most)
    _ask_patiently(examiner, "chain.is_ergodic", rows, {"steps": GUIDE_POWER}, power_cost, highest)
    parameters = {"transition_matrix": rows["transition"]}
    settings = {"steps": answer.settings["max_iter"]}
    most = 0 if answer.is_given else most
    _ask_patiently(examiner, "handler.markov", parameters, settings, power_cost, most)


def _rounds_within(budget: int, cost: int) -> int:
    """The power of ten nearest to the rounds that the budget pays for."""
    return int(10 ** round(math.log10(budget / cost)))


def _ask_patiently(
    examiner: Examiner,
    op: str,
    model: dict[str, Json],
    settings: dict[str, Json],
    cost: int,
    most: int,
) -> Answer:
    """Ask; while the first setting proves too low, raise it tenfold up to `most`."""
    answer = examiner.attempt(op, model, settings, cost)
    name, first = next(iter(settings.items()))
    raised = first
    while answer.judgement.cause in _SHORT_BUDGET and raised < most:
        raised = min(10 * raised, most)
        answer = examiner.attempt(op, model, settings | {name: raised})
    if raised > first:
        examiner.note(
            f"With {name} {first:,}, as in IX's guide, {op} is wrong; it was given {raised:,}."
        )
    examiner.keep(answer)
    return answer
