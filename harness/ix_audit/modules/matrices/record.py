"""The module as the engine sees it."""

from ix_audit.kit import specified_module
from ix_audit.modules.matrices import (
    algebra,
    discriminants,
    eigenvalues,
    factorisation,
    principal_components,
    singular_values,
    spaces,
)
from ix_audit.operations import Page

MODULE = specified_module(
    "matrices",
    "Matrices and their decompositions",
    algebra.operations,
    eigenvalues.operations,
    singular_values.operations,
    principal_components.operations,
    discriminants.operations,
    factorisation.operations,
    spaces.operations,
    lesson="The lessons are MAT-003 to MAT-006 and MAT-013 to MAT-017 in GuitarAlchemist/Demerzel.",
    pages={
        "matrices-experiments": Page(
            "The experiments of the lessons on matrices",
            "Nine lessons of the mathematics course end with experiments on this code. Each lesson "
            "is one experiment here, and the name of a prediction holds the number of its step. "
            "The predictions were locked before this run, but some of the faults that they "
            "describe had been seen on other input.",
        )
    },
)
