"""From the options of a command to the context of an audit."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ix_audit.audit.context import Context
from ix_audit.catalog.load import Catalog
from ix_audit.gate.freshness import require_fresh
from ix_audit.operations import use_own_specifications
from ix_audit.pin.checkout import Checkout
from ix_audit.subjects import open_subject
from ix_audit.verdicts import answerer


@contextmanager
def open_context(
    subject: tuple[str, ...], timeout: float, ix_folder: Path | None = None, *, quote: bool = False
) -> Iterator[Context]:
    checkout = None
    named = () if subject == ("transcription",) else subject
    options = [word for spec in named for word in ("--subject", spec)]
    if ix_folder:
        checkout = Checkout(ix_folder)
        use_own_specifications(ix_folder)
        require_fresh(subject, checkout)
        options += ["--ix", str(ix_folder)]
    with open_subject(subject, timeout) as opened:
        yield Context(opened, checkout, quote=quote, options=options)


def with_own_claims(catalog: Catalog, context: Context) -> Catalog:
    checkout = context.checkout
    if checkout and checkout.own_folder.is_dir() and catalog.is_bundled:
        return Catalog(added=checkout.own_folder)
    return catalog


def recall_the_suite(context: Context) -> None:
    """Where the subject only stands in for IX, what the real IX answered is better evidence."""
    if answerer(context.subject.name) == "IX":
        context.suite.trust_the_pin()
