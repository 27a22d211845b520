"""The transcription with the findings' remedies applied, to show that they work.

Repairs compute in plain doubles, as IX would. None consults the reference or the judge.
"""

from collections.abc import Callable, Sequence
from functools import partial, reduce
from typing import Any, NamedTuple

from ix_audit.modules.markov.repairs import (
    chain_solvers,
    evolution,
    hmms,
    log_space,
    server,
    tools,
    validation,
)
from ix_audit.modules.markov.transcription import answerers
from ix_audit.subjects.transcription import Answerers
from ix_transcription.implementation import Implementation

CATCHES_PANICS = "tool-panic-unanswered"

Wrapper = Callable[..., Any]
"""Takes the function that it repairs, then that function's arguments."""


class Repair(NamedTuple):
    """What changes in each part of an Implementation: a subclass, or a wrapper of a function."""

    chain: type | None = None
    absorbing_chain: type | None = None
    hmm: type | None = None
    markov_handler: Wrapper | None = None
    viterbi_handler: Wrapper | None = None
    code_evolution: Wrapper | None = None


# Where repairs meet, the earlier runs first, so those that check input precede those that compute.
REPAIRS = {
    CATCHES_PANICS: Repair(markov_handler=tools.answer_panics, viterbi_handler=tools.answer_panics),
    "tool-integers-off-schema": Repair(
        markov_handler=tools.follow_markov_schema, viterbi_handler=tools.follow_viterbi_schema
    ),
    "nan-passes-validation": Repair(chain=validation.FiniteChain, hmm=validation.FiniteHmm),
    "negative-entries-accepted": Repair(chain=validation.NonNegativeChain),
    "chain-arguments-unchecked": Repair(chain=validation.CheckedChain),
    "unknown-symbol-panics": Repair(hmm=validation.CheckedHmm),
    "row-slack-compounds": Repair(
        chain=validation.RescaledChain,
        absorbing_chain=chain_solvers.AbsorbingByExits,
        hmm=validation.RescaledHmm,
    ),
    "impossible-sequence-answered": Repair(
        hmm=hmms.RefusesImpossible, viterbi_handler=tools.refuse_impossible
    ),
    "stationary-unconverged": Repair(chain=chain_solvers.SolvedStationary),
    "stationary-stops-early": Repair(chain=chain_solvers.SolvedStationary),
    "passage-drops-long-walks": Repair(chain=chain_solvers.SolvedPassage),
    "ergodicity-from-one-power": Repair(chain=chain_solvers.ErgodicByGraph),
    "viterbi-first-step-underflow": Repair(hmm=hmms.LogFirstStep),
    "training-invents-uniform-rows": Repair(hmm=hmms.KeepsIdleRows),
    "backward-not-logarithms": Repair(hmm=log_space.LogBackward),
    "unlikely-state-underflows": Repair(hmm=log_space.LogSpace),
    "excluded-state-overflows": Repair(hmm=log_space.LogSpace),
    "evolution-unusable-history": Repair(code_evolution=evolution.refuse_unusable),
    "evolution-estimates-unfinished": Repair(code_evolution=evolution.solve_exactly),
    "evolution-bins-off-edges": Repair(code_evolution=evolution.bin_by_edges),
}


def repaired(chosen: Sequence[str]) -> Answerers:
    """The transcription with the repairs of these findings, given in the order of REPAIRS."""
    panicking = _answerers([finding_id for finding_id in chosen if finding_id != CATCHES_PANICS])
    session = partial(server.hold_session, panicking, catches_panics=CATCHES_PANICS in chosen)
    return {**_answerers(chosen), server.SESSION: session}


def _answerers(chosen: Sequence[str]) -> Answerers:
    original = Implementation()
    parts = {}
    for part in Repair._fields:
        repairs = dict.fromkeys(getattr(REPAIRS[finding_id], part) for finding_id in chosen)
        parts[part] = _apply(getattr(original, part), list(filter(None, repairs)))
    return answerers(Implementation(**parts))


def _apply(original: Any, repairs: Sequence[Any]) -> Any:
    if isinstance(original, type):
        return type(original.__name__, (*repairs, original), {})
    return reduce(lambda inner, wrapper: partial(wrapper, inner), reversed(repairs), original)
