"""The option through which a command finds a maintainer's own specifications."""

from pathlib import Path

import click

from ix_audit.operations import use_own_specifications

own_specifications_option = click.option(
    "--ix",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    default=".",
    expose_value=False,
    callback=lambda _context, _option, folder: use_own_specifications(folder),
    help="A checkout of IX, or a folder in it, whose own specifications count too.",
)
