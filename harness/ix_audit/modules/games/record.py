"""The module as the engine sees it."""

from ix_audit.kit import specified_module
from ix_audit.modules.games import (
    auctions,
    bandits,
    coalitions,
    equilibria,
    evolution,
    grammar,
    populations,
    q_learning,
)
from ix_audit.operations import Page

_FILES = (equilibria, populations, coalitions, auctions, bandits, q_learning, evolution, grammar)
MODULE = specified_module(
    "games",
    "Games, bandits and evolution",
    *(file.operations for file in _FILES),
    lesson="The lesson MAT-025 read much of this code.",
    pages={
        "games-experiments": Page(
            "The experiments of the lesson on games and bandits",
            "Section 8 of the lesson MAT-025 proposes seven experiments, which its authors have "
            "not run. They are numbered 2501 to 2507 here. The predictions are the lesson's. They "
            "were locked before these calls were made, but after a search on other inputs.",
        )
    },
)
