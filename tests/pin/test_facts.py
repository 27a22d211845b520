import subprocess
import sys

import pytest

from ix_audit.errors import InputError
from ix_audit.pin.checkout import Checkout
from ix_audit.pin.facts import FACTS, read_fact
from ix_audit.pin.facts.store import load_facts
from tests.pin.miniature import LIBRARY, PAGE, edit, write

ROOT = "crates/ix-graph/src/lib.rs"
MANIFEST = "crates/ix-graph/Cargo.toml"
USER = "crates/casino/Cargo.toml"
CI = ".github/workflows/ci.yml"
EXAMPLE = "examples/play.rs"
ROLL = {"path": LIBRARY, "item": "Die::roll"}
SIGNATURE = {
    "public": True,
    "receiver": "&self",
    "names": ["bets", "seed"],
    "parameters": ["[usize]", "u64"],
    "returns": "Self",
    "error": "String",
}
SAME = {"numbers": 0, "samples": 0}
LOOPS = {"loop_depth": 1, "array_axes": 0}

# A fact, its arguments and its value; then edits (path, old, new) with the value after each.
CASES = [
    ("signature", ROLL, SIGNATURE, [
        (LIBRARY, "&self", "&mut self", SIGNATURE | {"receiver": "&mut self"}),
        (LIBRARY, "&self, ", "", SIGNATURE | {"receiver": None}),
        (LIBRARY, "pub fn", "pub(crate) fn", SIGNATURE | {"public": False}),
        (LIBRARY, "Result<Die, String>", "( Vec < u8 >,\nf64, )",
         SIGNATURE | {"returns": "(Vec<u8>, f64)", "error": None}),
        (LIBRARY, "Result<Die, String>", "std::result::Result<Self, crate::Oops>",
         SIGNATURE | {"error": "Oops"}),
        (LIBRARY, "<Die, String>", "<Die>", SIGNATURE | {"error": "set by an alias"}),
    ]),
    ("fields", {"path": LIBRARY, "item": "Die"}, {"weights": "Array1<f64>"}, [
        (LIBRARY, "<f64>", "<f32>", {"weights": "Array1<f32>"}),
    ]),
    ("constant", {"path": LIBRARY, "item": "FACES"}, 6, [
        (LIBRARY, "= 6", "= 1_000usize", 1000),
        (LIBRARY, "= 6", "= 0x1f32", 0x1F32),
        (LIBRARY, "= 6", "= 1e-6_f64", 1e-6),
    ]),
    ("cost", ROLL, LOOPS, [
        (LIBRARY, "note(", "while x { loop {} } for y in z {} note(", LOOPS | {"loop_depth": 3}),
        (LIBRARY, "note(", "Array3::zeros(); note(", LOOPS | {"array_axes": 3}),
    ]),
    ("resolves", {"name": "ix_graph::dice::Die::roll"}, True, [
        (LIBRARY, "pub fn", "fn", False),
        (LIBRARY, "fn roll", "fn throw", False),
        (ROOT, "pub mod dice", "mod dice", False),
    ]),
    ("resolves", {"name": "ix_graph::Die"}, False, [
        (ROOT, "mod secret;", "pub use dice::{Die, Cup};", True),
        (ROOT, "mod secret;", "pub use secret::Ace as Die;", True),
        (ROOT, "mod secret;", "pub use dice::Die as Bone;", False),
        (ROOT, "mod secret;", "use dice::Die;", False),
    ]),
    ("fields_read_from_result", {"path": EXAMPLE, "library": LIBRARY, "item": "Die::roll"},
     ["weights"], [
        (EXAMPLE, "1);", "1).unwrap();", []),
        (EXAMPLE, "1);", "1)?;", []),
        (EXAMPLE, "1);", "1); let after = after.unwrap();", []),
        (EXAMPLE, "after.weights", "after.unwrap().weights", []),
        (EXAMPLE, "println!", "if let Ok(after) = after { after.weights; } //", []),
        (LIBRARY, "Result<Die, String>", "Die", []),
    ]),
    ("count", ROLL | {"pattern": r"note \( "}, 1, [
        (LIBRARY, "Err(", "note\n(1); Err(", 2),
        (LIBRARY, "note(", "// note(", 0),
        (LIBRARY, "(1,)", "note(1)", 1),
    ]),
    ("count", {"path": "docs/*.md", "pattern": "one time"}, 1, [
        ("docs/fr.md", "Une fois", "one\n time", 2),
    ]),
    ("count", {"path": PAGE, "pattern": "cup", "after": "first game", "before": "rematch"}, 1, [
        (PAGE, "Then bet", "cup", 2),
        (PAGE, "pay up", "cup", 1),
    ]),
    ("example_packages", {"name": "play"}, 0, [
        ("Cargo.toml", "[workspace]", '[package]\nname = "top"\n[workspace]', 1),
        ("Cargo.toml", "[workspace]", "[package]\nautoexamples = false\n[workspace]", 0),
        (USER, "[dependencies]", '[[example]]\nname = "play"\n[dependencies]', 1),
    ]),
    ("feature_users", {"crate": "ix-graph", "feature": "loaded"}, 0, [
        (USER, '" }', '", features = ["all"] }', 1),
        (USER, "[dependencies]", '[features]\ncheat = ["ix-graph?/loaded"]\n[dependencies]', 1),
        (MANIFEST, "all =", "default =", 1),
        (CI, "--workspace", "--workspace --all-features", 1),
        (CI, "--workspace", "-p ix-graph \\\n --features loaded", 1),
        (CI, "--workspace", "-p casino --all-features", 0),
        (CI, "--workspace", "--all", 0),
        (CI, "- run: cargo clippy", "# cargo clippy --all-features", 0),
    ]),
    ("setting", {"path": "tiers.json", "key": "steps.tool"}, ["cup", "die"], [
        ("tiers.json", "die", "coin", ["cup", "coin"]),
    ]),
    ("broken_links", {"path": PAGE, "containing": ".md"}, ["docs/rules.md"], [
        (PAGE, "(rules.md", "(../docs/fr.md", []),
        (PAGE, "(rules.md", "(/docs/dice%20page.md", []),
    ]),
    ("differences", {"path": PAGE, "translation": "docs/fr.md"}, SAME, [
        (PAGE, "10,000", "20,000", SAME | {"numbers": 2}),
        (PAGE, "die.roll", "die.throw", SAME | {"samples": 1}),
    ]),
]  # fmt: skip


@pytest.mark.parametrize(
    ("name", "given", "value", "change"),
    [(name, given, value, change) for name, given, value, edits in CASES for change in edits],
)
def test_a_fact_follows_the_source(folder, name, given, value, change):
    assert read_fact(name, given, Checkout(folder)) == value
    assert read_fact(name, given, edit(folder, *change[:3])) == change[3]


def test_every_fact_is_shown_to_flip():
    flipped = {name for name, _, value, edits in CASES if any(e[3] != value for e in edits)}
    assert flipped == set(FACTS)


@pytest.mark.parametrize(("name", "given"), [case[:2] for case in CASES])
def test_nothing_is_concluded_from_absent_files(tmp_path, name, given):
    with pytest.raises(LookupError):
        read_fact(name, given, write(tmp_path, {"crates/ix-graph/empty": ""}))


@pytest.mark.parametrize(
    ("name", "given"),
    [
        ("signature", ROLL | {"item": "Die::throw"}),
        ("signature", ROLL | {"item": "Die"}),
        ("constant", ROLL),
        ("count", {"path": PAGE, "pattern": "cup", "after": "absent"}),
        ("setting", {"path": "tiers.json", "key": "steps.tool.x"}),
        ("setting", {"path": PAGE, "key": "x"}),
        ("broken_links", {"path": PAGE, "containing": "absent"}),
        ("feature_users", {"crate": "ix-graph", "feature": "absent"}),
        ("resolves", {"name": "ix_graph::Die"}),
    ],
)
def test_what_cannot_be_known_is_not_guessed(folder, name, given):
    with pytest.raises(LookupError):
        read_fact(name, given, edit(folder, ROOT, "mod secret;", "pub use dice::*;"))


def test_a_fact_that_was_never_stored_is_unknown():
    with pytest.raises(LookupError, match="give a checkout"):
        read_fact("signature", ROLL, None)


@pytest.mark.parametrize(
    ("name", "given", "message"),
    [
        ("colour", {}, "there is no fact 'colour'"),
        ("signature", {"path": LIBRARY}, "item"),
        ("signature", ROLL | {"item": 3}, "is a text"),
        ("count", {"path": PAGE, "pattern": "("}, "is not a pattern"),
        ("count", {"path": "../*", "pattern": "x"}, "from the top of IX"),
        ("count", {"path": "", "pattern": "x"}, "from the top of IX"),
    ],
)
def test_a_malformed_question_is_an_input_error(folder, name, given, message):
    with pytest.raises(InputError, match=message):
        read_fact(name, given, Checkout(folder))


def test_an_unknown_format_of_facts_is_refused(tmp_path):
    (tmp_path / "facts.json").write_text('{"format": 2}')
    with pytest.raises(InputError, match="format 2 is unknown"):
        load_facts(tmp_path / "facts.json")


def test_no_parser_is_imported_without_a_checkout():
    script = (
        "import sys, ix_audit.pin.facts, ix_audit.pin.survey\n"
        "print({'tree_sitter', 'tomlkit'} & set(sys.modules))"
    )
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    assert done.stdout == "set()\n"
