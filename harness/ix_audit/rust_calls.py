"""How Rust reaches an operation in IX, and where the parts of its answer are."""

from collections.abc import Mapping
from typing import Literal, NamedTuple


class Part(NamedTuple):
    """An expression for part of `answer`: a scalar, or scalars inside `depth` levels of Vec."""

    expression: str
    scalar: Literal["f64", "usize", "bool"]
    depth: int = 0


class RustCall(NamedTuple):
    crate: str
    parts: Mapping[str, Part]
    """By their keys in the protocol's answer. The key is empty if the answer is no record."""
    constructor: str = ""
    """Gives a Result of `model`."""
    method: str = ""
    """Gives `answer`, with scalar arguments in braces. Without one, the answer is the model."""
    uses: tuple[str, ...] = ()
    arrays: tuple[str, ...] = ()
    """The arguments that are ndarray's arrays."""
    returns_result: bool = False
    feature: str | None = None
