"""Why a model is not one: the place, the likely cause and the remedy."""

import math
from collections.abc import Sequence

from ix_audit.check.inputs.drafts import ROUNDING, Grid, HistoryDraft, score_place
from ix_audit.check.inputs.models import HmmModel, Row
from ix_audit.check.inputs.wording import ABSORBING_ADVICE
from ix_audit.reference import exact
from ix_audit.reference.exact.rows import ROW_TOLERANCE, columns_add_up

_TOLERANCE = float(ROW_TOLERANCE)


def fault_of_entries(grid: Grid) -> str | None:
    for index, row in enumerate(grid.rows):
        for column, entry in row.items():
            if not 0 <= entry < math.inf:
                place, position = grid.place(index, column), grid.position(index, column)
                return place + _bad_entry(grid, float(entry), position)
    return None


def _bad_entry(grid: Grid, entry: float, position: str) -> str:
    if not math.isfinite(entry):
        return f"{entry} in {position} is no probability; write that row out"
    fault = f"negative entry {entry:.12g} in {position}; "
    if all(abs(total) < 1e-9 for total in grid.sums()):
        return fault + (
            "the rows sum to 0, so this looks like the rate matrix Q of a continuous-time chain; "
            "give exp(Qt) for your time step t"
        )
    if entry > -ROUNDING:
        return fault + "likely noise from a fit or a subtraction; set it to 0 and pass --normalize"
    if all(value < 0 for row in grid.rows for value in row.values()):
        return fault + "these look like logarithms; give the probabilities themselves"
    return fault + "a probability lies between 0 and 1, so check its sign"


def fault_of_sums(grid: Grid) -> str | None:
    sums = grid.sums()
    wrong = [at for at, row in enumerate(grid.rows) if not _sums_to_one(row, sums[at])]
    if not wrong:
        return None
    transposed = looks_transposed(grid)
    worst = max(wrong, key=lambda at: (not grid.rows[at], _miss([sums[at]], 1, 100) > ROUNDING))
    index = wrong[0] if transposed else worst
    subject = "it" if grid.part == "initial" else f"row {index} (0-based)"
    cause = _transposition(grid) if transposed else _cause(grid, index, sums)
    others = f". In all, {len(wrong):,} rows miss 1" if len(wrong) > 1 else ""
    return f"{grid.place(index)}{subject} sums to {sums[index]:.12g}; {cause}{others}"


def _sums_to_one(row: Row, rough: float) -> bool:
    """Where rounding could decide, exact arithmetic does."""
    if abs(abs(rough - 1) - _TOLERANCE) > 1e-12:
        return abs(rough - 1) < _TOLERANCE
    return 1 - ROW_TOLERANCE <= sum(map(exact, row.values())) <= 1 + ROW_TOLERANCE


def _miss(sums: Sequence[float], *wholes: float) -> float:
    return min(max((abs(each / whole - 1) for each in sums), default=math.inf) for whole in wholes)


def _columns_add_up(grid: Grid, slack: float, whole: int = 1) -> bool:
    """In a transition matrix an end may have no entries, so its column does not count."""
    return columns_add_up(grid.rows, 1 if grid.part == "transition" else grid.width, whole, slack)


def looks_transposed(grid: Grid) -> bool:
    """Whether the columns, as probabilities or percentages, add up far better than the rows."""
    sums = [total for total in grid.sums() if total or grid.part != "transition"]
    by_row = _miss(sums, 1, 100)
    slack = min(ROUNDING, by_row / 5)
    is_wrong = grid.part != "initial" and by_row > _TOLERANCE
    return is_wrong and any(_columns_add_up(grid, slack, whole) for whole in (1, 100))


def _transposition(grid: Grid) -> str:
    is_exact = _columns_add_up(grid, _TOLERANCE)
    total = "1" if is_exact else "about 1" if _columns_add_up(grid, ROUNDING) else "100"
    return (
        f"the columns sum to {total}, so the matrix looks transposed; IX wants a row for each "
        f"state that is left: pass --transpose{'' if is_exact else ' --normalize'}"
    )


def _cause(grid: Grid, index: int, sums: list[float]) -> str:
    if not grid.rows[index]:
        ending = f", or {ABSORBING_ADVICE}" if grid.part == "transition" else ""
        return f"no scaling mends a row of zeros; fill it in{ending}"
    scaled = [total for total in sums if total != 1] or sums  # An absorbing state sums to 1.
    if _miss(scaled, 100) < ROUNDING:
        return "the entries look like percentages; write them with % or pass --normalize"
    if _miss(sums, 1) < ROUNDING:
        return (
            "that is more than 1e-6 from 1, likely because the entries were rounded; write "
            "fractions such as 1/3, or pass --normalize to divide each row by its sum"
        )
    # --normalize would bury a slip, so it is named only where most rows share the fault.
    moving = [total for at, total in enumerate(sums) if len(grid.rows[at]) > 1 or total != 1]
    fitting = max(sum(abs(total / whole - 1) < ROUNDING for total in moving) for whole in (1, 100))
    is_whole = all(entry % 1 == 0 for each in grid.rows for entry in each.values())
    if 2 * fitting >= len(moving) or max(sums) < 1 + ROUNDING:
        return "an entry or a column is likely mistyped or missing; correct it"
    cause = "these look like counts;" if is_whole else "correct them or, if they are weights,"
    return f"{cause} pass --normalize to divide each row by its sum"


def fault_of_observations(model: HmmModel) -> str | None:
    count = len(model.symbols)
    symbol = next((each for each in model.observations if not 0 <= each < count), None)
    if symbol is None:
        return None
    if min(model.observations) >= 1 and max(model.observations) == count:
        cause = (
            "the symbols look counted from 1, and IX counts from 0; subtract 1 from each, or "
            f"name the emission columns 1 to {count} (under `symbols`, or in a header)"
        )
    elif symbol < 0:
        cause = "if it marks a missing observation, remove it: IX has no such mark"
    else:
        cause = "the emission matrix has no column for it; correct it, or add the column"
    place = f"symbol {symbol} at position {model.observations.index(symbol)} (0-based)"
    return f"observations: {place} is outside 0..{count - 1}; {cause}"


def fault_of_history(draft: HistoryDraft, n_states: int) -> str | None:
    for at, score in enumerate(draft.scores):
        if not math.isfinite(score):
            return f"{score_place(at, draft.lines)} is {score}; remove it or fill it in"
    if len(draft.scores) < 2:
        return f"a quality history needs 2 scores or more, and this has {len(draft.scores)}"
    if n_states < 2:
        return f"`n_states` is {n_states}, but a history needs 2 bins or more"
    return None
