"""What a library other than IX may declare under `conventions` in its hello."""

from typing import Annotated

from msgspec import Meta, Struct

from ix_audit.judge.hello import declared
from ix_audit.operations import Unsigned
from ix_audit.reference.exact.rows import ROW_TOLERANCE


class Conventions(Struct, frozen=True):
    row_tolerance: Annotated[float, Meta(ge=0, le=0.1)] = float(ROW_TOLERANCE)
    """How far from 1 the sum of a row that it accepts may be."""
    min_states: Unsigned = 1
    """It refuses a model with fewer states."""
    zeroes_uncounted_rows: bool = False
    """Training leaves zeros in a row that the data say nothing about."""


def conventions() -> Conventions:
    return declared(Conventions)


def allowed_slack() -> float:
    """How far from 1 a row may be before the judge holds it against the subject."""
    return max(conventions().row_tolerance, float(ROW_TOLERANCE))
