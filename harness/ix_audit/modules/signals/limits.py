"""How much is judged, and how closely."""

from ix_audit.kit import leave_open

MOST_SAMPLES = 100_000
FFT_ROUNDING = 1e-11
"""What the rounding of a long transform may cost, as a share of its largest entry."""
FEW_CALLS = {"generated": 16}
"""Enough for a function with no branches."""


def limit_to(count: int, most: int = MOST_SAMPLES, what: str = "samples") -> None:
    leave_open(count > most, f"the call is past the limit of {most:,} {what}")
