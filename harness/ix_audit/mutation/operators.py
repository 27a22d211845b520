"""The small changes that make a mutant, and the code that they leave alone."""

import ast
import copy
from collections.abc import Iterator, Set

from ix_audit.calls import to_digits

_SWAPS: dict[type[ast.AST], tuple[type[ast.AST], ...]] = {
    ast.Add: (ast.Sub, ast.Mult),
    ast.Sub: (ast.Add,),
    ast.Mult: (ast.Add, ast.Div),
    ast.Div: (ast.Mult,),
    ast.Lt: (ast.LtE, ast.Gt),
    ast.LtE: (ast.Lt, ast.GtE),
    ast.Gt: (ast.GtE, ast.Lt),
    ast.GtE: (ast.Gt, ast.LtE),
    ast.Eq: (ast.NotEq,),
    ast.NotEq: (ast.Eq, ast.Lt, ast.Gt),
    ast.And: (ast.Or,),
    ast.Or: (ast.And,),
}
_OPPOSITES = {"min": "max", "fmin": "fmax", "any": "all", "floor": "ceil"}
_OPPOSITES |= {second: first for first, second in _OPPOSITES.items()}


def changes(statement: ast.stmt, exempt: Set[str] = frozenset()) -> Iterator[ast.stmt]:
    """Each variant of a statement. That of a compound statement changes its first line only."""
    match statement:
        case ast.Raise() | ast.Break():
            yield ast.Pass()
            return
        case ast.Expr(target) | ast.AugAssign(target) | ast.Assign([target]):
            if _is_exempt(target, exempt) or isinstance(target, ast.Constant):
                return
            # Leaving out the first binding of a variable would not compile in Rust.
            if not (isinstance(statement, ast.Assign) and isinstance(target, ast.Name | ast.Tuple)):
                yield ast.Pass()
        case ast.If(test):
            if _is_exempt(test, exempt):
                return
            for constant in (True, False):
                yield ast.If(ast.Constant(constant), statement.body, statement.orelse)
    if isinstance(statement, ast.AugAssign):
        yield ast.Assign([statement.target], statement.value)
    yield from (
        variant for variant in _variants(statement, exempt) if isinstance(variant, ast.stmt)
    )


def _is_exempt(node: ast.AST, exempt: Set[str]) -> bool:
    """Whether an expression is such a name, belongs to one, or works directly on one."""
    match node:
        case ast.Name(name):
            return name in exempt
        case ast.Attribute(owner, name):
            return name in exempt or _is_exempt(owner, exempt)
        case ast.Call(inner) | ast.Subscript(inner) if _is_exempt(inner, exempt):
            return True
    operands = ast.iter_child_nodes(node) if isinstance(node, ast.expr) else ()
    return any(getattr(each, "id", getattr(each, "attr", "")) in exempt for each in operands)


def _variants(node: ast.AST, exempt: Set[str], is_index: bool = False) -> Iterator[ast.AST]:
    if _is_exempt(node, exempt):
        return
    yield from _replacements(node, is_index)
    for field, value in ast.iter_fields(node):
        for index, child in enumerate(value if isinstance(value, list) else [value]):
            if not isinstance(child, ast.AST) or isinstance(child, ast.stmt):
                continue
            # An axis is numpy's way to say what IX says with loops.
            if field == "annotation" or getattr(child, "arg", "") in ("axis", "keepdims"):
                continue
            for variant in _variants(child, exempt, field == "slice"):
                if isinstance(value, list):
                    yield _with(node, field, [*value[:index], variant, *value[index + 1 :]])
                else:
                    yield _with(node, field, variant)


def _replacements(node: ast.AST, is_index: bool) -> Iterator[ast.AST]:
    yield from (operator() for operator in _SWAPS.get(type(node), ()))
    match node:
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(value)):
            yield from (ast.Constant(other) for other in (value + 1, value - 1) if other >= 0)
        case ast.Constant(float(value)):
            others = [to_digits(value * factor, 12) for factor in (10, 0.1)] if value else [1.0]
            yield from map(ast.Constant, others)
        case (
            ast.UnaryOp(ast.USub() | ast.Not(), inner)
            | ast.Call(ast.Name("abs"), [inner])
            | ast.Attribute(inner, "T")
        ):
            yield inner
        case ast.Name(name) if name in _OPPOSITES:
            yield _with(node, "id", _OPPOSITES[name])
        case ast.Attribute(_, name) if name in _OPPOSITES:
            yield _with(node, "attr", _OPPOSITES[name])
        case ast.Tuple([row, column]) if is_index and ast.dump(row) != ast.dump(column):
            yield _with(node, "elts", [column, row])
        case ast.Call(ast.Name("range") as function, [end]):
            yield ast.Call(function, [ast.Constant(1), end], [])
            yield ast.Call(function, [ast.BinOp(end, ast.Sub(), ast.Constant(1))], [])


def _with(node: ast.AST, field: str, value: object) -> ast.AST:
    changed = copy.copy(node)
    setattr(changed, field, value)
    return changed
