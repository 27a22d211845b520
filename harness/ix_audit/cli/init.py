"""`ix-audit init`."""

from pathlib import Path

import click

from ix_audit.gate.folder import set_up
from ix_audit.operations import use_own_specifications
from ix_audit.pin.checkout import Checkout
from ix_audit.rust.adapter import write_adapters
from ix_audit.text import one_line


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
def command(folder: Path) -> None:
    """Give a checkout of IX its own pin, baseline and adapter source.

    Run it again after changing a signature: it rewrites the adapters and keeps the rest.
    """
    checkout = Checkout(folder)
    use_own_specifications(folder)
    lines = [f"Wrote {path.relative_to(folder).as_posix()}" for path in set_up(checkout)]
    for line in lines + write_adapters(checkout):
        click.echo(one_line(line))
    click.echo("Build the adapters and ix-mcp, then run: ix-audit gate --subject built:FOLDER")
