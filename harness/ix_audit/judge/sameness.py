"""Whether the same code may give two answers, as when a hash map orders its sums or its ties."""

import math

from ix_audit.calls import Call, Json, Outcome
from ix_audit.judge import judge
from ix_audit.judge.causes import UNEXPLAINED
from ix_audit.operations import OPERATIONS


def same_but_for_rounding(call: Call, a: Json, b: Json, share: float = 1e-11) -> bool:
    """The fields that are estimates may differ altogether."""
    if isinstance(a, dict) and isinstance(b, dict) and a.keys() == b.keys():
        fields = [key for key in a if key not in OPERATIONS[call.op].estimates]
        a, b = [a[key] for key in fields], [b[key] for key in fields]
    if isinstance(a, list) and isinstance(b, list) and len(a) == len(b):
        return all(same_but_for_rounding(call, x, y, share) for x, y in zip(a, b, strict=True))
    if isinstance(a, int | float) and isinstance(b, int | float) and float in (type(a), type(b)):
        return math.isclose(a, b, rel_tol=share)
    return bool(a == b)


def same_but_for_order(call: Call, a: Json, b: Json) -> bool:
    """Both are right, or both are wrong for one known reason."""
    first, second = (judge(call, Outcome("ok", answer)) for answer in (a, b))
    is_known = first.verdict != "undecided" and first.cause != UNEXPLAINED
    return is_known and (first.verdict, first.cause) == (second.verdict, second.cause)
