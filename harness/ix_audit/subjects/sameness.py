"""Whether two implementations of IX gave the same outcome."""

from ix_audit.calls import Call, Outcome
from ix_audit.operations import OPERATIONS


def same_outcome(call: Call, a: Outcome, b: Outcome) -> bool:
    """Equal to the bit, but for messages, the sign of zero, and what the operation allows."""
    if a.kind != b.kind:
        return False
    if a.kind != "ok" or a.value == b.value:
        return True
    operation = OPERATIONS[call.op]
    return bool(operation.same and operation.load(operation.same)(call, a.value, b.value))
