"""What the fields of a call's arguments stand for, whatever the operation."""

import math

from ix_audit.operations import Arguments, Matrix, Vector

STATES = ("start_state", "from", "to")
SEQUENCES = ("observations", "quality_history")
TRANSITIONS = ("transition", "transition_matrix")
SMALLEST_PROBABILITY = 1e-4
LOOSEST_TOLERANCE = 1e-8
"""Of an iteration whose result is then held to 1e-6."""


def matrices(args: Arguments) -> list[str]:
    return [field for field in (*TRANSITIONS, "emission") if field in args]


def rows_of(args: Arguments) -> dict[str, Matrix]:
    """By field, the rows that should be distributions."""
    start = {"initial": [args["initial"]]} if "initial" in args else {}
    return {field: args[field] for field in matrices(args)} | start


def states_in(args: Arguments) -> int:
    return next((len(args[field]) for field in TRANSITIONS if field in args), 0)


def with_states(args: Arguments, order: list[int]) -> Arguments:
    """The model on these of its states, in this order. Rows are not rescaled."""
    changed = {
        field: [[args[field][i][j] for j in order] for i in order]
        for field in TRANSITIONS
        if field in args
    }
    changed |= {
        field: [args[field][i] for i in order] for field in ("initial", "emission") if field in args
    }
    return args | changed


def is_ordinary(args: Arguments) -> bool:
    """Whether valid arguments hold the numbers that people have every day."""
    if "quality_history" in args:
        scores = args["quality_history"]
        return len(scores) >= 10 and max(scores) - min(scores) > 1e-3 and args["n_states"] > 1
    rows = [row for table in rows_of(args).values() for row in table]
    if "observations" in args:
        return bool(args["observations"]) and all(map(_is_plain, rows))
    return args.get("tol", 0) <= LOOSEST_TOLERANCE and all(map(_is_plain, rows))


def _is_plain(row: Vector) -> bool:
    return min(filter(None, row)) >= SMALLEST_PROBABILITY and abs(math.fsum(row) - 1) < 1e-12
