"""What may differ between two processes that run the same code, since hash maps order sums."""

import math

from ix_audit.calls import Call, Json


def same_answer(call: Call, first: Json, second: Json) -> bool:
    """But for the last digits, and for an engine's draws."""
    if isinstance(first, dict) and isinstance(second, dict):
        fields = (first.keys() | second.keys()) - {"counts"}
        return all(same_answer(call, first.get(field), second.get(field)) for field in fields)
    if isinstance(first, list) and isinstance(second, list):
        pairs = zip(first, second, strict=False)
        return len(first) == len(second) and all(same_answer(call, *pair) for pair in pairs)
    if isinstance(first, float) and isinstance(second, float):
        return math.isclose(first, second, rel_tol=1e-9, abs_tol=1e-12)
    return bool(first == second)
