"""The files of the mutation report, and its summary for a terminal."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import TypeVar

import jinja2
import msgspec

from ix_audit.calls import Call
from ix_audit.catalog.schema import Expectation
from ix_audit.modules.markov.faults import rust_mutants
from ix_audit.modules.markov.faults.restated import anchor_id
from ix_audit.modules.markov.faults.results import AddedTest, Mutation
from ix_audit.pin.checkout import Checkout
from ix_audit.pin.pin_file import load_pin
from ix_audit.report.markdown import environment
from ix_audit.report.publishing import encode_index
from ix_audit.rust.tests import RustTest, rust_files, rust_test

INDEX, PAGE = "mutation.json", "mutation.md"

Mutant = TypeVar("Mutant")
Tally = Counter[str]
"""Mutants by status, and under `closed` the gaps that an added test catches."""


def render_report(mutation: Mutation, checkout: Checkout | None = None) -> dict[str, bytes]:
    tests = {test.name: _rust_test(test, checkout) for test in mutation.added_tests}
    left_out = [name for name, source in tests.items() if source is None]
    rust = rust_files("added tests", filter(None, tests.values()))
    page = _templates(mutation).get_template(PAGE).render(rust=rust, left_out=left_out)
    report = {file.path: file.source.encode() for file in rust}
    report |= {PAGE: page.encode(), rust_mutants.FILE: rust_mutants.stored_text()}
    index = msgspec.structs.replace(mutation, files=sorted([*report, INDEX]))
    return report | {INDEX: encode_index(index)}


def render_summary(mutation: Mutation) -> str:
    return _templates(mutation, terminal=True).get_template("summary.md").render()


def _rust_test(test: AddedTest, checkout: Checkout | None) -> RustTest | None:
    call, expect = Call(test.op, test.args), msgspec.convert(test.expect, Expectation)
    return rust_test(test.name, call, test.select, expect, checkout=checkout)


def _templates(mutation: Mutation, *, terminal: bool = False) -> jinja2.Environment:
    pin, real = load_pin(), rust_mutants.load_rust_mutation()
    anchors = {test: pin.anchors[anchor_id(test)][0] for test in mutation.tests}
    added = {test.name for test in mutation.added_tests}
    named = [mutant for mutant in mutation.mutants if mutant.kind == "named"]
    systematic = [mutant for mutant in mutation.mutants if mutant.kind == "systematic"]
    templates = environment("ix_audit.modules.markov.faults", terminal=terminal)
    templates.globals |= {
        "mutation": mutation,
        "real": real,
        "named": named,
        "permalinks": {test: pin.permalink(at.path, at.lines) for test, at in anchors.items()},
        "reasons": Counter(m.no_fair_test for m in mutation.mutants if m.no_fair_test),
        "of_rust": _tallies(
            real.mutants, lambda m: (m.function, m.status, not added.isdisjoint(m.caught_by))
        ),
        "of_named": _tallies(named, lambda m: (m.name, m.status, bool(m.added_tests))),
        "of_systematic": _tallies(
            systematic, lambda m: (str(m.operation), m.status, bool(m.added_tests))
        ),
    }
    templates.filters["in_all"] = lambda tallies: sum(tallies.values(), Counter())
    return templates


def _tallies(
    mutants: Iterable[Mutant], describe: Callable[[Mutant], tuple[str, str, bool]]
) -> dict[str, Tally]:
    """By group, those with the most gaps first. `describe` gives group, status and closed."""
    tallies: dict[str, Tally] = {}
    for group, status, is_closed in map(describe, mutants):
        tallies.setdefault(group, Counter()).update([status, "closed"] if is_closed else [status])
    return dict(sorted(tallies.items(), key=lambda item: -item[1]["gap"]))
