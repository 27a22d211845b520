import errno
import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from ix_audit.errors import InputError
from ix_audit.report.publishing import publish
from ix_audit.report.swap import rename_all


def report(text, *names):
    files = dict.fromkeys(names, text.encode())
    return files | {"audit.json": json.dumps({"files": [*names, "audit.json"]}).encode()}


def contents(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name[0] != ".")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def test_only_our_own_obsolete_files_go(tmp_path):
    publish(tmp_path, report("old", "a/kept.md", "a/gone.md"), "audit.json")
    (tmp_path / "a" / "mine.md").write_text("mine")
    publish(tmp_path, report("new", "a/kept.md"), "audit.json")
    assert contents(tmp_path) == report("new", "a/kept.md") | {"a/mine.md": b"mine"}


@pytest.mark.parametrize("name", ["claims.md", "audit.md", "audit.json"])
def test_a_users_file_is_not_overwritten(tmp_path, name):
    (tmp_path / name).write_text("mine")
    with pytest.raises(InputError, match="in the way"):
        publish(tmp_path, report("new", "claims.md", "audit.md"), "audit.json")
    assert contents(tmp_path) == {name: b"mine"}


def test_an_index_cannot_reach_outside_its_folder(tmp_path):
    (tmp_path / "outside").write_text("mine")
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / "audit.json").write_text('{"files": ["../outside", "audit.json"]}')
    publish(tmp_path / "out", report("new"), "audit.json")
    assert (tmp_path / "outside").read_text() == "mine"


def test_a_full_disk_leaves_the_old_report(tmp_path, monkeypatch):
    old = report("old", "a.md", "b.md")
    publish(tmp_path, old, "audit.json")
    write, room = Path.write_bytes, iter([True, False])

    def write_while_there_is_room(path, content):
        if not next(room):
            raise OSError(errno.ENOSPC, "No space left on device")
        write(path, content)

    monkeypatch.setattr(Path, "write_bytes", write_while_there_is_room)
    with pytest.raises(InputError, match="No space"):
        publish(tmp_path, report("new", "a.md", "b.md"), "audit.json")
    assert contents(tmp_path) == old


def test_runs_at_once_leave_one_whole_report(tmp_path):
    reports = [report(str(n), *(f"{k}.md" for k in range(n, n + 40))) for n in range(4)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda files: publish(tmp_path, files, "audit.json"), reports))
    assert contents(tmp_path) in reports


@pytest.mark.parametrize("later", [["issues/a.md"], []], ids=["rewritten", "obsolete"])
def test_an_edit_is_kept_each_time_and_named(tmp_path, capsys, later):
    for edit in ("mine", "mine again"):
        publish(tmp_path, report("old", "issues/a.md", "b.md"), "audit.json")
        (tmp_path / "issues" / "a.md").write_text(edit)
        publish(tmp_path, report("new", "b.md", *later), "audit.json")
    kept = {"edited/issues/a.md": b"mine", "edited/issues/a-2.md": b"mine again"}
    assert contents(tmp_path) == report("new", "b.md", *later) | kept
    assert str(tmp_path / "edited" / "issues" / "a-2.md") in capsys.readouterr().err


def test_other_line_endings_are_no_edit(tmp_path):
    publish(tmp_path, report("old\n", "a.md"), "audit.json")
    (tmp_path / "a.md").write_bytes(b"old\r\n")
    publish(tmp_path, report("new\n", "a.md"), "audit.json")
    assert contents(tmp_path) == report("new\n", "a.md")


def test_a_report_without_digests_may_hold_edits(tmp_path):
    for name, content in report("old", "a.md").items():
        (tmp_path / name).write_bytes(content)
    publish(tmp_path, report("new", "a.md"), "audit.json")
    assert contents(tmp_path) == report("new", "a.md") | {"edited/a.md": b"old"}


def test_one_file_that_cannot_be_written_leaves_the_old_report(tmp_path):
    publish(tmp_path, report("old", "a.md"), "audit.json")
    (tmp_path / "z").write_text("a file where a folder should be")
    before = contents(tmp_path)
    with pytest.raises(InputError, match=r"z: .* the report was not replaced"):
        publish(tmp_path, report("new", "a.md", "z/b.md"), "audit.json")
    assert contents(tmp_path) == before


@pytest.mark.parametrize("held", ["a", "b", "c"])
def test_a_file_held_open_undoes_the_moves_before_it(tmp_path, monkeypatch, held):
    for name in "abc":
        (tmp_path / name).write_text(name)
    before, replace = contents(tmp_path), Path.replace

    def replace_unless_held(path, target):
        if path.name == held:
            raise PermissionError(errno.EACCES, "in use")
        replace(path, target)

    monkeypatch.setattr(Path, "replace", replace_unless_held)
    with pytest.raises(PermissionError):
        rename_all([(tmp_path / name, tmp_path / f"{name}-old") for name in "abc"])
    assert contents(tmp_path) == before


def test_the_drafts_of_a_killed_run_are_cleared_away(tmp_path):
    (tmp_path / ".ix-audit-drafts-x").mkdir()
    (tmp_path / ".ix-audit-drafts-x" / "0").write_text("half")
    publish(tmp_path, report("new", "a.md"), "audit.json")
    assert contents(tmp_path) == report("new", "a.md")
