"""JSON or YAML that is a table: records, named columns, or what pandas writes."""

from ix_audit.calls import Json
from ix_audit.modules.markov.check.inputs import limits, names
from ix_audit.modules.markov.check.inputs.models import ReadOptions
from ix_audit.modules.markov.check.inputs.sheets import Sheet, is_numeric
from ix_audit.modules.markov.check.inputs.tables import Table


def is_split_frame(value: Json) -> bool:
    """Whether this is what pandas writes with orient="split"."""
    return isinstance(value, dict) and value.keys() == {"columns", "index", "data"}


def table_in(value: Json, options: ReadOptions, lines: list[int] | None = None) -> Table | None:
    """None for anything else, such as a matrix whose keys are its states."""
    is_asked = options.column is not None or options.kind in ("edges", "history")
    if isinstance(value, dict):
        value = _records(value, is_asked)
    if not isinstance(value, list) or not value:
        return None
    limits.require_within(len(value), limits.MAX_SEQUENCE, "records")
    header = None
    if all(isinstance(row, dict) for row in value):
        keys = list(dict.fromkeys(key for row in value for key in row))
        header = list(map(str, keys))
        if not keys or not (is_asked or _names_a_table(header) or _has_words(value[0].values())):
            return None
        limits.require_within(len(keys) * len(value), limits.MAX_CELLS, "values")
        value = [[row.get(key) for key in keys] for row in value]
    elif not all(isinstance(row, list) and len(row) == len(value[0]) > 0 for row in value) or not (
        is_asked or len(value[0]) == 3 or all(_has_words(row[:1]) for row in value)
    ):
        return None
    rows = [["" if cell is None else str(cell).strip() for cell in row] for row in value]
    if header is None and not is_asked and _is_plain_matrix(rows):
        return None
    return Table(header, rows, lines or [0] * len(rows), Sheet([], decimal="."))


def _is_plain_matrix(rows: list[list[str]]) -> bool:
    """Three columns may be edges, unless a first or second one holds what is no name."""
    return len(rows[0]) == 3 and any(
        not cell or (is_numeric(cell) and "." in cell.rstrip("0").rstrip("."))
        for row in rows
        for cell in row[:2]
    )


def _has_words(cells: Json) -> bool:
    return any(isinstance(cell, str) and not is_numeric(cell) and cell != "NaN" for cell in cells)


def _names_a_table(header: list[str]) -> bool:
    has_ends = any(map(names.is_source, header)) and any(map(names.is_target, header))
    has_position = any(map(names.is_position, header))
    return has_ends or has_position or sum(map(names.is_score, header)) == 1


def _records(mapping: dict[str, Json], is_asked: bool) -> Json:
    """The records in each of pandas' other orientations, or None."""
    values = list(mapping.values())
    if mapping.keys() == {"schema", "data"}:
        return mapping["data"]
    if is_split_frame(mapping):
        return _records_of_split_frame(mapping, is_asked)
    if not any(isinstance(each, list | dict) for each in values):
        if len(values) < 2 or not all(any(map(str.isdigit, str(key))) for key in mapping):
            return None
        return [{"index": key, "score": score} for key, score in mapping.items()]
    if not all(isinstance(each, list | dict) and len(each) == len(values[0]) for each in values):
        return None
    inner = [each if isinstance(each, dict) else dict(enumerate(each)) for each in values]
    if any(isinstance(cell, list | dict) for each in inner for cell in each.values()):
        return None
    outer_keys, inner_keys = list(map(str, mapping)), list(map(str, inner[0]))
    is_matrix = len(values) == len(values[0]) or not set(inner_keys).isdisjoint(outer_keys)
    if is_matrix and not is_asked and not any(_has_words(each.values()) for each in inner):
        return None
    if len(values) == 1 and names.key_named(outer_keys[0]):
        return None
    if all(any(map(str.isdigit, key)) for key in outer_keys) and _names_a_table(inner_keys):
        return [{"": key} | record for key, record in zip(outer_keys, inner, strict=True)]
    if not (is_asked or _names_a_table(outer_keys)):
        return None
    columns = list(zip(outer_keys, inner, strict=True))
    keys = dict.fromkeys(key for column in inner for key in column)
    return [{"": key} | {name: column.get(key) for name, column in columns} for key in keys]


def _records_of_split_frame(frame: dict[str, Json], is_asked: bool) -> Json:
    header, index, data = frame["columns"], frame["index"], frame["data"]
    if not all(isinstance(each, list) for each in (header, index, data)) or len(index) != len(data):
        return None
    if not all(isinstance(row, list) and len(row) == len(header) for row in data):
        return None
    if len(header) == len(data) and not (is_asked or any(map(_has_words, data))):
        return None
    keys = ["", *map(str, header)]
    rows = zip(index, data, strict=True)
    return [dict(zip(keys, [key, *row], strict=True)) for key, row in rows]
