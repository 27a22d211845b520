"""The module's catalog, and what the real crate answered before and after the remedies."""

from pathlib import Path

from ix_audit import bundled
from ix_audit.catalog.load import Catalog
from ix_audit.subjects.recording import Recording

FOLDER = bundled.PREDICTIONS / "memristive"
CATALOG = Catalog(FOLDER)
AT_THE_PIN = Recording(sorted(FOLDER.glob("recordings/*.jsonl")))
REMEDIED = Recording.load(Path(__file__).with_name("remedied.jsonl"))
"""From a copy of the crate with every remedy made."""


def spoiled(value):
    """The value with one of its leaves made wrong, for each leaf in turn."""
    if isinstance(value, dict):
        for key, item in value.items():
            yield from (value | {key: wrong} for wrong in spoiled(item))
    elif isinstance(value, list):
        for place, item in enumerate(value):
            yield from ([*value[:place], wrong, *value[place + 1 :]] for wrong in spoiled(item))
    elif isinstance(value, bool):
        yield not value
    elif isinstance(value, str):
        yield "asleep"
    else:
        yield value + (50 if isinstance(value, int) else 0.3)
