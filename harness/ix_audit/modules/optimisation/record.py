"""The module as the engine sees it."""

from ix_audit.kit import specified_module
from ix_audit.modules.optimisation import descent, differences, losses, searches, tape

_FILES = (descent, searches, differences, tape, losses)
MODULE = specified_module(
    "optimisation",
    "Optimisation and derivatives",
    *(file.operations for file in _FILES),
    lesson="The lessons are MAT-011 and MAT-012 in GuitarAlchemist/Demerzel.",
)
