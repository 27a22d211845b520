"""The module as the engine sees it."""

from ix_audit.kit import specified_module
from ix_audit.modules.matrices import algebra, decompositions

MODULE = specified_module(
    "matrices", "Matrices and their decompositions", algebra.operations, decompositions.operations
)
