"""The parts of the transcription, so that a repaired or mutated one can stand in for any."""

from collections.abc import Callable
from dataclasses import dataclass

from numpy.typing import ArrayLike

from ix_transcription import handlers
from ix_transcription.code_evolution import CodeEvolutionModel, model_code_evolution
from ix_transcription.handlers import Json
from ix_transcription.hmm import HiddenMarkovModel
from ix_transcription.markov import AbsorbingChain, MarkovChain


@dataclass(frozen=True)
class Implementation:
    """Each function is given `chain` or `hmm` as its last argument."""

    chain: type[MarkovChain] = MarkovChain
    absorbing_chain: type[AbsorbingChain] = AbsorbingChain
    hmm: type[HiddenMarkovModel] = HiddenMarkovModel
    markov_handler: Callable[[Json, type[MarkovChain]], Json] = handlers.markov
    viterbi_handler: Callable[[Json, type[HiddenMarkovModel]], Json] = handlers.viterbi
    code_evolution: Callable[[ArrayLike, int, type[MarkovChain]], CodeEvolutionModel] = (
        model_code_evolution
    )
