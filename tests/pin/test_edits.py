"""Finding edited code, the operations that reach it, and the numbers in it."""

import pytest

from ix_audit import bundled
from ix_audit.operations import OPERATIONS
from ix_audit.pin.checkout import Checkout
from ix_audit.pin.edits import Edits, save_pinned_code
from ix_audit.pin.items import mentions_in
from ix_audit.pin.numbers import numbers_in
from tests.pin.miniature import edit, write

CHAINS, HELPERS = "crates/ix-graph/src/markov.rs", "crates/ix-dice/src/lib.rs"
WALK, OTHER = "chain.simulate", "chain.is_ergodic"
FILES = {
    CHAINS: """\
use ix_dice::throw;
pub struct MarkovChain;
impl MarkovChain {
    pub fn new(rows: Rows) -> Self { Self }
    pub fn simulate(&self) -> Walk { self.step(throw()) }
    fn step(&self, roll: Roll) -> Walk { let unused = 0; walk(roll) }
    pub fn is_ergodic(&self) -> bool { true }
}
fn unused() -> u8 { 0 }
#[cfg(test)]
mod tests {
    fn walk() { assert!(true) }
}
""",
    HELPERS: """\
const FACES: usize = 6;
pub struct Roll(usize);
impl Ord for Roll { fn cmp(&self, other: &Self) -> Ordering { Less } }
pub fn throw() -> Roll { Roll(FACES) }
""",
}


@pytest.fixture
def edited(tmp_path, monkeypatch):
    OPERATIONS[WALK]  # Loaded before the folder is swapped.
    save_pinned_code(write(tmp_path, FILES), tmp_path)
    monkeypatch.setattr(bundled, "PREDICTIONS", tmp_path)
    return lambda *change: Edits(edit(tmp_path, *change))


@pytest.mark.parametrize(
    ("path", "old", "new", "names"),
    [
        (CHAINS, "walk(roll)", "run(roll)", ["MarkovChain::step"]),
        (HELPERS, "= 6", "= 8", ["FACES"]),
        (HELPERS, "Less", "Greater", ["Roll::cmp"]),
        (HELPERS, "pub struct", "#[derive(Hash)]\npub struct", ["Roll"]),
        (CHAINS, "{ self.step(throw()) }", "{\n  // Once.\n  self.step(throw(),)\n}", []),
        (CHAINS, "assert!(true)", "assert!(false)", []),
        (CHAINS, "u8 { 0 }", "u8 { 1 }", []),
    ],
)
def test_an_edit_counts_for_the_operations_that_reach_it(edited, path, old, new, names):
    edits = edited(path, old, new)
    assert ([item.name for item in edits.of(WALK)], edits.of(OTHER)) == (names, [])


@pytest.mark.parametrize(
    "text",
    ['"text \\\n text"', 'r#"text " text"#', 'r"text\\"', "'\\\"'", '/* " */', '"text // text"'],
)
def test_no_string_or_comment_hides_the_call_after_it(text):
    assert mentions_in(f'before({text}); after("text")').names == {"before", "after"}


@pytest.mark.parametrize(
    ("code", "numbers"),
    [
        ("n > 1_000usize && p <= 1e-6", {1000, 1e-6}),
        ("n > 0x100", {256}),
        ("n > 3 * (1 << 12)", {12288}),
        ("n > FACES * 7", {6, 42}),
        ("p < 10f64.powi(-9)", {1e-9}),
        ("state as u16", {65536}),
        ("vec![0u8; n]", {256}),
        ("p < f64::EPSILON / 0.0", {2**-52}),
    ],
)
def test_the_numbers_of_an_edit(edited, code, numbers):
    edits = edited(CHAINS, "walk(roll)", code)
    assert set(numbers_in(edits.of(WALK), edits.reached_by(WALK))) >= numbers


def test_the_stored_code_is_that_of_ix(ix_checkout, tmp_path):
    written = save_pinned_code(Checkout(ix_checkout), tmp_path)
    assert written.read_text() == (bundled.PREDICTIONS / written.name).read_text()
