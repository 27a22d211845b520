"""The module as the engine sees it."""

from ix_audit.kit import specified_module
from ix_audit.modules.discrete import interval_vectors, modular, primes, sketches, symmetries
from ix_audit.operations import Page

MODULE = specified_module(
    "discrete",
    "Number theory, sketches and pitch-class sets",
    *(file.operations for file in (primes, modular, sketches, symmetries, interval_vectors)),
    lesson="The lessons MAT-002 and MAT-022 read the code on pitch-class sets.",
    pages={
        "discrete-experiments": Page(
            "The experiments of the lessons on symmetry",
            "Section 7 of the lesson MAT-002 proposes four experiments, numbered 201 to 204 here, "
            "and that of MAT-022 five, numbered 2201 to 2205. The predictions are the lessons'. "
            "They were locked before these calls were made, but after a search on other inputs. "
            "A set of notes is written as a mask, which is the sum of 2ᵏ over its notes k.",
        )
    },
)
