"""The files of the mutation report, and its summary for a terminal."""

from collections import Counter
from pathlib import PurePosixPath
from typing import NamedTuple

import jinja2
import msgspec

from ix_audit.calls import Call
from ix_audit.catalog.schema import Expectation
from ix_audit.modules.markov.faults.restated import anchor_id
from ix_audit.mutation.results import AddedTest, MutantResult, Mutation
from ix_audit.operations import OPERATIONS
from ix_audit.pin.pin_file import load_pin
from ix_audit.report.markdown import environment
from ix_audit.report.publishing import encode_index
from ix_audit.report.rust.tests import RustFile, RustTest, rust_files, rust_test

INDEX, PAGE = "mutation.json", "mutation.md"
_GROUP_OF_FILE = {"markov.rs": "chain", "hmm.rs": "hmm", "physics.rs": "code"}


class Tally(NamedTuple):
    total: int
    caught: int
    gaps: int
    not_told_apart: int
    closed: int
    """The gaps that an added test catches."""


class Table(NamedTuple):
    """One file of IX: its functions against its tests."""

    file: str
    tallies: dict[str, Tally]
    catches: dict[str, list[int]]
    """By test, for each function."""


def render_report(mutation: Mutation) -> dict[str, bytes]:
    rust = added_test_files(mutation)
    snapshots = rust_files("snapshot tests", map(_rust_test, mutation.snapshot_tests))
    texts = {file.path: file.source for file in rust + snapshots}
    texts[PAGE] = _templates(mutation).get_template(PAGE).render(rust=rust, snapshots=snapshots)
    index = msgspec.structs.replace(mutation, files=sorted([*texts, INDEX]))
    return {name: text.encode() for name, text in texts.items()} | {INDEX: encode_index(index)}


def render_summary(mutation: Mutation) -> str:
    return _templates(mutation, terminal=True).get_template("summary.md").render()


def added_test_files(mutation: Mutation) -> list[RustFile]:
    return rust_files("added tests", map(_rust_test, mutation.added_tests))


def _rust_test(test: AddedTest) -> RustTest:
    expect = msgspec.convert(test.expect, Expectation)
    source = rust_test(test.name, Call(test.op, test.args), test.select, expect)
    assert source, f"Rust cannot say: {test.name}"
    return source


def _templates(mutation: Mutation, *, terminal: bool = False) -> jinja2.Environment:
    pin = load_pin()
    anchors = {test: pin.anchors[anchor_id(test)][0] for test in mutation.tests}
    files = {test: PurePosixPath(anchor.path).name for test, anchor in anchors.items()}
    named = [mutant for mutant in mutation.mutants if mutant.kind == "named"]
    systematic = [mutant for mutant in mutation.mutants if mutant.kind == "systematic"]
    templates = environment("ix_audit.modules.markov.faults", terminal=terminal)
    templates.filters["tally"] = _tally
    templates.globals |= {
        "mutation": mutation,
        "named": named,
        "systematic": systematic,
        "permalinks": {test: pin.permalink(at.path, at.lines) for test, at in anchors.items()},
        "reasons": Counter(m.no_fair_test for m in mutation.mutants if m.no_fair_test),
        "tables": [
            _table(file, [test for test in files if files[test] == file], systematic)
            for file in _GROUP_OF_FILE
        ],
    }
    return templates


def _tally(mutants: list[MutantResult]) -> Tally:
    count = Counter(mutant.status for mutant in mutants)
    closed = sum(bool(mutant.added_tests) for mutant in mutants)
    return Tally(len(mutants), count["caught"], count["gap"], count["not told apart"], closed)


def _table(file: str, tests: list[str], mutants: list[MutantResult]) -> Table:
    by_function: dict[str, list[MutantResult]] = {}
    for mutant in sorted(mutants, key=lambda each: list(OPERATIONS).index(str(each.operation))):
        group, _, function = str(mutant.operation).partition(".")
        if group == _GROUP_OF_FILE[file]:
            by_function.setdefault(function, []).append(mutant)
    columns = by_function.values()
    return Table(
        file,
        {function: _tally(column) for function, column in by_function.items()},
        {t: [sum(t in m.failing_tests for m in column) for column in columns] for t in tests},
    )
