"""A model as IX takes it: dense rows of doubles."""

from ix_audit.calls import Json
from ix_audit.check.inputs.limits import MAX_ENTRIES
from ix_audit.check.inputs.models import HmmModel, Row

GUIDE_ITERATIONS = 1000
"""What IX's guide passes to `stationary_distribution`."""


def vector(row: Row, width: int) -> list[float]:
    values = [0.0] * width
    for column, entry in row.items():
        values[column] = float(entry)
    return values


def matrix(rows: list[Row], width: int) -> list[list[float]]:
    return [vector(row, width) for row in rows]


def too_large_for_ix(height: int, width: int) -> str | None:
    if height * width <= MAX_ENTRIES:
        return None
    return (
        f"IX takes only dense matrices, and {height:,} × {width:,} entries are past the limit of "
        f"{MAX_ENTRIES:,} that are put to it"
    )


def hmm_parameters(model: HmmModel) -> dict[str, Json]:
    count = len(model.states)
    return {
        "initial": vector(model.initial, count),
        "transition": matrix(model.transition, count),
        "emission": matrix(model.emission, len(model.symbols)),
    }
