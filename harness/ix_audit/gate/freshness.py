"""Refusing an executable that is older than its source."""

import re
from collections.abc import Sequence
from pathlib import Path

from ix_audit.errors import SubjectError
from ix_audit.files import read_text
from ix_audit.pin.checkout import Checkout
from ix_audit.subjects import programs_of

_WORD = re.compile(r"(?:\\ |\S)+")


def require_fresh(subject: Sequence[str], checkout: Checkout) -> None:
    """A build lists the sources of each executable in a `.d` file beside it."""
    top = checkout.folder.resolve()
    for program in programs_of(subject):
        listing = program.with_suffix(".d")
        words = _WORD.findall(read_text(listing)) if listing.is_file() else []
        for source in (top / word.replace("\\ ", " ") for word in words if word.endswith(".rs")):
            if source.resolve().is_relative_to(top) and _is_newer(source, program):
                raise SubjectError(
                    f"{program.name} was built before the last change to "
                    f"{source.resolve().relative_to(top).as_posix()}, so it says nothing of this "
                    "checkout. Build it again."
                )


def _is_newer(source: Path, program: Path) -> bool:
    return not source.exists() or source.stat().st_mtime_ns > program.stat().st_mtime_ns
