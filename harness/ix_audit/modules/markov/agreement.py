"""Where two runs of the same code may differ: in the last bit of the C library's logarithms."""

import math
import sys
from itertools import pairwise

from ix_audit.calls import Call, Json, from_wire


def same_logarithm(call: Call, a: Json, b: Json) -> bool:
    """Two sums of logarithms, each of which may be rounded the other way."""
    if isinstance(a, int | float) and isinstance(b, int | float):
        terms = 2 * len(call.args["observations"])
        return math.isclose(a, b, rel_tol=2 * terms * sys.float_info.epsilon)
    return bool(a == b)


def same_decoding(call: Call, a: Json, b: Json) -> bool:
    """That rounding can also pick another of several tied paths."""
    if not same_logarithm(call, a["log_probability"], b["log_probability"]):
        return False
    model = from_wire(call.args)
    scores = [_score(model, answer["path"]) for answer in (a, b)]
    return a["path"] == b["path"] or (None not in scores and same_logarithm(call, *scores))


def _score(model: Json, path: list[int]) -> float | None:
    """The log-probability of a path, or None if it is no path through these observations."""
    symbols = model["observations"]
    try:
        factors = [
            model["initial"][path[0]],
            *(model["transition"][i][j] for i, j in pairwise(path)),
            *(model["emission"][i][k] for i, k in zip(path, symbols, strict=True)),
        ]
    except (IndexError, ValueError):
        return None
    return math.fsum(math.log(factor) if factor > 0 else -math.inf for factor in factors)
