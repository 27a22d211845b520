"""`ix-audit adapter`."""

from pathlib import Path

import click

from ix_audit.operations import use_own_specifications
from ix_audit.pin.checkout import Checkout
from ix_audit.rust.adapter import write_adapters
from ix_audit.text import one_line


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
def command(folder: Path) -> None:
    """Write the Rust source through which ix-audit can call the library of an IX checkout.

    It follows the checkout's signatures, and names any that it cannot. Nothing is compiled.
    """
    use_own_specifications(folder)
    for line in write_adapters(Checkout(folder)):
        click.echo(one_line(line))
