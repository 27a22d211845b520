"""The engine names no operation, and an operation that nothing implements is not answered."""

from pathlib import Path

import msgspec

import ix_audit
from ix_audit.calls import Call, Outcome
from ix_audit.judge import judge
from ix_audit.operations import OPERATIONS, Operation
from ix_audit.subjects.transcription import TranscriptionSubject

PACKAGE = Path(ix_audit.__file__).parent


def test_no_file_of_the_engine_names_an_operation_or_a_models_field():
    fields = ("transition", "transition_matrix", "emission", "quality_history", "n_nodes")
    names = [*OPERATIONS, *(f'"{field}"' for field in fields), *(f".{field}" for field in fields)]
    found = [
        (path.name, name)
        for path in PACKAGE.rglob("*.*")
        if path.relative_to(PACKAGE).parts[0] not in ("check", "modules", "reference")
        and path.suffix in (".py", ".md", ".rs", ".yaml")
        for text in [path.read_text("utf-8")]
        for name in names
        if name in text
    ]
    assert found == []


def test_an_operation_that_nothing_implements_is_unsupported(monkeypatch):
    like = OPERATIONS["hmm.forward_backward"]
    new = Operation(arguments=like.arguments, answer=like.answer)
    record = msgspec.structs.replace(new, module=like.module)
    monkeypatch.setitem(OPERATIONS._records, "hmm.filter", record)
    call = Call("hmm.filter", like.sample)
    assert TranscriptionSubject().ask(call).kind == "unsupported"
    assert judge(call, Outcome("ok", [[1.0]])).verdict == "undecided"
