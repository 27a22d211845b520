"""A model written as JSON or YAML: under keys, or as a table of records or named columns."""

import difflib
import json
import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ix_audit.calls import Json, decode_json
from ix_audit.check.inputs import limits
from ix_audit.check.inputs.drafts import TITLES, Draft, Grid, HistoryDraft, ModelDraft, read_scores
from ix_audit.check.inputs.entries import read_entry, whole_number
from ix_audit.check.inputs.models import ReadOptions, Remarks, UnknownLayoutError
from ix_audit.check.inputs.names import SPELLINGS, end_named, is_position, is_score, key_named
from ix_audit.check.inputs.sheets import Sheet, is_numeric
from ix_audit.check.inputs.table_edges import named_ends
from ix_audit.check.inputs.table_histories import history_of_table, order_note
from ix_audit.check.inputs.table_kinds import draft_of_table
from ix_audit.check.inputs.tables import Table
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


def value_at(value: Json, path: str | None) -> Json:
    """What --key points to."""
    if not path:
        return value
    inner = dict(enumerate(value)) if isinstance(value, list) else value
    inner = {str(key): each for key, each in inner.items()} if isinstance(inner, dict) else {}
    first, _, rest = (path, "", "") if path in inner else path.partition(".")
    if first not in inner:
        raise InputError(f"--key: there is no {quoted(first)} among the keys {listed(list(inner))}")
    return value_at(inner[first], rest)


def draft_of_document(document: Json, options: ReadOptions, remarks: Remarks) -> Draft:
    document = _unwrapped(document, remarks)
    if not document or not isinstance(document, list | dict):
        raise UnknownLayoutError("holds no list or mapping with anything in it")
    if table := table_in(document, options):
        return draft_of_table(table, options, remarks)
    flat = _flat(document) if len(document) > 1 else document  # A column of scores is no matrix.
    if isinstance(flat, list) and not isinstance(flat[0], list | dict):
        return _history({"quality_history": flat}, options, remarks)
    if isinstance(document, list) or _is_bare_matrix(document):
        return ModelDraft(_transition(document, options, remarks))
    if document.get("directed") is False:
        raise InputError("holds an undirected graph; a chain needs each direction as an edge")
    fields = fields_in(document, remarks)
    if "quality_history" in fields:
        if "transition" in fields:
            raise InputError("holds both a transition matrix and a quality history; keep one")
        return _history(fields, options, remarks)
    if "transition" not in fields:
        lists = [path for path, value in flattened(document).items() if isinstance(value, list)]
        places = dict.fromkeys(re.sub(r"\.(trans|emis|init|start|obs)\w*$", "", x) for x in lists)
        raise UnknownLayoutError(
            "has neither `transition` nor `quality_history`; rename its keys or, if one of them "
            f"holds the whole model, pass --key with it ({listed(list(places or document))})"
        )
    return ModelDraft(
        _transition(fields["transition"], options, remarks),
        _matrix("initial", [_flat(fields["initial"])]) if "initial" in fields else None,
        _matrix("emission", fields["emission"]) if "emission" in fields else None,
        observations_in(fields.get("observations")),
        _names(fields, "states"),
        _names(fields, "symbols"),
        _count(fields, "steps", limits.MAX_STEPS),
        fields.get("lengths"),
    )


def _transition(value: Json, options: ReadOptions, remarks: Remarks) -> Grid:
    """Under its key a matrix is taken at its word, but it may be a list of edges."""
    table = table_in(value, options)
    if table and (options.wants_table or named_ends(table) or not table.holds_numbers(0)):
        draft = draft_of_table(table, options, remarks)
        if isinstance(draft, ModelDraft):
            return draft.transition
    if options.wants_table:
        raise InputError("holds a matrix, where the options that name columns do not apply")
    grid = _matrix("transition", value)
    if grid.row_labels and grid.column_labels and not grid.sparse:
        remarks.notes.append("Each outer key was read as a row; --transpose makes it a column.")
    return grid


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
    has_part = any(key_named(key) in ("transition", "quality_history") for key in document)
    fits = any(isinstance(row, dict) or len(row) == len(rows) for row in rows if _is_row(row))
    return not has_part and fits and all(map(_is_row, rows))


def _is_row(value: Json) -> bool:
    entries = value.values() if isinstance(value, dict) else value
    return isinstance(value, list | dict) and {list, dict}.isdisjoint(map(type, entries))


def fields_in(document: dict[str, Json], remarks: Remarks) -> dict[str, Json]:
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
    if table := table_in(scores, replace(options, kind="history")):
        draft = history_of_table(table.where(options, remarks), options, remarks)
        return replace(draft, n_states=bins)
    if not isinstance(scores, list) or options.column or options.where or options.transpose:
        raise InputError("the history must be a list of scores or, to name its parts, of records")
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


def observations_in(value: Json) -> list[Json] | str | None:
    """One sequence, or a list of them."""
    if value is None or isinstance(value, str):
        return value
    value = _flat(_flat(value)) if isinstance(value, list) else [None]
    limits.require_within(len(value), limits.MAX_SEQUENCE, "observations")
    if {int, str}.issuperset(map(type, value)):
        return list(value)
    sequences = [_flat(each) if isinstance(each, list) else [None] for each in value]
    if all({int, str}.issuperset(map(type, each)) for each in sequences):
        return sequences
    raise InputError("`observations` must be a list of names or numbers, or a list of such lists")


def _flat(value: Json) -> Json:
    """A vector that was saved as a matrix of one row or, as hmmlearn wants it, one column."""
    if not (isinstance(value, list) and value and all(isinstance(row, list) for row in value)):
        return value
    if len(value) == 1:
        return value[0]
    return [row[0] for row in value] if set(map(len, value)) == {1} else value


def _matrix(part: str, value: Json) -> Grid:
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


def table_in(value: Json, options: ReadOptions) -> Table | None:
    """None where it is rather a matrix, whose keys are states and whose values are all numbers."""
    is_asked = options.wants_table
    rows = _records(value, options) if isinstance(value, dict) else value
    if not isinstance(rows, list) or not rows or not rows[0]:
        return None
    limits.require_within(len(rows), limits.MAX_SEQUENCE, "records")
    header = None
    if all(isinstance(row, dict) for row in rows):
        is_mixed = _has_words(rows[0].values()) or dict in map(type, rows[0].values())
        rows = list(map(flattened, rows))
        header = keys = list(dict.fromkeys(key for row in rows for key in row))
        if not (is_asked or is_mixed or "" in keys or _names_a_table(keys)):
            return None
        limits.require_within(len(keys) * len(rows), limits.MAX_CELLS, "values")
        rows = [[row.get(key) for key in keys] for row in rows]
    elif not all(isinstance(row, list) and len(row) == len(rows[0]) for row in rows) or not (
        is_asked or _are_triples(rows) or all(_has_words(row[:1]) for row in rows)
    ):
        return None
    cells = [["" if cell is None else str(cell).strip() for cell in row] for row in rows]
    return Table(header, cells, [0] * len(cells), Sheet([], decimal="."))


def flattened(record: dict[Any, Json], path: str = "") -> dict[str, Json]:
    """With {"metrics": {"open": 5}} as {"metrics.open": 5}."""
    flat: dict[str, Json] = {}
    for key, value in record.items():
        name = f"{path}{key}"
        flat |= flattened(value, name + ".") if isinstance(value, dict) else {name: value}
    return flat


def _are_triples(rows: list[list[Json]]) -> bool:
    """Whether they may be numbered edges. A square of whole numbers is taken for counts."""
    is_numbered = all(len(row) == 3 and type(row[0]) is type(row[1]) is int for row in rows)
    return is_numbered and (len(rows) > 3 or any(type(row[2]) is not int for row in rows))


def _has_words(cells: Json) -> bool:
    return any(isinstance(cell, str) and not is_numeric(cell) and cell != "NaN" for cell in cells)


def _names_a_table(header: list[str]) -> bool:
    has_ends = {"from", "to"} <= set(map(end_named, header))
    return has_ends or any(map(is_position, header)) or sum(map(is_score, header)) == 1


def _records(mapping: dict[str, Json], options: ReadOptions) -> Json:
    """The records in each of pandas' other orientations, with the index under an empty name."""
    if mapping.keys() == {"columns", "index", "data"}:
        with suppress(TypeError, ValueError):
            keys, rows = mapping["columns"], zip(mapping["index"], mapping["data"], strict=True)
            return [{"": label} | dict(zip(keys, row, strict=True)) for label, row in rows]
    outer, values = list(map(str, mapping)), list(mapping.values())
    is_indexed = len(outer) > 1 and all(any(map(str.isdigit, key)) for key in outer)
    if not all(isinstance(each, list | dict) for each in values):
        return [{"": key, "score": score} for key, score in mapping.items()] if is_indexed else None
    if any(isinstance(each, list) and list in map(type, each) for each in values):
        return None  # A matrix shows this before a million observations are taken for a column.
    inner = [
        flattened(each if isinstance(each, dict) else dict(enumerate(each))) for each in values
    ]
    inner_keys, cells = list(inner[0]), [cell for each in inner for cell in each.values()]
    is_part = len(outer) == 1 and key_named(outer[0])
    if is_part or len(set(map(len, inner))) != 1 or list in map(type, cells):
        return None
    is_apart = set(inner_keys).isdisjoint(outer)
    if is_indexed and is_apart and (options.column in inner_keys or _names_a_table(inner_keys)):
        return [{"": key} | record for key, record in zip(outer, inner, strict=True)]
    is_matrix = (len(outer) == len(inner_keys) or not is_apart) and not _has_words(cells)
    if not (options.wants_table or (_names_a_table(outer) and not is_matrix)):
        return None
    columns = dict(zip(outer, inner, strict=True))
    labels = dict.fromkeys(label for column in inner for label in column)
    return [{"": at} | {name: column.get(at) for name, column in columns.items()} for at in labels]
