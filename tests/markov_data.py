"""The markov module's data and operations, on which most tests of the engine run."""

from ix_audit import bundled
from ix_audit.modules.markov.record import MODULE

PREDICTIONS = bundled.PREDICTIONS / "markov"
RECORDINGS = PREDICTIONS / "recordings"
# An object that changes is held against a fresh one, in tests/suite/test_changed_objects.py.
RULED = [op for op, each in MODULE.operations.items() if each.rule and "after_change" not in op]
