"""What the fields of a call's arguments stand for, whatever the operation."""

from itertools import groupby
from typing import Any

from ix_audit.calls import Json

Arguments = dict[str, Any]

STATES = ("start_state", "from", "to")
SEQUENCES = ("observations", "quality_history")
TRANSITIONS = ("transition", "transition_matrix")


def matrices(args: Arguments) -> list[str]:
    return [field for field in (*TRANSITIONS, "emission") if field in args]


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


def runs_of(sequence: list[Json]) -> list[list[Json]]:
    return [[item, len(list(run))] for item, run in groupby(sequence)]


def with_runs(args: Arguments) -> Arguments:
    """The arguments with long runs in the catalog's shorthand, where that is much shorter."""
    for field in SEQUENCES:
        sequence = args.get(field, [])
        if set(map(type, sequence)) in ({int}, {float}):
            runs = runs_of(sequence)
            if 4 * len(runs) + 8 < len(sequence):
                return args | {field: {"runs": runs}}
    return args
