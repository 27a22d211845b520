"""An expectation about a value as Rust assertions. Their messages begin with the variable `why`."""

import math
from collections.abc import Mapping
from decimal import Decimal

from msgspec import UNSET

from ix_audit.calls import Json
from ix_audit.catalog.schema import Expectation
from ix_audit.catalog.values import expand_runs, leaves, to_number
from ix_audit.rust.literals import (
    WIDTH,
    Inexpressible,
    enclose,
    indent,
    integer,
    real,
    sequence,
    string,
    unsigned,
)
from ix_audit.rust_calls import Part


def assertions(parts: Mapping[str, Part], select: str, expect: Expectation) -> list[str]:
    """Statements that fail unless the selected part of the answer meets `expect`."""
    steps = select.split(".") if select else []
    expected = _expected(expect)
    if "" in parts:
        is_scalar = parts[""].depth == len(steps) and "*" not in steps
        return _check("got" if is_scalar else "value", parts[""], steps, expected, expect)
    if steps:
        for count in range(len(steps), 0, -1):
            if part := parts.get(".".join(steps[:count])):
                return _check(steps[count - 1], part, steps[count:], expected, expect)
        raise Inexpressible
    if not isinstance(expected, dict):
        expected = dict.fromkeys(parts, expected)
    if expected.keys() != parts.keys() or not all(map(str.isidentifier, parts)):
        raise Inexpressible
    return [line for key in parts for line in _check(key, parts[key], [], expected[key], expect)]


def _expected(expect: Expectation) -> Json:
    if expect.equals is not UNSET:
        return expand_runs(expect.equals)
    return next(v for v in (expect.close_to, expect.rounds_to, expect.between) if v is not UNSET)


def _check(
    name: str, part: Part, steps: list[str], expected: Json, expect: Expectation
) -> list[str]:
    """Bind `name` to the part, narrow it down by `steps`, and assert."""
    if part.optional:
        binding = f"let {name} = {part.expression};"
        if expected is None and not steps:
            message = f"got {{{name}:?}}, expected None"
            return [binding, _assert("assert", f"{name}.is_none()", message=message)]
        inner = Part(f"{name}.expect(why)", part.scalar, part.depth)
        return [binding, *_check(name, inner, steps, expected, expect)]
    whole = part.expression if part.expression.isidentifier() else name
    selection, depth = _select(whole, part.depth, steps, is_copy=part.scalar != "String")
    bindings = [part.expression] if whole == name else []
    if selection != name:
        bindings.append(selection)
    part = part._replace(depth=depth)
    if expect.equals is not UNSET:
        checks = _equality(name, part, expected)
    elif part.scalar in ("bool", "String"):
        raise Inexpressible
    else:
        if part.scalar != "f64":
            # They are compared as doubles, which hold only so many digits.
            if any((to_number(leaf) or 0) > 2**53 for leaf in leaves(expected)):
                raise Inexpressible
            bindings.append(
                f"{name}.iter().map(|&n| n as f64).collect::<Vec<_>>()"
                if depth
                else f"{name} as f64"
            )
        checks = _nearness(name, depth, expected, expect)
    return [*(f"let {name} = {binding};" for binding in bindings), *checks]


def _select(value: str, depth: int, steps: list[str], is_copy: bool) -> tuple[str, int]:
    if not steps:
        return value, depth
    step, *rest = steps
    if depth == 0 or not (step == "*" or step.removeprefix("-").isdecimal()):
        raise Inexpressible
    if step == "*":
        each, inner_depth = _select("row", depth - 1, rest, is_copy)
        mapped = f"{value}.iter().map(|row| {each}).collect::<Vec<_>>()"
        return value if each == "row" else mapped, inner_depth + 1
    index = unsigned(int(step)) if int(step) >= 0 else f"{value}.len() - {unsigned(-int(step))}"
    item, inner_depth = _select(f"{value}[{index}]", depth - 1, rest, is_copy)
    return item if is_copy and not inner_depth else f"{item}.clone()", inner_depth


def _assert(macro: str, *arguments: str, message: str = "") -> str:
    text = f'"{{why}}: {message}"' if message else '"{why}"'
    return enclose(f"{macro}!(", [*arguments, text], ");", WIDTH - 8)


def _equality(value: str, part: Part, expected: Json) -> list[str]:
    if isinstance(expected, list) != bool(part.depth):
        raise Inexpressible
    if part.scalar == "bool" and not part.depth:
        if not isinstance(expected, bool):
            raise Inexpressible
        message = f"got {{{value}}}, expected {str(expected).lower()}"
        return [_assert("assert", value if expected else f"!{value}", message=message)]
    if expected in (None, "NaN") and part.scalar == "f64":
        message = f"got {{{_variable(value)}:?}}, expected NaN"
        return [_assert("assert", f"{value}.is_nan()", message=message)]
    if part.depth and (
        not _is_rectangular(expected, part.depth) or {None, "NaN"} & set(leaves(expected))
    ):
        inner = part._replace(depth=part.depth - 1)
        checks = (_equality(f"{value}[{i}]", inner, item) for i, item in enumerate(expected))
        return [_length(value, expected), *(line for check in checks for line in check)]
    return [_assert("assert_eq", value, _literal(expected, part.scalar))]


def _nearness(value: str, depth: int, expected: Json, expect: Expectation) -> list[str]:
    if isinstance(expected, dict) or (isinstance(expected, list) and not depth):
        raise Inexpressible
    if not isinstance(expected, list):
        return _each_entry(value, depth, expected, expect)
    bands = {_band(leaf, expect) for leaf in leaves(expected)}
    if len(bands) > 1 or None in bands or not _is_rectangular(expected, depth):
        checks = (_nearness(f"{value}[{i}]", depth - 1, e, expect) for i, e in enumerate(expected))
        return [_length(value, expected), *(line for check in checks for line in check)]
    (band,) = bands
    flat = ".concat()" * (depth - 1)
    message = f"got {{got:?}}, expected {{want:?}} within {band}, in {{{_variable(value)}:?}}"
    return [
        _length(value, expected),
        *([_length(f"{value}[0]", expected[0])] if flat else []),
        f"let expected = {_literal(expected, 'f64')};",
        f"for (got, want) in {value}{flat}.iter().zip(expected{flat}) {{",
        indent(_assert("assert", f"(got - want).abs() <= {band}", message=message)),
        "}",
    ]


def _each_entry(value: str, depth: int, expected: Json, expect: Expectation) -> list[str]:
    """One number or range, which every entry must meet."""
    if isinstance(expected, tuple):
        low, high = expected
        wanted = f"{real(-math.inf if low is None else low)}..="
        wanted += real(math.inf if high is None else high)
        condition = f"({wanted}).contains(&got)"
    elif band := _band(expected, expect):
        wanted = f"{expected} within {band}"
        term = _literal(expected, "f64")
        difference = f"got + {term[1:]}" if term.startswith("-") else f"got - {term}"
        condition = f"({difference}).abs() <= {band}"
    else:
        wanted = _literal(expected, "f64")
        # No value is close to NaN, and Rust warns against comparing with it.
        if expected == "NaN":
            raise Inexpressible
        condition = f"got == {wanted}"
    check = _assert("assert", condition, message=f"got {{got:?}}, expected {wanted}")
    if not depth:
        return [check] if value == "got" else [f"let got = {value};", check]
    return [
        _assert("assert", f"!{value}.is_empty()", message="got nothing"),
        f"for &got in {value}.iter(){'.flatten()' * (depth - 1)} {{",
        indent(check),
        "}",
    ]


def _band(expected: Json, expect: Expectation) -> str | None:
    """How far a value may be from `expected`, unless that is not finite."""
    if isinstance(to_number(expected), float):
        return None
    if expect.within is not UNSET:
        return real(expect.within)
    return f"5e{int(Decimal(expected).as_tuple().exponent) - 1}"


def _length(value: str, expected: list[Json]) -> str:
    if not expected:
        message = f"got {{{_variable(value)}:?}}, expected nothing"
        return _assert("assert", f"{value}.is_empty()", message=message)
    return _assert("assert_eq", f"{value}.len()", str(len(expected)), message="wrong length")


def _variable(value: str) -> str:
    """A message can name a variable, but not an item of it."""
    return value.partition("[")[0]


def _is_rectangular(value: Json, depth: int) -> bool:
    if not depth or not isinstance(value, list):
        return not depth and not isinstance(value, list | dict)
    return (
        bool(value)
        and all(_is_rectangular(item, depth - 1) for item in value)
        and (depth == 1 or len({len(row) for row in value}) == 1)
    )


def _literal(value: Json, scalar: str) -> str:
    if isinstance(value, list):
        return sequence(value, lambda item: _literal(item, scalar))
    if scalar in ("String", "bool"):
        if not isinstance(value, str if scalar == "String" else bool):
            raise Inexpressible
        return string(value) if isinstance(value, str) else str(value).lower()
    number = to_number(value)
    if number is None or (scalar != "f64" and number % 1 != 0):
        raise Inexpressible
    if scalar != "f64":
        return (unsigned if scalar == "usize" else integer)(int(number))
    if isinstance(value, str) and "/" in value and len(value) < 20:
        numerator, denominator = number.as_integer_ratio()
        return f"{numerator}.0 / {denominator}.0" if denominator > 1 else f"{numerator}.0"
    return real(float(number))
