"""A model saved as CSV or TSV: which kind it is, and the sections of an HMM."""

import math

from ix_audit.errors import InputError
from ix_audit.modules.markov.check.inputs import limits
from ix_audit.modules.markov.check.inputs.blocks import Block, filled, find_block
from ix_audit.modules.markov.check.inputs.documents import key_named
from ix_audit.modules.markov.check.inputs.drafts import (
    Draft,
    Grid,
    HistoryDraft,
    ModelDraft,
    read_scores,
    rough_sum,
)
from ix_audit.modules.markov.check.inputs.labels import is_counter
from ix_audit.modules.markov.check.inputs.models import ReadOptions, Remarks
from ix_audit.modules.markov.check.inputs.sheets import Line, Sheet, is_numeric, read_sheet
from ix_audit.modules.markov.check.inputs.table_histories import (
    history_of_block,
    is_index_name,
    is_score_name,
    named_column,
    score_columns,
)
from ix_audit.modules.markov.check.inputs.table_matrices import (
    edge_columns,
    grid_of_block,
    grid_of_edges,
    has_row_labels,
    with_numeric_header,
    without_remarks,
)
from ix_audit.modules.markov.check.inputs.wording import listed
from ix_audit.text import counted

_SECTIONS = ("initial", "transition", "emission", "observations")


def draft_of_table(text: str, options: ReadOptions, remarks: Remarks) -> Draft:
    sheet = read_sheet(text, options)
    if "emission" in text.lower() and len(sections := _sections(sheet.lines)) > 2:
        return _hmm(sections, sheet, remarks)
    block = find_block(sheet.lines, remarks)
    if options.column is not None:
        block = with_numeric_header(block)
        return history_of_block(block, named_column(block, options.column), sheet, remarks)
    block = with_numeric_header(without_remarks(block, remarks))
    if columns := edge_columns(block):
        return ModelDraft(grid_of_edges(block, columns, sheet))
    if not _is_matrix(block) and (history := _history(block, sheet, remarks)):
        return history
    return ModelDraft(grid_of_block("transition", block, sheet, remarks))


def _is_matrix(block: Block) -> bool:
    """Whether the table is square, or its rows bear the names of its columns."""
    labelled = has_row_labels(block, square=True)
    if labelled and block.header and block.width > 2:
        shared = set(block.column(0)) & set(block.header[1:])
        if len(shared) > 1:
            return True
    if block.width - labelled != len(block.rows):
        return False
    names = (block.header or [])[labelled:]
    return not (any(map(is_index_name, names)) and sum(map(is_score_name, names)) == 1)


def _history(block: Block, sheet: Sheet, remarks: Remarks) -> HistoryDraft | None:
    if len(block.rows) == 1 and block.width > 2 and block.header is None:
        cells = block.rows[0][is_score_name(block.rows[0][0]) :]
        limits.require_within(len(cells), limits.MAX_SEQUENCE, "scores")
        scores = read_scores(cells, block.lines * len(cells), sheet.entry)
        return None if math.isclose(rough_sum(scores), 1) else HistoryDraft(scores)
    columns = score_columns(block)
    words = [set(block.column(at)) for at in range(block.width) if not block.is_numeric(at)]
    if len(columns) == 1 and len(words) == 2 and len(words[0] & words[1] - {""}) > 1:
        raise InputError("this looks like one line per transition; head it from,to,probability")
    if len(columns) == 1:
        return history_of_block(block, columns[0], sheet, remarks)
    is_dated = any(map(is_index_name, block.header or ()))
    if columns and (is_dated or len(block.rows) > block.width + 1):
        names = [block.header[at] if block.header else at + 1 for at in columns]
        raise InputError(
            f"{counted(len(block.rows), 'row')} of {len(columns)} columns of numbers are not a "
            f"square matrix; for a quality history, pass --column with one of {listed(names)}"
            + "; a list of transitions needs the header from,to,probability"
            * (len(columns) == 3)
        )
    return None


def _sections(lines: list[Line]) -> dict[str, list[Line]]:
    """The lines under each heading. What follows a heading on its line is the first of them."""
    sections: dict[str, list[Line]] = {}
    current: list[Line] = []
    keys: dict[str, str | None] = {}
    for number, cells in lines:
        word = next(filter(None, cells), "")
        if word not in keys:
            keys[word] = key_named(word)
        key = keys[word]
        if key is None or key not in _SECTIONS or key in sections:
            current.append((number, cells))
            continue
        current = sections[key] = []
        if filled(cells) > 1:
            corner = cells.index(word)
            current.append((number, [*cells[:corner], "", *cells[corner + 1 :]]))
    return sections


def _hmm(sections: dict[str, list[Line]], sheet: Sheet, remarks: Remarks) -> ModelDraft:
    for name in _SECTIONS:
        if not sections.get(name):
            raise InputError(
                f"the section `{name}` is missing or empty; an HMM has {listed(_SECTIONS)}"
            )

    def block_of(part: str) -> Block:
        try:
            return find_block(sections[part], remarks)
        except InputError as error:
            raise type(error)(f"section `{part}`: {error}") from None

    transition = grid_of_block(
        "transition", with_numeric_header(block_of("transition")), sheet, remarks
    )
    count = len(transition.rows)
    emission = with_numeric_header(block_of("emission"), count)
    return ModelDraft(
        transition,
        _initial(block_of("initial"), count, sheet, remarks),
        grid_of_block("emission", emission, sheet, remarks),
        _observations(sections["observations"]),
    )


def _initial(block: Block, count: int, sheet: Sheet, remarks: Remarks) -> Grid:
    """One row, perhaps under the states' names, or one column, perhaps beside them."""
    is_column = len(block.rows) == count > 1 and (
        block.width == 1
        or not block.is_numeric(0)
        or (is_counter(block.column(0)) and not is_counter(block.rows[0]))
    )
    if is_column and block.width <= 2:
        labels = block.column(0) if block.width == 2 else None
        block = Block(labels, [block.column(-1)], block.lines)
    block = with_numeric_header(block, 1)
    if len(block.rows) != 1:
        raise InputError(f"line {block.lines[1]}: the initial distribution must be a single row")
    if block.width == count + 1 and not is_numeric(block.rows[0][0]):
        block = Block(block.header and block.header[1:], [block.rows[0][1:]], block.lines)
    return grid_of_block("initial", block, sheet, remarks)


def _observations(lines: list[Line]) -> list[str] | str:
    cells = [cell for _, row in lines for cell in row if cell]
    return cells[0] if len(cells) == 1 else cells
