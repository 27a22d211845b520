"""A source tree of our own that has what the claims' facts ask about, and edits that flip them.

It holds signatures without bodies, and none of IX's code.
"""

import json

CHAIN = "crates/ix-graph/src/markov.rs"
HMM = "crates/ix-graph/src/hmm.rs"
LIBRARY = "crates/ix-graph/src/lib.rs"
PHYSICS = "crates/ix-code/src/physics.rs"
DUCK = "crates/ix-duck/src/graphsig.rs"
SKILLS = "crates/ix-agent/src/skills/batch2.rs"
EXAMPLE = "examples/sequence/viterbi_hmm.rs"
PIPELINE = "examples/canonical-showcase/04-sprint-oracle/pipeline.json"
FRENCH = "docs/fr/cas-pratiques/sig-analyse-spatiale.md"
TOOLS = ("ix_stats", "ix_linear_regression", "ix_markov", "ix_bandit")

FILES = {
    "Cargo.toml": '[workspace]\nmembers = ["crates/*"]\n',
    "crate-maturity.toml": 'crates = { ix-graph = "beta" }\n',
    "crates/ix-graph/Cargo.toml": '[package]\nname = "ix-graph"\n',
    "crates/ix-probabilistic/src/lib.rs": "pub struct Bloom;\n",
    "crates/ix-code/src/lib.rs": "pub mod physics;\n",
    LIBRARY: "".join(
        f"pub mod {name};\n" for name in ("hmm", "markov", "routing", "graph", "state_space")
    ),
    CHAIN: """\
pub struct MarkovChain { transition: Array2<f64>, labels: Labels }
impl MarkovChain {
    pub fn new(a: Array2<f64>) -> Result<Self, String> {}
    pub fn with_names(self, a: Vec<String>) -> Self {}
    pub fn state_distribution(&self, a: &Array1<f64>, b: usize) {}
    pub fn stationary_distribution(&self, a: usize, b: f64) {}
    pub fn simulate(&self, a: usize, b: usize, seed: u64) -> Vec<usize> {}
    pub fn mean_first_passage(&self, a: usize, b: usize, c: usize, d: usize, seed: u64) {}
    pub fn is_ergodic(&self, a: usize) {}
}
""",
    HMM: """\
pub struct HiddenMarkovModel;
impl HiddenMarkovModel {
    pub fn new(a: Array1<f64>, b: Array2<f64>, c: Array2<f64>) -> Result<Self, String> {}
    pub fn forward(&self, a: &[usize]) -> f64 {}
    pub fn forward_backward(&self, a: &[usize]) -> Array2<f64> {}
    pub fn viterbi(&self, a: &[usize]) -> (Vec<usize>, f64) {}
    pub fn map_estimate(&self, a: &[usize]) -> Vec<usize> {}
    pub fn baum_welch(&self, a: &[usize], b: usize, c: f64) -> Result<Self, String> {}
}
""",
    PHYSICS: "const MAX_MARKOV_STATES: usize = 512;\n",
    DUCK: """\
impl IxViterbi {
    fn parameters() { [Varchar, Varchar, Varchar, Varchar] }
    fn bind() {
        columns("step", "state");
        let it = HiddenMarkovModel::new(a, b, c)?;
        let top = it.n_observations();
        if worst >= top { return Err(no); }
        it.viterbi(d)
    }
}
""",
    SKILLS: '#[skill(name = "markov")]\nfn one() {}\n#[skill(name = "viterbi")]\nfn two() {}\n',
    EXAMPLE: "fn main() {\n    let fit = it.baum_welch(a, b, c);\n    show(fit.transition);\n}\n",
    PIPELINE: json.dumps({"steps": [{"tool": tool} for tool in TOOLS]}),
    "docs/INDEX.md": "[Series](time-series-analysis.md)\n",
    FRENCH: "[Un](nulle-part/viterbi.md) [Deux](nulle-part/markov.md)\n",
    "docs/fr/viterbi.md": "",
    "docs/fr/markov.md": "",
}

_INFALLIBLE = HMM, "baum_welch(&self, a: &[usize], b: usize, c: f64) -> Result<Self, String>"
_IN_PLACE = *_INFALLIBLE, "baum_welch(&mut self) -> f64"
_CHECKED_DECODING = HMM, "-> (Vec<usize>, f64)", "-> Result<Vec<usize>, String>"
_PRIVATE = HMM, "pub fn viterbi", "fn viterbi"
_RENAMED_TOOL = SKILLS, '"viterbi"', '"decode"'
_UNWRAPPED = EXAMPLE, "c);", "c).unwrap();"
_TARGET = "crates/ix-graph/Cargo.toml", "[package]", '[[example]]\nname = "viterbi_hmm"\n[package]'

FLIPS = {
    "catalogue-crate": ("crates/ix-probabilistic/src/lib.rs", "Bloom", "HMM"),
    "code-memory": (PHYSICS, "512", "4096"),
    "code-clamp": (PHYSICS, "512", "256"),
    "contract-bw-in-place": _IN_PLACE,
    "contract-bw-no-result": _IN_PLACE,
    "contract-explicit-seeds": (CHAIN, "-> Vec<usize> {}", "-> Vec<usize> { thread_rng() }"),
    "contract-send-sync": (CHAIN, "Labels", "Rc<str>"),
    "contract-shared-methods-only": _IN_PLACE,
    "contract-string-errors": (CHAIN, "Self, String", "Self, ChainError"),
    "contract-viterbi-no-result": _CHECKED_DECODING,
    "duck-errors": (DUCK, ">=", ">"),
    "duck-signature": (DUCK, '"state"', '"label"'),
    "gis-french-links": (
        FRENCH,
        "nulle-part/viterbi.md) [Deux](nulle-part",
        "../viterbi.md) [Deux](..",
    ),
    "graph-guide-lookup": _PRIVATE,
    "graph-guide-modules": (LIBRARY, "pub mod routing", "mod routing"),
    "guide-chain-memory": (CHAIN, "transition: Array2<f64>", "transition: Sparse"),
    "guide-chain-signatures": (CHAIN, "u64", "u32"),
    "guide-hmm-signatures": _IN_PLACE,
    "guide-hmm-working-example": _UNWRAPPED,
    "guide-viterbi-no-nbest": (HMM, "pub fn map_estimate", "pub fn n_best"),
    "guide-viterbi-types": _CHECKED_DECODING,
    "guitar-type-path": _PRIVATE,
    "manual-sprint": (PIPELINE, "ix_markov", "ix_viterbi"),
    "manual-tools": _RENAMED_TOOL,
    "readme-mcp": _RENAMED_TOOL,
    "readme-run-example": _TARGET,
    "readme-tier": ("crate-maturity.toml", "beta", "stable"),
}
"""For each claim that rests on facts: a file, some text in it, and its replacement."""
