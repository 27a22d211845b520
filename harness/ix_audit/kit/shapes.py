"""From an annotation to the type in which a value travels, and back to exact numbers."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, reduce
from operator import or_
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin, get_type_hints

import msgspec
import numpy as np

from ix_audit.calls import with_floats_changed
from ix_audit.kit.enclosures import around, as_array, entries_and_shape, insist
from ix_audit.kit.exact import REAL, as_doubles

Reader = Callable[[list[float]], list[Any]]
"""Makes exact numbers of doubles."""
Builder = Callable[[Any, Reader], Any]
NO_DEFAULT = msgspec.NODEFAULT
LONG = 100
"""From so many numbers on, an enclosure is quicker than exact ones."""


@dataclass
class Enclosing:
    """The reader that makes enclosures. It also takes a whole table, but no NaN or infinity."""

    roundings: int = 0
    """How far they reach around the doubles. If not at all, short lists may as well be exact."""

    def __call__(self, values: list[Any]) -> Any:
        entries, shape = entries_and_shape(values)
        doubles = as_array(entries).reshape(shape)
        insist(np.isfinite(doubles).all())
        if doubles.ndim == 1 and len(values) < LONG and not self.roundings:
            return as_doubles(values)
        return around(doubles, self.roundings)


def unwrapped(annotation: Any) -> tuple[Any, tuple[Any, ...]]:
    """The type inside `Annotated`, and what was added to it."""
    if get_origin(annotation) is Annotated:
        return get_args(annotation)[0], get_args(annotation)[1:]
    return annotation, ()


def without_none(annotation: Any) -> Any:
    options = get_args(annotation) if get_origin(annotation) in (Union, UnionType) else ()
    others = [each for each in options if each is not NoneType]
    return others[0] if len(others) == 1 else annotation


def is_record(annotation: Any) -> bool:
    """Whether it is a NamedTuple, which travels as an object."""
    return isinstance(annotation, type) and hasattr(annotation, "_field_defaults")


def wire_type(annotation: Any, has_nulls: bool = False) -> Any:
    """With `has_nulls`, a number that is not finite is null, as it is in a tool's reply."""
    bare, added = unwrapped(annotation)
    if REAL in added:
        return float | None if has_nulls else float
    if is_record(bare):
        return _wire_record(bare, has_nulls)
    origin, inside = get_origin(bare), get_args(bare)
    if origin in (Union, UnionType):
        return reduce(or_, (wire_type(each, has_nulls) for each in inside))
    if origin in (list, tuple, dict):
        return origin[tuple(wire_type(each, has_nulls) for each in inside)]
    limits = [each for each in added if isinstance(each, msgspec.Meta)]
    return Annotated[bare, limits[-1]] if limits else bare


@cache
def _wire_record(record: Any, has_nulls: bool) -> Any:
    hints = get_type_hints(record, include_extras=True)
    fields = [(name, hints[name], record._field_defaults.get(name, NO_DEFAULT)) for name in hints]
    return wire_struct(record.__name__, fields, has_nulls, module=record.__module__)


def wire_struct(
    name: str, fields: Iterable[tuple[str, Any, Any]], has_nulls: bool = False, **options: Any
) -> Any:
    typed = [(field, wire_type(kind, has_nulls), default) for field, kind, default in fields]
    return msgspec.defstruct(name, typed, kw_only=True, rename=wire_name, **options)


def wire_name(name: str) -> str:
    """A name that Python keeps for itself, such as `from`, is written with an underscore."""
    return name.removesuffix("_")


def builder(annotation: Any) -> Builder:
    """A function from a value of the wire type to one of the annotation's."""
    bare, added = unwrapped(annotation)
    origin, inside = get_origin(bare), get_args(bare)
    if REAL in added:
        return lambda value, read: read([math.nan if value is None else value])[0]
    if bare in (float, int) or (origin in (Union, UnionType) and float in inside):
        return lambda value, read: value
    if without_none(bare) is not bare:
        present = builder(without_none(bare))
        return lambda value, read: None if value is None else present(value, read)
    if is_record(bare):
        fields = {k: builder(v) for k, v in get_type_hints(bare, include_extras=True).items()}
        return lambda value, read: bare(*(b(getattr(value, k), read) for k, b in fields.items()))
    if origin is list and REAL in unwrapped(inside[0])[1]:
        return _build_vector
    if origin is list:
        if (item := builder(inside[0])) is _build_vector:
            return _build_table
        return lambda values, read: [item(value, read) for value in values]
    if origin is tuple:
        items = list(map(builder, inside))
        return lambda values, read: tuple(b(v, read) for b, v in zip(items, values, strict=True))
    if origin is dict:
        item = builder(inside[1])
        return lambda values, read: {key: item(value, read) for key, value in values.items()}
    return lambda value, read: with_floats_changed(value, lambda number: read([number])[0])


def _build_vector(values: list[Any], read: Reader) -> Any:
    return read([math.nan if v is None else v for v in values] if None in values else values)


def _build_table(rows: list[Any], read: Reader) -> Any:
    return read(rows) if isinstance(read, Enclosing) else [_build_vector(row, read) for row in rows]


def can_be_enclosed(build: Builder) -> bool:
    return build in (_build_vector, _build_table)
