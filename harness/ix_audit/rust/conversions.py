"""Rust expressions that turn the protocol's values into IX's types, and IX's back."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec import inspect

from ix_audit.rust.shapes import rust_type
from ix_audit.rust_calls import Part, Scalar

UNSIGNED = ("u8", "u16", "u32", "u64", "usize")
SIGNED = ("i8", "i16", "i32", "i64", "isize")
NUMBERS = (*UNSIGNED, *SIGNED, "f32", "f64")
_COLLECT = ".collect::<Vec<_>>()"


class Named(NamedTuple):
    """One of IX's structs or enums."""

    fields: dict[str, str]
    variants: Sequence[str]


Lookup = Callable[[str], Named]


class Unconvertible(Exception):
    """The text names the two types."""


def split_list(text: str, openers: str = "([{<") -> list[str]:
    """The items between the commas that no bracket encloses."""
    closers = openers.translate(str.maketrans("([{<", ")]}>"))
    items, depth = [""], 0
    for sign in text:
        depth += (sign in openers) - (sign in closers)
        if sign == "," and not depth:
            items.append("")
        else:
            items[-1] += sign
    return [item.strip() for item in items if item.strip()]


def taken_apart(kind: str) -> tuple[str, list[str]]:
    """`Vec<f64>` is ("Vec", ["f64"]). A slice is "[]", an array "[;]" and a tuple "()"."""
    kind = re.sub(r"^&('\w+ )?(mut )?", "", kind)
    if array := re.fullmatch(r"\[(.*); ?(\d+)\]", kind):
        return "[;]", [array[1], array[2]]
    if kind[0] in "[(":
        return kind[0] + kind[-1], split_list(kind[1:-1])
    name, _, inside = kind.partition("<")
    return name, split_list(inside[:-1])


def into(value: str, shape: inspect.Type, kind: str, lookup: Lookup) -> str:
    """An owned `kind` from `value`, which has the Rust type of `shape` and is only borrowed."""
    name, inside = taken_apart(kind)
    if name in NUMBERS or name == "bool":
        return value if name == rust_type(shape) else f"({value} as {name})"
    if name in ("str", "String"):
        return f"{value}.to_string()"
    if name == "Option":
        borrow = "&" if inside[0].startswith("&") else ""
        return f"Some({borrow}{into(value, shape, inside[0], lookup)})"
    if isinstance(shape, inspect.ListType) and name in ("Vec", "[]", "Array1", "Array2"):
        return _into_sequence(value, shape.item_type, name, inside[0], lookup)
    if name in ("[;]", "()"):
        kinds = [inside[0]] * int(inside[1]) if name == "[;]" else inside
        return name[0] + ", ".join(_into_each(value, shape, kinds, lookup)) + name[-1]
    if len(name) == 1 or name.startswith("impl "):  # Generic: any type will do.
        return value
    fields, variants = lookup(name)
    if isinstance(shape, inspect.LiteralType) and variants:
        by_letters = {variant.lower(): variant for variant in variants}
        arms = (f'"{v}" => {name}::{by_letters[_letters(v)]}, ' for v in shape.values)
        return f"match {value}.as_str() {{ {''.join(arms)}_ => unreachable!() }}"
    values = _into_each(value, shape, list(fields.values()), lookup)
    return f"{name} {{ {', '.join(map('{}: {}'.format, fields, values))} }}"


def _letters(word: object) -> str:
    return re.sub(r"[\W_]", "", str(word)).lower()


def _into_sequence(value: str, item: inspect.Type, name: str, kind: str, lookup: Lookup) -> str:
    if name == "Array2" and isinstance(item, inspect.ListType):
        size = f"({value}.len(), {value}.first().map_or(0, |row| row.len()))"
        entry = into(f"{value}[i][j]", item.item_type, kind, lookup)
        return f"Array2::from_shape_fn({size}, |(i, j)| {entry})"
    is_copied = isinstance(item, inspect.IntType | inspect.FloatType | inspect.BoolType)
    each = into("item", item, kind, lookup)
    mapped = f"{value}.iter().map(|{'&' * is_copied}item| {bare(each)}){_COLLECT}"
    items = f"{value}.to_vec()" if kind == rust_type(item) else mapped
    return f"Array1::from({items})" if name == "Array1" else items


def _into_each(value: str, shape: inspect.Type, kinds: list[str], lookup: Lookup) -> list[str]:
    match shape:
        case inspect.ListType(item_type=item):
            members = [(f"{value}[{place}]", item) for place in range(len(kinds))]
        case inspect.TupleType(item_types=items):
            members = [(f"{value}.{place}", item) for place, item in enumerate(items)]
        case inspect.StructType(fields=fields):
            members = [(f"{value}.{place}", each.type) for place, each in enumerate(fields)]
        case _:
            members = []
    if not kinds or len(members) != len(kinds):
        raise Unconvertible(f"{rust_type(shape)} does not fit ({', '.join(kinds)})")
    pairs = zip(members, kinds, strict=True)
    return [bare(into(*member, kind, lookup)) for member, kind in pairs]


def bare(expression: str) -> str:
    """Without the brackets of a cast, of which Rust warns where they are not needed."""
    return re.sub(r"^\(([^(),]+ as \w+)\)$", r"\1", expression)


def out_of(value: str, kind: str, lookup: Lookup) -> Part:
    """The protocol's form of `value`, which is only borrowed.

    A tuple or a struct becomes the list of its members, which must be alike.
    """
    name, inside = taken_apart(kind)
    if name == "bool":
        return Part(value, "bool")
    if name in NUMBERS:
        scalar: Scalar = "usize" if name in UNSIGNED else "i64" if name in SIGNED else "f64"
        return Part(value if name == scalar else f"{value} as {scalar}", scalar)
    if name in ("str", "String"):
        return Part(f"{value}.to_string()", "String")
    if name == "Option":
        return out_of(_unwrapped(value, inside[0]), inside[0], lookup)
    if name.endswith("HashMap") and inside[0] == "usize":  # By key, up to the first gap.
        return _out_of_each(
            f"(0usize..).map_while(|key| {value}.get(&key))", "item", inside[1], lookup
        )
    if name == "Array2":
        return _out_of_each(f"{value}.outer_iter()", "row", f"Array1<{inside[0]}>", lookup)
    if name in ("Vec", "[]", "[;]", "Array1", "VecDeque"):
        if inside[0] in ("f64", "usize", "i64", "bool", "String") and name != "VecDeque":
            return out_of("item", inside[0], lookup)._replace(
                expression=f"{value}.to_vec()", depth=1
            )
        return _out_of_each(f"{value}.iter()", "item", inside[0], lookup)
    if name != "()" and lookup(name).variants:
        return Part(f'format!("{{:?}}", {value})', "String")
    parts = [out_of(f"{value}.{key}", each, lookup) for key, each in members(kind, lookup).items()]
    if len({part[1:] for part in parts}) != 1:
        raise Unconvertible(f"the members of {kind} are not alike, so they make no list")
    listed = f"vec![{', '.join(part.expression for part in parts)}]"
    return Part(listed, parts[0].scalar, parts[0].depth + 1)


def optional_out_of(value: str, kind: str, lookup: Lookup) -> Part:
    """Likewise, but an Option's None becomes the protocol's null."""
    inner = taken_apart(kind)[1][0]
    part = out_of("item", inner, lookup)
    mapped = f"{value}.as_ref().map(|{_pattern('item', inner)}| {part.expression})"
    return part._replace(expression=mapped, optional=True)


def members(kind: str, lookup: Lookup) -> dict[str, str]:
    """The types inside a tuple or a struct, by what follows the dot."""
    name, inside = taken_apart(kind)
    return {str(n): each for n, each in enumerate(inside)} if name == "()" else lookup(name).fields


def column_of(value: str, kind: str, member: str, lookup: Lookup) -> Part:
    """One member of each item of a list of tuples or structs."""
    part = out_of(f"item.{member}", members(kind, lookup)[member], lookup)
    return Part(f"{value}.iter().map(|item| {part.expression}){_COLLECT}", part[1], part.depth + 1)


def _out_of_each(iterator: str, item: str, kind: str, lookup: Lookup) -> Part:
    part = out_of(item, kind, lookup)
    mapped = f"{iterator}.map(|{_pattern(item, kind)}| {part.expression}){_COLLECT}"
    return Part(mapped, part.scalar, part.depth + 1)


def _pattern(variable: str, kind: str) -> str:
    return f"&{variable}" if kind in (*NUMBERS, "bool") else variable


def _unwrapped(value: str, kind: str) -> str:
    return f'{value}{"" if kind in (*NUMBERS, "bool") else ".as_ref()"}.expect("a value")'
