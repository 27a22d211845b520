"""What can be wrong with a model or with a question put to it."""

from typing import Literal

from ix_audit.errors import InputError

Problem = Literal[
    "empty",
    "shape",
    "not_a_number",
    "not_finite",
    "negative",
    "row_sum",
    "transposed",
    "out_of_range",
    "impossible_sequence",
    "undefined",
]


class ModelError(InputError, ValueError):
    """Invalid input, or a question that has no answer, with the place and the cause as data.

    `part` names the argument, such as "transition" or "observations". `row` and `column` count
    from 0; a position in a vector is a `column`. `value` is the entry, sum or size at fault.
    "transposed" is a wrong row sum in a matrix whose columns all sum to 1.
    """

    def __init__(
        self,
        message: str,
        problem: Problem = "undefined",
        part: str = "",
        row: int | None = None,
        column: int | None = None,
        value: object = None,
    ) -> None:
        super().__init__(f"{part}: {message}" if part else message)
        self.problem = problem
        self.part = part
        self.row = row
        self.column = column
        self.value = value
