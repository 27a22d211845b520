"""How Rust reaches an operation in IX. Generated tests and the adapter are both made from this."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

Scalar = Literal["f64", "usize", "i64", "bool", "String"]


class Function(NamedTuple):
    """One of IX's, with its signature at the pin. A checkout's own signature takes its place."""

    path: str
    """Such as `a_crate::a_file::Type::method`."""
    parameters: Mapping[str, str] = {}
    """Their types by their names, in order, without `self`."""
    returns: str = "()"
    """What is inside the Result or the Option, if that is how it refuses."""
    fallible: Literal["", "Result", "Option"] = ""
    on: str = ""
    """The variable that a method is called on."""
    values: Mapping[str, str] = {}
    """What to pass, where that is not the call's argument of the parameter's name."""

    @property
    def item(self) -> str:
        """As its file names it: `Type::method` or `free`."""
        *_, parent, name = self.path.split("::")
        return f"{parent}::{name}" if parent[0].isupper() else name

    @property
    def imported(self) -> str:
        """The path to import: that of its type, or its own."""
        return self.path.rpartition("::")[0] if "::" in self.item else self.path


class Part(NamedTuple):
    """An expression for part of the answer: a scalar, or scalars inside `depth` levels of Vec."""

    expression: str
    scalar: Scalar
    depth: int = 0
    optional: bool = False
    """Whether all that is inside an Option, whose None is the protocol's null."""


class RustCall(NamedTuple):
    crate: str
    """Where its tests and its adapter go."""
    code: str
    """Statements. `$name` is a call of one of `functions`, or else an argument by its Python name.

    A list is a Vec or an array, a text a String, and a tuple or a nested record a tuple.
    A tool's arguments are the one JSON value `$params`.
    """
    functions: Mapping[str, Function]
    parts: Mapping[str, Part]
    """By their keys in the protocol's answer. The key is empty if the answer is no record."""
    types: Mapping[str, str] = {}
    """Of the arguments that are read as Array1<f64>, Array2<f64> or another integer than usize."""
    uses: tuple[str, ...] = ()
    """Imports, besides those of the functions, that are made where the code names them."""
    feature: str | None = None
    imports: tuple[str, ...] = ()
    """Imports that are always made, as a trait's must be."""
