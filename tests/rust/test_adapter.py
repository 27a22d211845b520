"""The adapter and the tests follow the signatures of a small source tree of our own."""

import pytest

from ix_audit.calls import Call
from ix_audit.catalog.schema import Expectation
from ix_audit.operations import OPERATIONS
from ix_audit.pin.checkout import Checkout
from ix_audit.rust.adapter import adapters
from ix_audit.rust.signatures import followed
from ix_audit.rust.tests import rust_test

NEW = "pub fn new(transition: Array2<f64>) -> Result<Self, Fault> { todo!() }"
OP = "chain.stationary_distribution"


def checkout_with(folder, signature, file="markov.rs"):
    source = folder / "crates" / "ix-graph" / "src"
    source.mkdir(parents=True)
    (source / "lib.rs").write_text(f"pub mod {file.removesuffix('.rs')};")
    (source / file).write_text(f"impl MarkovChain {{ {NEW} {signature} {{ todo!() }} }}")
    return Checkout(folder)


def declared(parameters, returns="Array1<f64>", head="pub fn"):
    return f"{head} stationary_distribution({parameters}) -> {returns}"


def test_every_library_operation_is_reached():
    written = adapters(None)
    source = "".join(file.source for file in written.files)
    reached = {op for op in OPERATIONS if f'("{op}", ' in source}
    assert reached == {
        op for op, each in OPERATIONS.items() if each.rust and (not each.tool or each.tool.is_held)
    }
    assert {"chain.new", "code.model_code_evolution", "rng.u64"} <= reached
    assert written.left_out == {}


@pytest.mark.parametrize(
    ("signature", "call"),
    [
        (declared("&self, max_iter: usize, tol: f64"), "(max_iter, tol);"),
        (declared("&self, rounds: usize, mut eps: f64"), "(max_iter, tol);"),
        (declared("&self, _tol: f64, _max_iter: usize"), "(tol, max_iter);"),
        (declared("&self, tolerance: f64"), "(tol);"),
        (declared("&self"), "();"),
        (declared("&self, tol: &f64"), "(&tol);"),
        (declared("&self", "Result<Array1<f64>, Fault>"), "().map_err(refused)?;"),
        (declared("&self", "crate::Result<ndarray::Array1<f64>>"), "().map_err(refused)?;"),
        (declared("&self", "Option<Array1<f64>>"), '().ok_or("None").map_err(refused)?;'),
    ],
)
def test_a_changed_signature_is_followed(tmp_path, signature, call):
    written = adapters(checkout_with(tmp_path, signature))
    assert OP not in written.left_out
    assert f"let answer = model.stationary_distribution{call}" in written.files[0].source


@pytest.mark.parametrize(
    ("signature", "reason"),
    [
        (declared("&self, max_iter: usize, tol: f64, lazy: bool"), "takes `lazy: bool`"),
        (declared("&self, max_iter: u32, tol: f64"), "takes `max_iter: u32`"),
        (declared("&self", "Settled"), "returns Settled"),
        (declared("&self", head="fn"), "no longer public"),
        (declared("tol: f64"), "lost its self"),
        ("pub fn other(&self)", "is nowhere in crates/ix-graph/src"),
    ],
)
def test_what_cannot_be_followed_is_named_and_left_out(tmp_path, signature, reason):
    written = adapters(checkout_with(tmp_path, signature))
    assert "MarkovChain::stationary_distribution" in str(written.left_out[OP])
    assert reason in str(written.left_out[OP])
    assert OP not in written.files[0].source


def test_a_moved_file_changes_the_import(tmp_path):
    written = adapters(checkout_with(tmp_path, declared("&self"), "chains.rs"))
    assert "use ix_graph::chains::MarkovChain;" in written.files[0].source


def test_a_test_follows_too(tmp_path):
    checkout = checkout_with(tmp_path, declared("&self, tol: f64", "Result<Array1<f64>, Fault>"))
    call = Call(OP, {"transition": [[1]], "max_iter": 9, "tol": 0.5})
    test = rust_test("a", call, "", Expectation(equals=[1]), checkout=checkout)
    assert "model.stationary_distribution(0.5).expect(why);" in test.source


def test_the_command_writes_into_the_checkout_and_then_leaves_it_alone(tmp_path, ix_audit):
    checkout_with(tmp_path, declared("&self"))
    assert "HiddenMarkovModel::new is nowhere" in ix_audit("adapter", tmp_path).stdout
    (file,) = tmp_path.glob("crates/*/examples/*")
    written = file.stat().st_mtime_ns
    assert ix_audit("adapter", tmp_path).returncode == 0
    assert (file.name, file.stat().st_mtime_ns) == ("ix_audit_graph.rs", written)


def test_the_records_have_the_signatures_of_ix(ix_checkout):
    checkout = Checkout(ix_checkout)
    calls = [each.rust for each in OPERATIONS.values() if each.rust]
    assert [followed(rust, checkout) for rust in calls] == calls
