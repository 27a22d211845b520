"""`ix-audit record-calls`."""

import click
from msgspec.structs import replace

from ix_audit import bundled
from ix_audit.audit.run import calls_made
from ix_audit.calls import Call, encode_line
from ix_audit.catalog.load import Catalog
from ix_audit.cli._context import open_context
from ix_audit.errors import InputError
from ix_audit.files import write_atomically
from ix_audit.operations import OPERATIONS
from ix_audit.subjects.options import subject_options
from ix_audit.subjects.recorder import record
from ix_audit.subjects.recording import Recording
from ix_audit.text import counted


@click.command()
@click.argument("module")
@subject_options
def command(module: str, subject: tuple[str, ...], timeout: float) -> None:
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
        if context.subject.evidence != "live":
            raise InputError("calls are recorded from a running IX: name it with --subject")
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
