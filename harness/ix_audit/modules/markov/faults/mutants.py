"""Every systematic mutant of the transcription, in the order of its source."""

import ast
import copy
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from ix_audit.modules.markov.faults.operators import EXEMPT, changes
from ix_audit.modules.markov.faults.sandbox import Line, Sandbox


class Mutant(NamedTuple):
    name: str
    module: str
    unit: ast.stmt
    """The function, or the assignment of constants, that it changes."""
    block: list[ast.stmt]
    place: int
    variant: ast.stmt
    """What takes that place in the block."""
    lines: frozenset[Line]
    """A run that reaches none of these cannot tell it from the original."""

    @contextmanager
    def planted(self, sandbox: Sandbox) -> Iterator[None]:
        original = self.block[self.place]
        try:
            located = ast.fix_missing_locations(ast.copy_location(self.variant, original))
            self._put(sandbox, located)
            yield
        finally:
            self._put(sandbox, original)

    def _put(self, sandbox: Sandbox, statement: ast.stmt) -> None:
        self.block[self.place] = statement
        unit = statement if isinstance(self.unit, ast.Assign) else self.unit
        sandbox.reload(self.module, unit)


def mutants_of(sandbox: Sandbox) -> Iterator[Mutant]:
    seen: Counter[str] = Counter()
    for module, tree in sandbox.trees.items():
        for unit in _units(tree):
            label = f"{module}.{unit.name}" if isinstance(unit, ast.FunctionDef) else module
            for block, place in _statements(unit):
                statement = block[place]
                numbers = _uses(unit, tree) if statement is unit else _lines_of(statement)
                lines = frozenset((module, number) for number in numbers)
                before = f"{label}: {_head(statement)}"
                for variant in changes(statement):
                    name = f"{before} → {_head(variant)}"
                    seen[name] += 1
                    if seen[name] > 1:
                        name += f" ({seen[name]})"
                    yield Mutant(name, module, unit, block, place, variant, lines)


def _units(owner: ast.Module | ast.ClassDef) -> Iterator[ast.stmt]:
    for node in owner.body:
        if isinstance(node, ast.ClassDef):
            yield from _units(node)
        elif isinstance(node, ast.FunctionDef | ast.Assign) and (
            getattr(node, "name", "") not in EXEMPT
        ):
            yield node


def _statements(unit: ast.stmt) -> Iterator[tuple[list[ast.stmt], int]]:
    """Each statement, as its block and its place there."""
    if isinstance(unit, ast.Assign):
        yield [unit], 0
    for block in (getattr(unit, "body", []), getattr(unit, "orelse", [])):
        for index, statement in enumerate(block):
            yield block, index
            if isinstance(statement, ast.If | ast.For | ast.While | ast.With):
                yield from _statements(statement)


def _lines_of(statement: ast.stmt) -> range:
    return range(statement.lineno, (statement.end_lineno or statement.lineno) + 1)


def _uses(constants: ast.stmt, tree: ast.Module) -> list[int]:
    names = {node.id for node in ast.walk(constants) if isinstance(node, ast.Name)}
    return [n.lineno for n in ast.walk(tree) if isinstance(n, ast.Name) and n.id in names]


def _head(statement: ast.stmt) -> str:
    """Its first line, without the words of a message."""
    bare = copy.copy(statement)
    vars(bare).update(body=[], orelse=[], lineno=0)
    head = ast.unparse(bare).removesuffix(":")
    return head.partition("(")[0] if isinstance(statement, ast.Raise) else head
