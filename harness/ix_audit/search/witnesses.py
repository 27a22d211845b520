"""A call that shows a fault, the group that it belongs to, and which of two shows it better."""

import re
from typing import NamedTuple

import msgspec
import numpy as np

from ix_audit.calls import Call, Json, Outcome, from_wire
from ix_audit.catalog.values import leaves, to_number
from ix_audit.judge.validity import find_defects
from ix_audit.operations import parse_answer
from ix_audit.search.fields import SEQUENCES, with_runs
from ix_audit.verdicts import Judgement

BROKEN_RELATION = "broken_relation"
PLAIN_ERROR = 0.01
"""A witness that is off by this much is not traded for a smaller one that barely fails."""

_LOST_IN_A_SUM = re.compile(rb"e-(1[6-9]|[2-9][0-9]|[0-9]{3})")
_USUAL = {"tol": 1e-10, "n_simulations": 100, "max_steps": 1000, "n_states": 2}
_USUAL_FOR = {
    "chain.stationary_distribution": {"max_iter": 1000},
    "chain.is_ergodic": {"steps": 100},
    "handler.markov": {"steps": 1000},
}


class Group(NamedTuple):
    op: str
    kind: str
    cause: str
    """The judge's, or the name of the broken relation."""
    symptom: str = ""
    finding: str = ""
    """Empty for a fault that no finding accounts for."""


class Rank(NamedTuple):
    """Lower is better. No two calls tie, so the best does not depend on the order of finding."""

    starved_budgets: int
    is_faint: bool
    size: float
    magnitude: int
    text: bytes


class Witness(NamedTuple):
    group: Group
    call: Call
    rank: Rank
    reason: str
    exchanges: list[tuple[Call, Outcome]]
    """The call's own, and for a relation those that followed."""
    truth: Json = None
    is_shrunk: bool = False


def usual_budgets(op: str) -> dict[str, float]:
    """What a careful caller would pass: a fault shown with a starved budget convinces nobody."""
    return _USUAL | _USUAL_FOR.get(op, {})


def rank_of(call: Call, is_faint: bool = False) -> Rank:
    """The size is the length of the text, with runs folded and a surcharge for what looks odd."""
    args = call.args
    text = msgspec.json.encode(with_runs(args))
    length = sum(len(args.get(field, ())) for field in SEQUENCES)
    odd = {
        field: (args[field] < usual) != (field == "tol")
        for field, usual in usual_budgets(call.op).items()
        if type(args.get(field)) is type(usual) and args[field] != usual
    }
    size = len(text) + length / 4 + 12 * len(odd) + 20 * len(_LOST_IN_A_SUM.findall(text))
    magnitude = sum(value for value in args.values() if type(value) is int)
    return Rank(sum(odd.values()), is_faint, size, magnitude, text)


def is_faint(outcome: Outcome, judgement: Judgement) -> bool:
    """Whether every number of a wrong answer is close to the truth."""
    if judgement.kind != "wrong_value" or judgement.truth is None:
        return False
    answer, truth = outcome.value, judgement.truth
    if isinstance(truth, dict):
        # A simulated time is noisy even where it is right.
        fields = truth.keys() - {"mean_time_to_critical"}
        answer, truth = ([whole.get(field) for field in fields] for whole in (answer, truth))
    given, true = _numbers(answer), _numbers(truth)
    return len(given) == len(true) and np.allclose(given, true, rtol=0, atol=PLAIN_ERROR)


def _numbers(value: Json) -> list[float]:
    written = (to_number(leaf) if isinstance(leaf, str) else leaf for leaf in leaves(value))
    return [np.nan if number is None else float(number) for number in written]


def symptom_of(call: Call, outcome: Outcome, judgement: Judgement) -> str:
    """What sets apart wrong values of one cause that harm a caller in different ways."""
    if judgement.kind != "wrong_value":
        return ""
    if call.op == "hmm.baum_welch":
        return "not a model" if find_defects(parse_answer(call.op, outcome.value)) else ""
    if call.op == "hmm.forward" and judgement.cause != "row-slack":
        given, true = from_wire([outcome.value, judgement.truth])
        return "called impossible" if given == -np.inf else "low" if given < true else "high"
    return ""
