"""The unanswered panic clears with the server's repair, and with no other."""

import pytest

from ix_audit.calls import Outcome
from ix_audit.subjects.repairs import repaired_subject
from ix_audit.subjects.transcription import TranscriptionSubject
from tests.claims.probing import CATALOG, Trial

WITNESSES = CATALOG.findings["tool-panic-unanswered"].witnesses


def passed(subject):
    prober = Trial(subject).prober
    return [prober.read(witness).passed for witness in WITNESSES]


def test_a_guard_in_one_tool_does_not_clear_it():
    assert passed(repaired_subject("unknown-symbol-panics")) == [False, False]
    assert passed(repaired_subject("tool-panic-unanswered")) == [True, True]


@pytest.mark.parametrize(
    ("deliveries", "expected"),
    [
        pytest.param([(True, "error"), (True, "error")], [True, False], id="lock still poisoned"),
        pytest.param([(False, "error"), (False, "result")], [None, None], id="nothing panics"),
    ],
)
def test_half_a_fix_does_not_clear_it(deliveries, expected):
    answer = Outcome("ok", [{"panicked": each, "reply": reply} for each, reply in deliveries])
    assert passed(TranscriptionSubject({"server.session": lambda _: answer})) == expected
