"""The markov module's data and operations, on which most tests of the engine run."""

from ix_audit import bundled
from ix_audit.modules.markov.record import MODULE

PREDICTIONS = bundled.PREDICTIONS / "markov"
RECORDINGS = PREDICTIONS / "recordings"
RULED = [op for op, operation in MODULE.operations.items() if operation.rule]
