"""What a subject's `hello` tells the judge: whether it is IX, and its own conventions."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

import msgspec

from ix_audit.calls import Json
from ix_audit.errors import InputError
from ix_audit.operations import OPERATIONS

Shape = TypeVar("Shape")

_DECLARED: ContextVar[Json] = ContextVar("conventions", default=None)


def _answerer(hello: Json, op: str) -> Json:
    """Of several subjects, the hello of the first that offers the operation."""
    offering = (each for each in hello.get("members", ()) if op in each["operations"])
    return next(offering, hello)


def is_ix(hello: Json, op: str) -> bool:
    """Whether IX's server, or our adapter for one of IX's crates, answers this operation."""
    name = _answerer(hello, op)["name"]
    records = OPERATIONS.module(OPERATIONS[op].module).operations.values()
    return name in {"ix-mcp", *(each.rust.crate for each in records if each.rust)}


def conventions_of(hello: Json, op: str) -> Json:
    """What to give `judge` as the conventions of the subject that answers this operation."""
    return _answerer(hello, op).get("conventions")


@contextmanager
def declaring(conventions: Json) -> Iterator[None]:
    token = _DECLARED.set(conventions)
    try:
        yield
    finally:
        _DECLARED.reset(token)


def declared(shape: type[Shape]) -> Shape:
    """For a rule: the conventions of the subject being judged, in a struct that has defaults."""
    try:
        return msgspec.convert(_DECLARED.get() or {}, shape)
    except msgspec.ValidationError as error:
        raise InputError(f"the conventions in the subject's hello are malformed: {error}") from None
