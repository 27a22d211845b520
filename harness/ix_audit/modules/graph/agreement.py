"""Which answers the same code may give in two processes. Hash maps order its sums and its ties."""

import math

from ix_audit.calls import Call, Json, Outcome
from ix_audit.judge import judge
from ix_audit.judge.causes import UNEXPLAINED


def same_but_for_rounding(call: Call, a: Json, b: Json) -> bool:
    if isinstance(a, dict) and isinstance(b, dict):
        return a.keys() == b.keys() and all(same_but_for_rounding(call, a[k], b[k]) for k in a)
    if isinstance(a, list) and isinstance(b, list):
        pairs = zip(a, b, strict=False)
        return len(a) == len(b) and all(same_but_for_rounding(call, *pair) for pair in pairs)
    if isinstance(a, float) and isinstance(b, float):
        return math.isclose(a, b, rel_tol=1e-11)
    return bool(a == b)


def same_but_for_order(call: Call, a: Json, b: Json) -> bool:
    """Both are right, or both are wrong for one known reason."""
    first, second = (judge(call, Outcome("ok", answer)) for answer in (a, b))
    is_known = first.verdict != "undecided" and first.cause != UNEXPLAINED
    return is_known and (first.verdict, first.cause) == (second.verdict, second.cause)


def same_reply(call: Call, a: Json, b: Json) -> bool:
    is_an_order = "order" in a
    return (same_but_for_order if is_an_order else same_but_for_rounding)(call, a, b)
