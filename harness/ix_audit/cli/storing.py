"""The commands that store what IX is and answers at the pin, in a clone of ix-audit."""

from pathlib import Path

import click
from msgspec.structs import replace

from ix_audit import bundled
from ix_audit.audit.run import calls_made
from ix_audit.calls import Call, encode_line
from ix_audit.catalog.load import Catalog
from ix_audit.cli._context import open_context
from ix_audit.cli.options import checkout_argument, subject_options
from ix_audit.errors import InputError
from ix_audit.files import write_atomically
from ix_audit.kit.modules import save_signatures
from ix_audit.operations import OPERATIONS, Module
from ix_audit.pin.checkout import Checkout
from ix_audit.subjects import open_subject
from ix_audit.subjects.base import Subject
from ix_audit.subjects.recording import Recording, record
from ix_audit.suite.calls import has_suite
from ix_audit.suite.marking import Suite
from ix_audit.suite.pinned import save_marks
from ix_audit.text import counted


@click.command()
@click.argument("module")
@subject_options
def record_calls(module: str, subject: tuple[str, ...], timeout: float) -> None:
    """In a clone of ix-audit, store IX's answers for a module's claims, findings and experiments.

    Run it after adding or changing one of them. The subject must be IX at the pinned commit.
    """
    bundled.require_editable(bundled.PREDICTIONS)
    catalog, folder = Catalog(modules=[module]), bundled.PREDICTIONS / module
    if folder not in catalog.folders:
        raise InputError(f"{folder} holds no claims, findings or experiments")
    path = folder / "recordings" / "calls.jsonl"
    elsewhere = Recording(sorted(set(path.parent.glob("*.jsonl")) - {path}))
    with open_context(subject, timeout) as context:
        _require_live(context.subject)
        calls = [call for call in calls_made(catalog, context) if _is_of_ix(call)]
        calls = [call for call in calls if not elsewhere.find(call)]
        numbered = [replace(call, id=f"{module}-{n}") for n, call in enumerate(calls, 1)]
        lines = list(record(context.subject, numbered))
    if missing := sorted({line["op"] for line in lines if "unsupported" in line}):
        raise InputError(f"the subject does not answer {', '.join(missing)}")
    path.parent.mkdir(exist_ok=True)
    write_atomically(path, b"".join(map(encode_line, lines)))
    click.echo(f"Wrote {path}: {counted(len(calls), 'call')}")


def _is_of_ix(call: Call) -> bool:
    """Some operations only look inside a transcription."""
    operation = OPERATIONS[call.op]
    return bool(operation.rust or operation.tool or operation.is_session)


@click.command()
@click.argument("names", metavar="[MODULE]...", nargs=-1)
@subject_options
def record_suite(names: tuple[str, ...], subject: tuple[str, ...], timeout: float) -> None:
    """In a clone of ix-audit, store how IX at the pin answers the suite, judging every call.

    Run it after changing a generator or a rule. The subject must be IX at the pinned commit.
    """
    modules = _editable_modules(names)
    with open_subject(subject, timeout) as opened:
        _require_live(opened)
        suite, offered = Suite(opened), opened.ask(Call("hello")).value["operations"]
        for module in modules:
            operations = list(filter(has_suite, module.operations))
            if missing := [op for op in operations if op not in offered]:
                raise InputError(f"the subject does not offer {', '.join(missing)}")
            marks = {op: suite.record(op) for op in operations}
            count = sum(len(each.all()) for each in marks.values())
            click.echo(f"Wrote {save_marks(module.name, marks)}: {counted(count, 'call')}")


@click.command()
@checkout_argument
@click.argument("names", metavar="MODULE...", nargs=-1, required=True)
def signatures(folder: Path, names: tuple[str, ...]) -> None:
    """In a clone of ix-audit, store the signatures that a module's specifications call.

    DIR is a checkout of IX at the pin. Run this after adding a specification or changing its Rust.
    """
    for module in _editable_modules(names):
        click.echo(f"Wrote {save_signatures(module, Checkout(folder))}")


def _editable_modules(names: tuple[str, ...]) -> list[Module]:
    """Those of these names, or all if none is named."""
    bundled.require_editable(bundled.PREDICTIONS)
    return list(map(OPERATIONS.module, OPERATIONS.chosen_modules(names)))


def _require_live(subject: Subject) -> None:
    if subject.evidence != "live":
        raise InputError("answers are recorded from a running IX: name it with --subject")
