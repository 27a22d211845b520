"""Users' text and numbers inside a sentence."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from ix_audit.errors import InputError
from ix_audit.text import SHOWN_ENTRIES, printable

LONGEST_NAME = 40
ABSORBING_ADVICE = "pass --absorbing if the chain ends there"
LAYOUTS = """This layout is not one that we know. Save the model in one of these, as CSV:
  a matrix    edges         a history, one score a line   an HMM
  ,a,b        from,to,p     date,quality                  initial,0.6,0.4
  a,0.7,0.3   a,a,0.7       2024-01-01,0.8                transition,0.7,0.3
  b,1,0       a,b,0.3       2024-01-02,0.6                ,1,0
              b,a,1         2024-01-03,0.9                emission,0.5,0.5
                                                          ,0.1,0.9
In JSON or YAML, use the keys `transition`, `initial` and `emission`, or `quality_history`."""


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
        error.args = (f"{printable(str(place))}: {error}",)
        raise
