"""Which model a table holds: a matrix, a list of edges or a history."""

from ix_audit.errors import InputError
from ix_audit.modules.markov.check.inputs import names, table_edges, table_histories, table_matrices
from ix_audit.modules.markov.check.inputs.drafts import Draft, ModelDraft
from ix_audit.modules.markov.check.inputs.history_order import date_column
from ix_audit.modules.markov.check.inputs.labels import is_counter
from ix_audit.modules.markov.check.inputs.models import ReadOptions, Remarks
from ix_audit.modules.markov.check.inputs.tables import Table
from ix_audit.modules.markov.check.inputs.wording import listed
from ix_audit.text import counted


def draft_of_table(table: Table, options: ReadOptions, remarks: Remarks) -> Draft:
    table = table_edges.with_arrows_split(table)
    kind = options.kind or _kind_by_names(table, options) or _kind_by_shape(table)
    if kind == "edges":
        return ModelDraft(table_edges.grid_of_edges(table, options, remarks))
    if kind == "history":
        return table_histories.history_of_table(table, options, remarks)
    return ModelDraft(table_matrices.grid_of_table("transition", table, remarks))


def _kind_by_names(table: Table, options: ReadOptions) -> str | None:
    matrix, header = table_matrices.with_numeric_header(table), table.header or []
    if options.column is None and table_matrices.label_column(matrix) is not None:
        return "matrix"
    if table_edges.named_ends(table):
        return "edges"
    if options.column is not None or options.order:
        return "history"
    if table.width == 2 and table.name(1) in table.column(0) and not table.holds_numbers(0):
        return "matrix"
    has_position = any(map(names.is_position, header)) or date_column(table) is not None
    return "history" if has_position and sum(map(names.is_score, header)) == 1 else None


def _kind_by_shape(table: Table) -> str:
    matrix, header = table_matrices.with_numeric_header(table), table.header or []
    is_dated = date_column(table) is not None
    width = matrix.width - 1 if table_matrices.has_row_labels(matrix) else matrix.width
    adds_up = width > 1 and table_matrices.rows_add_up(matrix, width)
    is_square = len(matrix.rows) == width and (adds_up or not is_dated)
    if table_edges.could_be_edges(table) and not any(map(names.is_score, header)):
        if table_edges.edges_add_up(table) != (is_square and adds_up):
            return "matrix" if is_square and adds_up else "edges"
        other = "matrix" if is_square else "history"
        raise InputError(
            "each line may be an edge (from, to, weight), but no header says so; "
            f"pass --as edges if it is, or --as {other} if the table is a {other}"
        )
    if is_square:
        if matrix.width == 2 and not adds_up and is_counter(matrix.column(0)):
            raise InputError(
                "this may be a matrix whose rows do not sum to 1, or two numbered scores; "
                "pass --as matrix or --as history"
            )
        return "matrix"
    if len(table.rows) == 1 and table.width > 2 and not (header and adds_up):
        if adds_up:
            raise InputError(
                "a single row that sums to 1 is no square matrix; for scores, pass --as history"
            )
        return "history"
    if adds_up and not is_dated:
        return "matrix"
    if table_edges.could_be_bare_pairs(table):
        raise InputError(
            "each line may be an edge that lacks its weight, which a third column must give; "
            "if they are numbered scores, pass --as history"
        )
    columns = table_histories.score_columns(table_histories.with_numeric_header(table))
    if len(columns) == 1 or is_dated or any(map(names.is_position, header)):
        return "history"
    if len(table.rows) <= table.width + 1:
        return "matrix"
    raise InputError(
        f"{counted(len(table.rows), 'row')} of {counted(len(columns), 'column')} of numbers are "
        "no square matrix; for a quality history, pass --column with one of "
        f"{listed([table.title(at) for at in columns])}; a list of edges needs the header "
        "from,to,probability"
    )
