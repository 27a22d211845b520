"""Which model a table holds: a matrix, a list of edges or a history."""

from ix_audit.check.inputs import names, table_edges, table_histories, table_matrices
from ix_audit.check.inputs.drafts import Draft, ModelDraft
from ix_audit.check.inputs.history_order import date_column
from ix_audit.check.inputs.labels import are_numbers, is_counter
from ix_audit.check.inputs.models import ReadOptions, Remarks
from ix_audit.check.inputs.tables import Table
from ix_audit.errors import InputError


def draft_of_table(table: Table, options: ReadOptions, remarks: Remarks) -> Draft:
    table = table_edges.with_arrows_split(table)
    kind = options.kind or _kind(table, options)
    if kind == "edges":
        return ModelDraft(table_edges.grid_of_edges(table, options, remarks))
    if kind == "history":
        return table_histories.history_of_table(table, options, remarks)
    return ModelDraft(table_matrices.grid_of_table("transition", table, remarks))


def _kind(table: Table, options: ReadOptions) -> str:
    """By the names in the header first, and then by the shape."""
    matrix, header = table_matrices.with_numeric_header(table), table.header or []
    if options.column is None and table_matrices.label_column(matrix) is not None:
        return "matrix"
    if table_edges.named_ends(table):
        return "edges"
    is_timed = date_column(table) is not None or any(map(names.is_position, header))
    has_score = sum(map(names.is_score, header)) == 1
    if options.column is not None or options.order or (is_timed and has_score):
        return "history"
    width = matrix.width - 1 if table_matrices.has_row_labels(matrix) else matrix.width
    is_square = len(matrix.rows) == width
    adds_up = width > 1 and table_matrices.rows_add_up(matrix, slice(-width, None))
    is_one_state = table.width == 2 and table.name(1) in filter(None, table.column(0))
    if (is_square and adds_up) or (is_one_state and not table.holds_numbers(0)):
        return "matrix"
    if not is_timed and not has_score and table_edges.could_be_edges(table):
        could_be_counts = is_square and are_numbers(table.column(-1))
        if table_edges.edges_add_up(table) and not could_be_counts:
            return "edges"
        other = "matrix" if is_square else "history"
        raise _either("each line may be an edge, but no header says from and to", "edges", other)
    if is_square and matrix.width == 2 and is_counter(matrix.column(0)):
        raise _either("the rows do not sum to 1, and may be numbered scores", "matrix", "history")
    if len(table.rows) == 1 and table.width > 2 and not (header and adds_up):
        if adds_up:
            raise InputError("one row that sums to 1 is no matrix; for scores, pass --as history")
        return "history"
    if (is_square or adds_up) and date_column(table) is None:
        return "matrix"
    if table_edges.could_be_bare_pairs(table):
        raise InputError(
            "each line may be an edge that lacks its weight, which a third column must give; "
            "if they are numbered scores, pass --as history"
        )
    columns = table_histories.score_columns(table_histories.with_numeric_header(table))
    is_long = len(table.rows) > table.width + 1
    return "history" if len(columns) == 1 or is_timed or is_long else "matrix"


def _either(doubt: str, one: str, other: str) -> InputError:
    return InputError(f"{doubt}; pass --as {one} or --as {other}, whichever the table holds")
