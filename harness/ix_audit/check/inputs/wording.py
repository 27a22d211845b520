"""Users' text and numbers inside a sentence."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from ix_audit.errors import InputError
from ix_audit.text import SHOWN_ENTRIES, printable

LONGEST_NAME = 40


def shown(name: object) -> str:
    text = str(name)
    return printable(text if len(text) <= LONGEST_NAME else text[: LONGEST_NAME - 3] + "...")


def quoted(name: object) -> str:
    return f"'{shown(name)}'"


def listed(items: Sequence[object]) -> str:
    """The first few items, and how many were left out."""
    first, more = ", ".join(map(shown, items[:SHOWN_ENTRIES])), len(items) - SHOWN_ENTRIES
    return f"{first} and {more:,} more" if more > 0 else first


def at_line(line: int | None) -> str:
    return f"line {line}: " if line else ""


@contextmanager
def naming(place: object) -> Iterator[None]:
    """Put the place in front of any refusal."""
    try:
        yield
    except InputError as error:
        error.args = (printable(f"{place}: {error}"),)
        raise
