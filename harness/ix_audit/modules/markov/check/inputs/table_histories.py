"""A quality history in a table: one column of scores, perhaps beside dates or commits."""

import re
from itertools import pairwise

from ix_audit.errors import InputError
from ix_audit.modules.markov.check.inputs import limits
from ix_audit.modules.markov.check.inputs.blocks import Block
from ix_audit.modules.markov.check.inputs.drafts import HistoryDraft, read_scores
from ix_audit.modules.markov.check.inputs.labels import is_counter, is_sequence_key
from ix_audit.modules.markov.check.inputs.models import Remarks
from ix_audit.modules.markov.check.inputs.sheets import Sheet
from ix_audit.modules.markov.check.inputs.table_matrices import TOTAL
from ix_audit.modules.markov.check.inputs.wording import listed, quoted

_INDEX = re.compile(
    r"(.*[ _])?(date|datetime|time|timestamp|day|week|month|year|commit|sha|hash|rev|revision"
    r"|version|release|build|run|sprint|step|index|id|#|t)|unnamed: 0",
    re.IGNORECASE,
)
_SUMMARY = re.compile(f"{TOTAL.pattern}|average|mean", re.IGNORECASE)
_DATE = re.compile(r"([0-9]{1,4})[-/.]([0-9]{1,2})[-/.]([0-9]{1,4})(.*)")


def is_index_name(name: str) -> bool:
    return _INDEX.fullmatch(name) is not None


def is_score_name(name: str) -> bool:
    return re.search("quality|score", name, re.IGNORECASE) is not None


def score_columns(block: Block) -> list[int]:
    """The columns that could hold the scores."""
    names = block.header or [""] * block.width
    numeric = [at for at in range(block.width) if block.is_numeric(at) and any(block.column(at))]
    if len(numeric) > 1 and _starts_with_index(block):
        numeric = [at for at in numeric if at]
    unindexed = [at for at in numeric if not is_index_name(names[at])] or numeric
    return [at for at in unindexed if is_score_name(names[at])] or unindexed


def _starts_with_index(block: Block) -> bool:
    if block.header:
        return not block.header[0] or is_counter(block.column(0))
    return is_counter(block.column(0)) or (block.width == 2 and is_sequence_key(block.column(0)))


def named_column(block: Block, name: str) -> int:
    """The column that --column asks for: by its name or, failing that, counted from 1."""
    names = block.header or []
    for candidates in (names, [str(at + 1) for at in range(block.width)]):
        if candidates.count(name) == 1:
            return candidates.index(name)
    raise InputError(
        f"no single column is called {quoted(name)}; "
        f"give {f'one of {listed(names)} or ' if names else ''}a number from 1 to {block.width}"
    )


def history_of_block(block: Block, column: int, sheet: Sheet, remarks: Remarks) -> HistoryDraft:
    limits.require_within(len(block.rows), limits.MAX_SEQUENCE, "scores")
    if block.header is None and block.width > 1 and is_index_name(block.rows[0][0]):
        block = block.with_first_row_as_header() if len(block.rows) > 1 else block
    if block.width > 1:
        name = quoted(block.header[column]) if block.header else column + 1
        remarks.notes.append(f"The scores are those of column {name}.")
        if len(block.rows) > 1 and any(map(_SUMMARY.fullmatch, block.rows[-1])):
            remarks.notes.append(f"Line {block.lines[-1]}: skipped as a summary.")
            block = Block(block.header, block.rows[:-1], block.lines[:-1])
    cells, lines = block.column(column), block.lines
    if block.header is None and block.width == 1:
        _refuse_doubtful_zero(cells, lines[0])
    if any(_runs_backwards(block.column(at)) for at in range(block.width) if at != column):
        remarks.notes.append("The dates run newest first, so the scores were read from the bottom.")
        cells, lines = cells[::-1], lines[::-1]
    return HistoryDraft(read_scores(cells, lines, sheet.scorer()), lines=lines)


def _refuse_doubtful_zero(cells: list[str], line: int) -> None:
    if cells[0] == "0" and len(cells) > 1 and all("." in cell or "," in cell for cell in cells[1:]):
        raise InputError(
            f"line {line}: this 0 may be the first score, or the name that pandas gives a column "
            "without one; write 0.0 for a score, or a word such as quality for a name"
        )


def _runs_backwards(cells: list[str]) -> bool:
    """Whether these are dates that fall however their day and month are read, and never rise."""
    ends = [_DATE.fullmatch(cell) for cell in (cells[0], cells[-1])]
    if not ends[0] or not ends[1] or 4 not in (len(ends[0][1]), len(ends[0][3])):
        return False
    orders = [(1, 2, 3)] if len(ends[0][1]) == 4 else [(3, 2, 1), (3, 1, 2)]

    def moment(cell: str, order: tuple[int, int, int]) -> tuple[int, int, int, str] | None:
        date = _DATE.fullmatch(cell)
        if not date or int(date[order[1]]) > 12:
            return None
        return int(date[order[0]]), int(date[order[1]]), int(date[order[2]]), date[4]

    def runs(order: tuple[int, int, int], dates: list[str]) -> bool:
        moments = (moment(cell, order) for cell in dates)
        return all(a and b and a[:3] >= b[:3] for a, b in pairwise(moments)) and (
            (moment(dates[0], order) or ()) > (moment(dates[-1], order) or ())
        )

    return any(runs(order, cells) for order in orders) and not any(
        runs(order, cells[::-1]) for order in orders
    )
