import re

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ix_audit.calls import Call
from ix_audit.catalog.schema import Expectation
from ix_audit.rust import literals
from ix_audit.rust.tests import rust_files, rust_test
from ix_audit.subjects.recording import Recording
from tests.markov_data import RULED

CHAIN = {"transition": [[0.5, 0.5], [1, 0]]}
HMM = CHAIN | {"initial": [1, 0], "emission": [[1], [1]], "observations": [0, 0]}
STATIONARY = Call("chain.stationary_distribution", CHAIN | {"max_iter": 100, "tol": 1e-10})
SMOOTHING = Call("hmm.forward_backward", HMM)
DECODING = Call("hmm.viterbi", HMM)
TOOL = Call("handler.viterbi", HMM)
EVOLUTION = Call("code.model_code_evolution", {"quality_history": [1, "NaN"], "n_states": 2})


def generate(call, select="", name="case", reason="", **matcher):
    return rust_test(name, call, select, msgspec.convert(matcher, Expectation), reason)


def test_a_whole_test():
    test = generate(
        STATIONARY, name="Two thirds", reason="Wrong", close_to=["2/3", 0.3], within=0.1
    )
    assert test == (
        "ix-graph",
        None,
        """\
#[test]
fn test_two_thirds() {
    use ix_graph::markov::MarkovChain;
    use ndarray::array;

    let why = "Wrong";
    let transition = array![[0.5, 0.5], [1.0, 0.0]];
    let model = MarkovChain::new(transition).expect(why);
    let answer = model.stationary_distribution(100, 1e-10);
    let value = answer.to_vec();
    assert_eq!(value.len(), 2, "{why}: wrong length");
    let expected = [2.0 / 3.0, 0.3];
    for (got, want) in value.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 0.1,
            "{why}: got {got:?}, expected {want:?} within 0.1, in {value:?}",
        );
    }
}
""",
    )


@pytest.mark.parametrize(
    ("call", "select", "matcher", "fragment"),
    [
        (STATIONARY, "0", {"rounds_to": "0.667"}, "(got - 0.667).abs() <= 5e-4"),
        (STATIONARY, "-1", {"between": [0, None]}, "got[got.len() - 1]"),
        (STATIONARY, "", {"between": [0, None]}, "(0.0..=f64::INFINITY).contains(&got)"),
        (SMOOTHING, "*.1", {"equals": [0, 0.5]}, "value.iter().map(|row| row[1])"),
        (SMOOTHING, "", {"close_to": [[1, 0], [1, 0]], "within": 0}, "zip(expected.concat())"),
        (DECODING, "path", {"equals": {"runs": [[0, 30]]}}, "assert_eq!(path, vec![0; 30],"),
        (DECODING, "log_probability", {"close_to": -0.5, "within": 0}, "(got + 0.5).abs()"),
        (DECODING, "log_probability", {"rounds_to": "-0.6931"}, "clippy::approx_constant"),
        (TOOL, "log_probability", {"equals": None}, "log_probability.is_nan()"),
        (TOOL, "", {"outcome": "error"}, "catch_unwind"),
        (Call("chain.new", CHAIN), "", {"outcome": "error"}, "new(transition).map_err(refusal)?"),
        (EVOLUTION, "current_state", {"equals": 1}, "[1.0, f64::NAN]"),
    ],
)
def test_selections_and_matchers(call, select, matcher, fragment):
    assert fragment in generate(call, select, **matcher).source


@pytest.mark.parametrize("op", RULED)
def test_every_operation_has_a_test_of_its_recorded_answer(op):
    call, outcome = next((c, o) for c, o in Recording.bundled() if (c.op, o.kind) == (op, "ok"))
    assert "assert" in generate(call, equals=outcome.value).source


@pytest.mark.parametrize(
    ("call", "select", "matcher"),
    [
        (STATIONARY, "", {"judged": "agrees"}),
        (STATIONARY, "0.0", {"equals": 1}),
        (STATIONARY, "0", {"equals": "panic!()"}),
        (DECODING, "0]; panic!(); [0", {"equals": 1}),
        (DECODING, "path", {"equals": [0.5]}),
        (Call("chain.new", {"transition": [[1], [0, 1]]}), "", {"outcome": "error"}),
        (Call("hello"), "", {"outcome": "ok"}),
    ],
)
def test_what_rust_cannot_say_gives_no_test(call, select, matcher):
    assert generate(call, select, **matcher) is None


def test_each_crate_gets_its_own_file():
    tests = [generate(call, outcome="ok") for call in (STATIONARY, TOOL, EVOLUTION, DECODING)]
    files = rust_files("../a-b", tests)
    assert [(file.path, file.feature, file.source.count("#[test]")) for file in files] == [
        ("crates/ix-graph/tests/a_b.rs", None, 2),
        ("crates/ix-agent/tests/a_b.rs", None, 1),
        ("crates/ix-code/tests/a_b.rs", "physics", 1),
    ]


def test_a_tool_gets_integers_and_floats_as_they_were_written():
    spelled = literals.json_value({"a": [5, 5.0, -1, 2**63, 2**64, True, None]})
    assert '"a": [' in spelled
    assert "5, 5.0, -1, 9223372036854775808_u64, 1.8446744073709552e+19, true, null" in spelled


def test_long_sequences_are_runs():
    symbols = [0] * 142 + [1, 2] + [0, 1] * 50
    assert (
        literals.sequence(symbols, str) == "[vec![0; 142], vec![1, 2], [0, 1].repeat(50)].concat()"
    )


@given(st.lists(st.tuples(st.lists(st.integers(0, 2), max_size=3), st.integers(0, 20))))
def test_runs_spell_the_same_sequence(runs):
    symbols = [symbol for cycle, times in runs for symbol in cycle * times]
    spelled = literals.sequence(symbols, str)
    parts = re.findall(r"\[([\d,\s]+)(?:; (\d+))?\](?:\.repeat\((\d+)\))?", spelled)
    read = [re.findall(r"\d+", cycle) * int(count or times or 1) for cycle, count, times in parts]
    assert [int(symbol) for part in read for symbol in part] == symbols


@given(st.text() | st.text('"\\{}\n\u202e/* ;!array'))
def test_users_text_stays_inside_a_string(text):
    def code(test):
        return re.sub(r'"(?:[^"\\]|\\.)*"|fn test\w*', "", test.source, flags=re.DOTALL)

    test = generate(STATIONARY, name=text, reason=text * 20, outcome="ok")
    assert test.source.isascii()
    assert code(test) == code(generate(STATIONARY, outcome="ok"))
