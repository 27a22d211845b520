"""Changing the pin. Lines and the commit that they belong to always change together."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import tomlkit
from filelock import FileLock, Timeout
from msgspec.structs import replace
from tomlkit.items import Array, InlineTable

from ix_audit import bundled
from ix_audit.catalog.schema import Id
from ix_audit.errors import InputError, LimitError
from ix_audit.files import read_text, write_atomically
from ix_audit.pin.anchors import make_anchor, with_comments
from ix_audit.pin.checkout import Checkout
from ix_audit.pin.own import own_pin_file
from ix_audit.pin.pin_file import Anchor, Lines, Pin, PinnedPlace, load_pin
from ix_audit.pin.survey import Located, survey

LOCK_SECONDS = 60
AnyPlace = TypeVar("AnyPlace", bound=PinnedPlace)
_NEW_FILE = """\
# Where this checkout differs from the pin of ix-audit.
# `ix-audit pin` edits this file.
format = 1
repository = "{pin.repository}"
commit = "{pin.commit}"
lesson_commit = "{pin.lesson_commit}"
functions = []
"""


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other processes from editing the pin or its facts."""
    bundled.require_editable(path)
    try:
        with FileLock(path.with_name(f".{path.name}.lock"), timeout=LOCK_SECONDS):
            yield
    except Timeout:
        raise LimitError(f"{path}: still locked after the limit of {LOCK_SECONDS} s") from None


def follow_moves(pin: Pin, checkout: Checkout) -> Pin:
    """Note where moved content now is. Permalinks follow only within the pinned commit."""
    found = survey(pin, checkout)
    paths = {place.path for place in found.places()} if checkout.commit == pin.commit else set()
    as_pinned = set(filter(checkout.is_committed, paths))

    def follow(place: AnyPlace, located: Located) -> AnyPlace:
        if located.is_stale:
            return place
        if located.path in as_pinned:
            return replace(
                place, path=located.path, lines=located.lines, commit=None, moved_to=None
            )
        if located.path != place.path:
            return place
        return replace(place, moved_to=None if located.lines == place.lines else located.lines)

    def follow_anchor(anchor: Anchor, located: Located) -> Anchor:
        if not located.is_stale:
            anchor = with_comments(anchor, checkout.words(located.path), located.lines)
        return follow(anchor, located)

    return replace(
        pin,
        functions=list(map(follow, pin.functions, found.functions)),
        anchors={
            entry_id: list(map(follow_anchor, anchors, found.anchors[entry_id]))
            for entry_id, anchors in pin.anchors.items()
        },
    )


def remove_anchors(pin: Pin, entry_id: str) -> Pin:
    if entry_id not in pin.anchors:
        raise InputError(f"the pin has no anchor with the id {entry_id!r}")
    return replace(
        pin,
        anchors={key: kept for key, kept in pin.anchors.items() if key != entry_id},
        retired={key: paths for key, paths in pin.retired.items() if key != entry_id},
    )


def add_anchor(
    pin: Pin, checkout: Checkout, entry_id: str, path: str, lines: Lines, code_only: bool
) -> Pin:
    try:
        msgspec.convert(entry_id, Id)
    except msgspec.ValidationError:
        raise InputError(f"{entry_id!r} is not an id: use a-z, 0-9 and single hyphens") from None
    words = checkout.words(path)
    anchor = make_anchor(path, words.without_comments if code_only else words, lines)
    anchor = replace(with_comments(anchor, words, lines), commit=_other_commit(pin, checkout, path))
    anchors = pin.anchors.get(entry_id, [])
    if anchor in anchors:
        return pin
    return replace(pin, anchors=pin.anchors | {entry_id: [*anchors, anchor]})


def accept_function(pin: Pin, checkout: Checkout, name: str) -> Pin:
    """Take a new fingerprint of a function that has been read again."""
    functions = {function.name: function for function in pin.functions}
    if name not in functions:
        raise InputError(f"the pin has no function named {name!r}")
    path = checkout.home_of(name, functions[name].path)
    functions[name] = replace(
        functions[name],
        path=path,
        lines=checkout.rust(path).lines(name),
        hash=checkout.rust(path).fingerprint(name),
        commit=_other_commit(pin, checkout, path),
        moved_to=None,
    )
    return replace(pin, functions=list(functions.values()))


def _other_commit(pin: Pin, checkout: Checkout, path: str) -> str | None:
    """The commit that a file's lines belong to, or None if that is the pin's own."""
    if checkout.commit is None:
        require_pinned_commit(pin, checkout)
    elif not checkout.is_committed(path):
        raise InputError(f"{path} has uncommitted changes, so no permalink could lead to its lines")
    return None if checkout.commit == pin.commit else checkout.commit


def require_pinned_commit(pin: Pin, checkout: Checkout) -> None:
    """Refuse a checkout that git, or the pin's own hashes, show to be another version."""
    if checkout.commit not in (None, pin.commit):
        raise InputError(f"{checkout.folder} is not at the pinned commit {pin.commit[:7]}")
    if checkout.commit and not checkout.is_committed("."):
        raise InputError(f"{checkout.folder} has uncommitted changes")
    for place, located in zip(pin.places(), survey(pin, checkout).places(), strict=True):
        differs = located.status == "changed" or located.lines != place.lines
        if differs and place.commit is None and located.status != "missing":
            raise InputError(
                f"{checkout.folder} differs from the pinned commit {pin.commit[:7]} in "
                f"{place.path}. Use a git clone, so that the commit is known."
            )


def save_pin(pin: Pin, path: Path) -> None:
    """Rewrite the functions and anchors; the commits and their comments stay as they are."""
    document = tomlkit.parse(read_text(path))
    document["functions"] = _rows(pin.functions).multiline(True)
    document["anchors"] = {
        entry_id: _rows(anchors).multiline(len(anchors) > 1)
        for entry_id, anchors in sorted(pin.anchors.items())
    }
    for key, table in (("retired", pin.retired), ("seen", pin.seen)):
        if table or key in document:
            document[key] = dict(sorted(table.items()))
    write_atomically(path, document.as_string().encode())


def save_own_pin(pin: Pin, checkout: Checkout) -> None:
    path, shipped = own_pin_file(checkout), load_pin()
    if not path.exists():
        write_atomically(path, _NEW_FILE.format(pin=pin).encode())
    anchors = {
        entry_id: pin.anchors.get(entry_id, []) for entry_id in shipped.anchors | pin.anchors
    }
    own = replace(
        pin,
        functions=[each for each in pin.functions if each not in shipped.functions],
        anchors={key: each for key, each in anchors.items() if each != shipped.anchors.get(key)},
    )
    if own != load_pin(path):
        save_pin(own, path)


def _rows(places: Sequence[PinnedPlace]) -> Array:
    rows = tomlkit.array()
    rows.extend(_inline(msgspec.to_builtins(place)) for place in places)
    return rows


def _inline(fields: dict[str, Any]) -> InlineTable:
    table = tomlkit.inline_table()
    for key in sorted(fields, key=lambda key: key != "name"):
        table[key] = _inline(fields[key]) if isinstance(fields[key], dict) else fields[key]
    return table
