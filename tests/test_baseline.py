import pytest

from ix_audit.errors import InputError
from ix_audit.gate.baseline import HEADER, changes, format_verdicts, read_baseline

KEY = ("claim", "a")


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ("false", "holds", ["fixed"]),
        ("open", "cleared", ["fixed"]),
        ("holds", "misleading", ["regressed"]),
        (None, "false", ["new"]),
        ("undecided", "holds", ["new"]),
        ("holds", "stale", ["stale"]),
        ("confirmed", "refuted", ["changed"]),
        ("holds", None, ["removed"]),
        ("false", "false", []),
        ("false", "undecided", []),
        (None, "undecided", []),
    ],
)
def test_changes_are_told_apart(before, after, expected):
    old, new = ({KEY: verdict} if verdict else {} for verdict in (before, after))
    assert [change.change for change in changes(old, new, partial=False)] == expected


def test_a_fix_that_outdates_the_lesson_is_no_regression():
    (change,) = changes({("lesson", "a"): "holds"}, {("lesson", "a"): "false"}, partial=False)
    assert change.change == "changed"


def test_a_partial_run_removes_nothing():
    assert changes({KEY: "holds"}, {}, partial=True) == []


def test_a_baseline_survives_windows_and_comments(tmp_path):
    verdicts = {KEY: "false", ("prediction", "b"): "confirmed"}
    text = format_verdicts(verdicts).replace("false", "false\t# known") + "\n# a note\n"
    (tmp_path / "b").write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert read_baseline(tmp_path / "b") == verdicts


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "unknown baseline format"),
        (HEADER.replace("1", "2"), "unknown baseline format"),
        (f"{HEADER}\nclaim a confirmed", "line 2"),
        (f"{HEADER}\n<<<<<<< HEAD", "line 2"),
        (f"{HEADER}\nclaim a holds\nclaim a false", "two verdicts"),
    ],
)
def test_a_bad_baseline_names_the_cause(tmp_path, text, cause):
    (tmp_path / "b").write_text(text)
    with pytest.raises(InputError, match=cause):
        read_baseline(tmp_path / "b")
