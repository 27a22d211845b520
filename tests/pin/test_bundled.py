"""The pin and the facts that ship agree with the catalog, and with IX where it is at hand."""

import pytest

from ix_audit.catalog.load import Catalog
from ix_audit.operations import OPERATIONS
from ix_audit.pin.checkout import Checkout
from ix_audit.pin.facts import measure_facts, store
from ix_audit.pin.pin_file import load_pin
from ix_audit.pin.survey import survey
from ix_audit.pin.syntax import descendants, field, text_of

PIN = load_pin()
FOLDERS = [
    folder
    for folder in Catalog().folders[1:]
    if (folder / store.FACTS_FILE).exists() or store.facts_asked(Catalog(folder))
]


def resting_on(op):
    return {function.name for function in PIN.functions if op in function.operations}


def test_every_transcribed_operation_rests_on_pinned_functions():
    pinned = {op for function in PIN.functions for op in function.operations}
    assert {op for op in OPERATIONS.transcribed() if not op.startswith("rng.")} <= pinned
    assert pinned <= set(OPERATIONS.names())


def test_a_trace_rests_on_what_its_operation_does():
    for trace in (op for op in OPERATIONS if op.startswith("trace.")):
        (traced,) = (op for op in OPERATIONS if op != trace and op.endswith(trace[len("trace") :]))
        assert resting_on(trace) == resting_on(traced)


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_every_fact_that_a_probe_asks_for_is_stored_and_no_other(folder):
    stored = store.load_facts(folder / store.FACTS_FILE)
    assert stored.commit == PIN.commit
    assert [(fact.fact, fact.given) for fact in stored.facts] == store.facts_asked(Catalog(folder))


def test_nothing_pinned_has_changed_in_the_checkout(ix_checkout):
    assert [place for place in survey(PIN, Checkout(ix_checkout)).places() if place.is_stale] == []


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_the_stored_facts_are_those_of_the_checkout(ix_checkout, folder):
    measured = measure_facts(store.facts_asked(Catalog(folder)), Checkout(ix_checkout))
    assert measured == store.load_facts(folder / store.FACTS_FILE).facts


def test_what_a_pinned_function_uses_is_pinned_for_its_operations(ix_checkout):
    checkout = Checkout(ix_checkout)
    for function in PIN.functions:
        source = checkout.rust(function.path)
        owner = function.name.rpartition("::")[0]
        used = {text_of(node) for node in descendants(source.item(function.name), "identifier")}
        used |= {
            f"{owner}::{field(call.child_by_field_name('function'), 'field')}"
            for call in descendants(source.item(function.name), "call_expression")
        }
        for op in function.operations:
            assert used & set(source.items) <= resting_on(op), (function.name, op)
