"""A checkout held against the pin."""

from typing import Literal

import msgspec

from ix_audit.pin.anchors import find_anchor
from ix_audit.pin.checkout import Checkout
from ix_audit.pin.pin_file import Anchor, Function, Lines, Pin, PinnedPlace

Status = Literal["intact", "moved", "changed", "missing"]


class Located(msgspec.Struct, frozen=True):
    path: str
    lines: Lines
    """In the checkout. For changed text they are an estimate, and for missing text the pin's."""
    status: Status

    @property
    def is_stale(self) -> bool:
        return self.status in ("changed", "missing")


class LocatedFunction(Located, frozen=True):
    name: str
    operations: tuple[str, ...]


class Survey(msgspec.Struct, frozen=True):
    """In the order of the pin."""

    anchors: dict[str, list[Located]]
    functions: list[LocatedFunction]

    def places(self) -> list[Located]:
        return [*self.functions, *(place for places in self.anchors.values() for place in places)]


def survey(pin: Pin, checkout: Checkout) -> Survey:
    found = {
        anchor: find_anchor(anchor, checkout.words(anchor.path))
        for anchor in {anchor for anchors in pin.anchors.values() for anchor in anchors}
        if checkout.file(anchor.path).is_file()
    }
    return Survey(
        {
            entry_id: [_locate_anchor(anchor, found, checkout) for anchor in anchors]
            for entry_id, anchors in pin.anchors.items()
        },
        [_locate_function(function, checkout) for function in pin.functions],
    )


def _locate_anchor(
    anchor: Anchor, found: dict[Anchor, Lines | None], checkout: Checkout
) -> Located:
    if anchor not in found:
        return Located(anchor.path, anchor.expected_lines, "missing")
    if lines := found[anchor]:
        return Located(anchor.path, lines, _status(anchor, lines))
    # Edited text cannot be found by its hash; it has probably moved as far as its neighbour.
    first, last = anchor.expected_lines
    shifts = (
        (abs(other.expected_lines[0] - first), lines[0] - other.expected_lines[0])
        for other, lines in found.items()
        if lines and other.path == anchor.path
    )
    _, shift = min(shifts, default=(0, 0))
    end = checkout.words(anchor.path).line_count
    first, last = (min(max(line + shift, 1), end) for line in (first, last))
    return Located(anchor.path, (first, last), "changed")


def _locate_function(function: Function, checkout: Checkout) -> LocatedFunction:
    status: Status
    try:
        source = checkout.rust(function.path)
        lines = source.lines(function.name)
        same = source.fingerprint(function.name) == function.hash
        status = _status(function, lines) if same else "changed"
    except LookupError:
        lines, status = function.expected_lines, "missing"
    return LocatedFunction(function.path, lines, status, function.name, function.operations)


def _status(place: PinnedPlace, lines: Lines) -> Status:
    return "intact" if lines == place.expected_lines else "moved"
