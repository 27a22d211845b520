"""A tiny invented repository with the layout of IX."""

import subprocess

from ix_audit.pin.checkout import Checkout

LIBRARY = "crates/ix-graph/src/dice.rs"
PAGE = "docs/dice page.md"
COMMIT = "a" * 40

FILES = {
    "Cargo.toml": '[workspace]\nmembers = ["crates/*"]\n',
    "crates/ix-graph/Cargo.toml": (
        '[package]\nname = "ix-graph"\n[features]\nloaded = []\nall = ["loaded"]\n'
    ),
    "crates/casino/Cargo.toml": (
        '[package]\nname = "casino"\n[dependencies]\nix-graph = { path = "../ix-graph" }\n'
    ),
    ".github/workflows/ci.yml": "steps:\n  - run: cargo clippy --workspace\n",
    "crates/ix-graph/src/lib.rs": "pub mod dice;\nmod secret;\n",
    "crates/ix-graph/src/secret.rs": "pub struct Ace;\n",
    LIBRARY: """\
const FACES: usize = 6;

pub struct Die {
    pub weights: ndarray::Array1<f64>,
}

impl Die {
    /// Rolls are fair unless the die is loaded.
    /// A loaded die favours its heaviest face,
    /// and never shows the lightest.
    /// Weights are not checked.
    pub fn roll(&self, bets: &[usize], seed: u64) -> Result<Die, String> {
        let doubled = bets.iter().map(|bet| bet * 2);
        for face in 0..FACES {
            note("a  b", face, seed);
        }
        Err("no table".into())
    }
}

fn roll() -> (u8,) {
    (1,)
}
""",
    "examples/play.rs": """\
fn main() {
    let after = die.roll(&[], 1);
    println!("{}", after.weights);
}
""",
    PAGE: """\
# Dice

A die has six faces. It lands on each one
time in 10,000 tries.

Before the first game:
Shake the cup well.
Then bet.

Ahead of any rematch:
Shake the cup well.
Afterwards pay up.

See [the rules](rules.md#top) and [the web](https://example.org/rules.md).

```rust
let odds = die.roll(0.5, "odds"); // A half.
```
""",
    "docs/fr.md": (
        'Une fois sur 10 000.\n```rust\nlet cote = die.roll(0.5, "cote"); // La moitié.\n```\n'
    ),
    "tiers.json": '{"steps": [{"tool": "cup"}, {"tool": "die"}]}',
}

PIN = f"""\
format = 1
repository = "https://example.org/dice"
# A comment that edits must keep.
commit = "{COMMIT}"
lesson_commit = "{"b" * 40}"
"""


def write(folder, files):
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(text.encode())
    return Checkout(folder)


def edit(folder, path, old, new):
    text = (folder / path).read_text(encoding="utf-8")
    assert old in text
    return write(folder, {path: text.replace(old, new, 1)})


def commit_all(folder):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
    for arguments in (["init", "-q"], ["add", "."], ["commit", "-qm", "test", "--no-gpg-sign"]):
        subprocess.run(["git", *identity, *arguments], cwd=folder, check=True, capture_output=True)
    return Checkout(folder).commit
