"""What a module says of a call's input before any answer is looked at."""

from collections.abc import Sequence
from typing import NamedTuple


class Defect(NamedTuple):
    cause: str
    place: str
    """A clause that says what is wrong, and where."""
    on_the_edge: bool = False
    """Whether rounding, or a convention of the subject, could make the input valid.

    The rule must cope with such input, since an answer to it is still judged.
    """
    breaks_indexing: bool = False
    """Whether it can send an index out of bounds, and so best explains a panic."""


class Validity(NamedTuple):
    defects: Sequence[Defect] = ()
    """Every reason to refuse the input, the most basic first."""
    doubt: str = ""
    """A clause, if the input's validity depends on rounding or on a convention of the subject."""
    notes: tuple[str, ...] = ()
    """How valid input was read."""
