"""Users' text and numbers inside a sentence."""

from collections.abc import Sequence

LONGEST_NAME = 40
LONGEST_LIST = 8


def printable(text: str) -> str:
    """The text with line breaks, escape codes and other invisible characters spelled out."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def shown(name: object) -> str:
    text = str(name)
    return printable(text if len(text) <= LONGEST_NAME else text[: LONGEST_NAME - 3] + "...")


def quoted(name: object) -> str:
    return f"'{shown(name)}'"


def listed(items: Sequence[object]) -> str:
    """The first few items, and how many were left out."""
    more = len(items) - LONGEST_LIST
    return ", ".join(map(shown, items[:LONGEST_LIST])) + (f" and {more:,} more" * (more > 0))


def at_line(line: int | None) -> str:
    return f"line {line}: " if line else ""
