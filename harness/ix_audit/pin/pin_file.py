"""ix-pin.toml: which text and which functions of IX the audit rests on."""

import tomllib
from collections.abc import Iterator
from functools import reduce
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import quote

import msgspec

from ix_audit import bundled
from ix_audit.decisions import read_merged
from ix_audit.files import parse_stored

MAX_PIN_BYTES = 4 * 2**20
Positive = Annotated[int, msgspec.Meta(ge=1)]
Lines = tuple[Positive, Positive]
Commit = Annotated[str, msgspec.Meta(pattern=r"^[0-9a-f]{40,64}\Z")]
Edges = Annotated[str, msgspec.Meta(pattern=r"^\w+ \w+ \w+\Z")]
"""Short hashes of the words before a span, of its first word, and of the words after it."""


class PinEntry(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class PinnedPlace(PinEntry, frozen=True):
    path: str
    lines: Lines
    """The first and last line at `commit`, where permalinks lead."""
    hash: str
    commit: Commit | None = None
    """Given only if it is not the pin's."""
    moved_to: Lines | None = None
    """Where `pin --update` last saw the same content."""

    @property
    def expected_lines(self) -> Lines:
        return self.moved_to or self.lines


class Twins(PinEntry, frozen=True):
    """What tells a span from the same words elsewhere in its file."""

    rank: Positive
    count: Positive
    reach: Positive
    """How many words on each side it takes."""


class Comments(PinEntry, frozen=True):
    """What finds the comments of a span again when only the code beside them has changed."""

    hash: str
    words: Positive
    edges: Edges


class Anchor(PinnedPlace, frozen=True, kw_only=True):
    words: Positive
    edges: Edges
    twins: Twins | None = None
    comments: Comments | None = None


class PinnedFunction(PinnedPlace, frozen=True, kw_only=True):
    """A transcribed function, or a type or constant that one uses."""

    name: str
    operations: tuple[str, ...]


class Pin(PinEntry, frozen=True):
    format: Literal[1]
    repository: str
    commit: Commit
    """The commit that was read and run."""
    lesson_commit: Commit
    """The commit that the lesson cites. Nothing was read or run there."""
    functions: list[PinnedFunction] = []
    anchors: dict[str, list[Anchor]] = {}
    retired: dict[str, list[str]] = {}
    """For a claim, the files that no longer make its statement."""
    seen: dict[str, str] = {}
    """What release 0.2 noted of a checkout. For a Rust file, its known public functions."""

    def extended(self, other: "Pin") -> "Pin":
        """With the entries of another pin, which take the place of any of the same name."""
        functions = {(each.path, each.name): each for each in self.functions + other.functions}
        return msgspec.structs.replace(
            self,
            functions=list(functions.values()),
            anchors=self.anchors | other.anchors,
            retired=self.retired | other.retired,
            seen=self.seen | other.seen,
        )

    def places(self) -> Iterator[PinnedPlace]:
        yield from self.functions
        for anchors in self.anchors.values():
            yield from anchors

    def permalink(self, path: str, lines: Lines) -> str:
        """The address of lines that the pin gives (not a survey), at the commit they belong to."""
        first, last = lines
        commits = (p.commit for p in self.places() if (p.path, p.lines) == (path, (first, last)))
        commit = next(commits, None) or self.commit
        query = "?plain=1" if path.endswith(".md") else ""
        fragment = f"L{first}" if first == last else f"L{first}-L{last}"
        return f"{self.repository}/blob/{commit}/{quote(path)}{query}#{fragment}"


def load_pin(path: Path | None = None) -> Pin:
    """Read a pin; an InputError gives its path, the field and the cause.

    The default is the bundled one, with what each module adds in a pin.toml of its own.
    """
    if path is None:
        parts = map(load_pin, sorted(bundled.PREDICTIONS.glob("*/pin.toml")))
        return reduce(Pin.extended, parts, load_pin(bundled.PIN))
    return parse_stored(path, read_merged(path, MAX_PIN_BYTES), tomllib.loads, Pin)
