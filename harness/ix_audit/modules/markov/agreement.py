"""Where two runs of the same code may differ."""

import math
import sys

from ix_audit.calls import Json

# Logarithms come from the C library, and the recordings were made with glibc's.
LOGARITHM_ULPS = 0 if sys.platform == "linux" else 8


def same_logarithm(a: Json, b: Json) -> bool:
    if isinstance(a, int | float) and isinstance(b, int | float):
        return abs(a - b) <= LOGARITHM_ULPS * math.ulp(a)
    return bool(a == b)


def same_decoding(a: Json, b: Json) -> bool:
    return a["path"] == b["path"] and same_logarithm(a["log_probability"], b["log_probability"])
