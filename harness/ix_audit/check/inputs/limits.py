"""How large a user's model may be."""

from ix_audit.errors import LimitError

MAX_FILE_BYTES = 128 * 2**20
MAX_CELLS = 10_000_000
MAX_SLOW_CELLS = 2_100_000
"""YAML and workbooks are too slow to parse more before refusing them."""
MAX_DATES = 50_000
"""Of those that Python does not parse by itself."""
MAX_DENSE_STATES = 1_000
MAX_ENTRIES = MAX_DENSE_STATES**2
MAX_STATES = 20_000
MAX_SYMBOLS = 20_000
MAX_SEQUENCE = 2_000_000
MAX_SEQUENCES = 10_000
MAX_STEPS = 10**9
MAX_BINS = 512
MAX_DIGITS = 400


def require_within(count: int, limit: int, things: str) -> None:
    if count > limit:
        raise LimitError(f"{count:,} {things} are past the limit of {limit:,}")


def require_entries_within(count: int) -> None:
    require_within(count, MAX_ENTRIES, "entries of a matrix (sparse rows need list no zeros)")
