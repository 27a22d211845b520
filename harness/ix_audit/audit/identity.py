"""What tells one edition of the audit from another, and one edit of IX from the next."""

from importlib.metadata import version

from ix_audit.catalog.load import Catalog
from ix_audit.files import read_text
from ix_audit.pin.survey import LocatedFunction
from ix_audit.pin.words import digest


def edition_of(catalog: Catalog) -> str:
    """Changes with ix-audit's release and with its claims, findings and suite."""
    patterns = ("claims/*", "findings/*", "suite.txt")
    folders = (folder for folder in catalog.folders if folder != catalog.added)
    paths = (path for folder in folders for each in patterns for path in sorted(folder.glob(each)))
    texts = (read_text(path) for path in paths if path.suffix in (".yaml", ".yml", ".txt"))
    return digest("".join([version("ix-audit"), *texts]), size=4)


def name_in_baseline(function: LocatedFunction) -> str:
    return function.name.replace(" ", "-")


def fingerprints(edited: list[LocatedFunction]) -> dict[str, str]:
    return dict(sorted((name_in_baseline(each), each.fingerprint or "missing") for each in edited))
