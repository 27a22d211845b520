"""Whether two implementations of IX gave the same outcome."""

import math
import sys

from ix_audit.calls import Call, Json, Outcome

# Logarithms come from the C library, and the recordings were made with glibc's.
LOGARITHM_ULPS = 0 if sys.platform == "linux" else 8


def same_outcome(call: Call, a: Outcome, b: Outcome) -> bool:
    """Equal to the bit, but for the wording of messages and the sign of zero."""
    if a.kind != b.kind:
        return False
    if a.kind != "ok" or a.value == b.value:
        return True
    if call.op == "hmm.forward":
        return _same_logarithm(a.value, b.value)
    if call.op in ("hmm.viterbi", "handler.viterbi"):
        return a.value["path"] == b.value["path"] and _same_logarithm(
            a.value["log_probability"], b.value["log_probability"]
        )
    return False


def _same_logarithm(a: Json, b: Json) -> bool:
    if isinstance(a, int | float) and isinstance(b, int | float):
        return abs(a - b) <= LOGARITHM_ULPS * math.ulp(a)
    return bool(a == b)
