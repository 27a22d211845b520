"""Compiling with numba, whatever the state of its cache on disk.

The transcription and the reference may not import each other, and this is all that they share.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial, wraps
from typing import Any, ParamSpec, TypeVar, cast

import numba

Parameters = ParamSpec("Parameters")
Result = TypeVar("Result")

# No fast-math, so every rounding stays; dividing by zero gives infinity or NaN.
_njit = partial(numba.njit, nogil=True, error_model="numpy")


def compiled(function: Callable[Parameters, Result]) -> Callable[Parameters, Result]:
    """The function as machine code, for Python to call. It must raise nothing of its own.

    numba's cache watches only the file that defines it, so its helpers belong in that file, marked
    with `numba.extending.register_jitable`.
    """
    if numba.config.DISABLE_JIT:
        return function
    code: Any = _njit(function)
    with suppress(RuntimeError):  # There is no folder to keep a cache in.
        code = _njit(function, cache=True)

    @wraps(function)
    def call(*args: Any, **options: Any) -> Any:
        nonlocal code
        try:
            return code(*args, **options)
        except MemoryError:
            raise
        except Exception:  # A damaged cache can raise anything. A fault of ours is raised again.
            try:
                code = _njit(function, cache=True)
                code.recompile()  # Empties the cache.
                return code(*args, **options)
            except (OSError, RuntimeError):  # The cache cannot be written.
                code = _njit(function)
                return code(*args, **options)

    return cast(Callable[Parameters, Result], call)
