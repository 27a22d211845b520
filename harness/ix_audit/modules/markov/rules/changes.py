"""A model whose public fields were changed has to answer as a fresh one in the same state does."""

import math

import numpy as np

from ix_audit.errors import InputError
from ix_audit.judge.rulings import agrees, contrast, diverges, undecided
from ix_audit.judge.validity import Validity
from ix_audit.modules.markov import shapes
from ix_audit.modules.markov.rules.validity import find_defects
from ix_audit.verdicts import Judgement

Changed = shapes.ChangedChain | shapes.ChangedHmm
ROUNDING = 1e-9


def of_both_states(arguments: Changed) -> Validity:
    """Other operations judge what becomes of invalid input."""
    first, second = arguments.states()
    fields = first.__struct_fields__
    tables = [name for name in ("transition", "emission") if name in fields]
    if find_defects(first) or find_defects(second):
        raise InputError("the model is not valid both before and after the change")
    if any(np.shape(getattr(first, name)) != np.shape(getattr(second, name)) for name in tables):
        raise InputError("the change alters the model's size")
    return Validity()


def rule_after_change(arguments: Changed, answer: shapes.ChangedAndFresh | None) -> Judgement:
    if answer is None:
        return undecided(f"{arguments.query} was refused, which its own operation judges")
    changed, fresh = answer.changed, answer.fresh
    if len(changed) == len(fresh) and all(map(_is_same, changed, fresh)):
        return agrees()
    why = (
        "the truth here is the answer of a fresh model, so something is kept from the earlier call"
    )
    return diverges(contrast(f"after a change, {arguments.query}", changed, fresh), why=why)


def _is_same(a: float, b: float) -> bool:
    both_nan = math.isnan(a) and math.isnan(b)
    return both_nan or math.isclose(a, b, rel_tol=ROUNDING, abs_tol=ROUNDING)
