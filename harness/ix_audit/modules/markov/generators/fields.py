"""What the fields of a call's arguments stand for, whatever the operation."""

from ix_audit.operations import Arguments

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
