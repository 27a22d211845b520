"""The transcription as the mutation engine needs it."""

from collections.abc import Mapping
from functools import partial
from types import ModuleType

from ix_audit.modules.markov.faults.named import NAMED_FAULTS
from ix_audit.modules.markov.faults.restated import TESTS, passes
from ix_audit.modules.markov.transcription import subject_with
from ix_audit.mutation.target import Target
from ix_transcription.implementation import Implementation
from ix_transcription.speed import forced

_LIMITS = "limits require_room require_work _step_operations check_index countable parts each"
_BUFFERS = "zeros full index_type _blank_tables _blank_path _emitting xi ONLY"
_SPEED = (
    "run run_steps _run _iterate _scan_operations _FIRST_DRAWS FEW_STATES last_row grouped logs "
    "row_times_matrix_of_many_states viterbi_of_many_states best_arrivals_of_many_states"
)
_NDARRAY = "ln take_logarithms sum_rows row_sum"
_TRACES = "passes done re_estimations log_likelihoods Training Passages state_names"


def _parts(files: Mapping[str, ModuleType]) -> Implementation:
    return Implementation(
        chain=files["markov"].MarkovChain,
        absorbing_chain=files["markov"].AbsorbingChain,
        hmm=files["hmm"].HiddenMarkovModel,
        code_evolution=files["code_evolution"].model_code_evolution,
    )


def target() -> Target:
    return Target(
        package="ix_transcription",
        files=("loops", "markov", "hmm", "code_evolution"),
        exempt=frozenset(f"{_LIMITS} {_BUFFERS} {_SPEED} {_NDARRAY} {_TRACES}".split()),
        parts=_parts,
        subject=subject_with,
        interpreted=partial(forced, "interpreted"),
        tests=tuple(TESTS),
        passes=passes,
        named_faults=NAMED_FAULTS,
    )
