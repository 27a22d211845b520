"""The module as the engine sees it."""

from ix_audit.kit import specified_module
from ix_audit.modules.games import grammar

MODULE = specified_module("games", "Games, bandits and evolution", grammar.operations)
