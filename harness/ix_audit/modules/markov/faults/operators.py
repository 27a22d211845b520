"""The small changes that make a mutant, and the code that they leave alone."""

import ast
import copy
from collections.abc import Iterator

from ix_audit.calls import to_digits
from ix_audit.modules.markov.faults.sandbox import STEP

_LIMITS = "limits require_room require_work _step_operations check_index countable parts each"
_BUFFERS = "zeros full index_type _blank_tables _blank_path _emitting xi ONLY"
_SPEED = (
    "run run_steps _run _iterate _scan_operations _FIRST_DRAWS FEW_STATES last_row grouped logs "
    "row_times_matrix_of_many_states viterbi_of_many_states best_arrivals_of_many_states"
)
_NDARRAY = "ln take_logarithms sum_rows row_sum"
_TRACES = "passes done re_estimations log_likelihoods Training Passages state_names"
EXEMPT = frozenset(f"{_LIMITS} {_BUFFERS} {_SPEED} {_NDARRAY} {_TRACES} {STEP}".split())
"""Names of what the transcription adds to IX. Code that works on one is left alone."""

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


def changes(statement: ast.stmt) -> Iterator[ast.stmt]:
    """Each variant of a statement. That of a compound statement changes its first line only."""
    match statement:
        case ast.Raise() | ast.Break():
            yield ast.Pass()
            return
        case ast.Expr(target) | ast.AugAssign(target) | ast.Assign([target]):
            if _is_exempt(target) or isinstance(target, ast.Constant):
                return
            # Leaving out the first binding of a variable would not compile in Rust.
            if not (isinstance(statement, ast.Assign) and isinstance(target, ast.Name | ast.Tuple)):
                yield ast.Pass()
        case ast.If(test):
            if _is_exempt(test):
                return
            for constant in (True, False):
                yield ast.If(ast.Constant(constant), statement.body, statement.orelse)
    if isinstance(statement, ast.AugAssign):
        yield ast.Assign([statement.target], statement.value)
    yield from (variant for variant in _variants(statement) if isinstance(variant, ast.stmt))


def _is_exempt(node: ast.AST) -> bool:
    """Whether an expression is an exempt name, belongs to one, or works directly on one."""
    match node:
        case ast.Name(name):
            return name in EXEMPT
        case ast.Attribute(owner, name):
            return name in EXEMPT or _is_exempt(owner)
        case ast.Call(inner) | ast.Subscript(inner) if _is_exempt(inner):
            return True
    operands = ast.iter_child_nodes(node) if isinstance(node, ast.expr) else ()
    return any(getattr(each, "id", getattr(each, "attr", "")) in EXEMPT for each in operands)


def _variants(node: ast.AST, is_index: bool = False) -> Iterator[ast.AST]:
    if _is_exempt(node):
        return
    yield from _replacements(node, is_index)
    for field, value in ast.iter_fields(node):
        for index, child in enumerate(value if isinstance(value, list) else [value]):
            if not isinstance(child, ast.AST) or isinstance(child, ast.stmt):
                continue
            # An axis is numpy's way to say what IX says with loops.
            if field == "annotation" or getattr(child, "arg", "") in ("axis", "keepdims"):
                continue
            for variant in _variants(child, field == "slice"):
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
