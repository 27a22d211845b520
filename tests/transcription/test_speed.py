import os
import subprocess
import sys

import pytest

from tests.markov_data import RECORDINGS

LESSON = """
import sys
from ix_audit.subjects.recording import Recording
from ix_audit.subjects.transcription import TranscriptionSubject
answers = [TranscriptionSubject().ask(call) for call, _ in Recording.load(sys.argv[1])]
print(len(answers) > 20, "numba" in sys.modules)
"""
CALLS = """
import sys
from ix_transcription.markov import MarkovChain
calls = 0
while "numba" not in sys.modules and calls < 10_000:
    MarkovChain([[0.9, 0.1], [0.5, 0.5]]).state_distribution([1, 0], int(sys.argv[1]))
    calls += 1
print(calls)
"""
COMPILED = """
from ix_transcription.markov import MarkovChain
from ix_transcription.speed import forced
with forced("compiled"):
    print(MarkovChain([[0.9, 0.1], [0.5, 0.5]]).n_states())
"""


def python(*args, **variables):
    environment = os.environ | variables
    return subprocess.check_output([sys.executable, *args], env=environment, text=True).strip()


def test_the_lessons_calls_never_import_numba():
    assert python("-c", LESSON, RECORDINGS / "lesson.jsonl") == "True False"


@pytest.mark.parametrize(("steps", "calls"), [(1000, range(100, 2000)), (100_000, [1])])
def test_loops_are_compiled_after_many_small_calls_or_one_long_one(steps, calls):
    assert int(python("-c", CALLS, str(steps))) in calls


def test_loops_run_with_numba_switched_off():
    assert python("-c", COMPILED, NUMBA_DISABLE_JIT="1") == "2"
