"""suite.txt is current. If not: ix-audit record-suite --subject built:FOLDER, on IX at the pin."""

import os

import pytest

from ix_audit.catalog.load import Catalog
from ix_audit.operations import OPERATIONS
from ix_audit.search.known import coverage_of
from ix_audit.subjects import open_subject
from ix_audit.subjects.transcription import TranscriptionSubject
from ix_audit.suite.calls import blocks_of, suite_operations
from ix_audit.suite.marking import Suite
from ix_audit.suite.pinned import pinned_marks, read_marks

TRANSCRIBED = [op for op in suite_operations() if OPERATIONS[op].transcribed]


@pytest.mark.parametrize("op", suite_operations())
def test_the_calls_are_those_that_were_recorded(op):
    def classes(blocks):
        return {name: [each.input_class for each in block] for name, block in blocks.items()}

    assert classes(blocks_of(op)) == classes(pinned_marks()[op].blocks)


@pytest.mark.parametrize("op", TRANSCRIBED)
def test_the_judge_still_rules_so_on_each_wrong_answer_and_every_eighth(op):
    subject = TranscriptionSubject()
    suite = Suite(subject)
    suite.trust_the_pin()
    for each in suite.marked(op):
        is_picked = each.mark.is_wrong or each.place % 8 == 7
        if is_picked and each.mark.kind != "no_reply":
            assert each.mark.resembles(suite.judged(each.call, subject.ask(each.call))), (
                each.call.id
            )


@pytest.mark.skipif("IX_BUILD" not in os.environ, reason="set IX_BUILD to a build's output folder")
@pytest.mark.parametrize("op", suite_operations())
def test_a_build_of_the_pin_earns_every_mark_again(op):
    with open_subject(f"built:{os.environ['IX_BUILD']}") as subject:
        pairs = zip(Suite(subject).record(op).all(), pinned_marks()[op].all(), strict=True)
    assert [(new, old) for new, old in pairs if new.ruling != old.ruling] == []


def test_the_suite_is_answered_and_wrong_only_as_the_findings_say():
    marks = {(op, mark) for op, each in pinned_marks().items() for mark in each.all()}
    assert [op for op, mark in marks if mark.verdict == "unsupported"] == []
    met = {(op, mark.cause) for op, mark in marks if mark.is_wrong}
    coverage = coverage_of(Catalog().findings.values())
    assert met - coverage.keys() == set()
    causes = {cause for op, cause in coverage if op in TRANSCRIBED}
    assert causes - {cause for _, cause in met} == set()


def test_format_1_opens_and_vouches_for_no_answer(tmp_path):
    (tmp_path / "suite.txt").write_text(
        "# ix-audit suite, format 1. Written by `ix-audit record-suite` from IX at the pin.\n"
        "suite graph.bfs recorded\n"
        "wrong graph.bfs/a invalid_input_accepted/unknown-endpoint:3\n"
        "calls graph.bfs/c3aedf3a .rlUaVxo0\n"
    )
    marks = read_marks(tmp_path / "suite.txt")["graph.bfs"].all()
    assert [(mark.verdict, mark.cause, mark.digest) for mark in marks] == [
        ("agrees", "", ""),
        ("diverges", "unknown-endpoint", ""),
    ]
