"""Facts of IX's source: measured in a checkout, or recalled from the pinned commit."""

from ix_audit.calls import Json
from ix_audit.source.checkout import Checkout


def read_fact(name: str, given: dict[str, Json], checkout: Checkout | None) -> Json:
    """A LookupError says that the thing asked about is gone or unknown."""
    raise LookupError(f"the fact {name} is unknown")
