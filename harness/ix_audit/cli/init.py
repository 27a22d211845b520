"""`ix-audit init`."""

from pathlib import Path

import click

from ix_audit.gate.folder import set_up
from ix_audit.operations import OPERATIONS, use_own_specifications
from ix_audit.pin.checkout import Checkout
from ix_audit.rust.adapter import write_adapters
from ix_audit.subjects.built import programs_for
from ix_audit.text import one_line


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
def command(folder: Path) -> None:
    """Give a checkout of IX its folder .ix-audit and the source of the adapters.

    Run it again after changing a signature or moving a file. It keeps what a person has written.
    """
    checkout = Checkout(folder)
    use_own_specifications(folder)
    lines = [f"Wrote {path.relative_to(folder).as_posix()}" for path in set_up(checkout)]
    lines += [*write_adapters(checkout), "Your build has to make these programs:"]
    for line in lines:
        click.echo(one_line(line))
    for program in programs_for(OPERATIONS):
        click.echo(f"  {one_line(program)}")
    click.echo("Then run: ix-audit gate --subject built:FOLDER")
