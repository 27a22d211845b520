"""The module as the engine sees it."""

from ix_audit.kit import specified_module
from ix_audit.modules.statistics import moments

MODULE = specified_module("statistics", "Statistics and distances", moments.operations)
