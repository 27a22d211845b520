"""Counting a pattern in code or text."""

import re

from ix_audit.errors import InputError
from ix_audit.pin.checkout import Checkout
from ix_audit.pin.syntax import tokens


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
