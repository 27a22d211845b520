"""The numbers at which a piece of Rust may begin to behave differently."""

from __future__ import annotations

import math
import operator
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from ix_audit.pin.items import Item
from ix_audit.pin.syntax import descendants, field, text_of

if TYPE_CHECKING:
    from tree_sitter import Node

_IMPLIED: dict[str, tuple[float, ...]] = {
    "u8": (2**8,),
    "i8": (2**7,),
    "u16": (2**16,),
    "i16": (2**15,),
    "u32": (2**16, 2**32),
    "i32": (2**16, 2**31),
    "u128": (128,),
    "f32": (2**24, 2**-24, 1e-38, 1e38),
    "EPSILON": (2**-52,),
    "MIN_POSITIVE": (2.0**-1022,),
    "<<": (32, 64),
}
"""Where a narrow type, its square or a mask of bits runs out."""
_OPERATORS: dict[str, Callable[[Any, Any], float]] = {
    "*": operator.mul,
    "/": operator.truediv,
    "+": operator.add,
    "-": operator.sub,
    "<<": lambda number, bits: number * 2.0**bits,
}
_LITERALS = ("integer_literal", "float_literal")
_SUFFIX = re.compile(r"\b\d[\d_.e]*([uif]\d+)\b")
_POWER = re.compile(r"(\d+)(?:\.0)?_?(?:[uif]\d+|usize)?\.pow[if]?\((-?\d+)(?:\.0)?\)")


def numbers_in(edited: Iterable[Item], reached: Iterable[Item]) -> list[float]:
    """Their magnitudes but for 0 and 1, with those of the constants that they name."""
    constants = {
        item.word: value
        for item in reached
        if item.node.type in ("const_item", "static_item")
        if (value := item.node.child_by_field_name("value"))
    }
    found = []
    for item in (each for each in edited if not each.is_import):
        kinds = (*_LITERALS, "binary_expression", "call_expression", "identifier")
        found += [
            abs(n) for node in descendants(item.node, *kinds) for n in _value(node, constants)
        ]
        tokens = dict.fromkeys([*item.code.split(), *_SUFFIX.findall(item.code)])
        found += [n for token in tokens for n in _IMPLIED.get(token, ())]
    return [n for n in dict.fromkeys(found) if n not in (0, 1) and math.isfinite(n)]


def _value(node: Node, constants: Mapping[str, Node]) -> Iterator[float]:
    """One number if the node is a constant expression, and otherwise none."""
    text, inner = text_of(node), node.named_children
    with suppress(ArithmeticError, ValueError):
        if node.type in _LITERALS:
            digits = text.replace("_", "")
            if digits.startswith(("0x", "0b", "0o")):
                yield int(re.sub(r"[iu](\d+|size)$", "", digits), 0)
            else:
                yield float(re.sub(r"[iuf](\d+|size)$", "", digits))
        elif node.type == "identifier" and text in constants:
            yield from _value(constants[text], {k: v for k, v in constants.items() if k != text})
        elif node.type in ("parenthesized_expression", "unary_expression", "type_cast_expression"):
            yield from _value(inner[0], constants)
        elif node.type == "call_expression" and (power := _POWER.fullmatch(text)):
            yield float(power[1]) ** int(power[2])
        elif node.type == "binary_expression" and (
            apply := _OPERATORS.get(field(node, "operator"))
        ):
            for left in _value(inner[0], constants):
                yield from (apply(left, right) for right in _value(inner[-1], constants))
