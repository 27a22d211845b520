"""Which model a table holds: a matrix, a list of edges or a history."""

from ix_audit.check.inputs import names, table_edges, table_histories, table_matrices
from ix_audit.check.inputs.drafts import Draft, ModelDraft
from ix_audit.check.inputs.models import ReadOptions, Remarks, UnknownLayoutError
from ix_audit.check.inputs.tables import Table
from ix_audit.check.inputs.wording import quoted
from ix_audit.errors import InputError


def draft_of_table(table: Table, options: ReadOptions, remarks: Remarks) -> Draft:
    table = table_edges.with_arrows_split(table.where(options, remarks))
    kind = options.kind or _kind(table, options)
    if kind == "edges":
        return ModelDraft(table_edges.grid_of_edges(table, options, remarks))
    if kind == "history":
        return table_histories.history_of_table(table, options, remarks)
    keep = "" if options.kind else "--as matrix"
    return ModelDraft(table_matrices.grid_of_table("transition", table, remarks, keep=keep))


def _kind(table: Table, options: ReadOptions) -> str:
    """By the names in the header first, and then by the shape."""
    matrix, header = table_matrices.with_numeric_header(table), table.header or []
    if options.column is None and table_matrices.label_column(matrix) is not None:
        return "matrix"
    if table_edges.named_ends(table):
        return "edges"
    is_dated = table_histories.date_column(table) is not None
    is_timed = is_dated or any(map(names.is_position, header))
    has_score = sum(map(names.is_score, header)) == 1
    ends = None if has_score else table_edges.likely_ends(table)
    has_word_ends = ends is not None and not table.holds_numbers(ends[0])
    if options.order or (is_timed and has_score) or (options.column and not has_word_ends):
        return "history"
    width = matrix.width - 1 if table_matrices.has_row_labels(matrix) else matrix.width
    is_square = len(matrix.rows) == width
    adds_up = width > 1 and table_matrices.rows_add_up(matrix, range(matrix.width)[-width:])
    if is_square and adds_up:
        return "matrix"
    if ends and (has_word_ends or not is_timed):
        could_be_counts = is_square and names.are_numbers(table.column(-1))
        is_named = has_word_ends and any(names.end_named(table.name(at)) for at in ends)
        if is_named or (table_edges.edges_add_up(table, ends) and not could_be_counts):
            return "edges"
        sources, targets = (set(table.column(at)) for at in ends)
        is_closed = len(targets - sources) < (1 if is_square else 2)
        if has_word_ends or (is_closed and len(table.rows) > 2 and not (is_square and width > 3)):
            source, target = (quoted(table.title(at)) for at in ends)
            doubt = f"each line may be an edge from column {source} to {target}"
            raise _either(doubt, "edges", "matrix" if is_square else "history")
    if is_square and matrix.width == 2 and names.is_counter(matrix.column(0)):
        raise _either("the rows do not sum to 1, and may be numbered scores", "matrix", "history")
    has_numbers = any(map(table.holds_numbers, range(table.width)))
    if len(table.rows) == 1 and table.width > 2 and has_numbers and not adds_up:
        return "history"
    if (is_square or adds_up or options.absorbing) and has_numbers and not is_dated:
        return "matrix"
    columns = table_histories.score_columns(table_histories.with_numeric_header(table))
    if len(columns) == 1 or (columns and (is_timed or len(table.rows) > table.width)):
        return "history"
    advice = f"; {table_histories.ROWS_ADVICE}" if columns else ""
    raise UnknownLayoutError(f"holds no square matrix, edges or single column of scores{advice}")


def _either(doubt: str, one: str, other: str) -> InputError:
    return InputError(f"{doubt}; pass --as {one} or --as {other}, whichever the table holds")
