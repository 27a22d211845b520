"""`ix-audit calls`."""

import sys
from fnmatch import fnmatchcase

import click

from ix_audit.audit.run import run_audit
from ix_audit.calls import Call, encode_line
from ix_audit.catalog.load import Catalog
from ix_audit.cli._context import catalog_option, open_context
from ix_audit.cli.options import subject_options
from ix_audit.errors import SubjectError
from ix_audit.suite.calls import calls_of, suite_operations


@click.command()
@subject_options
@catalog_option
@click.option("--only", multiple=True, metavar="GLOB", help="Only for the ids that match.")
@click.option("--no-suite", is_flag=True, help="Leave out the suite's thousands of fixed calls.")
def command(
    subject: tuple[str, ...],
    timeout: float,
    catalog: Catalog,
    only: tuple[str, ...],
    no_suite: bool,
) -> None:
    """List every call that the audit makes, one a line, for `record` or `judge`.

    Some calls depend on earlier answers, so the audit is run to find them. The ids of the suite's
    calls begin with suite- and their operation.
    """
    calls = []
    if not only or not all(glob.startswith("suite") for glob in only):
        with open_context(subject, timeout) as context:
            run_audit(catalog, context, only)
        exchanges = enumerate(context.prober.interview.exchanges.values(), 1)
        calls += [Call(each.call.op, each.call.args, f"audit-{n}") for n, each in exchanges]
    globs = [glob for glob in only if glob.startswith("suite")] if only else ["*"]
    if globs and catalog.is_bundled and not no_suite:
        calls += [
            call
            for op in suite_operations()
            for call in calls_of(op)
            if any(fnmatchcase(name, glob) for name in (call.id, f"suite-{op}") for glob in globs)
        ]
    if not calls and only:
        raise SubjectError(f"nothing ran: no call is made for {', '.join(only)}")
    for call in calls:
        sys.stdout.buffer.write(encode_line(call.to_json()))
