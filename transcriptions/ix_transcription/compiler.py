"""Compiling a loop and its helpers with numba. Importing this module is what costs time."""

import hashlib
import math
from collections.abc import Callable
from pathlib import Path
from types import FunctionType
from typing import Any

import numba
import numpy as np

from ix_transcription import primitives

# No reference counts, so a row of a table is free; no fast-math, so every rounding stays.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "nogil": True, "no_cfunc_wrapper": True}


def _first_above(ascending: Any, value: float) -> int:
    place, span = 0, len(ascending)
    while span > 1:
        half = span >> 1
        place += half * (ascending[np.uint64(place + half - 1)] <= value)
        span -= half
    return int(place + (ascending[np.uint64(place)] <= value))


_MACHINE_FORMS: dict[Any, Any] = {
    primitives.ln: math.log,
    primitives.first_above: _first_above,
    primitives.lanes: range,
    primitives.wrapped: np.uint32,
}


def compile_loop(function: Any, example: tuple[Any, ...]) -> Callable[..., Any]:
    """The loop as machine code for arguments of the example's types, cached on disk if possible."""
    recipe = [Path(__file__).read_text(encoding="utf-8")]
    copy = _with_compiled_helpers(function, recipe, {})
    signature = tuple(map(numba.typeof, example))
    # numba names its cache files after the function and would not notice an edited helper.
    digest = hashlib.sha256(repr((recipe, signature)).encode()).hexdigest()
    copy.__qualname__ += f"_{digest[:16]}"
    try:
        compiled: Callable[..., Any] = numba.njit(signature, cache=True, **_OPTIONS)(copy)
    except (RuntimeError, OSError):  # There is nowhere to keep a cache.
        compiled = numba.njit(signature, **_OPTIONS)(copy)
    return compiled


def _with_compiled_helpers(function: Any, recipe: list[Any], helpers: dict[Any, Any]) -> Any:
    """A copy that calls compiled helpers. All that its behaviour rests on joins `recipe`."""
    code = function.__code__
    recipe.append((code.co_code, code.co_consts, code.co_names))
    scope = dict(function.__globals__)
    for name in filter(scope.__contains__, code.co_names):
        value = scope[name]
        if isinstance(value, FunctionType):
            value = scope[name] = _MACHINE_FORMS.get(value, value)
        if isinstance(value, FunctionType):
            if value not in helpers:
                helper = _with_compiled_helpers(value, recipe, helpers)
                options = {"forceinline": True, "no_cpython_wrapper": True, **_OPTIONS}
                helpers[value] = numba.njit(**options)(helper)
            scope[name] = helpers[value]
        elif isinstance(value, int | float | tuple | np.generic):
            recipe.append((name, value))
    return FunctionType(code, scope)
