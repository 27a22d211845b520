"""Measures: the checks that need code. A probe names one as `module.function`."""

import importlib
import inspect
import pkgutil
from functools import cache

from ix_audit.calls import Json
from ix_audit.errors import InputError
from ix_audit.probes.measures import Measure


def find_measure(name: str, given: dict[str, Json]) -> Measure:
    """The measure of this name, if it takes these arguments."""
    module, _, function = name.partition(".")
    found = None
    if module in _modules():
        found = getattr(importlib.import_module(f"{__name__}.{module}"), function, None)
    if not isinstance(found, Measure):
        raise InputError(f"there is no measure {name!r} in {__name__}")
    try:
        inspect.signature(found.function).bind(None, **given)
    except TypeError as error:
        raise InputError(f"measure {name}: {error}") from None
    return found


@cache
def _modules() -> set[str]:
    return {module.name for module in pkgutil.iter_modules(__path__)}
