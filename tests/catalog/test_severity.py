"""The table of severities is coherent, and a finding's severity comes from it or is written."""

from itertools import pairwise

import msgspec
import pytest

from ix_audit.catalog.load import Catalog
from ix_audit.catalog.schema import Finding
from ix_audit.catalog.severity import SEVERITIES, TABLE, Rating
from ix_audit.errors import InputError

FINDING = {"id": "a", "title": "A", "harm": "B", "cause": "C", "claims": ["c"]} | {
    "remedy": {"fix": "text", "how": "D"}
}
RATING = {"reached_by": "tool-user", "effect": "wrong-answer", "input": "unusual"}


def is_no_worse(severity, other):
    return SEVERITIES.index(severity) >= SEVERITIES.index(other)


def test_fewer_callers_rarer_input_and_no_promise_never_raise_a_severity():
    for (effect, given), row in TABLE.items():
        assert all(is_no_worse(silent, promised) for silent, promised in row)
        for wider, narrower in pairwise(row):
            assert all(map(is_no_worse, narrower, wider))
        if rarer := {"ordinary": "unusual", "unusual": "invalid"}.get(given):
            for cell, rarer_cell in zip(row, TABLE[effect, rarer], strict=True):
                assert all(map(is_no_worse, rarer_cell, cell))


def test_what_ix_discloses_is_a_note():
    assert Rating("tool-user", "wrong-answer", "ordinary").severity == "high"
    assert Rating("tool-user", "wrong-answer", "ordinary", disclosed=True).severity == "note"


def test_a_severity_is_computed_or_written():
    assert msgspec.convert(FINDING | {"rating": RATING}, Finding).severity == "medium"
    assert msgspec.convert(FINDING | {"severity": "high"}, Finding).severity == "high"


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({}, "exactly one of rating, severity"),
        ({"rating": RATING, "severity": "low"}, "exactly one of rating, severity"),
        ({"rating": RATING | {"input": None}}, "needs an input"),
        ({"rating": RATING | {"promised": True, "disclosed": True}}, "not both"),
        ({"rating": RATING, "cause": ""}, "needs a cause"),
        (
            {"rating": RATING | {"promised": True}, "claims": []}
            | {"witnesses": [{"fact": "count", "expect": {"equals": 0}}]},
            "the promise among the claims",
        ),
    ],
)
def test_an_incomplete_finding_is_refused(keys, message):
    with pytest.raises(msgspec.ValidationError, match=message):
        msgspec.convert(FINDING | keys, Finding)


def test_a_place_of_an_unknown_root_is_refused(tmp_path):
    (tmp_path / "findings").mkdir()
    file = {"format": 1, "findings": [FINDING | {"rating": RATING, "part_of": "no-such"}]}
    (tmp_path / "findings" / "a.yaml").write_bytes(msgspec.json.encode(file))
    with pytest.raises(InputError, match="there is no root no-such"):
        _ = Catalog(tmp_path).roots
