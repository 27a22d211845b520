"""Excel workbooks and Matrix Market files."""

import io
import re
import unicodedata
import warnings
import zipfile
from datetime import datetime
from typing import Any

from ix_audit.calls import Json
from ix_audit.check.inputs import limits
from ix_audit.check.inputs.entries import whole_number
from ix_audit.check.inputs.models import ReadOptions, Remarks
from ix_audit.check.inputs.names import key_named
from ix_audit.check.inputs.sheets import EITHER_WAY, Line, Sheet, is_numeric
from ix_audit.check.inputs.table_hmms import PARAMETERS, PARTS
from ix_audit.check.inputs.wording import listed, quoted
from ix_audit.errors import InputError, LimitError

_BANNER = r"%%matrixmarket matrix (coordinate|array) (real|integer|pattern) (general|symmetric)"


def read_matrix_market(text: str) -> Json:
    """The rows, as {column: entry}. scipy's reader would cut 2/3 or 9.9D-01 short, and round."""
    banner = re.match(_BANNER, " ".join(text[:200].lower().split()))
    lines = [cells for line in text.split("\n") if (cells := line.split()) and cells[0][0] != "%"]
    size = [whole_number(cell) or 0 for cell in lines.pop(0)] if lines else []
    if not banner or len(size) != (2 if banner[1] == "array" else 3) or size[0] != size[1]:
        raise InputError("not a square matrix of real numbers in Matrix Market's format")
    limits.require_within(count := size[0], limits.MAX_STATES, "states")
    limits.require_entries_within(size[2] if size[2:] else count**2)
    index, is_symmetric = {str(at + 1): at for at in range(count)}, banner[3] == "symmetric"
    places: list[list[str]] = [[]] * sum(size[2:])
    if banner[1] == "array":  # It runs down the columns, and gives no positions.
        places = [[a, b] for b in index for a in index if index[a] >= index[b] or not is_symmetric]
    if len(lines) != len(places):
        raise InputError(f"holds {len(lines):,} entries, where its size calls for {len(places):,}")
    rows: list[dict[int, Json]] = [{} for _ in index]
    for place, cells in zip(places, lines, strict=True):
        *ends, value = place + cells + (["1"] if banner[2] == "pattern" else [])
        if len(ends) != 2 or not index.keys() >= {*ends} or index[ends[1]] in rows[index[ends[0]]]:
            raise InputError(f"the entry {quoted(' '.join(cells))} is malformed or repeated")
        for row, column in [ends, ends[::-1]] if is_symmetric else [ends]:
            rows[index[row]][index[column]] = value
    return rows


def read_workbook(content: bytes, options: ReadOptions, remarks: Remarks) -> Sheet:
    """The one sheet that holds numbers, or the sheets named after the parts of an HMM."""
    try:
        unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(content)).infolist())
        if unpacked > limits.MAX_FILE_BYTES:
            raise LimitError(f"unpacks past the limit of {limits.MAX_FILE_BYTES // 2**20} MiB")
        with warnings.catch_warnings(action="ignore"):
            sheets = _sheets(content, values=False)
            if any(cell[:1] == "=" for rows in sheets.values() for row in rows for cell in row):
                # A formula that was never computed stays in its cell, to be refused by name.
                for name, rows in _sheets(content, values=True).items():
                    for written, computed in zip(sheets[name], rows, strict=True):
                        written[:] = [b or a for a, b in zip(written, computed, strict=True)]
    except InputError:
        raise
    except Exception as error:  # openpyxl does not say what it raises on a damaged file.
        raise InputError(f"not a valid workbook: {error}") from None
    lines = {name: _padded(rows) for name, rows in sheets.items() if any(map(any, rows))}
    if options.sheet is None and set(map(key_named, lines)) >= set(PARAMETERS):
        chosen = [name for name in lines if key_named(name) in PARTS]
        found = [line for name in chosen for line in [(0, [name]), *lines[name]]]
    else:
        chosen = [_sheet_name(lines, options.sheet)]
        found = [line for line in lines[chosen[0]] if not options.skips(line[0])]
    if others := [name for name in lines if name not in chosen]:
        remarks.notes.append(f"Sheets read: {listed(chosen)}. Skipped: {listed(others)}.")
    return Sheet(found, decimal=options.decimal, header_line=options.header)


def _sheets(content: bytes, values: bool) -> dict[str, list[list[str]]]:
    import openpyxl

    sheets: dict[str, list[list[str]]] = {}
    count = 0
    for sheet in openpyxl.load_workbook(io.BytesIO(content), True, data_only=values).worksheets:
        sheet.reset_dimensions()  # Some programs state them wrongly.
        sheets[sheet.title] = []
        for row in sheet.iter_rows(values_only=True):
            count += len(row) + 1
            limits.require_within(count, limits.MAX_SLOW_CELLS, "cells")
            sheets[sheet.title].append(list(map(_cell, row)))
    return sheets


def _cell(value: Any) -> str:
    if isinstance(value, datetime):
        return str(value).removesuffix(" 00:00:00")
    text = "" if value is None else unicodedata.normalize("NFC", str(value)).strip()
    is_open = isinstance(value, float) and EITHER_WAY.fullmatch(text)
    return text + "0" if is_open else text


def _padded(rows: list[list[str]]) -> list[Line]:
    lines = [(number, row) for number, row in enumerate(rows, 1) if any(row)]
    width = max(len(row) for _, row in lines)
    limits.require_within(width * len(lines), limits.MAX_CELLS, "cells")
    return [(number, row + [""] * (width - len(row))) for number, row in lines]


def _sheet_name(sheets: dict[str, list[Line]], wanted: str | None) -> str:
    numeric = [
        name for name, lines in sheets.items() if any(any(map(is_numeric, row)) for _, row in lines)
    ] or list(sheets)
    if wanted in sheets or (wanted is None and len(numeric) == 1):
        return wanted or numeric[0]
    raise InputError(f"pass --sheet with one of {listed(numeric)}" if sheets else "holds no cells")
