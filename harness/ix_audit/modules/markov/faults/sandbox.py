"""A private copy of the transcription, in memory, whose loops count their steps."""

import ast
import builtins
import importlib
import inspect
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from types import CodeType, FrameType, FunctionType, ModuleType, SimpleNamespace
from typing import Any, TypeVar

import numpy as np

from ix_audit.mutation.steps import Budget, Memory
from ix_transcription.implementation import Implementation
from ix_transcription.speed import Loop, forced
from ix_transcription.values import Floats, Indices

PACKAGE = "ix_transcription"
MIRRORS = ("markov_loops", "markov", "hmm_loops", "hmm", "code_evolution")
"""The modules that mirror IX, each after those that it imports."""
STEP_BUDGET = 1_000_000
"""Turns of a loop in one test or call: enough for a training that never stops early."""

Line = tuple[str, int]
Result = TypeVar("Result")


class _Instrument(ast.NodeTransformer):
    def __init__(self, module: str) -> None:
        self.module = module

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.decorator_list.append(_call("_keep", self.module, node.lineno))
        return self.generic_visit(node)

    def visit_For(self, node: ast.For | ast.While) -> ast.AST:
        self.generic_visit(node)
        node.body.insert(0, ast.Expr(_call("_step")))
        return node

    visit_While = visit_For

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        # A mutant may read a buffer before filling it, and must find the same there on every run.
        if node.attr in ("empty", "empty_like"):
            node.attr = node.attr.replace("empty", "zeros")
        return self.generic_visit(node)


class Sandbox:
    """Use `parts` through `run`, inside `session`."""

    def __init__(self, steps: int = STEP_BUDGET) -> None:
        self._steps, self._budget = steps, Budget(steps)
        self.memory: Memory | None = None
        self._changed: tuple[str, str, ast.stmt] | None = None
        self._loops: set[tuple[str, str]] = set()
        self._builtins = vars(builtins) | {"__import__": self._import, "_keep": self._keep}
        self._modules: dict[str, ModuleType] = {}
        self._functions: dict[Line, FunctionType] = {}
        self.trees: dict[str, ast.Module] = {}
        for name in ("rust", "rng", *MIRRORS):
            self._load(name)
        # With no shortcuts a draw scans its whole row, as in IX. They would hide a faulty scan.
        vars(self._modules["markov"])["shortcuts_of"] = _no_shortcuts
        self.parts = Implementation(
            chain=self._modules["markov"].MarkovChain,
            absorbing_chain=self._modules["markov"].AbsorbingChain,
            hmm=self._modules["hmm"].HiddenMarkovModel,
            code_evolution=self._modules["code_evolution"].model_code_evolution,
        )

    @contextmanager
    def session(self) -> Iterator[None]:
        """Compiled loops would check no bounds, and would not see a change."""
        with forced("interpreted"), warnings.catch_warnings(action="ignore"):
            yield

    def run(self, work: Callable[..., Result], *args: Any) -> Result:
        """With a fresh budget of steps."""
        self._budget = Budget(self._steps)
        self._builtins["_step"] = self._budget.step
        return work(*args)

    def lines_run(self, work: Callable[..., object], *args: Any) -> set[Line]:
        lines: set[Line] = set()

        def trace(frame: FrameType, _event: str, _argument: object) -> Any:
            if frame.f_code.co_filename not in MIRRORS:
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

    def reload(self, module: str, unit: ast.stmt, variant: ast.stmt | None) -> None:
        """Put a unit of `trees` in force, with a variant in it or restored."""
        self._changed = (module, getattr(unit, "name", ""), variant) if variant else None
        code = compile(ast.Module([unit], []), module, "exec")
        if isinstance(unit, ast.FunctionDef):
            bodies = (inner for inner in code.co_consts if isinstance(inner, CodeType))
            body = next(inner for inner in bodies if inner.co_name == unit.name)
            self._functions[module, unit.lineno].__code__ = body
        else:
            exec(code, vars(self._modules[module]))

    def _load(self, name: str) -> None:
        source = inspect.getsource(importlib.import_module(f"{PACKAGE}.{name}"))
        tree = ast.fix_missing_locations(_Instrument(name).visit(ast.parse(source)))
        module = ModuleType(f"{PACKAGE}.{name}")
        vars(module)["__builtins__"] = self._builtins
        exec(compile(tree, name, "exec"), vars(module))
        self.trees[name], self._modules[name] = tree, module
        for key, value in vars(module).items():
            if isinstance(value, Loop):
                self._loops.add((name, key))
                vars(module)[key] = partial(self._run_loop, name, key, value)

    def _run_loop(self, module: str, name: str, loop: Callable[..., Any], *args: Any) -> Any:
        if self.memory is None:
            return loop(*args)
        return self.memory.run(loop, self._version(module, name), self._budget, *args)

    def _version(self, module: str, loop: str) -> ast.stmt | None:
        """The variant in force, if it is in this loop or beside it in what may be its helper."""
        if self._changed is None:
            return None
        changed_module, unit, variant = self._changed
        may_be_helper = (module, unit) not in self._loops
        return variant if changed_module == module and (unit == loop or may_be_helper) else None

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


def _no_shortcuts(thresholds: Floats) -> Indices:
    return np.zeros((1, len(thresholds)), np.uint32)
