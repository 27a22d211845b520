"""How much is judged, and how closely."""

from ix_audit.kit import limit_to

MOST_SAMPLES = 100_000
FFT_ROUNDING = 1e-11
"""What the rounding of a long transform may cost, as a share of its largest entry."""
FEW_CALLS = {"generated": 16}
"""Enough for a function with no branches."""


def limit_samples(count: int, most: int = MOST_SAMPLES) -> None:
    limit_to(count, most, "samples")
