"""From a file to a valid model, or to the reason why it is none."""

import re
import unicodedata
from dataclasses import replace
from pathlib import Path

from ix_audit.calls import Json
from ix_audit.check.inputs import containers, diagnosis, documents, limits, repairs
from ix_audit.check.inputs.assembly import assemble, sequences_in, with_observations
from ix_audit.check.inputs.drafts import Draft, HistoryDraft, ModelDraft
from ix_audit.check.inputs.models import (
    History,
    HmmModel,
    InvalidModelError,
    Model,
    ReadOptions,
    Remarks,
    UnknownLayoutError,
)
from ix_audit.check.inputs.sheets import Sheet, note_skipped, read_sheet
from ix_audit.check.inputs.table_hmms import draft_of_sections
from ix_audit.check.inputs.table_kinds import draft_of_table
from ix_audit.check.inputs.tables import find_table
from ix_audit.check.inputs.wording import LAYOUTS, naming
from ix_audit.errors import InputError, LimitError
from ix_audit.files import read_bytes, read_text
from ix_audit.text import printable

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
    content = _content(path, options or ReadOptions())
    with naming(path):
        return parse_model(content, path.suffix.lower(), options)


def _content(path: Path, options: ReadOptions) -> str | bytes:
    if (suffix := path.suffix.lower()) in _NOT_READ:
        raise InputError(f"{path}: {suffix} files are not read; save it as CSV, .xlsx or JSON")
    if suffix in (".xlsx", ".xlsm"):
        return read_bytes(path, limits.MAX_FILE_BYTES)
    return read_text(path, limits.MAX_FILE_BYTES, options.encoding, _ENCODING_ADVICE)


def parse_model(
    content: str | bytes, suffix: str = "", options: ReadOptions | None = None
) -> tuple[Model, Remarks]:
    options, remarks = options or ReadOptions(), Remarks()
    own = replace(options, column=None, where=()) if options.observations else options
    try:
        draft = _draft(_parsed(content, suffix, own, remarks), own, remarks)
        if options.observations and not (isinstance(draft, ModelDraft) and draft.emission):
            raise InputError("holds no `emission` matrix, so --observations does not apply")
        if isinstance(draft, HistoryDraft):
            return _history(draft, options), remarks
        return _model(draft, options, remarks), remarks
    except InputError as error:
        how = " ".join([*remarks.details, *remarks.notes, *remarks.repairs])
        lines = [printable(str(error)), how and printable(f"How the file was read: {how}")]
        lines.append(LAYOUTS if isinstance(error, UnknownLayoutError) else "")
        error.args = ("\n".join(filter(None, lines)),)
        raise


def _parsed(content: str | bytes, suffix: str, options: ReadOptions, remarks: Remarks) -> Json:
    """A Sheet, or what JSON would hold."""
    if options.skip_lines:
        remarks.notes.append("The lines that --skip-lines names were left out.")
    if isinstance(content, bytes):
        return containers.read_workbook(content, options, remarks)
    text = unicodedata.normalize("NFC", content)
    if options.skip_lines:
        lines = enumerate(text.split("\n"), 1)
        text = "\n".join("" if options.skips(number) else line for number, line in lines)
    if not text.strip():
        raise InputError("the file is empty")
    if "\0" in text:
        raise InputError(
            f"holds zero bytes, so it is not {options.encoding} text; {_ENCODING_ADVICE}"
        )
    syntax = _SYNTAXES.get(suffix) or _syntax_of(text)
    for_tables = options.delimiter or options.decimal or options.header is not None
    if options.sheet or (syntax != "table" and for_tables):
        raise InputError("--sheet is for workbooks; --delimiter, --decimal and --header for tables")
    if syntax == "yaml":
        from ix_audit.yaml_text import parse_yaml

        return parse_yaml(text, verbatim=True, max_values=limits.MAX_SLOW_CELLS)
    if sum(map(text.count, ",;\t\n")) > limits.MAX_CELLS:
        raise LimitError(
            f"holds more than the limit of {limits.MAX_CELLS:,} values; a model may have "
            f"{limits.MAX_DENSE_STATES:,} dense states and {limits.MAX_SEQUENCE:,} observations"
        )
    if syntax in ("json", "json lines"):
        return documents.parse_json(text) if syntax == "json" else documents.parse_json_lines(text)
    if syntax == "matrix market":
        remarks.notes.append("Read as Matrix Market, whose row 1 is state 0.")
        return {"transition": containers.read_matrix_market(text)}
    sheet = read_sheet(text, options, remarks)
    if suffix == ".tra" and sheet.lines and len(sheet.lines[0][1]) == 2:
        note_skipped([sheet.lines.pop(0)[0]], remarks)  # PRISM's count of states and edges.
    return sheet


def _syntax_of(text: str) -> str:
    if text.startswith("%%MatrixMarket"):
        return "matrix market"
    if re.match(r'\s*(\{|\[\s*[-\[{"0-9])', text):
        return "json lines" if re.match(r"\s*\{.*\}\s*\n\s*\{", text) else "json"
    is_yaml = re.search(r"^(---$|- |(transition|quality)\w*:)", text, re.MULTILINE)
    return "yaml" if is_yaml else "table"


def _draft(parsed: Json, options: ReadOptions, remarks: Remarks) -> Draft:
    if not isinstance(parsed, Sheet):
        document = documents.value_at(parsed, options.key)
        return documents.draft_of_document(document, options, remarks)
    if options.key:
        raise InputError("--key applies only to JSON and YAML; --column names a column of a table")
    is_one_table = options.kind or options.wants_table or options.header is not None
    if not is_one_table and (hmm := draft_of_sections(parsed, remarks)):
        return hmm
    return draft_of_table(find_table(parsed.lines, parsed, remarks), options, remarks)


def _history(draft: HistoryDraft, options: ReadOptions) -> History:
    is_for_chain = options.normalize or options.absorbing or options.by_position
    if is_for_chain or options.kind in ("matrix", "edges"):
        raise InputError("holds a quality history, where the options for a chain do not apply")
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
    if isinstance(model, HmmModel) and options.observations:
        model = _observed(model, options.observations, options, remarks)
    elif isinstance(model, HmmModel) and (draft.observations is not None or draft.lengths):
        model = with_observations(model, draft.observations or [], draft.lengths, remarks)
    for grid in filter(None, (draft.transition, draft.emission, draft.initial)):
        if fault := diagnosis.fault_of_entries(grid) or diagnosis.fault_of_sums(grid):
            raise InvalidModelError(fault + ".", model)
    if isinstance(model, HmmModel) and (fault := diagnosis.fault_of_observations(model)):
        raise InvalidModelError(fault + ".", model)
    return model


def _observed(model: HmmModel, path: Path, given: ReadOptions, remarks: Remarks) -> HmmModel:
    """Of the options, only those that pick a column and rows are for the second file."""
    options, lengths = ReadOptions(given.encoding, where=given.where, column=given.column), None
    remarks.notes.append(f"The observations are those of {path.name}.")
    content = _content(path, options)
    with naming(path):
        written = _parsed(content, path.suffix.lower(), options, remarks)
        if isinstance(written, Sheet) and not options.wants_table:
            written = sequences_in(written.lines, model.symbols, given.sequences)
        elif isinstance(written, Sheet):
            table = find_table(written.lines, written, remarks).where(options, remarks)
            written = [table.column(table.chosen_column(options.column, [], "the symbols"))]
        elif options.wants_table:
            raise InputError("--column and --where apply only to observations in a table")
        elif isinstance(written, dict):
            fields = documents.fields_in(written, remarks)
            written, lengths = fields.get("observations"), fields.get("lengths")
        return with_observations(model, documents.observations_in(written) or [], lengths, remarks)
