"""What the maintainers of a checkout have decided, as they keep it in their folder .ix-audit.

Each decision that a command writes is a file of its own, named after its content, so that two
branches never change the same file.
"""

import re
import tomllib
from hashlib import blake2b
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec
from msgspec import Struct

from ix_audit.errors import InputError
from ix_audit.files import (
    MAX_FILE_BYTES,
    parse_stored,
    read_text,
    require_known_format,
    write_atomically,
)

DECISIONS = "decisions"
API = "api.toml"
WAIVERS = "waivers.toml"
KEYS_IN_A_LINE = 8

Shape = TypeVar("Shape")
Text = Annotated[str, msgspec.Meta(pattern=r"\S")]


class _Decision(Struct, frozen=True, forbid_unknown_fields=True, tag_field="decision"):
    name: str
    """Of the finding, claim, operation or source file that it is about."""


class Fixed(_Decision, frozen=True, tag="fixed"):
    """A finding or a failing claim is put right, and has to stay so."""

    claims: tuple[str, ...] = ()
    """Those that came to hold with it."""


class Retired(_Decision, frozen=True, tag="retired"):
    """These files no longer make the claim's statement."""

    paths: tuple[str, ...]


class Reread(_Decision, frozen=True, tag="reread"):
    """The code that a claim describes has changed, and a person has held the text against it."""


class Seen(_Decision, frozen=True, tag="seen"):
    """These functions or tools are new, and it is known that nothing audits them."""

    names: tuple[str, ...]


class Allowed(_Decision, frozen=True, tag="allowed"):
    """These calls may fail, each in the way in which it failed when this was decided."""

    reason: Text
    calls: tuple[str, ...]


Decision = Fixed | Retired | Reread | Seen | Allowed


def load_decisions(folder: Path) -> list[Decision]:
    advice = "Restore it from git, or delete it and make the decision again with `ix-audit gate`."
    paths = sorted((folder / DECISIONS).glob("[!.]*.toml"))
    return [_load(path, Decision, advice) for path in paths]  # type: ignore[arg-type]


def save_decision(decision: Decision, folder: Path) -> Path:
    import tomlkit

    fields = msgspec.to_builtins(decision)
    document = tomlkit.document().add("format", tomlkit.integer(1))
    for key, value in fields.items():
        if isinstance(value, str):
            document[key] = value
        elif value:
            document[key] = array = tomlkit.array()
            step = KEYS_IN_A_LINE if key == "calls" else 1
            for start in range(0, len(value), step):
                array.add_line(*value[start : start + step])
            array.add_line(indent="")
    content = document.as_string().encode()
    name = re.sub(r"[^\w.]+", "-", f"{fields['decision']} {decision.name}")
    path = folder / DECISIONS / f"{name}-{blake2b(content, digest_size=3).hexdigest()}.toml"
    path.parent.mkdir(exist_ok=True)
    write_atomically(path, content)
    return path


class Declaration(Struct, forbid_unknown_fields=True):
    name: Annotated[str, msgspec.Meta(pattern=r"^\w+(::\w+)*$")] = ""
    """Its new name, or its whole new path."""
    values: dict[str, Text] = msgspec.field(default={}, name="pass")
    """For each new parameter, the Rust expression to pass."""


class Api(dict[str, Declaration]):
    """How IX's functions have changed, by the paths that they had at the pin."""

    def path_of(self, path: str) -> str:
        name = self[path].name if path in self else ""
        return name if "::" in name else f"{path.rpartition('::')[0]}::{name}" if name else path

    def name_of(self, item: str) -> str:
        """The new name of `free` or `Type::method`, in the same form; empty if it has none."""
        for path in self:
            if path.endswith(f"::{item}") and self[path].name:
                return "::".join(self.path_of(path).split("::")[-1 - item.count("::") :])
        return ""


def load_api(folder: Path) -> Api:
    if not (folder / API).is_file():
        return Api()
    advice = 'A line is "PATH".name = "NEW_NAME", or "PATH".pass.PARAMETER = "RUST_EXPRESSION".'
    return Api(_load(folder / API, dict[str, Declaration], advice))


class _Waivers(Struct, forbid_unknown_fields=True):
    waivers: dict[str, object] = {}


def load_waivers(folder: Path) -> dict[str, str]:
    path = folder / WAIVERS
    if not path.is_file():
        return {}
    waivers = _load(path, _Waivers, 'A waiver is a line "ID" = "REASON" under [waivers].').waivers
    for name, reason in waivers.items():
        if isinstance(reason, dict):
            raise InputError(f"{path}: put the name that begins {name}. in quotes")
        if not isinstance(reason, str) or not reason.strip():
            raise InputError(f"{path}: the waiver of {name} needs a reason")
    return {name: str(reason) for name, reason in waivers.items()}


def require_no_conflict(path: Path, text: str, advice: str) -> None:
    if marker := re.search(r"^(<{7}|>{7})( |$)", text, re.MULTILINE):
        line = text.count("\n", 0, marker.start()) + 1
        raise InputError(f"{path}: line {line} has the marker of a merge conflict. {advice}")


def read_merged(path: Path, max_bytes: int = MAX_FILE_BYTES) -> str:
    text = read_text(path, max_bytes)
    require_no_conflict(path, text, "Keep the lines of both sides, and delete the markers.")
    return text


def _load(path: Path, shape: type[Shape], advice: str) -> Shape:
    return parse_stored(path, read_merged(path), _without_format, shape, advice)


def _without_format(text: str) -> dict[str, object]:
    document = tomllib.loads(text)
    require_known_format(document)
    document.pop("format", None)
    return document
