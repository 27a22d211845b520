import os
import subprocess
import sys

import numpy as np

from ix_transcription.speed import forced, loop
from tests.markov_data import RECORDINGS

LESSON = """
import sys
from ix_audit.subjects.recording import Recording
from ix_audit.subjects.transcription import TranscriptionSubject
answers = [TranscriptionSubject().ask(call) for call, _ in Recording.load(sys.argv[1])]
print(len(answers) > 20, "numba" in sys.modules)
"""
LOOP = """
import numpy as np
from helper import weight
from ix_transcription.speed import forced, loop

@loop(lambda _: (1, False))
def weigh(values):
    return weight() * values[0]

with forced("compiled"):
    print(weigh(np.ones(1)))
"""


def python(*args, **variables):
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"} | variables
    return subprocess.check_output([sys.executable, *args], env=environment, text=True).strip()


def test_the_lessons_calls_never_import_numba():
    assert python("-c", LESSON, RECORDINGS / "lesson.jsonl") == "True False"


def test_a_stream_of_small_calls_moves_to_compiled():
    @loop(lambda _: (1, False), seconds_to_compile=0.02)
    def is_interpreted(values):
        return isinstance(values, list)

    with forced("thrifty"):
        assert is_interpreted(np.zeros(1))
        assert not all(is_interpreted(np.zeros(1)) for _ in range(10**6))


def test_an_edited_helper_leaves_no_stale_cache(tmp_path):
    (tmp_path / "main.py").write_text(LOOP)
    for weight in ("2.0", "3.0"):
        (tmp_path / "helper.py").write_text(f"def weight():\n    return {weight}\n")
        assert python(tmp_path / "main.py", NUMBA_CACHE_DIR=str(tmp_path / "cache")) == weight
    assert len(list(tmp_path.rglob("*.nbc"))) == 2


def test_loops_compile_with_nowhere_to_keep_a_cache(tmp_path):
    (tmp_path / "main.py").write_text(LOOP)
    (tmp_path / "helper.py").write_text("def weight():\n    return 2.0\n")
    blocked = tmp_path / "__pycache__"
    blocked.write_text("A file in the folder's place stops even a privileged user.")
    places = dict.fromkeys(["NUMBA_CACHE_DIR", "XDG_CACHE_HOME", "HOME"], str(blocked))
    assert python(tmp_path / "main.py", **places) == "2.0"
