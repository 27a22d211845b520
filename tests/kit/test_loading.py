"""A command loads only the modules that it uses."""

import subprocess
import sys

import pytest

from ix_audit.operations import OPERATIONS

RUN = """
import atexit, runpy, sys
atexit.register(lambda: print(*{n.split(".")[2] for n in sys.modules if ".modules." in n and n.startswith("ix_")}, file=sys.stderr))
runpy.run_module("ix_audit", run_name="__main__")
"""  # noqa: E501


@pytest.mark.parametrize(
    ("command", "module"),
    [
        ("check chain.csv", "markov"),
        ("explain passage-drops-long-walks", "markov"),
        ("explain ix_viterbi", "tools"),
        ("explain route-not-cheapest", "graph"),
    ],
)
def test_a_command_loads_its_own_module_and_the_transcribed_one(tmp_path, command, module):
    (tmp_path / "chain.csv").write_text("0.9,0.1\n0.5,0.5\n")
    words = [sys.executable, "-c", RUN, *command.split()]
    done = subprocess.run(words, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert set(done.stderr.split()) == {"markov", module}


def test_the_stored_lists_of_operations_are_current():
    assert OPERATIONS.names() == list(OPERATIONS), "run `ix-audit signatures`"
