"""Compiling a loop and its helpers with numba. Importing this module is what costs time."""

import hashlib
import math
from functools import cache
from pathlib import Path
from types import FunctionType
from typing import Any

import numba
import numpy as np
from llvmlite import ir
from numba.core import cgutils, config, types
from numba.extending import intrinsic

from ix_transcription import primitives

# No reference counts, so a row of a table is free; no fast-math, so every rounding stays.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_HELPER_OPTIONS = _OPTIONS | {"forceinline": True, "no_cpython_wrapper": True}


def _zeros_on_stack(_: Any, length: Any) -> Any:
    def generate(context: Any, builder: Any, __: Any, args: Any) -> Any:
        row = builder.alloca(context.get_data_type(types.float64), size=args[0])
        row.align = 64
        cgutils.memset(builder, row, builder.mul(args[0], args[0].type(8)), 0)
        return row

    return types.CPointer(types.float64)(types.intp), generate


def _larger_without_branch(_: Any, number: Any, other: Any) -> Any:
    """A comparison would turn into a masked store, which is five times as slow on some chips."""

    def generate(_: Any, builder: Any, __: Any, args: Any) -> Any:
        double = args[0].type
        shape = ir.FunctionType(double, [double, double])
        return builder.call(builder.module.declare_intrinsic("llvm.maxnum", [double], shape), args)

    return types.float64(types.float64, types.float64), generate


_MACHINE_FORMS: dict[Any, Any] = {
    primitives.larger: intrinsic(_larger_without_branch),
    primitives.ln: math.log,
    primitives.state_count: len,
    primitives.zeros: intrinsic(_zeros_on_stack),
    primitives.lanes: range,
    primitives.wrapped: np.uint32,
}


def compile_loop(function: Any, example: tuple[Any, ...], n_states: int | None) -> Any:
    """The loop as machine code for arguments of the example's types, cached on disk if possible.

    Given a number of states, the code is for that number alone.
    """
    signature = tuple(map(numba.typeof, example))
    copy, recipe = _with_compiled_helpers(function)
    if n_states is not None:
        copy.__globals__["state_count"] = numba.njit(**_HELPER_OPTIONS)(lambda _: n_states)
    recipe = [recipe, Path(__file__).read_bytes(), signature, n_states]
    # numba names its cache files after the function, and would not notice an edited helper.
    copy.__qualname__ += "_" + hashlib.sha256(repr(recipe).encode()).hexdigest()[:16]
    # Unrolled code has no loops left to vectorise; numba offers this switch only as a global.
    usual, config.SLP_VECTORIZE = config.SLP_VECTORIZE, n_states is not None
    try:
        compiled = numba.njit(signature, cache=True, **_OPTIONS)(copy)
    except (RuntimeError, OSError):  # There is nowhere to keep a cache.
        compiled = numba.njit(signature, **_OPTIONS)(copy)
    finally:
        config.SLP_VECTORIZE = usual
    compiled.disable_compile(False)  # A subclass may bring arrays of another layout.
    return compiled


def _with_compiled_helpers(function: Any) -> tuple[FunctionType, list[Any]]:
    """A copy that calls compiled helpers, and a recipe of all that its behaviour rests on."""
    code = function.__code__
    recipe: list[Any] = [code.co_code, code.co_consts, code.co_names]
    scope = dict(function.__globals__)
    for name in filter(scope.__contains__, code.co_names):
        if isinstance(scope[name], FunctionType):
            scope[name], part = _compiled_helper(scope[name])
            recipe.append(part)
        elif isinstance(scope[name], int | float | tuple):
            recipe.append(scope[name])
    return FunctionType(code, scope), recipe


@cache
def _compiled_helper(function: FunctionType) -> tuple[Any, list[Any]]:
    if function in _MACHINE_FORMS:
        return _MACHINE_FORMS[function], [function.__name__]
    copy, recipe = _with_compiled_helpers(function)
    return numba.njit(**_HELPER_OPTIONS)(copy), recipe
