"""A checkout held against the pin."""

from collections import Counter
from contextlib import suppress
from typing import Literal

import msgspec

from ix_audit.errors import InputError
from ix_audit.pin.anchors import find_anchor, find_comments, find_elsewhere
from ix_audit.pin.checkout import Checkout
from ix_audit.pin.pin_file import Anchor, Lines, Pin, PinnedFunction, PinnedPlace

Status = Literal["intact", "moved", "changed", "missing"]


class Located(msgspec.Struct, frozen=True, omit_defaults=True):
    path: str
    lines: Lines
    """In the checkout. For changed text they are an estimate, and for missing text the pin's."""
    status: Status
    comments_stand: bool = False
    """Of a changed anchor: whether only its code has changed."""

    @property
    def is_stale(self) -> bool:
        return self.status in ("changed", "missing")


class LocatedFunction(Located, frozen=True, kw_only=True):
    name: str
    operations: tuple[str, ...]
    fingerprint: str = ""


class Survey(msgspec.Struct, frozen=True):
    """In the order of the pin."""

    anchors: dict[str, list[Located]]
    functions: list[LocatedFunction]
    moved_files: dict[str, str]
    """For a file that is gone, the one that holds most of its content."""

    def places(self) -> list[Located]:
        return [*self.functions, *(place for places in self.anchors.values() for place in places)]


def survey(pin: Pin, checkout: Checkout) -> Survey:
    found = {
        anchor: find_anchor(anchor, checkout.words(anchor.path))
        for anchor in {anchor for anchors in pin.anchors.values() for anchor in anchors}
        if checkout.file(anchor.path).is_file()
    }
    followed = {
        anchor: _follow(anchor, {each.path for each in anchors}, checkout)
        for entry_id, anchors in pin.anchors.items()
        for anchor in anchors
        if not found.get(anchor) and anchor.path not in pin.retired.get(entry_id, ())
    }
    moves = Counter(
        (anchor.path, located.path)
        for anchor, located in followed.items()
        if located and anchor not in found
    )
    moved_files = dict(move for move, _ in reversed(moves.most_common()))
    functions = [_locate_function(each, moved_files, checkout) for each in pin.functions]

    def locate(anchor: Anchor) -> Located:
        path = moved_files.get(anchor.path, anchor.path)
        return followed.get(anchor) or _locate_anchor(anchor, path, found, checkout)

    anchors = {entry_id: list(map(locate, each)) for entry_id, each in pin.anchors.items()}
    return Survey(anchors, functions, moved_files)


def _follow(anchor: Anchor, taken: set[str], checkout: Checkout) -> Located | None:
    """Text that is not as it was in its file: with other code beside it, or in another file."""
    is_there = checkout.file(anchor.path).is_file()
    if is_there and (lines := find_comments(anchor, checkout.words(anchor.path))):
        return Located(anchor.path, lines, "changed", comments_stand=True)
    for path in checkout.neighbours(anchor.path):
        with suppress(InputError):  # A file that is not text cannot hold it.
            if path not in taken:
                if lines := find_elsewhere(anchor, checkout.words(path)):
                    return Located(path, lines, "moved")
                if lines := find_comments(anchor, checkout.words(path)):
                    return Located(path, lines, "changed", comments_stand=True)
    return None


def _locate_anchor(
    anchor: Anchor, path: str, found: dict[Anchor, Lines | None], checkout: Checkout
) -> Located:
    if not checkout.file(path).is_file():
        return Located(path, anchor.expected_lines, "missing")
    if lines := found.get(anchor) or find_anchor(anchor, checkout.words(path)):
        return Located(path, lines, _status(anchor, path, lines))
    # Edited text cannot be found by its hash; it has probably moved as far as its neighbour.
    first, last = anchor.expected_lines
    shifts = (
        (abs(other.expected_lines[0] - first), lines[0] - other.expected_lines[0])
        for other, lines in found.items()
        if lines and other.path == path
    )
    _, shift = min(shifts, default=(0, 0))
    end = checkout.words(path).line_count
    first, last = (min(max(line + shift, 1), end) for line in (first, last))
    return Located(path, (first, last), "changed")


def _locate_function(
    function: PinnedFunction, moved_files: dict[str, str], checkout: Checkout
) -> LocatedFunction:
    status: Status
    path = checkout.home_of(function.name, moved_files.get(function.path, function.path))
    try:
        source = checkout.rust(path)
        lines, fingerprint = source.lines(function.name), source.fingerprint(function.name)
        status = _status(function, path, lines) if fingerprint == function.hash else "changed"
    except LookupError:
        lines, fingerprint, status = function.expected_lines, "", "missing"
    return LocatedFunction(
        path,
        lines,
        status,
        name=function.name,
        operations=function.operations,
        fingerprint=fingerprint,
    )


def _status(place: PinnedPlace, path: str, lines: Lines) -> Status:
    return "intact" if (path, lines) == (place.path, place.expected_lines) else "moved"
