"""Formats that a library reads: Excel workbooks and Matrix Market."""

import io
import unicodedata
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from ix_audit.calls import Json
from ix_audit.check.inputs import limits
from ix_audit.check.inputs.models import ReadOptions, Remarks
from ix_audit.check.inputs.names import key_named
from ix_audit.check.inputs.sheets import EITHER_WAY, Line, Sheet, is_numeric
from ix_audit.check.inputs.table_hmms import PARTS
from ix_audit.check.inputs.wording import listed, quoted
from ix_audit.errors import InputError, LimitError


@contextmanager
def _reading(what: str) -> Iterator[None]:
    """These libraries do not say what they raise on a damaged file."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except InputError:
        raise
    except Exception as error:
        raise InputError(f"not a valid {what}: {error}") from None


def read_matrix_market(text: str) -> Json:
    """The rows, as {column: entry}."""
    from scipy import io as formats
    from scipy import sparse

    content = text.strip().encode(errors="replace") + b"\n"
    with _reading("Matrix Market file"):
        height, width, entries, *_ = formats.mminfo(io.BytesIO(content))
        limits.require_within(max(height, width), limits.MAX_STATES, "states")
        limits.require_entries_within(entries)
        if height != width:
            raise InputError(f"the matrix is {height:,} × {width:,}, so it is not square")
        matrix = sparse.lil_array(formats.mmread(io.BytesIO(content)))
    return [dict(zip(*row, strict=True)) for row in zip(matrix.rows, matrix.data, strict=True)]


def read_workbook(content: bytes, options: ReadOptions, remarks: Remarks) -> Sheet:
    """The one sheet that holds numbers, or the sheets named after the parts of an HMM."""
    with _reading("workbook"):
        unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(content)).infolist())
        if unpacked > limits.MAX_FILE_BYTES:
            raise LimitError(f"unpacks past the limit of {limits.MAX_FILE_BYTES // 2**20} MiB")
        sheets = _sheets(content, values=False)
        if any(cell[:1] == "=" for rows in sheets.values() for row in rows for cell in row):
            # A formula that was never computed stays in its cell, to be refused by name.
            for name, rows in _sheets(content, values=True).items():
                for written, computed in zip(sheets[name], rows, strict=True):
                    written[:] = [b or a for a, b in zip(written, computed, strict=True)]
    lines = {name: _padded(rows) for name, rows in sheets.items() if any(map(any, rows))}
    if options.sheet is None and set(map(key_named, lines)) >= set(PARTS):
        chosen = [name for name in lines if key_named(name) in (*PARTS, "lengths")]
        found = [line for name in chosen for line in [(0, [name]), *lines[name]]]
    else:
        chosen = [_sheet_name(lines, options.sheet)]
        found = lines[chosen[0]]
    if others := [name for name in lines if name not in chosen]:
        remarks.notes.append(f"Sheets read: {listed(chosen)}. Skipped: {listed(others)}.")
    return Sheet(found, decimal=options.decimal)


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
    ]
    if wanted in numeric or (wanted is None and len(numeric) == 1):
        return wanted or numeric[0]
    if not numeric:
        raise InputError("no sheet holds numbers")
    fault = f"no sheet {quoted(wanted)} holds" if wanted else "several sheets hold"
    raise InputError(f"{fault} numbers; pass --sheet with one of {listed(numeric)}")
