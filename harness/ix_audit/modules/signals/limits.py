"""How long a signal is, how much is judged, and how closely."""

from collections.abc import Callable

from ix_audit.kit import Draw, Kind, Sizes, limit_to
from ix_audit.kit.kinds.columns import LENGTHS, signal

MOST_SAMPLES = 100_000
FFT_ROUNDING = 1e-11
"""What the rounding of a long transform may cost, as a share of its largest entry."""
FEW_CALLS = {"generated": 16}
"""Enough for a function with no branches."""


def limit_samples(count: int, most: int = MOST_SAMPLES) -> None:
    limit_to(count, most, "samples")


def outlasting(kind: Callable[..., Kind] = signal, sizes: Sizes = LENGTHS) -> Kind:
    """Often a few times as long as an aimed size, so that a window of that size can slide."""

    def drawn(draw: Draw) -> object:
        if draw.sampler.is_aimed_at_an_edit and draw.sampler.chance(0.5):
            length = draw.size("n", sizes)
            draw.sizes["n"] += min(draw.sampler.randint(length, 3 * length), sizes.limit)
        return kind(sizes=sizes).draw(draw)

    return Kind(drawn, "n")
