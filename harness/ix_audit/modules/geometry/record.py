"""The module as the engine sees it."""

from ix_audit.kit import specified_module
from ix_audit.modules.geometry import euler, homology, matchings, rotation_tool, rotations

MODULE = specified_module(
    "geometry",
    "Rotations and persistent homology",
    *(file.operations for file in (rotations, euler, rotation_tool, homology, matchings)),
)
