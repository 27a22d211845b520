"""A model as IX takes it: dense rows of doubles."""

from fractions import Fraction

from ix_audit.calls import Json
from ix_audit.check.inputs.limits import MAX_ENTRIES
from ix_audit.check.inputs.models import ChainModel, HmmModel, Row

GUIDE_ITERATIONS, GUIDE_TOLERANCE = 1000, 1e-10
"""What IX's guide passes to `stationary_distribution`."""


def vector(row: Row, width: int) -> list[float]:
    values = [0.0] * width
    for column, entry in row.items():
        values[column] = float(entry)
    return values


def parameters(model: ChainModel | HmmModel) -> dict[str, Json]:
    count = len(model.states)
    moves = {"transition": [vector(row, count) for row in model.transition]}
    if isinstance(model, ChainModel):
        return moves
    emission = [vector(row, len(model.symbols)) for row in model.emission]
    return {"initial": vector(model.initial, count), **moves, "emission": emission}


def are_doubles(rows: list[Row]) -> bool:
    """Whether IX's doubles spell the user's numbers, so that the judge's exact answers are ours."""
    return all(Fraction not in map(type, row.values()) for row in rows)


def too_large_for_ix(model: ChainModel | HmmModel) -> str:
    height = len(model.states)
    width = max(height, len(model.symbols)) if isinstance(model, HmmModel) else height
    if height * width <= MAX_ENTRIES:
        return ""
    return (
        f"IX takes only dense matrices, and {height:,} × {width:,} entries are past the limit of "
        f"{MAX_ENTRIES:,} that are put to it"
    )
