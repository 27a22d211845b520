"""Relations between a subject's own answers."""

import math
from typing import Any

import numpy as np

from ix_audit.calls import Call, to_wire
from ix_audit.modules.markov.generators.fields import states_in, with_states
from ix_audit.modules.markov.rules.validity import find_defects, named_rows, rescaled_row
from ix_audit.operations import Arguments, parse_arguments
from ix_audit.search.relations import Ask, NoAnswer, Relation
from ix_audit.text import show

TOLERANCE = 1e-5
"""Ten times the judge's: two answers that it accepts never break a relation."""
RELATIVE_TOLERANCE = 1e-8
SMALLEST_ENTRY = 1e-300


def _on_plain_calls(relation: Relation) -> Relation:
    """Every relation assumes that the call is valid and that its numbers have one reading."""

    def guarded(call: Call, answer: Any, ask: Ask) -> str | None:
        arguments = parse_arguments(call)
        if find_defects(arguments) or rescaled_row(arguments):
            raise NoAnswer
        if any(0 < x < SMALLEST_ENTRY for _, row in named_rows(arguments) for x in row):
            raise NoAnswer
        return relation(call, answer, ask)

    return guarded


def _is_below(value: float, bound: float) -> bool:
    """Of two log-probabilities."""
    close = math.isclose(value, bound, rel_tol=RELATIVE_TOLERANCE, abs_tol=TOLERANCE)
    return not (close or value >= bound)


def _differ(first: Any, second: Any) -> bool:
    if np.shape(first) != np.shape(second):
        return True
    first, second = np.array([first, second], dtype=float)
    return not np.allclose(first, second, RELATIVE_TOLERANCE, TOLERANCE, equal_nan=True)


@_on_plain_calls
def likelihood_covers_best_path(call: Call, answer: Any, ask: Ask) -> str | None:
    if call.op == "hmm.forward":
        total, best = answer, ask("hmm.viterbi", call.args)["log_probability"]
    else:
        total, best = ask("hmm.forward", call.args), answer["log_probability"]
    if _is_below(total, best):
        return f"The log-likelihood {show(total, 11)} is below the best path's {show(best, 11)}."
    return None


@_on_plain_calls
def prefix_is_likelier(call: Call, answer: float, ask: Ask) -> str | None:
    observations = call.args["observations"]
    if len(observations) < 2:
        raise NoAnswer
    prefix = ask(call.op, call.args | {"observations": observations[:-1]})
    if _is_below(prefix, answer):
        return f"One more symbol raises the log-likelihood from {show(prefix)} to {show(answer)}."
    return None


@_on_plain_calls
def training_climbs(call: Call, answer: Arguments, ask: Ask) -> str | None:
    first = {field: call.args[field] for field in ("initial", "transition", "emission")}
    trained = {field: to_wire(answer[field]) for field in first}
    observations = {"observations": call.args["observations"]}
    before, after = (ask("hmm.forward", model | observations) for model in (first, trained))
    if _is_below(after, before):
        return f"Training lowers the log-likelihood from {show(before, 11)} to {show(after, 11)}."
    return None


@_on_plain_calls
def labels_do_not_matter(call: Call, answer: Any, ask: Ask) -> str | None:
    size = states_in(call.args)
    order = [*range(1, size), 0]
    other = ask(call.op, with_states(call.args, order))
    match call.op:
        case "hmm.viterbi":  # Among tied paths the labels may choose.
            answer, other = answer["log_probability"], other["log_probability"]
        case "chain.absorbing_states":
            answer, other = sorted(answer), sorted((state + 1) % size for state in other)
        case "chain.state_distribution":
            other = other[-1:] + other[:-1]
        case "hmm.forward_backward":
            answer = [entry for row in answer for entry in row]
            other = [entry for row in other for entry in row[-1:] + row[:-1]]
    if _differ(answer, other):
        return f"Renumbering the states changes the answer from {show(answer)} to {show(other)}."
    return None


@_on_plain_calls
def steps_add_up(call: Call, answer: list[float], ask: Ask) -> str | None:
    first = call.args["steps"] // 2
    rest = call.args["steps"] - first
    halfway = to_wire(ask(call.op, call.args | {"steps": first}))
    resumed = ask(call.op, call.args | {"initial": halfway, "steps": rest})
    if _differ(answer, resumed):
        return f"{first} steps and then {rest} give {show(resumed)}; all at once, {show(answer)}."
    return None


@_on_plain_calls
def seed_decides(call: Call, answer: Any, ask: Ask) -> str | None:
    again = ask(call.op, call.args)
    if _differ(answer, again):
        return f"The same seed gives first {show(answer)} and then {show(again)}."
    return None


@_on_plain_calls
def skipping_is_drawing(call: Call, answer: list[float], ask: Ask) -> str | None:
    skip, count = call.args["skip"], call.args["count"]
    later = ask(call.op, call.args | {"skip": skip + 1, "count": max(count - 1, 0)})
    if later != answer[1:]:
        return f"After {skip + 1} draws come {show(answer[1:])}, but skipping gives {show(later)}."
    return None
