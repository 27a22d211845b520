"""Small edits to IX that repair or break a claim: a path, a pattern and its replacement."""

import re

from ix_audit.pin.checkout import Checkout

CHAIN = "crates/ix-graph/src/markov.rs"
HMM = "crates/ix-graph/src/hmm.rs"
PHYSICS = "crates/ix-code/src/physics.rs"
DUCK = "crates/ix-duck/src/graphsig.rs"
SKILLS = "crates/ix-agent/src/skills/batch2.rs"
END = r"\Z"

_INFALLIBLE = HMM, r"(?s)(fn baum_welch.*?-> )[^{]*", r"\1f64 "
_UNWRAPPED = "examples/sequence/viterbi_hmm.rs", r"(baum_welch.*);", r"\1.unwrap();"
_TARGET = "crates/ix-graph/Cargo.toml", END, '\n[[example]]\nname = "viterbi_hmm"\n'

REPAIRS = {
    "contract-bw-in-place": (HMM, r"(?s)(fn baum_welch\(\s*&)(.*?-> )[^{]*", r"\1mut \2f64 "),
    "contract-bw-no-result": _INFALLIBLE,
    "catalogue-crate": ("crates/ix-probabilistic/src/lib.rs", END, "pub use graph::Model as HMM;"),
    "gis-french-links": (
        "docs/fr/cas-pratiques/sig-analyse-spatiale.md",
        "/sequence-models",
        r"/..\g<0>",
    ),
    "readme-run-example": _TARGET,
    "guide-hmm-working-example": _UNWRAPPED,
}

BREAKS = {
    "contract-send-sync": (CHAIN, "Vec<String>,", "std::rc::Rc<str>,"),
    "contract-shared-methods-only": (HMM, r"(fn viterbi\(&)", r"\1mut "),
    "contract-explicit-seeds": (CHAIN, r"seed_from_u64\(\w+", "from_os_rng("),
    "guide-viterbi-no-nbest": (HMM, END, "pub fn viterbi_n_best() {}"),
    "guide-chain-signatures": (CHAIN, "u64", "u32"),
    "code-memory": (PHYSICS, "= 512", "= 4096"),
    "readme-mcp": (SKILLS, '"viterbi"', '"decode"'),
    "duck-signature": (DUCK, '"state"', '"label"'),
    "duck-errors": (DUCK, ">= m", "> m"),
}


def edited_copy(original, scratch, path, pattern, replacement):
    """The checkout with one file written anew under `scratch`."""
    text = Checkout(original).text(path) if (original / path).exists() else ""
    (scratch / "edited").write_text(re.sub(pattern, replacement, text), encoding="utf-8")

    class Edited(Checkout):
        def file(self, asked):
            return scratch / "edited" if asked == path else super().file(asked)

    return Edited(original)
