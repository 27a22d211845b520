"""From the options of a command to the catalog and the context of an audit."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from ix_audit import bundled
from ix_audit.audit.context import Context
from ix_audit.catalog.load import Catalog
from ix_audit.cli.options import FOLDER
from ix_audit.gate.programs import require_fresh
from ix_audit.operations import use_own_specifications
from ix_audit.pin.checkout import Checkout
from ix_audit.subjects import open_subject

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


@contextmanager
def open_context(
    subject: tuple[str, ...],
    timeout: float,
    ix_folder: Path | None = None,
    *,
    quote: bool = False,
    modules: tuple[str, ...] = (),
) -> Iterator[Context]:
    checkout = None
    named = () if subject == ("transcription",) else subject
    options = [word for spec in named for word in ("--subject", spec)]
    if ix_folder:
        checkout = Checkout(ix_folder)
        use_own_specifications(ix_folder)
        options += ["--ix", str(ix_folder)]
    with open_subject(subject, timeout) as opened:
        context = Context(opened, checkout, quote=quote, options=options, modules=modules)
        if checkout:
            require_fresh(subject, context)
        if context.stands_for_the_pin:  # What the real IX answered is then better evidence.
            context.suite.trust_the_pin()
        yield context


def with_own_claims(catalog: Catalog, context: Context) -> Catalog:
    checkout = context.checkout
    if checkout and checkout.own_folder.is_dir() and catalog.is_bundled:
        return Catalog(added=checkout.own_folder)
    return catalog
