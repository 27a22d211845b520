"""From the options of a command to the context of an audit."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ix_audit.audit.context import Context
from ix_audit.subjects import open_subject


@contextmanager
def open_context(
    subject: tuple[str, ...], timeout: float, ix_folder: Path | None = None, *, quote: bool = False
) -> Iterator[Context]:
    checkout = None
    named = () if subject == ("transcription",) else subject
    options = [word for spec in named for word in ("--subject", spec)]
    if ix_folder:
        from ix_audit.pin.checkout import Checkout

        checkout = Checkout(ix_folder)
        options += ["--ix", str(ix_folder)]
    with open_subject(subject, timeout) as opened:
        yield Context(opened, checkout, quote=quote, options=options)
