"""YAML as people mean it: 1e-10 is a number, `no` is a word, and a repeated key is an error."""

import math
import re
from collections.abc import Hashable
from typing import Any

import yaml

from ix_audit.calls import MAX_DEPTH, Json, too_deep
from ix_audit.errors import InputError, LimitError

MAX_ALIASED_VALUES = 1_000_000
_TAG = "tag:yaml.org,2002:"
# The core schema of YAML 1.2. PyYAML's own 1.1 reads 010 as 8 and 1:30 as 90.
_SCALARS = {
    "null": r"~|null|Null|NULL|",
    "bool": r"true|True|TRUE|false|False|FALSE",
    "int": r"[-+]?[0-9]{1,400}",
    "float": r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?"
    r"|[-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN)",
    "merge": r"<<",
}


class _Loader(yaml.CSafeLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise InputError(f"{_line(key.start_mark)}the key {key.value!r} is repeated")
                seen.add(key.value)
        return super().construct_mapping(node, deep)


_Loader.yaml_implicit_resolvers = {
    None: [(_TAG + name, re.compile(f"(?:{pattern})$")) for name, pattern in _SCALARS.items()]
}
_Loader.add_constructor(_TAG + "int", lambda _, node: int(node.value))


class _VerbatimLoader(_Loader):
    pass


for _name in ("bool", "int", "float"):
    _VerbatimLoader.add_constructor(_TAG + _name, lambda _, node: node.value)


def parse_yaml(text: str, verbatim: bool = False, max_values: float = math.inf) -> Json:
    """Parse one document. An InputError gives the line and the cause.

    With `verbatim`, numbers and booleans stay the text that was written, so no digit is lost.
    """
    try:
        _check_extent(text, max_values)
        return yaml.load(text, _VerbatimLoader if verbatim else _Loader)
    except yaml.MarkedYAMLError as error:
        raise InputError(f"{_line(error.problem_mark)}not valid YAML: {error.problem}") from None
    except (yaml.YAMLError, ValueError) as error:
        raise InputError(f"not valid YAML: {error}") from None


def _line(mark: Any) -> str:
    return f"line {mark.line + 1}: " if mark else ""


def _check_extent(text: str, max_values: float) -> None:
    """Refuse tags, deep nesting, runaway aliases and too many values before anything is built."""
    sizes: dict[str | None, int] = {}
    opened: list[tuple[str | None, int]] = []
    total = aliased = 0
    for event in yaml.parse(text, _Loader):
        if getattr(event, "tag", None):
            raise InputError(f"{_line(event.start_mark)}YAML tags are not read")
        if isinstance(event, yaml.AliasEvent):
            if any(anchor == event.anchor for anchor, _ in opened):
                raise InputError(f"the alias *{event.anchor} stands inside its own anchor")
            total += sizes.get(event.anchor, 1)
            aliased += sizes.get(event.anchor, 1)
            if aliased > MAX_ALIASED_VALUES:
                raise LimitError(f"aliases expand past the limit of {MAX_ALIASED_VALUES:,} values")
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, total))
            if len(opened) > MAX_DEPTH:
                raise too_deep()
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = opened.pop()
            total += 1
            sizes[anchor] = total - before
        else:
            total += 1
            if total > max_values:
                raise LimitError(f"holds more than the limit of {max_values:,} values")
