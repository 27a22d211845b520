"""From a file to a valid model, or to the reason why it is none."""

import gc
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ix_audit.errors import InputError, LimitError
from ix_audit.files import read_text
from ix_audit.modules.markov.check.inputs import diagnosis, limits, repairs
from ix_audit.modules.markov.check.inputs.assembly import assemble
from ix_audit.modules.markov.check.inputs.documents import draft_of_document, key_named, parse_json
from ix_audit.modules.markov.check.inputs.drafts import Draft, HistoryDraft, ModelDraft
from ix_audit.modules.markov.check.inputs.models import (
    History,
    HmmModel,
    InvalidModelError,
    Model,
    ReadOptions,
    Remarks,
)
from ix_audit.modules.markov.check.inputs.tables import draft_of_table
from ix_audit.modules.markov.check.inputs.wording import printable

DEFAULT_BINS = 4
_SYNTAXES = {".json": "json", ".yaml": "yaml", ".yml": "yaml", ".csv": "table", ".tsv": "table"}
_WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")
_YAML_ENTRY_END = re.compile(r"[0-9%][\"']? *(?:[,\]}]|$)", re.MULTILINE)


def read_model(path: Path, options: ReadOptions | None = None) -> tuple[Model, Remarks]:
    """The chain, HMM or history in a file. An InputError names the place, cause and remedy."""
    if path.suffix.lower() in _WORKBOOKS:
        raise InputError(f"{path}: a workbook; save the sheet as CSV (UTF-8)")
    text = read_text(path, limits.MAX_FILE_BYTES)
    try:
        return parse_model(text, path.suffix, options)
    except InputError as error:
        error.args = (printable(f"{path}: {error}"),)
        raise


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
    text: str, suffix: str = "", options: ReadOptions | None = None
) -> tuple[Model, Remarks]:
    options, remarks = options or ReadOptions(), Remarks()
    draft = _draft(unicodedata.normalize("NFC", text), suffix.lower(), options, remarks)
    if isinstance(draft, HistoryDraft):
        return _history(draft, options), remarks
    return _model(draft, options, remarks), remarks


def _draft(text: str, suffix: str, options: ReadOptions, remarks: Remarks) -> Draft:
    if not text.strip():
        raise InputError("the file is empty")
    if "\0" in text:
        raise InputError("not UTF-8 text; save it as UTF-8")
    syntax = _SYNTAXES.get(suffix) or _syntax_of(text)
    most = limits.MAX_YAML_CELLS if syntax == "yaml" else limits.MAX_CELLS
    if sum(map(text.count, ",;\t\n")) > most:
        raise LimitError(
            f"holds more than the limit of {most:,} values; a model may have "
            f"{limits.MAX_DENSE_STATES:,} dense states and {limits.MAX_SEQUENCE:,} observations"
        )
    if syntax == "table":
        return draft_of_table(text, options, remarks)
    if options.column or options.delimiter or options.decimal:
        raise InputError("--column, --delimiter and --decimal apply only to CSV and TSV")
    if syntax == "json":
        return draft_of_document(parse_json(text), remarks)
    from ix_audit.yaml_text import parse_yaml

    _refuse_large_yaml_matrix(text)
    return draft_of_document(parse_yaml(text, verbatim=True), remarks)


def _refuse_large_yaml_matrix(text: str) -> None:
    """Count the numbers in each matrix on the text, since parsing a million takes many seconds."""
    if sum(map(text.count, ",\n")) < limits.MAX_ENTRIES:
        return
    for section in re.split(r"\n(?=[\w\"'])", re.sub(r"#.*|\A---", "", text)):
        key = re.match(r"\n*(\w[\w ]*):", section)
        is_matrix = key and key_named(key[1]) in ("transition", "emission")
        # With `data`, this is pandas' split form, whose labels may be numbers too.
        if (is_matrix and "data" not in section) or re.match(
            r"\s*[-\[]\s+-\s|\s*[-\[]\s*\[", section
        ):
            limits.require_entries_within(_YAML_ENTRY_END.subn("", section)[1])


def _syntax_of(text: str) -> str:
    if re.match(r'\s*(\{|\[\s*[-\[{"0-9])', text):
        return "json"
    is_yaml = re.search(r"^(---|- |(transition|quality)\w*:)", text, re.MULTILINE)
    return "yaml" if is_yaml else "table"


def _history(draft: HistoryDraft, options: ReadOptions) -> History:
    if options.normalize or options.transpose:
        raise InputError("holds a quality history, where --normalize and --transpose do not apply")
    n_states = options.n_states or (DEFAULT_BINS if draft.n_states is None else draft.n_states)
    history = History(draft.scores, n_states)
    if fault := diagnosis.fault_of_history(draft, n_states):
        raise InvalidModelError(fault + ".", history)
    return history


def _model(draft: ModelDraft, options: ReadOptions, remarks: Remarks) -> Model:
    if options.n_states:
        raise InputError("holds a matrix, and --n-states applies only to a quality history")
    if options.transpose:
        draft = repairs.transposed(draft, remarks)
    if options.normalize:
        draft = repairs.normalized(draft, remarks)
    model = assemble(draft, remarks)
    for grid in filter(None, (draft.transition, draft.emission, draft.initial)):
        if fault := diagnosis.fault_of_entries(grid) or diagnosis.fault_of_sums(grid):
            raise InvalidModelError(" ".join([fault + ".", *remarks.repairs]), model)
    if isinstance(model, HmmModel) and (fault := diagnosis.fault_of_observations(model)):
        raise InvalidModelError(fault + ".", model)
    return model
