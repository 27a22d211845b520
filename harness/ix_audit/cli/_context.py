"""From the options of a command to the context of an audit."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ix_audit.audit.context import Context
from ix_audit.catalog.load import Catalog
from ix_audit.gate.programs import require_fresh
from ix_audit.operations import use_own_specifications
from ix_audit.pin.checkout import Checkout
from ix_audit.subjects import open_subject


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
        yield context


def with_own_claims(catalog: Catalog, context: Context) -> Catalog:
    checkout = context.checkout
    if checkout and checkout.own_folder.is_dir() and catalog.is_bundled:
        return Catalog(added=checkout.own_folder)
    return catalog


def recall_the_suite(context: Context) -> None:
    """Where the subject only stands in for IX, what the real IX answered is better evidence."""
    if context.stands_for_the_pin:
        context.suite.trust_the_pin()
