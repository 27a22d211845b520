"""A specification's Rust follows from the signatures of a small source tree of our own."""

from typing import Annotated, Literal, NamedTuple

import pytest

from ix_audit.kit import Kind, Labels, Real, RealMatrix, Reals, RealVector, Seed, Table
from ix_audit.kit.registry import Specifications, Specified
from ix_audit.pin.checkout import Checkout
from ix_audit.rust.conversions import Unconvertible
from ix_audit.rust.declarations import Declarations, Undeclared
from ix_audit.rust.invocations import imports, statements
from ix_audit.rust.signatures import followed

SOURCE = """
use crate::traits::Learner;
pub struct Point { pub x: f64, pub y: f64 }
pub enum Mode { Fast, VeryExact }
pub struct Fit { pub weights: Array1<f64>, pub steps: u32 }
pub struct Model { seed: u64 }
impl Model {
    pub fn new(seed: u64) -> Self { todo!() }
    pub fn state(&self) -> Option<Fit> { todo!() }
}
impl Learner for Model {
    fn fit(&mut self, rows: &Array2<f64>, labels: &Array1<usize>) { todo!() }
}
pub fn total(values: &[f64]) -> Result<f64, Fault> { todo!() }
pub fn hull(points: Vec<Point>, mode: Mode) -> Vec<Point> { todo!() }
pub fn slope<F: Fn(f64) -> f64>(f: &F, at: f64) -> f64 { todo!() }
"""


@pytest.fixture
def rust_of(tmp_path):
    (tmp_path / "crates/ix-graph").mkdir(parents=True)
    (folder := tmp_path / "crates/ix-toy/src").mkdir(parents=True)
    (folder / "lib.rs").write_text("pub mod toys; mod traits; pub use traits::Learner;")
    (folder / "toys.rs").write_text(SOURCE)
    (folder / "traits.rs").write_text("pub trait Learner {}")

    def written(item, body, **options):
        operations = Specifications()
        operations.of(f"ix_toy::toys::{item}", **options)(body)
        specified, checkout = Specified(operations), Checkout(tmp_path)
        specified.read_signatures(read := Declarations({}, checkout))
        rust = specified.rust
        specified.read_signatures(Declarations(read.known))
        assert specified.rust == rust == followed(rust, checkout)
        names = {each.name: each.name for each in operations[0].parameters.all}
        code = statements(rust, names, "?")
        return imports(rust, code), code, {key: part[0] for key, part in rust.parts.items()}

    return written


def test_a_function(rust_of):
    def total(x: Reals) -> Real: ...

    assert rust_of("total", total) == (
        ["use ix_toy::toys::total;"],
        "let answer = total(&x)?;",
        {"": "answer"},
    )


class Fitted(NamedTuple):
    weights: RealVector
    steps: int


def test_a_method_of_an_object_that_is_built_and_fitted(rust_of):
    def state(rows: Table, labels: Labels, seed: Seed) -> Fitted: ...

    uses, code, parts = rust_of("Model::state", state)
    assert "use ix_toy::Learner;" in uses
    assert code.splitlines() == [
        "let mut model = Model::new(seed);",
        "model.fit(&rows, &Array1::from(labels.to_vec()));",
        'let answer = model.state().ok_or("None")?;',
    ]
    assert parts == {"weights": "answer.weights.to_vec()", "steps": "answer.steps as usize"}


def test_structs_and_enums(rust_of):
    def hull(
        points: Annotated[list[tuple[Real, Real]], Kind(list)], mode: Literal["fast", "very_exact"]
    ) -> RealMatrix: ...

    _, code, parts = rust_of("hull", hull)
    assert "|item| Point { x: item.0, y: item.1 }" in code
    assert '"very_exact" => Mode::VeryExact' in code
    assert "|item| vec![item.x, item.y]" in parts[""]


def test_a_closure(rust_of):
    def slope(x: Reals) -> Real: ...

    script = "let line = |t: f64| $x[0] * t;\nlet answer = $slope(line, 1.0);"
    assert rust_of("slope", slope, rust=script)[1] == (
        "let line = |t: f64| x[0] * t;\nlet answer = slope(&line, 1.0);"
    )


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("let answer = $nothing();", "declares no nothing"),
        ("let answer = $total($y);", "neither an argument"),
        ("let answer = $total($x, 1);", "takes values"),
        ("let answer = $other.state();", "type of other is unknown"),
        ("let result = $total($x);", "no variable"),
    ],
)
def test_a_faulty_script_is_named(rust_of, script, words):
    def total(x: Reals) -> Real: ...

    with pytest.raises((Undeclared, Unconvertible), match=words):
        rust_of("total", total, rust=script)
