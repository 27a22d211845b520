"""A model written as JSON or YAML."""

import difflib
import json
import re
from collections import Counter
from dataclasses import replace

from ix_audit.calls import Json, decode_json
from ix_audit.check.inputs import limits
from ix_audit.check.inputs.drafts import (
    TITLES,
    Draft,
    Grid,
    HistoryDraft,
    ModelDraft,
    read_scores,
)
from ix_audit.check.inputs.entries import read_entry, whole_number
from ix_audit.check.inputs.history_order import order_note
from ix_audit.check.inputs.models import ReadOptions, Remarks
from ix_audit.check.inputs.names import SPELLINGS, key_named
from ix_audit.check.inputs.records import table_in
from ix_audit.check.inputs.table_edges import named_ends
from ix_audit.check.inputs.table_histories import history_of_table
from ix_audit.check.inputs.table_kinds import draft_of_table
from ix_audit.check.inputs.table_matrices import grid_of_table
from ix_audit.check.inputs.wording import listed, naming, quoted
from ix_audit.errors import InputError, LimitError
from ix_audit.text import counted

_WRAPPERS = ("model", "params", "arguments", "args")


def parse_json(text: str) -> Json:
    """JSON whose decimals stay text, so no digit is lost, and whose keys may not repeat."""
    if re.search(rf"[\[,:]\s*+-?[0-9]{{{limits.MAX_DIGITS + 1}}}", text):
        raise LimitError(f"a number is longer than the limit of {limits.MAX_DIGITS} digits")
    return decode_json(text, _decode)


def parse_json_lines(text: str) -> Json:
    """As one list, in which each value keeps its line for the sake of messages."""
    return parse_json("[" + re.sub(r"(?<=\S)[ \t]*+(?=\n\s*+\S)", ",", text) + "]")


def _decode(text: str) -> Json:
    value = json.loads(text, parse_float=str, parse_constant=str, object_pairs_hook=_mapping)
    if "\\u" in text:
        json.dumps(value, ensure_ascii=False).encode()  # Refuses half of a surrogate pair.
    return value


def _mapping(pairs: list[tuple[str, Json]]) -> dict[str, Json]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        ((key, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise InputError(f"the key {quoted(key)} is repeated; keep one")
    return mapping


def draft_of_document(document: Json, options: ReadOptions, remarks: Remarks) -> Draft:
    document = _unwrapped(document, remarks)
    if not document or not isinstance(document, list | dict):
        raise InputError("holds no model: expected a matrix, or keys such as `transition`")
    if table := table_in(document, options):
        return draft_of_table(table, options, remarks)
    if isinstance(document, list) and (scores := _scores_in(document)):
        return _history({"quality_history": scores}, options, remarks)
    if isinstance(document, list) or _is_bare_matrix(document):
        return ModelDraft(_matrix("transition", document))
    if document.get("directed") is False:
        raise InputError("holds an undirected graph; a chain needs each direction as an edge")
    fields = _fields(document, remarks)
    if "quality_history" in fields:
        if "transition" in fields:
            raise InputError("holds both a transition matrix and a quality history; keep one")
        return _history(fields, options, remarks)
    if "transition" not in fields:
        raise InputError(
            f"has neither `transition` nor `quality_history`; its keys are {listed(list(document))}"
        )
    lengths = fields.get("lengths")
    return ModelDraft(
        _transition(fields["transition"], options, remarks),
        _matrix("initial", [_flat(fields["initial"])]) if "initial" in fields else None,
        _matrix("emission", fields["emission"]) if "emission" in fields else None,
        _observations(fields.get("observations")),
        _names(fields, "states"),
        _names(fields, "symbols"),
        _count(fields, "steps", limits.MAX_STEPS),
        lengths if isinstance(lengths, list | None) else [lengths],
    )


def _scores_in(values: list[Json]) -> list[Json]:
    """A flat list, or a column of more than one value. Nothing for a matrix."""
    flat = _flat(values) if len(values) > 1 else values
    return [] if isinstance(flat[0], list | dict) else list(flat)


def _transition(value: Json, options: ReadOptions, remarks: Remarks) -> Grid:
    """Under its key a matrix is taken at its word, but it may be a list of edges."""
    table = table_in(value, options)
    if table and (options.kind == "edges" or named_ends(table) or not table.holds_numbers(0)):
        draft = draft_of_table(table, options, remarks)
        if isinstance(draft, ModelDraft):
            return draft.transition
    return _matrix("transition", value)


def _unwrapped(document: Json, remarks: Remarks) -> Json:
    """The parameters inside a call, a tool request or a test case."""
    while isinstance(document, dict) and not any(map(key_named, document)):
        inner = [document[key] for key in _WRAPPERS if isinstance(document.get(key), dict)]
        if not inner or all(key in document for key in inner[0]):
            break
        if others := [key for key, value in document.items() if value is not inner[0]]:
            remarks.notes.append(f"Keys not used: {listed(others)}.")
        document = inner[0]
    return document


def _is_bare_matrix(document: dict[str, Json]) -> bool:
    rows = document.values()
    if all(isinstance(row, dict) and row.keys() <= document.keys() for row in rows):
        return True
    return not any(key_named(key) in ("transition", "quality_history") for key in document) and all(
        _is_row(row) for row in rows
    )


def _is_row(value: Json) -> bool:
    entries = value.values() if isinstance(value, dict) else value
    return isinstance(value, list | dict) and {list, dict}.isdisjoint(map(type, entries))


def _fields(document: dict[str, Json], remarks: Remarks) -> dict[str, Json]:
    fields: dict[str, Json] = {}
    unused = []
    for name, value in document.items():
        key = "observations" if name == "X" else key_named(name)  # As hmmlearn calls them.
        if key in fields:
            raise InputError(f"{quoted(name)} gives `{key}` a second time; keep one")
        if key is None:
            unused.append(name)
        elif value is None and key in TITLES:
            raise InputError(f"{quoted(name)} has no value")
        elif value is not None:
            fields[key] = value
    absent = [key for key in SPELLINGS if key not in fields]
    for name in unused[:100]:
        for key in difflib.get_close_matches(str(name).lower()[:50], absent, n=1, cutoff=0.85):
            raise InputError(f"the key {quoted(name)} is unknown; did you mean `{key}`?")
    if unused:
        remarks.notes.append(f"Keys not used: {listed(unused)}.")
    return fields


def _history(fields: dict[str, Json], options: ReadOptions, remarks: Remarks) -> Draft:
    scores, bins = fields["quality_history"], _count(fields, "n_states", limits.MAX_BINS)
    options = replace(options, kind="history")
    if table := table_in(scores, options):
        return replace(history_of_table(table, options, remarks), n_states=bins)
    if not isinstance(scores, list) or options.column is not None:
        raise InputError("`quality_history` must be a list of scores or, for --column, of records")
    limits.require_within(len(scores), limits.MAX_SEQUENCE, "scores")
    remarks.notes.append(order_note(options.order))
    read = read_scores(scores)
    return HistoryDraft(read[::-1] if options.order == "newest-first" else read, bins)


def _count(fields: dict[str, Json], key: str, limit: int) -> int | None:
    if key not in fields:
        return None
    with naming(f"`{key}`"):
        number = read_entry(fields[key])
    if number > limit:
        raise LimitError(f"`{key}` is {quoted(fields[key])}, past the limit of {limit:,}")
    if not number >= 0 or number % 1:
        raise InputError(f"`{key}` is {quoted(fields[key])}, but must be a whole number from 0 up")
    return int(number)


def _names(fields: dict[str, Json], key: str) -> list[str] | None:
    names = fields.get(key)
    if names is None or (not isinstance(names, list) and whole_number(names) is not None):
        return None  # A count says nothing that the matrices do not.
    if isinstance(names, str) and key == "symbols":
        return re.split(r"[\s,]+", names.strip()) if re.search(r"[\s,]", names) else list(names)
    if not isinstance(names, list) or any(isinstance(name, list | dict | None) for name in names):
        raise InputError(f"`{key}` must be a list of names")
    return list(map(str, names))


def _observations(value: Json) -> list[Json] | str | None:
    """One sequence, or a list of them."""
    if value is None or isinstance(value, str):
        return value
    if isinstance(value, list):
        limits.require_within(len(value), limits.MAX_SEQUENCE, "observations")
        value = _flat(_flat(value))
        if {int, str}.issuperset(map(type, value)):
            return list(value)
        sequences = [_flat(each) if isinstance(each, list) else [None] for each in value]
        if all({int, str}.issuperset(map(type, each)) for each in sequences):
            return sequences
    raise InputError(
        "`observations` must be a list of symbols, each a name or a number, or a list of such lists"
    )


def _flat(value: Json) -> Json:
    """A vector that was saved as a matrix of one row or, as hmmlearn wants it, one column."""
    if not (isinstance(value, list) and value and all(isinstance(row, list) for row in value)):
        return value
    if len(value) == 1:
        return value[0]
    return [row[0] for row in value] if set(map(len, value)) == {1} else value


def _matrix(part: str, value: Json) -> Grid:
    if isinstance(value, dict) and "data" in value and (table := table_in(value, ReadOptions())):
        return grid_of_table(part, table, Remarks())
    rows = list(value.values()) if isinstance(value, dict) else value
    if not isinstance(rows, list) or not rows:
        raise InputError(f"the {TITLES[part]} must be a list of rows, and not empty")
    limits.require_within(len(rows), limits.MAX_STATES, "states")
    grid = Grid(part, [], 0, list(map(str, value)) if isinstance(value, dict) else None)
    for index, row in enumerate(rows):
        if not isinstance(row, list | dict):
            what = "it" if part == "initial" else f"row {index} (0-based)"
            raise InputError(f"{grid.place(index)}{what} must be a list or {{column: entry}}")
    limits.require_entries_within(sum(map(len, rows)))
    if any(isinstance(row, dict) for row in rows):
        _fill_sparse(grid, rows)
        grid.is_nested_mapping = isinstance(value, dict) and not grid.sparse
    else:
        _fill_dense(grid, rows)
    return grid


def _fill_dense(grid: Grid, rows: list[list[Json]]) -> None:
    widths = Counter(map(len, rows))
    is_square = grid.part == "transition" and len(rows) in widths
    grid.width = len(rows) if is_square else widths.most_common(1)[0][0]
    for index, row in enumerate(rows):
        if len(row) != grid.width:
            raise InputError(
                f"{grid.place(index)}row {index} (0-based) has "
                f"{counted(len(row), 'entry', 'entries')} where others have {grid.width}"
            )
        grid.add_row(enumerate(row))


def _fill_sparse(grid: Grid, rows: list[Json]) -> None:
    rows = [row if isinstance(row, dict) else dict(enumerate(row)) for row in rows]
    grid.column_labels = list(dict.fromkeys(str(key) for row in rows for key in row))
    grid.width = len(grid.column_labels)
    # Rows that all list the same keys in the same order are a dense table of records.
    is_square = grid.part == "transition" and grid.width == len(rows)
    grid.sparse = not is_square or any(list(row) != grid.column_labels for row in rows)
    columns = {label: index for index, label in enumerate(grid.column_labels)}
    for row in rows:
        grid.add_row((columns[str(key)], cell) for key, cell in row.items())
