"""The module as the engine sees it."""

from ix_audit.kit import specified_module
from ix_audit.modules.dynamics import flows, logistic, shapes

MODULE = specified_module(
    "dynamics", "Chaos and dynamics", logistic.operations, flows.operations, shapes.operations
)
