"""Tables that find where IX's scan of a row would stop, without scanning all of it."""

import numpy as np

from ix_transcription.rust import running_sums
from ix_transcription.values import Floats, Indices


def thresholds_of(transition: Floats) -> Floats:
    """The running maximum of each row's running sum, skipping NaN.

    It first exceeds a draw where the running sum does, and it is sorted even when entries are
    negative.
    """
    return np.maximum.accumulate(np.fmax(running_sums(transition), 0.0), axis=1)


def shortcuts_of(thresholds: Floats) -> Indices:
    """Cut [0, 1) into equal slices: by slice and state, the thresholds that all its draws pass."""
    n = len(thresholds)
    slices = min(32 << n.bit_length(), 512)  # A power of two, so scaling by it is exact.
    first_passed = np.ceil(np.minimum(thresholds, 1.0) * slices).astype(np.intp)
    first_passed = first_passed * n + np.arange(n)[:, np.newaxis]
    counts = np.bincount(first_passed.reshape(-1), minlength=(slices + 1) * n).reshape(
        slices + 1, n
    )
    return np.cumsum(counts[:slices], axis=0, dtype=np.uint32)
