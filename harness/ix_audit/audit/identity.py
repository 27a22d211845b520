"""What tells one edition of the audit from another, and one edit of IX from the next."""

import re
from importlib.metadata import version
from pathlib import PurePosixPath

from ix_audit.catalog.load import Catalog
from ix_audit.files import read_text
from ix_audit.pin.checkout import Checkout
from ix_audit.pin.survey import LocatedFunction
from ix_audit.pin.words import digest

_COMMENT = re.compile(r"//.*")


def edition_of(catalog: Catalog) -> str:
    """Changes with ix-audit's release and with its claims, findings and suite."""
    patterns = ("claims/*", "findings/*", "suite.txt")
    folders = (folder for folder in catalog.folders if folder != catalog.added)
    paths = (path for folder in folders for each in patterns for path in sorted(folder.glob(each)))
    texts = (read_text(path) for path in paths if path.suffix in (".yaml", ".yml", ".txt"))
    return digest("".join([version("ix-audit"), *texts]), size=4)


def name_in_baseline(function: LocatedFunction) -> str:
    return function.name.replace(" ", "-")


def crate_of(function: LocatedFunction) -> str:
    return "/".join(PurePosixPath(function.path).parts[:2])


def fingerprints(edited: list[LocatedFunction], checkout: Checkout | None) -> dict[str, str]:
    """Of each crate too, since an edited function may call helpers that no pin knows."""
    found = {name_in_baseline(each): each.fingerprint or "missing" for each in edited}
    if checkout:
        for crate in {crate_of(each) for each in edited}:
            code = _COMMENT.sub(
                "", "\n".join(map(checkout.text, checkout.glob(f"{crate}/src/**/*.rs")))
            )
            found[crate] = digest("".join(code.split()))
    return dict(sorted(found.items()))
