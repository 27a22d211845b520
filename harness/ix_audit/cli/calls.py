"""`ix-audit calls`."""

import sys

import click

from ix_audit.audit.run import run_audit
from ix_audit.calls import Call, encode_line
from ix_audit.catalog.load import Catalog
from ix_audit.cli._audit_options import catalog_option
from ix_audit.cli._context import open_context
from ix_audit.subjects.options import subject_options


@click.command()
@subject_options
@catalog_option
@click.option("--only", multiple=True, metavar="GLOB", help="Only for the ids that match.")
def command(
    subject: tuple[str, ...], timeout: float, catalog: Catalog, only: tuple[str, ...]
) -> None:
    """List every call that the audit makes, one a line, for `record` or `judge`.

    Some calls depend on earlier answers, so the audit is run to find them.
    """
    with open_context(subject, timeout) as context:
        run_audit(catalog, context, only)
    for number, exchange in enumerate(context.prober.interview.exchanges.values(), 1):
        call = Call(exchange.call.op, exchange.call.args, f"audit-{number}")
        sys.stdout.buffer.write(encode_line(call.to_json()))
