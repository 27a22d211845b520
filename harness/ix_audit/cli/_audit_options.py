"""Options of the commands that read the catalog."""

from pathlib import Path

import click

from ix_audit import bundled
from ix_audit.catalog.load import Catalog

FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)

catalog_option = click.option(
    "--predictions",
    "catalog",
    type=FOLDER,
    callback=lambda _context, _option, folder: Catalog(folder or bundled.PREDICTIONS),
    help="A predictions folder to use in place of the bundled one.",
)
checkout_option = click.option(
    "--ix",
    "ix_folder",
    type=FOLDER,
    help="A checkout of IX to compare with the audited commit. Results about what has changed "
    "there are marked as stale.",
)
