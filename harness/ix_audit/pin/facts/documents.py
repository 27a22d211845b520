"""Facts of any file's text, of Markdown pages, and of TOML and JSON files."""

import posixpath
import re
import tomllib
from itertools import zip_longest
from urllib.parse import unquote

from ix_audit.calls import Json, decode_json
from ix_audit.errors import InputError
from ix_audit.pin.checkout import Checkout
from ix_audit.pin.syntax import RustSource, descendants, text_of, tokens

_LINK = re.compile(r"\]\((?![a-z]+:|#)([^)#\s]+)")
_RUST_SAMPLE = re.compile(r"(?ms)^```rust\b.*?\n(.*?)^```")


def parsed(checkout: Checkout, path: str) -> Json:
    text = checkout.text(path)
    try:
        return tomllib.loads(text) if path.endswith(".toml") else decode_json(text)
    except (InputError, tomllib.TOMLDecodeError, RecursionError) as error:
        raise LookupError(f"{path} cannot be read: {error}") from None


def setting(checkout: Checkout, path: str, key: str) -> Json:
    """The value at a dotted key of a TOML or JSON file. A list gives one value for each entry."""
    try:
        return _at(parsed(checkout, path), key.split("."))
    except (KeyError, TypeError):
        raise LookupError(f"{path} has no {key}") from None


def _at(value: Json, steps: list[str]) -> Json:
    if steps and isinstance(value, list):
        return [_at(entry, steps) for entry in value]
    return _at(value[steps[0]], steps[1:]) if steps else value


def broken_links(checkout: Checkout, path: str, containing: str) -> list[str]:
    """The files that a page links to and that are not there, among links containing a text."""
    links = [link for link in _LINK.findall(checkout.text(path)) if containing in link]
    if not links:
        raise LookupError(f"{path} has no link containing {containing}")
    folder = posixpath.dirname(path)
    joined = (posixpath.join(folder, unquote(link)) for link in links)
    targets = {posixpath.normpath(target).lstrip("/") for target in joined}
    return sorted(t for t in targets if t.startswith("../") or not checkout.file(t).exists())


def differences(checkout: Checkout, path: str, translation: str) -> dict[str, int]:
    """How many `numbers` only one of two pages has, and how many Rust `samples` differ."""
    pages = checkout.text(path), checkout.text(translation)
    # Runs of digits are the same whichever marks a language puts between them.
    ours, theirs = (set(re.findall(r"[0-9]+", page)) for page in pages)
    samples = zip_longest(*(map(_skeleton, _RUST_SAMPLE.findall(page)) for page in pages))
    return {
        "numbers": len(ours ^ theirs),
        "samples": sum(one != other for one, other in samples),
    }


def _skeleton(sample: str) -> list[str]:
    """Numbers, types, methods and fields: what a translator leaves alone."""
    kinds = ("integer_literal", "float_literal", "type_identifier", "field_identifier")
    return [text_of(node) for node in descendants(RustSource(sample).root, *kinds)]


def count(
    checkout: Checkout, path: str, pattern: str, item: str = "", after: str = "", before: str = ""
) -> int:
    """How often a regular expression matches in the files of a glob, or in one Rust item.

    Rust is searched as its tokens with one space between them and no comments; other text with
    each run of whitespace as one space. `after` and `before` are patterns that cut the text short.
    """
    paths = checkout.glob(path)
    if not paths:
        raise LookupError(f"the checkout has no file {path}")
    try:
        texts = (_cut(_searchable(checkout, each, item), after, before) for each in paths)
        return sum(len(re.findall(pattern, text)) for text in texts)
    except re.error as error:
        raise InputError(f"fact count: {error.pattern!r} is not a pattern: {error}") from None


def _searchable(checkout: Checkout, path: str, item: str) -> str:
    text = checkout.text(path)
    if path.endswith(".rs"):
        source = checkout.rust(path)
        text = " ".join(tokens(source.item(item) if item else source.root))
    return " ".join(text.split())


def _cut(text: str, after: str, before: str) -> str:
    start = re.search(after, text)
    if start is None:
        raise LookupError(f"nothing there matches {after}")
    end = re.compile(before or r"\Z").search(text, start.end())
    return text[start.end() : end.start() if end else None]
