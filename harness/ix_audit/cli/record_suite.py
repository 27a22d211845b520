"""`ix-audit record-suite`."""

import click

from ix_audit import bundled
from ix_audit.calls import Call
from ix_audit.errors import InputError
from ix_audit.operations import modules
from ix_audit.subjects import open_subject
from ix_audit.subjects.options import subject_options
from ix_audit.suite.calls import suite_operations
from ix_audit.suite.marking import Suite
from ix_audit.suite.pinned import save_marks
from ix_audit.text import counted


@click.command()
@click.argument("names", metavar="[MODULE]...", nargs=-1)
@subject_options
def command(names: tuple[str, ...], subject: tuple[str, ...], timeout: float) -> None:
    """In a clone of ix-audit, store how IX at the pin answers the suite, judging every call.

    Run it after changing a generator or a rule. The subject must be IX at the pinned commit.
    """
    bundled.require_editable(bundled.PREDICTIONS)
    if unknown := set(names) - {module.name for module in modules()}:
        raise InputError(f"there is no module {min(unknown)}")
    with open_subject(subject, timeout) as opened:
        if opened.evidence != "live":
            raise InputError("the suite is recorded from a running IX: name it with --subject")
        suite, offered = Suite(opened), opened.ask(Call("hello")).value["operations"]
        for module in (each for each in modules() if each.name in names or not names):
            operations = [op for op in suite_operations() if op in module.operations]
            if missing := [op for op in operations if op not in offered]:
                raise InputError(f"the subject does not offer {', '.join(missing)}")
            marks = {op: suite.record(op) for op in operations}
            count = sum(len(each.all()) for each in marks.values())
            click.echo(f"Wrote {save_marks(module.name, marks)}: {counted(count, 'call')}")
