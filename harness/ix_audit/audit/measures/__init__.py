"""Measures: the checks that need code. A probe names one as `file.function`."""

import importlib
import importlib.util
import inspect
import pkgutil
from collections import defaultdict
from functools import cache

from ix_audit.audit.measure import Measure
from ix_audit.calls import Json
from ix_audit.errors import InputError
from ix_audit.operations import MODULES_PACKAGE, modules


def find_measure(name: str, given: dict[str, Json]) -> Measure:
    """The measure of this name, if it takes these arguments."""
    file, _, function = name.partition(".")
    candidates = (getattr(importlib.import_module(path), function, None) for path in _files()[file])
    found = next((each for each in candidates if isinstance(each, Measure)), None)
    if found is None:
        raise InputError(f"there is no measure {name!r}")
    try:
        inspect.signature(found.function).bind(None, **given)
    except TypeError as error:
        raise InputError(f"measure {name}: {error}") from None
    return found


@cache
def _files() -> defaultdict[str, list[str]]:
    """By its name, each file of measures: the engine's, then those of every module."""
    files = defaultdict(list)
    for package in (__name__, *(f"{MODULES_PACKAGE}.{each.name}.measures" for each in modules())):
        if spec := importlib.util.find_spec(package):
            for file in pkgutil.iter_modules(spec.submodule_search_locations):
                files[file.name].append(f"{package}.{file.name}")
    return files
