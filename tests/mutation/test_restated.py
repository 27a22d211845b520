"""The restated tests are IX's: they pass, and they fail where the real ones do.

planted-faults.jsonl lists the tests that failed when each fault was put into IX's Rust.
"""

import json
import re
from pathlib import Path

import pytest

from ix_audit.modules.markov.faults.named import NAMED_FAULTS
from ix_audit.modules.markov.faults.restated import TESTS, WEATHER, anchor_id, passes
from ix_audit.pin.pin_file import load_pin
from ix_audit.subjects.transcription import TranscriptionSubject
from ix_transcription.implementation import Implementation
from tests.claims.probing import CATALOG, Trial

LINES = Path(__file__).with_name("planted-faults.jsonl").read_text("utf-8").splitlines()
ON_THE_REAL_CODE = {row["fault"]: row["failing_tests"] for row in map(json.loads, LINES)}
ANCHORS = load_pin().anchors


def test_all_pass_on_the_transcription():
    assert len(TESTS) == 29
    assert [name for name in TESTS if not passes(name, Implementation())] == []


def test_a_misspelt_test_is_an_error_and_not_a_failure():
    with pytest.raises(KeyError):
        passes("test_nothing", Implementation())


def test_the_named_faults_fail_the_tests_that_fail_on_the_real_code():
    failing = {
        name: sorted(test for test in TESTS if not passes(test, fault))
        for name, fault in NAMED_FAULTS.items()
    }
    assert failing == ON_THE_REAL_CODE


def test_the_tests_and_their_anchors_match():
    assert {name for name in ANCHORS if name.startswith("restated-")} == set(map(anchor_id, TESTS))


def test_each_anchor_holds_its_test_and_none_is_left_out(ix_checkout):
    found = set()
    for name in TESTS:
        anchor = ANCHORS[anchor_id(name)][0]
        text = (ix_checkout / anchor.path).read_text("utf-8")
        first, last = anchor.expected_lines
        assert f"fn {name}(" in "".join(text.splitlines()[first - 1 : last])
        if "ix-graph" in anchor.path:
            found.update(re.findall(r"fn (test_\w+)", text))
    assert found == TESTS.keys() - {"test_markov_evolution"}


def score_is_at_least_the_best_path_and_falls_with_length(ix):
    model, symbols = ix.hmm(*WEATHER), [2, 1, 0, 2]
    return model.viterbi(symbols)[1] <= model.forward(symbols) < model.forward(symbols[:-1])


def test_a_misleading_test_comes_right_when_it_is_made_stronger(monkeypatch):
    claim = CATALOG.claims["test-hmm-consistency"]
    stronger = score_is_at_least_the_best_path_and_falls_with_length
    assert Trial(TranscriptionSubject()).holds(claim) is False
    assert stronger(Implementation())
    monkeypatch.setitem(TESTS, claim.probes[0].given["test"], stronger)
    assert Trial(TranscriptionSubject()).holds(claim) is True
