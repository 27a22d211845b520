"""A private copy of the transcription, in memory, whose loops count their steps."""

import ast
import builtins
import importlib
import inspect
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import chain, repeat
from types import CodeType, FrameType, FunctionType, ModuleType, SimpleNamespace
from typing import Any, NoReturn, TypeVar

from ix_transcription.implementation import Implementation
from ix_transcription.speed import forced

PACKAGE = "ix_transcription"
FILES = ("loops", "markov", "hmm", "code_evolution")
"""Those that mirror IX, each after those that it imports."""
STEP_BUDGET = 1_000_000
"""Turns of a loop in one test or call: enough for a training that never stops early."""
STEP = "_step"

Line = tuple[str, int]
Result = TypeVar("Result")


class OutOfSteps(Exception):
    """Stands for a test that times out."""


class _Instrument(ast.NodeTransformer):
    def __init__(self, module: str) -> None:
        self.module = module

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.decorator_list.append(_call("_keep", self.module, node.lineno))
        return self.generic_visit(node)

    def visit_For(self, node: ast.For | ast.While) -> ast.AST:
        self.generic_visit(node)
        node.body.insert(0, ast.Expr(_call(STEP)))
        return node

    visit_While = visit_For


class Sandbox:
    """Use `parts` through `run`, inside `session`."""

    def __init__(self, steps: int = STEP_BUDGET) -> None:
        self._steps = steps
        self._builtins = vars(builtins) | {"__import__": self._import, "_keep": self._keep}
        self._modules: dict[str, ModuleType] = {}
        self._functions: dict[Line, FunctionType] = {}
        self.trees: dict[str, ast.Module] = {}
        for name in FILES:
            self._load(name)
        self.parts = Implementation(
            chain=self._modules["markov"].MarkovChain,
            absorbing_chain=self._modules["markov"].AbsorbingChain,
            hmm=self._modules["hmm"].HiddenMarkovModel,
            code_evolution=self._modules["code_evolution"].model_code_evolution,
        )

    @contextmanager
    def session(self) -> Iterator[None]:
        """Compiled code would check no bounds, and would not see a change."""
        with forced("interpreted"), warnings.catch_warnings(action="ignore"):
            yield

    def run(self, work: Callable[..., Result], *args: Any) -> Result:
        """With a fresh budget of steps, counted by iterators since they run at C's speed."""
        self._builtins[STEP] = chain(repeat(None, self._steps), iter(_run_out, None)).__next__
        return work(*args)

    def lines_run(self, work: Callable[..., object], *args: Any) -> set[Line]:
        lines: set[Line] = set()

        def trace(frame: FrameType, _event: str, _argument: object) -> Any:
            if frame.f_code.co_filename not in self.trees:
                return None
            lines.add((frame.f_code.co_filename, frame.f_lineno))
            return trace

        earlier = sys.gettrace()
        sys.settrace(trace)
        try:
            self.run(work, *args)
        finally:
            sys.settrace(earlier)
        return lines

    def reload(self, module: str, unit: ast.stmt) -> None:
        """Put a unit of `trees` in force as it now stands."""
        code = compile(ast.Module([unit], []), module, "exec")
        if isinstance(unit, ast.FunctionDef):
            bodies = (inner for inner in code.co_consts if isinstance(inner, CodeType))
            body = next(inner for inner in bodies if inner.co_name == unit.name)
            self._functions[module, unit.lineno].__code__ = body
        else:
            exec(code, vars(self._modules[module]))

    def _load(self, name: str) -> None:
        module = ModuleType(f"{PACKAGE}.{name}")
        source = inspect.getsource(importlib.import_module(module.__name__))
        tree = ast.fix_missing_locations(_Instrument(name).visit(ast.parse(source)))
        vars(module)["__builtins__"] = self._builtins
        exec(compile(tree, name, "exec"), vars(module))
        self.trees[name], self._modules[name] = tree, module

    def _keep(self, module: str, line: int) -> Callable[[FunctionType], FunctionType]:
        """A decorator that notes each function before another can hide it."""

        def keep(function: FunctionType) -> FunctionType:
            self._functions[module, line] = function
            return function

        return keep

    def _import(self, name: str, *args: Any, **options: Any) -> object:
        imported = builtins.__import__(name, *args, **options)
        if name == PACKAGE:
            return SimpleNamespace(**vars(imported) | self._modules)
        package, _, module = name.partition(".")
        return self._modules.get(module, imported) if package == PACKAGE else imported


def _call(name: str, *args: str | int) -> ast.Call:
    return ast.Call(ast.Name(name, ast.Load()), [ast.Constant(arg) for arg in args], [])


def _run_out() -> NoReturn:
    raise OutOfSteps
