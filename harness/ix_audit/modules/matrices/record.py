"""The module as the engine sees it."""

from ix_audit.kit import specified_module
from ix_audit.modules.matrices import (
    algebra,
    discriminants,
    eigenvalues,
    factorisation,
    principal_components,
    singular_values,
)

MODULE = specified_module(
    "matrices",
    "Matrices and their decompositions",
    algebra.operations,
    eigenvalues.operations,
    singular_values.operations,
    principal_components.operations,
    discriminants.operations,
    factorisation.operations,
)
