import json
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from click.testing import CliRunner

from ix_audit.cli import main
from ix_audit.pin.checkout import Checkout
from ix_audit.pin.facts.store import load_facts
from ix_audit.pin.pin_file import load_pin
from ix_audit.pin.syntax import RustSource
from tests.pin.miniature import COMMIT, FILES, LIBRARY, PAGE, PIN, commit_all, edit, write

needs_git = pytest.mark.skipif(not shutil.which("git"), reason="needs git")
FUNCTION = f"""\
[[functions]]
name = "Die::roll"
path = "{LIBRARY}"
lines = [12, 18]
hash = "{RustSource(FILES[LIBRARY]).fingerprint("Die::roll")}"
operations = ["chain.simulate"]
"""


@pytest.fixture
def pin_file(tmp_path):
    return tmp_path / "ix-pin.toml"


@pytest.fixture
def pin(folder, pin_file):
    def run(*args):
        command = ["pin", str(folder), "--pin", str(pin_file), *args]
        return CliRunner().invoke(main, command, catch_exceptions=False)

    pin_file.write_text(PIN + FUNCTION)
    assert run("--add", "faces", f"{PAGE}:3-4", "--add", "cup", f"{PAGE}:7").exit_code == 0
    return run


def statuses(result):
    return {
        row["id"]: (row["status"], *row["lines"]) for row in json.loads(result.stdout)["anchors"]
    }


def link(pin_file, entry_id):
    pin = load_pin(pin_file)
    return pin.permalink(pin.anchors[entry_id][0].path, pin.anchors[entry_id][0].lines)


def test_an_untouched_checkout_needs_one_line(pin, pin_file):
    assert pin().stdout == "Anchors and functions against aaaaaaa: 3 intact.\n"
    assert "A comment that edits must keep" in pin_file.read_text()
    assert "Shake" not in pin_file.read_text()
    assert link(pin_file, "faces").endswith(f"/blob/{COMMIT}/docs/dice%20page.md?plain=1#L3-L4")
    assert load_pin(pin_file).permalink(LIBRARY, (2, 2)).endswith("dice.rs#L2")


def test_windows_line_endings_and_marks_change_nothing(pin, folder):
    checkout = write(folder, {p: "\ufeff" + t.replace("\n", "\r\n") for p, t in FILES.items()})
    assert "3 intact" in pin().stdout
    assert checkout.quote(PAGE, (7, 8)) == "Shake the cup well.\nThen bet."


def test_moves_pass_and_changes_fail(pin, folder):
    edit(folder, PAGE, "# Dice", "\n\n# Dice")
    edit(folder, LIBRARY, "const", "\nconst")
    assert pin().exit_code == 0
    edit(folder, PAGE, "six", "eight")
    result = pin("--json")
    assert result.exit_code == 1
    assert statuses(result) == {
        "Die::roll": ("moved", 13, 19),
        "faces": ("changed", 5, 6),
        "cup": ("moved", 9, 9),
    }
    assert f"changed: {PAGE}:5" in pin().stdout
    assert "Re-read it against: faces\n" in pin().stdout


def test_a_changed_function_says_what_rests_on_it_until_accepted(pin, folder):
    edit(folder, LIBRARY, "bet * 2", "bet + bet")
    assert "Stale until then: chain.simulate" in pin().stdout
    assert pin("--update").exit_code == 1
    assert pin("--accept", "Die::roll").exit_code == 2


def test_an_anchor_of_code_only_ignores_its_comments(pin, folder):
    pin("--add", "told", f"{LIBRARY}:7-13")
    pin("--add", "done", f"{LIBRARY}:7-13", "--code-only")
    edit(folder, LIBRARY, "are fair", "are just")
    found = statuses(pin("--json"))
    assert (found["told"][0], found["done"][0]) == ("changed", "intact")


def test_what_is_gone_is_missing(pin, folder):
    (folder / PAGE).unlink()
    edit(folder, LIBRARY, "pub fn roll", "pub fn throw")
    result = pin("--json")
    assert result.exit_code == 1
    assert {status for status, *_ in statuses(result).values()} == {"missing"}
    assert Checkout(folder).quote(PAGE, (1, 1)) == ""


def test_update_follows_moves_only_and_keeps_permalinks_true(pin, folder, pin_file):
    before = load_pin(pin_file), link(pin_file, "cup")
    edit(folder, PAGE, "A die has six", "\nA die has eight")
    result = pin("--update", "--json")
    assert statuses(result)["cup"] == ("intact", 8, 8)
    assert statuses(result)["faces"][0] == "changed"
    assert load_pin(pin_file).anchors["faces"] == before[0].anchors["faces"]
    assert link(pin_file, "cup") == before[1]
    write(folder, FILES)
    pin("--update")
    assert load_pin(pin_file) == before[0]


@needs_git
def test_entries_from_another_commit_carry_it(pin, folder, pin_file):
    edit(folder, PAGE, "A die has six", "\nA die has eight")
    edit(folder, LIBRARY, "bet * 2", "bet + bet")
    again = ["--remove", "faces", "--add", "faces", f"{PAGE}:4-5", "--accept", "Die::roll"]
    assert "Use a git clone" in pin(*again).stderr
    later = commit_all(folder)
    assert pin(*again, "--update").exit_code == 0
    assert link(pin_file, "faces").endswith(f"{later}/docs/dice%20page.md?plain=1#L4-L5")
    assert link(pin_file, "cup").endswith(f"{COMMIT}/docs/dice%20page.md?plain=1#L7")
    assert (load_pin(pin_file).commit, load_pin(pin_file).functions[0].commit) == (COMMIT, later)
    assert "not at the pinned commit" in pin("--read-facts").stderr

    pin_file.write_text(pin_file.read_text().replace(COMMIT, later))
    assert pin("--update").exit_code == 0
    assert link(pin_file, "cup").endswith(f"{later}/docs/dice%20page.md?plain=1#L8")

    edit(folder, PAGE, "# Dice", "\n# Dice")
    assert "uncommitted" in pin("--add", "title", f"{PAGE}:2").stderr


@needs_git
def test_a_folder_inside_another_repository_has_no_commit(folder):
    write(folder.parent, {"crates/ix-graph/outer": ""})
    assert commit_all(folder.parent)
    assert Checkout(folder).commit is None


def test_concurrent_additions_all_land(pin, ix_audit, folder, pin_file):
    def add(name):
        return ix_audit("pin", folder, "--pin", pin_file, "--add", name, f"{PAGE}:1").returncode

    with ThreadPoolExecutor() as pool:
        assert list(pool.map(add, "abcd")) == [0] * 4
    assert set(load_pin(pin_file).anchors) == {*"abcd", "faces", "cup"}


def test_facts_are_read_for_the_probes_that_ask(pin, folder, tmp_path):
    probe = {
        "fact": "constant",
        "given": {"path": LIBRARY, "item": "FACES"},
        "expect": {"equals": 6},
    }
    claim = {"id": "faces", "kind": "guide", "says": "Six.", "probes": [probe, probe]}
    (tmp_path / "predictions/claims").mkdir(parents=True)
    document = json.dumps({"format": 1, "title": "Dice", "claims": [claim]})
    (tmp_path / "predictions/claims/dice.yaml").write_text(document)
    assert pin("--read-facts").exit_code == 0
    edit(folder, LIBRARY, "const FACES: usize = 6", "\nconst FACES: usize = 8")
    assert "differs from the pinned commit" in pin("--read-facts").stderr
    stored = load_facts(tmp_path / "predictions/source-facts.json")
    assert (stored.commit, [fact.value for fact in stored.facts]) == (COMMIT, [6])


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["--add", "x", PAGE], "is not PATH:FIRST-LAST"),
        (["--add", "x", f"{PAGE}:1-999"], "has lines 1-18"),
        (["--add", "x", "absent.md:1"], "no file absent.md"),
        (["--add", "x", "../ix-pin.toml:1"], "from the top of IX"),
        (["--add", "Not an id", f"{PAGE}:1"], "is not an id"),
        (["--remove", "absent"], "no anchor with the id"),
        (["--accept", "absent"], "no function named"),
    ],
)
def test_a_bad_edit_is_refused_and_writes_nothing(pin, pin_file, args, message):
    before = pin_file.read_bytes()
    result = pin("--remove", "cup", *args)
    assert (result.exit_code, pin_file.read_bytes()) == (2, before)
    assert message in result.stderr


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format = 1", "format = 2", "format 2 is unknown"),
        ("format = 1", "format = ", "line 1"),
        ("format = 1", "deep = " + "[" * 5000, "limit"),
        (COMMIT, "main", "$.commit"),
        ("[12, 18]", "[0, 18]", "$.functions[0].lines"),
    ],
    ids=["version", "syntax", "depth", "commit", "lines"],
)
def test_a_bad_pin_is_named_with_the_cause(pin, pin_file, old, new, message):
    pin_file.write_text(pin_file.read_text().replace(old, new))
    result = pin()
    assert result.exit_code == 2
    assert str(pin_file) in result.stderr
    assert message in result.stderr


@pytest.mark.parametrize(("name", "message"), [("docs", "not the top of an IX"), ("x", "no such")])
def test_a_folder_that_is_not_ix_is_refused(ix_audit, folder, name, message):
    result = ix_audit("pin", folder / name)
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr
