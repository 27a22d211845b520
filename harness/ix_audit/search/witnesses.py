"""A call that shows a fault, the group that it belongs to, and which of two shows it better."""

from typing import NamedTuple

import msgspec
import numpy as np

from ix_audit.calls import Call, Json, Outcome
from ix_audit.catalog.values import leaves, to_number, with_runs
from ix_audit.lists import flat
from ix_audit.operations import OPERATIONS
from ix_audit.verdicts import Judgement

BROKEN_RELATION = "broken_relation"
PLAIN_ERROR = 0.01
"""A witness that is off by this much is not traded for a smaller one that barely fails."""

LOST_IN_A_SUM = 1e-15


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


def rank_of(call: Call, is_faint: bool = False) -> Rank:
    """The size is the length of the text, with runs folded and a surcharge for what looks odd."""
    args = call.args
    folded = with_runs(args)
    text = msgspec.json.encode(folded)
    length = sum(len(value) for value in args.values() if isinstance(value, list))
    odd = {
        field: (args[field] < usual) != isinstance(usual, float)
        for field, usual in OPERATIONS[call.op].budgets.items()
        if type(args.get(field)) is type(usual) and args[field] != usual
    }
    size = len(text) + length / 4 + 12 * len(odd) + 20 * _count_tiny(list(folded.values()))
    magnitude = sum(value for value in args.values() if type(value) is int)
    return Rank(sum(odd.values()), is_faint, size, magnitude, text)


def _count_tiny(items: list[Json]) -> int:
    """How many numbers are so small that adding them to 1 hardly changes it."""
    kinds = set(map(type, items))
    count = _count_tiny(flat(item for item in items if type(item) is list)) if list in kinds else 0
    if float in kinds:
        sizes = np.abs(items if len(kinds) == 1 else [x for x in items if type(x) is float])
        count += int(np.count_nonzero((sizes > 0) & (sizes < LOST_IN_A_SUM)))
    return count


def is_faint(call: Call, outcome: Outcome, judgement: Judgement) -> bool:
    """Whether every number of a wrong answer is close to the truth."""
    if judgement.kind != "wrong_value" or judgement.truth is None:
        return False
    answer, truth = outcome.value, judgement.truth
    if isinstance(truth, dict):
        # A simulated value is noisy even where it is right.
        fields = truth.keys() - set(OPERATIONS[call.op].estimates)
        answer, truth = ([whole.get(field) for field in fields] for whole in (answer, truth))
    given, true = _numbers(answer), _numbers(truth)
    return len(given) == len(true) and np.allclose(given, true, rtol=0, atol=PLAIN_ERROR)


def _numbers(value: Json) -> list[float]:
    written = (to_number(leaf) if isinstance(leaf, str) else leaf for leaf in leaves(value))
    return [np.nan if number is None else float(number) for number in written]


def symptom_of(call: Call, outcome: Outcome, judgement: Judgement) -> str:
    """What sets apart wrong values of one cause that harm a caller in different ways."""
    operation = OPERATIONS[call.op]
    if judgement.kind != "wrong_value" or not operation.symptom:
        return ""
    return str(operation.load(operation.symptom)(outcome.value, judgement))
