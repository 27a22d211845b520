"""Where two runs of the same code may differ: in the last bit of the C library's logarithms."""

import sys

from ix_audit.calls import Call, Json
from ix_audit.judge.sameness import same_but_for_order, same_but_for_rounding


def same_logarithm(call: Call, a: Json, b: Json) -> bool:
    """Two sums of logarithms, each of which may be rounded the other way."""
    terms = 2 * len(call.args["observations"])
    return same_but_for_rounding(call, a, b, 2 * terms * sys.float_info.epsilon)


def same_decoding(call: Call, a: Json, b: Json) -> bool:
    """That rounding can also pick another of several tied paths."""
    is_same_score = same_logarithm(call, a["log_probability"], b["log_probability"])
    return is_same_score and (a["path"] == b["path"] or same_but_for_order(call, a, b))
