"""What makes the input of a call invalid."""

import math
import sys
from collections.abc import Iterator
from fractions import Fraction
from typing import Annotated, Any

from msgspec import Meta, Struct

from ix_audit.judge.hello import declared
from ix_audit.judge.validity import Defect, Validity
from ix_audit.modules.markov import shapes
from ix_audit.modules.markov.shapes import ChainArguments, HmmParameters
from ix_audit.operations import Unsigned, Vector
from ix_audit.reference import exact
from ix_audit.reference.exact.rows import ROW_TOLERANCE
from ix_audit.text import show

EPSILON = sys.float_info.epsilon
_TOLERANCE = float(ROW_TOLERANCE)
_LONG_ROW = 32
INDEXING_CAUSES = ("wrong-shape", "state-out-of-range", "symbol-out-of-range", "bad-start-vector")


class Conventions(Struct, frozen=True):
    """What a library other than IX may declare under `conventions` in its hello."""

    row_tolerance: Annotated[float, Meta(ge=0, le=0.1)] = _TOLERANCE
    """How far from 1 the sum of a row that it accepts may be."""
    min_states: Unsigned = 1
    """It refuses a model with fewer states."""
    zeroes_uncounted_rows: bool = False
    """Training leaves zeros in a row that the data say nothing about."""


def conventions() -> Conventions:
    return declared(Conventions)


def allowed_slack() -> float:
    """How far from 1 a row may be before the judge holds it against the subject."""
    return max(conventions().row_tolerance, _TOLERANCE)


def of_arguments(arguments: Any) -> Validity:
    defects = [
        defect._replace(breaks_indexing=defect.cause in INDEXING_CAUSES)
        for defect in find_defects(arguments)
    ]
    doubt = next(_doubts(arguments), "")
    rescaled = all(defect.on_the_edge for defect in defects) and rescaled_row(arguments)
    return Validity(defects, doubt, (rescaled,) if rescaled else ())


def find_defects(arguments: Any) -> list[Defect]:
    """Every reason to refuse the arguments, the most basic first."""
    if isinstance(arguments, ChainArguments | HmmParameters):
        of_model = [*_shape_defects(arguments), *_entry_defects(arguments)]
        return [*of_model, *_question_defects(arguments)]
    return [
        Defect("non-finite-entry", f"score {index} of the history is {show(score)}")
        for index, score in enumerate(getattr(arguments, "quality_history", ()))
        if not math.isfinite(score)
    ]


def named_rows(arguments: Any) -> Iterator[tuple[str, Vector]]:
    """Each vector of the arguments that should be a distribution, with its name."""
    for field in ("transition", "emission"):
        for index, row in enumerate(getattr(arguments, field, ())):
            yield row_name(field, index), row
    if hasattr(arguments, "initial"):
        yield "the initial distribution", arguments.initial


def row_name(field: str, index: int) -> str:
    return f"row {index} of the {field} matrix"


def rescaled_row(arguments: Any) -> str | None:
    """A note on the first row of valid arguments that does not sum to 1."""
    for name, row in named_rows(arguments):
        if abs(row_sum(row) - 1) > 4 * EPSILON:
            return f"Rows are rescaled to sum to 1; {name} sums to {show(row_sum(row), 15)}."
    return None


def is_plainly_stochastic(row: Vector) -> bool:
    """Whether the row is a distribution however its sum is rounded."""
    return abs(sum(row) - 1) < _TOLERANCE - _rounding(row) and min(row) >= 0


def _doubts(arguments: Any) -> Iterator[str]:
    """Why neither accepting nor refusing the input would be a fault."""
    own = conventions()
    if len(getattr(arguments, "transition", ())) in range(1, own.min_states):
        yield f"the program declares that a model needs {own.min_states} states"
    for name, row in named_rows(arguments):
        if _is_disputed(row, own.row_tolerance):
            if own.row_tolerance == _TOLERANCE:
                yield f"the sum of {name} is within rounding of the limit of 1e-6 from 1"
            else:
                yield f"the program declares a row tolerance of {show(own.row_tolerance)}"


def row_sum(row: Vector) -> float:
    """Rounded once; NaN if it overflows."""
    if len(row) > _LONG_ROW:  # An exact sum is slow on entries of very many magnitudes.
        row = [entry for entry in row if not -1e-40 < entry < 1e-40]
    try:
        return math.fsum(row)
    except (OverflowError, ValueError):
        return math.nan


def _rounding(row: Vector) -> float:
    return (len(row) + 2) * EPSILON


def _is_disputed(row: Vector, tolerated: float) -> bool:
    """Whether its sum is between our limit and the subject's, give or take rounding."""
    strict, loose = sorted((tolerated, _TOLERANCE))
    return strict - _rounding(row) <= abs(sum(row) - 1) <= loose + _rounding(row)


def _misses_one(row: Vector) -> bool:
    if _is_disputed(row, _TOLERANCE):
        return abs(sum(map(exact, row), Fraction(-1))) > ROW_TOLERANCE
    return abs(row_sum(row) - 1) > _TOLERANCE


def _shape_defects(model: ChainArguments | HmmParameters) -> Iterator[Defect]:
    size = len(model.transition)
    if any(len(row) != size for row in model.transition):
        yield Defect("wrong-shape", "the transition matrix is not square")
    if isinstance(model, HmmParameters):
        if not len(model.initial) == len(model.emission) == size:
            yield Defect("wrong-shape", "the three parameters differ in their number of states")
        if len(set(map(len, model.emission))) > 1:
            yield Defect("wrong-shape", "the rows of the emission matrix differ in length")
    if size == 0:
        yield Defect("empty-model", "the model has no states")


def _entry_defects(model: ChainArguments | HmmParameters) -> list[Defect]:
    found = []
    for name, row in named_rows(model):
        if is_plainly_stochastic(row):
            continue
        is_start = isinstance(model, ChainArguments) and row is getattr(model, "initial", None)
        for cause, clause in _faults_of_row(row):
            edge = cause == "row-sum" and _is_disputed(row, conventions().row_tolerance)
            named = "bad-start-vector" if is_start else cause
            found.append(Defect(named, f"{name} {clause}", edge))
    return sorted(found, key=lambda defect: defect.cause != "row-sum")


def _faults_of_row(row: Vector) -> Iterator[tuple[str, str]]:
    if odd := [entry for entry in row if not math.isfinite(entry)]:
        yield "non-finite-entry", f"holds {show(odd[0])}"
        return
    if math.isnan(row_sum(row)) or _misses_one(row):
        yield "row-sum", f"sums to {show(float(sum(row)), 10)}"
    if min(row, default=0) < 0:
        yield "negative-entry", f"holds the negative entry {show(float(min(row)), 10)}"


def _question_defects(arguments: ChainArguments | HmmParameters) -> Iterator[Defect]:
    size = len(arguments.transition)
    for field in ("start_state", "from_state", "to_state"):
        if (state := getattr(arguments, field, -1)) >= size:
            yield Defect("state-out-of-range", f"a chain of {size} states has no state {state}")
    if isinstance(arguments, shapes.DistributionArguments) and len(arguments.initial) != size:
        clause = f"the start vector has {len(arguments.initial)} entries for {size} states"
        yield Defect("bad-start-vector", clause)
    if isinstance(arguments, shapes.MarkovParameters) and arguments.steps == 0:
        yield Defect("zero-budget", "steps is 0, below the tool's minimum of 1")
    if isinstance(arguments, shapes.ObservedArguments):
        columns = len(arguments.emission[0]) if arguments.emission else 0
        if (symbol := max(arguments.observations, default=-1)) >= columns:
            clause = f"an emission matrix of {columns} columns has no symbol {symbol}"
            yield Defect("symbol-out-of-range", clause)
