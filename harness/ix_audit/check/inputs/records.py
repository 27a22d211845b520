"""JSON or YAML that is a table: records, named columns, or what pandas writes."""

from ix_audit.calls import Json
from ix_audit.check.inputs import limits, names
from ix_audit.check.inputs.models import ReadOptions
from ix_audit.check.inputs.sheets import Sheet, is_numeric
from ix_audit.check.inputs.tables import Table


def table_in(value: Json, options: ReadOptions) -> Table | None:
    """None where it is rather a matrix, whose keys are states and whose values are all numbers."""
    is_asked = options.column is not None or options.kind in ("edges", "history")
    rows = _records(value, is_asked) if isinstance(value, dict) else value
    if not isinstance(rows, list) or not rows or not rows[0]:
        return None
    limits.require_within(len(rows), limits.MAX_SEQUENCE, "records")
    header = None
    if all(isinstance(row, dict) for row in rows):
        keys = list(dict.fromkeys(key for row in rows for key in row))
        header = list(map(str, keys))
        if not (is_asked or "" in keys or _names_a_table(header) or _has_words(rows[0].values())):
            return None
        limits.require_within(len(keys) * len(rows), limits.MAX_CELLS, "values")
        rows = [[row.get(key) for key in keys] for row in rows]
    elif not all(isinstance(row, list) and len(row) == len(rows[0]) for row in rows) or not (
        is_asked or _are_triples(rows) or all(_has_words(row[:1]) for row in rows)
    ):
        return None
    cells = [["" if cell is None else str(cell).strip() for cell in row] for row in rows]
    return Table(header, cells, [0] * len(cells), Sheet([], decimal="."))


def _are_triples(rows: list[list[Json]]) -> bool:
    """Whether they may be numbered edges. A square of whole numbers is taken for counts."""
    is_numbered = all(len(row) == 3 and type(row[0]) is type(row[1]) is int for row in rows)
    return is_numbered and (len(rows) > 3 or any(type(row[2]) is not int for row in rows))


def _has_words(cells: Json) -> bool:
    return any(isinstance(cell, str) and not is_numeric(cell) and cell != "NaN" for cell in cells)


def _names_a_table(header: list[str]) -> bool:
    has_ends = any(map(names.is_source, header)) and any(map(names.is_target, header))
    return has_ends or any(map(names.is_position, header)) or sum(map(names.is_score, header)) == 1


def _records(mapping: dict[str, Json], is_asked: bool) -> Json:
    """The records in each of pandas' other orientations, with the index under an empty name."""
    if mapping.keys() == {"schema", "data"}:
        return mapping["data"]
    if mapping.keys() == {"columns", "index", "data"}:
        try:
            keys, rows = (
                ["", *mapping["columns"]],
                zip(mapping["index"], mapping["data"], strict=True),
            )
            return [dict(zip(keys, [label, *row], strict=True)) for label, row in rows]
        except (TypeError, ValueError):
            return None
    outer, values = list(map(str, mapping)), list(mapping.values())
    is_indexed = len(outer) > 1 and all(any(map(str.isdigit, key)) for key in outer)
    if not all(isinstance(each, list | dict) for each in values):
        return [{"": key, "score": score} for key, score in mapping.items()] if is_indexed else None
    if len(set(map(len, values))) != 1 or (len(outer) == 1 and names.key_named(outer[0])):
        return None
    inner = [each if isinstance(each, dict) else dict(enumerate(each)) for each in values]
    cells = [cell for each in inner for cell in each.values()]
    if not {list, dict}.isdisjoint(map(type, cells)):
        return None
    inner_keys = list(map(str, inner[0]))
    is_matrix = len(outer) == len(inner_keys) or not set(inner_keys).isdisjoint(outer)
    if is_indexed and _names_a_table(inner_keys) and set(inner_keys).isdisjoint(outer):
        return [{"": key} | record for key, record in zip(outer, inner, strict=True)]
    if not (is_asked or (_names_a_table(outer) and (not is_matrix or _has_words(cells)))):
        return None
    columns = dict(zip(outer, inner, strict=True))
    labels = dict.fromkeys(label for column in inner for label in column)
    return [{"": at} | {name: column.get(at) for name, column in columns.items()} for at in labels]
