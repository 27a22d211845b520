"""Measures: the checks that need code. A probe names one as `file.function`."""

import importlib
import inspect
import pkgutil
import sys
from collections import defaultdict
from functools import cache
from pathlib import Path

from ix_audit.audit.measure import Measure
from ix_audit.calls import Json
from ix_audit.errors import InputError
from ix_audit.operations import MODULES_PACKAGE


def find_measure(name: str, given: dict[str, Json]) -> Measure:
    """The measure of this name, if it takes these arguments."""
    file, _, function = name.partition(".")
    # Several modules may have a file of this name. The one in use is loaded already.
    paths = sorted(_files()[file], key=lambda path: path.rsplit(".", 2)[0] not in sys.modules)
    candidates = (getattr(importlib.import_module(path), function, None) for path in paths)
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
    folders = {__name__: Path(__file__).parent}
    for folder in Path(importlib.import_module(MODULES_PACKAGE).__path__[0]).glob("*/measures"):
        folders[f"{MODULES_PACKAGE}.{folder.parent.name}.measures"] = folder
    for package, folder in folders.items():
        for file in pkgutil.iter_modules([str(folder)]):
            files[file.name].append(f"{package}.{file.name}")
    return files
