"""What a checkout has that no claim or call looks at: new functions, paragraphs and versions."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from ix_audit.audit.context import Context
from ix_audit.audit.results import Place
from ix_audit.calls import Json
from ix_audit.gate.change import Change
from ix_audit.operations import OPERATIONS, modules
from ix_audit.pin.checkout import Checkout
from ix_audit.pin.facts.documents import parsed
from ix_audit.pin.pin_file import Lines
from ix_audit.pin.syntax import is_public
from ix_audit.pin.words import short_digest
from ix_audit.text import counted

WATCHED_CRATES = ("ndarray", "rand")
"""They decide the order of sums and the random draws."""
ANCHORS_OF_A_GUIDE = 5
"""A page with fewer is about something else, and only mentions the audited code."""
_PARAGRAPH = re.compile(r"(?:^.*\S.*\n?)+", re.MULTILINE)


class Item(NamedTuple):
    name: str
    path: str
    lines: Lines


def inventory(context: Context) -> dict[str, str]:
    """As a pin stores it."""
    return {
        key: " ".join(sorted({item.name for item in items}))
        for key, items in _items(context).items()
    }


def novelties(context: Context) -> Iterator[Change]:
    for key, items in _items(context).items():
        seen = set(context.pin.seen.get(key, "").split())
        new = [item for item in items if item.name not in seen]
        if new and key in context.pin.seen:
            names = ", ".join(dict.fromkeys(item.name for item in new))
            if key in WATCHED_CRATES:
                kind, says = "dependency", f"It is now {names}; the calls of the suite judge it."
            elif key.endswith(".rs"):
                kind, says = "source", f"New public functions, which nothing audits: {names}."
            else:
                count = counted(len(new), "paragraph")
                kind, says = "guide", f"{count} new or rewritten; no claim checks new words."
            place = Place(new[0].path, new[0].lines, "")
            yield Change("noticed", kind, key, details=(says,), place=place)


def _items(context: Context) -> dict[str, list[Item]]:
    checkout, moved = context.checkout, context.survey.moved_files
    assert checkout
    anchored = Counter(anchor.path for each in context.pin.anchors.values() for anchor in each)
    guides = [p for p, n in anchored.items() if p.endswith(".md") and n >= ANCHORS_OF_A_GUIDE]
    items = {crate: list(_versions(checkout, crate)) for crate in WATCHED_CRATES}
    for path in (*(source for module in modules() for source in module.sources), *guides):
        with suppress(LookupError):
            read = _paragraphs if path in guides else _public_functions
            items[path] = list(read(checkout, moved.get(path, path)))
    return items


def _public_functions(checkout: Checkout, path: str) -> Iterator[Item]:
    source = checkout.rust(path)
    for name, nodes in source.items.items():
        if nodes[0].type == "function_item" and is_public(nodes[0]):
            yield Item("".join(name.split()), path, source.lines(name))


def _paragraphs(checkout: Checkout, path: str) -> Iterator[Item]:
    text, words = checkout.text(path), checkout.words(path)
    for paragraph in _PARAGRAPH.finditer(text):
        first = text.count("\n", 0, paragraph.start()) + 1
        lines = first, first + paragraph[0].rstrip().count("\n")
        span = words.on_lines(lines)
        yield Item(short_digest(words.between(span.start, span.stop)), path, lines)


def _versions(checkout: Checkout, crate: str) -> Iterator[Item]:
    """Those that the manifests ask for, and those that a lock file gives the audited crates."""
    audited = sorted({each.rust.crate for each in OPERATIONS.values() if each.rust})
    for path in ("Cargo.toml", *(f"crates/{name}/Cargo.toml" for name in audited)):
        with suppress(LookupError):
            manifest = parsed(checkout, path)
            wanted = manifest.get("workspace", manifest)["dependencies"][crate]
            version = wanted["version"] if isinstance(wanted, dict) else wanted
            yield Item("".join(version.split()), path, _line_of(checkout, path, crate))
    with suppress(LookupError):
        packages: list[Json] = parsed(checkout, "Cargo.lock")["package"]
        used = {d for p in packages if p["name"] in audited for d in p.get("dependencies", [])}
        for package in packages:
            if package["name"] == crate and {crate, f"{crate} {package['version']}"} & used:
                line = _line_of(checkout, "Cargo.lock", f'name = "{crate}"')
                yield Item(f"={package['version']}", "Cargo.lock", line)


def _line_of(checkout: Checkout, path: str, start: str) -> Lines:
    text = checkout.text(path)
    found = re.search(rf"(?m)^{re.escape(start)}(?![\w-])", text)
    line = text.count("\n", 0, found.start()) + 1 if found else 1
    return line, line
