"""Rust, pages, claims and findings of our own, laid out as IX and its audit are."""

import json
from functools import cache

from ix_audit.calls import Call, Outcome
from ix_audit.pin import editing
from ix_audit.pin.checkout import Checkout
from ix_audit.pin.edits import save_pinned_code
from ix_audit.pin.pin_file import load_pin
from ix_audit.subjects.base import Subject
from ix_audit.subjects.transcription import TranscriptionSubject
from ix_audit.suite.calls import blocks_of
from tests.pin.miniature import PIN

OPERATIONS = ["hmm.new", "hmm.viterbi", "chain.mean_first_passage", "handler.viterbi"]
LIBRARY = "crates/ix-graph/src/hmm.rs"
CHAINS = "crates/ix-graph/src/markov.rs"
HANDLERS = "crates/ix-agent/src/handlers.rs"
GUIDE = "docs/guide.md"
ACCUSED = "Every entry of a model is looked at, so no kind of nonsense gets in."
FILES = {
    "crates/ix-graph/src/lib.rs": "pub mod hmm;\npub mod markov;\n",
    LIBRARY: """\
impl HiddenMarkovModel {
    pub fn new(initial: Array1<f64>, transition: Array2<f64>, emission: Array2<f64>) -> Result<Self, String> {
        Err("no rows".into())
    }

    /// No path is likelier than the one that comes back.
    pub fn viterbi(&self, observations: &[usize]) -> (Vec<usize>, f64) {
        let best = self.trace(observations);
        best
    }

    fn trace(&self, seen: &[usize]) -> Traced {
        for symbol in seen { step(symbol) }
    }
}
pub struct HiddenMarkovModel;
""",  # noqa: E501
    CHAINS: """\
impl MarkovChain {
    pub fn new(transition: Array2<f64>) -> Result<Self, String> { todo!() }
    pub fn mean_first_passage(
        &self, from: usize, to: usize, n_simulations: usize, max_steps: usize, seed: u64,
    ) -> f64 {
        self.throw_dice()
    }
}
pub struct MarkovChain;
""",
    HANDLERS: """\
use ix_graph::hmm::HiddenMarkovModel;
#[ix_skill(name = "viterbi")]
pub fn viterbi(params: Value) -> Result<Value, String> {
    reply(HiddenMarkovModel::new(params)?.viterbi())
}
""",
    GUIDE: f"# Guide\n\n{ACCUSED}\n\nTimes come from throwing dice.\n\nOne.\n\nTwo.\n\nSix.\n",
}
_PASSAGE = "MarkovChain::mean_first_passage"
_ANCHORS = {
    "best-path": (LIBRARY, (6, 8)),
    "one-loop": (GUIDE, (7, 7)),
    "no-nonsense": (GUIDE, (3, 3)),
    "dice": (GUIDE, (5, 5)),
    "nan-gets-in": (LIBRARY, (2, 3)),
    "guide-boasts": (GUIDE, (3, 3)),
    "tool-panics": (GUIDE, (9, 9)),
    "low-scores": (GUIDE, (11, 11)),
}
SURE = {"initial": [1], "transition": [[1]], "emission": [[1]]}
_NAN = {"call": {"op": "hmm.new", "args": SURE | {"transition": [["NaN"]]}}}
_WALK = {"transition": [[1]], "from": 0, "to": 0, "n_simulations": 1, "max_steps": 1, "seed": 0}
_REFUSED, _RIGHT = {"expect": {"outcome": "error"}}, {"expect": {"judged": "agrees"}}


def claim(name, probe, kind="guide", **more):
    return {"id": name, "kind": kind, "says": f"It is so with {name}.", "probes": [probe], **more}


def _finding(name, fix="code", **more):
    texts = dict.fromkeys(("title", "harm", "cause"), f"About {name}.")
    return (
        {"id": name, "severity": "high", "remedy": {"fix": fix, "how": "Mend it."}} | texts | more
    )


CLAIMS = [
    claim(
        "best-path",
        {"call": {"op": "hmm.viterbi", "args": SURE | {"observations": [0]}}} | _RIGHT,
        "comment",
        general=["hmm.viterbi"],
        exceptions=["far-ends"],
    ),
    claim(
        "one-loop",
        {"fact": "cost", "given": {"path": LIBRARY, "item": "HiddenMarkovModel::trace"}}
        | {"select": "loop_depth", "expect": {"equals": 1}},
    ),
    claim(
        "low-scores",
        {"call": {"op": "hmm.viterbi", "args": SURE | {"observations": [0]}}}
        | {"select": "log_probability", "expect": {"equals": -1}},
    ),
    claim("no-nonsense", _NAN | _REFUSED),
    claim(
        "dice",
        {"call": {"op": "chain.mean_first_passage", "args": _WALK}} | _RIGHT,
        describes=[_PASSAGE],
    ),
]
_TINY = {"initial": [1, 1e-200], "transition": [[1, 0], [0, 1]], "emission": [[1, 0], [1, 1e-200]]}
FINDINGS = [
    _finding(
        "nan-gets-in",
        witnesses=[_NAN | _REFUSED],
        controls=[{"call": {"op": "hmm.new", "args": SURE}} | _RIGHT],
        covers={"non-finite-entry": ["hmm.new"]},
    ),
    _finding("guide-boasts", "text", claims=["no-nonsense"]),
    _finding("guide-misreads", "text", claims=["low-scores"]),
    _finding(
        "tool-panics",
        witnesses=[
            {"call": {"op": "handler.viterbi", "args": SURE | {"observations": [1]}}} | _REFUSED
        ],
    ),
    _finding(
        "far-ends",
        witnesses=[{"call": {"op": "hmm.viterbi", "args": _TINY | {"observations": [1]}}} | _RIGHT],
        covers={cause: ["hmm.viterbi"] for cause in ("beyond-double-range", "row-slack")},
    ),
]


def write_catalog(folder, claims=CLAIMS, findings=FINDINGS):
    for part, content in (
        ("claims", {"title": "All", "claims": claims}),
        ("findings", {"findings": findings}),
    ):
        (folder / "predictions" / part).mkdir(parents=True, exist_ok=True)
        (folder / "predictions" / part / "all.yaml").write_text(json.dumps({"format": 1} | content))


def write_bundle(folder, source):
    write_catalog(folder)
    path, checkout = folder / "ix-pin.toml", Checkout(source)
    path.write_text(PIN)
    pin = load_pin(path)
    save_pinned_code(checkout, folder / "predictions")
    for name, place in _ANCHORS.items():
        pin = editing.add_anchor(pin, checkout, name, *place, code_only=False)
    editing.save_pin(pin, path)


@cache
def some_blocks(op):
    """The first and the last of the real suite: generated calls, large ones and known causes."""
    blocks = list(blocks_of(op).items())
    return dict(blocks[:1] + blocks[-3:] if "viterbi" in op or "new" in op else blocks[:1])


_TRANSCRIPTION, _ANSWERS = TranscriptionSubject(), {}


class Build(Subject):
    """Stands for executables. A twist is (an operation, (args, the pin's outcome) -> outcome)."""

    name, evidence = "command:ix-graph", "live"

    def __init__(self, twists=(), without=(), **hello):
        self.twists, self.offered = twists, [op for op in OPERATIONS if op not in without]
        self.hello = {"protocol": 1, "name": "ix-graph", "operations": self.offered} | hello
        self.calls = []

    def ask(self, call: Call) -> Outcome:
        if call.op == "hello":
            return Outcome("ok", self.hello)
        self.calls.append(call)
        if call.op not in self.offered:
            return Outcome("unsupported", "not offered")
        if not call.id or call.id not in _ANSWERS:
            _ANSWERS[call.id] = _TRANSCRIPTION.ask(call)
        outcome = _ANSWERS[call.id]
        for op, twist in self.twists:
            if op == call.op:
                outcome = twist(call.args, outcome) or outcome
        return outcome
