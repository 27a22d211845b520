"""A command loads only the modules that it uses."""

import subprocess
import sys

import pytest

from ix_audit.catalog.load import Catalog
from ix_audit.operations import OPERATIONS
from ix_audit.search.known import coverage_of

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
        ("run --only experiment*", "markov"),
        ("run --only route-not-*", "graph"),
        ("search --op chain.is_ergodic --count 1", "markov"),
        ("--help", "markov"),
    ],
)
def test_a_command_loads_its_own_module_and_the_transcribed_one(tmp_path, command, module):
    (tmp_path / "chain.csv").write_text("0.9,0.1\n0.5,0.5\n")
    words = [sys.executable, "-c", RUN, *command.split()]
    done = subprocess.run(words, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert set(done.stderr.split()) == {"markov", module}


def test_the_stored_lists_of_operations_are_current():
    assert OPERATIONS.names() == list(OPERATIONS), "run `ix-audit signatures`"


def test_entries_name_only_their_own_module_s_since_a_partial_run_loads_no_other():
    catalog = Catalog()
    links = [(each.id, name) for each in catalog.findings.values() for name in each.claims]
    links += [(each.id, name) for each in catalog.claims.values() for name in each.exceptions]
    assert [link for link in links if len(set(map(catalog.module_of, link))) > 1] == []


def test_a_search_of_one_operation_keeps_each_finding_that_covers_it():
    catalog = Catalog()
    coverage = coverage_of(catalog.findings.values())
    covering = {(op, catalog.module_of(name)) for (op, _), name in coverage.items()}
    assert [each for each in covering if each[1] not in catalog.narrowed_to(each[0]).modules] == []
