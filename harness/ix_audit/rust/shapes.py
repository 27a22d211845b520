"""The Rust type of an argument, and the code that reads it from the adapter's JSON."""

from typing import cast

from msgspec import inspect

from ix_audit.operations import Operation
from ix_audit.rust_calls import Part, Scalar


def argument_types(operation: Operation) -> tuple[inspect.Field, ...]:
    shape = inspect.type_info(operation.arguments)
    assert isinstance(shape, inspect.StructType)
    return shape.fields


def rust_type(shape: inspect.Type) -> str:
    match shape:
        case inspect.BoolType():
            return "bool"
        case inspect.IntType():
            return "usize" if shape.ge is not None and shape.ge >= 0 else "i64"
        case inspect.FloatType():
            return "f64"
        case inspect.StrType() | inspect.LiteralType():
            return "String"
        case inspect.ListType():
            return f"Vec<{rust_type(shape.item_type)}>"
        case inspect.TupleType():
            return f"({', '.join(map(rust_type, shape.item_types))})"
        case inspect.StructType():
            return f"({', '.join(rust_type(field.type) for field in shape.fields)})"
    raise TypeError(f"an argument of the type {shape} cannot be passed to Rust")


def reader(shape: inspect.Type, json: str, declared: str | None = None) -> str:
    """An expression for the value in `json`. `declared` is the record's own word on its type."""
    match declared, shape:
        case "Array1<f64>", _:
            return f"Array1::from({reader(shape, json)})"
        case "Array2<f64>", _:
            return f"matrix!(args, {json})"
        case _, inspect.StrType() | inspect.LiteralType():
            return f"{json}.text()?"
        case _, inspect.ListType(item_type=item):
            return f"{json}.list(|item| Ok({reader(item, 'item')}))?"
        case _, inspect.TupleType(item_types=items):
            return f"({', '.join(reader(t, f'{json}.item({i})?') for i, t in enumerate(items))})"
        case _, inspect.StructType(fields=fields):
            return f"({', '.join(field_reader(field, json) for field in fields)})"
    return f"{json}.scalar::<{declared or rust_type(shape)}>()?"


def field_reader(field: inspect.Field, json: str, declared: str | None = None) -> str:
    return reader(field.type, f'{json}.key("{field.encode_name}")?', declared)


def is_optional(shape: inspect.Type) -> bool:
    return isinstance(shape, inspect.UnionType) and shape.includes_none


def without_none(shape: inspect.Type) -> inspect.Type:
    if isinstance(shape, inspect.UnionType) and shape.includes_none and len(shape.types) == 2:
        return next(each for each in shape.types if not isinstance(each, inspect.NoneType))
    return shape


def part_of_shape(expression: str, shape: inspect.Type) -> Part:
    """For an expression that already has the protocol's form. Other shapes raise TypeError."""
    depth = 0
    while isinstance(shape, inspect.ListType):
        shape, depth = without_none(shape.item_type), depth + 1
    if isinstance(shape, inspect.TupleType | inspect.StructType):
        raise TypeError(f"{expression} is not a scalar inside lists")
    return Part(expression, cast(Scalar, rust_type(shape)), depth)
