"""The commands that prepare a checkout of IX for its own build."""

from pathlib import Path

import click

from ix_audit.cli.options import checkout_argument
from ix_audit.gate.folder import set_up
from ix_audit.operations import OPERATIONS, use_own_specifications
from ix_audit.pin.checkout import Checkout
from ix_audit.rust.adapter import write_adapters
from ix_audit.subjects.built import programs_for
from ix_audit.text import one_line


@click.command()
@checkout_argument
def init(folder: Path) -> None:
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


@click.command()
@checkout_argument
def adapter(folder: Path) -> None:
    """Write the Rust source through which ix-audit can call the library of an IX checkout.

    It follows the checkout's signatures, and names any that it cannot. Nothing is compiled.
    """
    use_own_specifications(folder)
    for line in write_adapters(Checkout(folder)):
        click.echo(one_line(line))
