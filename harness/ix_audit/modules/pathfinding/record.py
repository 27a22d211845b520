"""The module as the engine sees it."""

from ix_audit.kit import specified_module
from ix_audit.modules.pathfinding import lines, routes, trees

MODULE = specified_module(
    "pathfinding", "Pathfinding and search", routes.operations, trees.operations, lines.operations
)
