"""From a file to a valid model, or to the reason why it is none."""

import gc
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ix_audit.check.inputs import containers, diagnosis, limits, repairs
from ix_audit.check.inputs.assembly import assemble
from ix_audit.check.inputs.documents import (
    draft_of_document,
    parse_json,
    parse_json_lines,
)
from ix_audit.check.inputs.drafts import Draft, HistoryDraft, ModelDraft
from ix_audit.check.inputs.models import (
    History,
    HmmModel,
    InvalidModelError,
    Model,
    ReadOptions,
    Remarks,
)
from ix_audit.check.inputs.sheets import Sheet, read_sheet
from ix_audit.check.inputs.table_hmms import draft_of_sections
from ix_audit.check.inputs.table_kinds import draft_of_table
from ix_audit.check.inputs.tables import find_table, note_skipped
from ix_audit.check.inputs.wording import naming
from ix_audit.errors import InputError, LimitError
from ix_audit.files import read_bytes, read_text

DEFAULT_BINS = 4
_SYNTAXES = {
    **dict.fromkeys((".csv", ".tsv", ".tra"), "table"),
    **dict.fromkeys((".yaml", ".yml"), "yaml"),
    **dict.fromkeys((".jsonl", ".ndjson"), "json lines"),
    ".json": "json",
    ".mtx": "matrix market",
}
_ENCODING_ADVICE = "save it as UTF-8, or pass --encoding with its own, such as cp1252 or utf-16"
_NOT_READ = (".xls", ".ods", ".mat", ".npy", ".npz", ".rds", ".rdata", ".pkl", ".parquet")


def read_model(path: Path, options: ReadOptions | None = None) -> tuple[Model, Remarks]:
    """The chain, HMM or history in a file. An InputError names the place, cause and remedy."""
    options, suffix = options or ReadOptions(), path.suffix.lower()
    if suffix in _NOT_READ:
        raise InputError(f"{path}: {suffix} files are not read; save it as CSV, .xlsx or JSON")
    content: str | bytes
    if suffix in (".xlsx", ".xlsm"):
        content = read_bytes(path, limits.MAX_FILE_BYTES)
    else:
        content = read_text(path, limits.MAX_FILE_BYTES, options.encoding, _ENCODING_ADVICE)
    with naming(path):
        return parse_model(content, suffix, options)


@contextmanager
def _without_collecting() -> Iterator[None]:
    """The collector would go through a million lines again and again, for most of the time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@_without_collecting()
def parse_model(
    content: str | bytes, suffix: str = "", options: ReadOptions | None = None
) -> tuple[Model, Remarks]:
    options, remarks = options or ReadOptions(), Remarks()
    if isinstance(content, str):
        draft = _draft_of_text(unicodedata.normalize("NFC", content), suffix, options, remarks)
    else:
        sheet = containers.read_workbook(content, options, remarks)
        draft = _draft_of_sheet(sheet, options, remarks)
    if isinstance(draft, HistoryDraft):
        return _history(draft, options), remarks
    return _model(draft, options, remarks), remarks


def _draft_of_text(text: str, suffix: str, options: ReadOptions, remarks: Remarks) -> Draft:
    if not text.strip():
        raise InputError("the file is empty")
    if "\0" in text:
        raise InputError(
            f"holds zero bytes, so it is not {options.encoding} text; {_ENCODING_ADVICE}"
        )
    syntax = _SYNTAXES.get(suffix) or _syntax_of(text)
    if options.sheet or (syntax != "table" and (options.delimiter or options.decimal)):
        raise InputError("--sheet applies only to a workbook, --delimiter and --decimal to tables")
    if syntax == "yaml":
        from ix_audit.yaml_text import parse_yaml

        document = parse_yaml(text, verbatim=True, max_values=limits.MAX_SLOW_CELLS)
        return draft_of_document(document, options, remarks)
    if sum(map(text.count, ",;\t\n")) > limits.MAX_CELLS:
        raise LimitError(
            f"holds more than the limit of {limits.MAX_CELLS:,} values; a model may have "
            f"{limits.MAX_DENSE_STATES:,} dense states and {limits.MAX_SEQUENCE:,} observations"
        )
    if syntax == "json":
        return draft_of_document(parse_json(text), options, remarks)
    if syntax == "json lines":
        return draft_of_document(parse_json_lines(text), options, remarks)
    if syntax == "matrix market":
        remarks.notes.append("Read as Matrix Market, whose row 1 is state 0.")
        return draft_of_document(containers.read_matrix_market(text), options, remarks)
    sheet = read_sheet(text, options)
    if suffix == ".tra" and sheet.lines and len(sheet.lines[0][1]) == 2:
        sheet.comments.append(sheet.lines.pop(0)[0])  # PRISM's count of states and edges.
    return _draft_of_sheet(sheet, options, remarks)


def _syntax_of(text: str) -> str:
    if text.startswith("%%MatrixMarket"):
        return "matrix market"
    if re.match(r'\s*(\{|\[\s*[-\[{"0-9])', text):
        return "json lines" if re.match(r"\s*\{.*\}\s*\n\s*\{", text) else "json"
    is_yaml = re.search(r"^(---$|- |(transition|quality)\w*:)", text, re.MULTILINE)
    return "yaml" if is_yaml else "table"


def _draft_of_sheet(sheet: Sheet, options: ReadOptions, remarks: Remarks) -> Draft:
    note_skipped(sheet.comments, remarks)
    if options.kind is None and (hmm := draft_of_sections(sheet, remarks)):
        return hmm
    return draft_of_table(find_table(sheet.lines, sheet, remarks), options, remarks)


def _history(draft: HistoryDraft, options: ReadOptions) -> History:
    if options.normalize or options.transpose or options.absorbing or options.by_position:
        raise InputError("holds a quality history, where the options for a matrix do not apply")
    if options.kind in ("matrix", "edges"):
        raise InputError(f"holds a list of scores, which --as {options.kind} cannot change")
    n_states = options.n_states or (DEFAULT_BINS if draft.n_states is None else draft.n_states)
    history = History(draft.scores, n_states)
    if fault := diagnosis.fault_of_history(draft, n_states):
        raise InvalidModelError(fault + ".", history)
    return history


def _model(draft: ModelDraft, options: ReadOptions, remarks: Remarks) -> Model:
    if options.n_states or options.order or options.kind == "history":
        raise InputError("holds a matrix, where the options for a quality history do not apply")
    draft = repairs.repaired(draft, options, remarks)
    model = assemble(draft, remarks)
    for grid in filter(None, (draft.transition, draft.emission, draft.initial)):
        if fault := diagnosis.fault_of_entries(grid) or diagnosis.fault_of_sums(grid):
            raise InvalidModelError(" ".join([fault + ".", *remarks.repairs]), model)
    if isinstance(model, HmmModel) and (fault := diagnosis.fault_of_observations(model)):
        raise InvalidModelError(fault + ".", model)
    if doubt := diagnosis.doubt_of_columns(draft.transition, options):
        remarks.notes.append(doubt)
    return model
