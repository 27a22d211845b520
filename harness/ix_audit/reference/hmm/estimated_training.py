"""Baum–Welch in compiled logarithms, for runs too long for balls. An estimate, not a proof.

Logarithms cannot underflow. Rounding can still grow, near a saddle point, so a second run is
shaken at every step, and the estimate ends as soon as the two part.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

import numpy as np

from ix_audit.errors import LimitError
from ix_audit.reference.hmm.kernels import Doubles, Integers
from ix_audit.reference.hmm.model import Hmm
from ix_audit.reference.hmm.sequences import read_sequence
from ix_audit.reference.hmm.training import KeptRows
from ix_audit.reference.hmm.trellis import possible
from ix_jit import compiled

JITTER = 1e-13
MAX_SPREAD = 1e-8


class Estimate(NamedTuple):
    """An `Iterate` in doubles."""

    initial: list[float]
    transition: list[list[float]]
    emission: list[list[float]]
    log_likelihood: float
    kept_rows: KeptRows

    def floats(self) -> tuple[list[float], list[list[float]], list[list[float]]]:
        return self.initial, self.transition, self.emission


def estimated_iterates(
    hmm: Hmm, observations: Sequence[int], max_spread: float = MAX_SPREAD
) -> Iterator[Estimate]:
    """The model, then each re-estimation; LimitError once rounding may have changed the course."""
    symbols, generator = read_sequence(observations, hmm.n_symbols), np.random.default_rng(0)
    with np.errstate(divide="ignore"):
        parts = ([hmm.initial], hmm.transition, hmm.emission)
        logs = shaken = [np.log(np.array(part, dtype=float)) for part in parts]
    kept: KeptRows = []
    for index in count():
        model = [np.exp(part) for part in logs]
        pairs = zip(model, shaken, strict=True)
        if not all(np.abs(part - np.exp(other)).max() <= max_spread for part, other in pairs):
            raise LimitError(f"re-estimation {index:,} is too sensitive to rounding for doubles")
        logs, log_likelihood, now_kept = _reestimate(logs, symbols)
        possible(log_likelihood > -math.inf)
        initial, transition, emission = (part.tolist() for part in model)
        yield Estimate(initial[0], transition, emission, log_likelihood, kept)
        shaken = [part + generator.uniform(-JITTER, JITTER, part.shape) for part in shaken]
        shaken, kept = _reestimate(shaken, symbols)[0], now_kept


def _reestimate(logs: list[Doubles], symbols: Integers) -> tuple[list[Doubles], float, KeptRows]:
    *counts, log_likelihood = _log_counts(logs[0][0], logs[1], logs[2], symbols)
    following, kept = [], []
    for name, table, old in zip(("initial", "transition", "emission"), counts, logs, strict=True):
        totals = np.logaddexp.reduce(table, axis=1, keepdims=True)
        is_counted = totals > -np.inf
        following.append(np.subtract(table, totals, out=old.copy(), where=is_counted))
        kept += [(name, row) for row in np.flatnonzero(~is_counted).tolist()]
    return following, log_likelihood, kept


@compiled
def _log_counts(
    start: Doubles, moves: Doubles, emits: Doubles, symbols: Integers
) -> tuple[Doubles, Doubles, Doubles, float]:
    """The logarithms of the expected starts, moves and emissions, and of the likelihood."""
    length, size = len(symbols), len(start)
    first, moved = np.full((1, size), -np.inf), np.full((size, size), -np.inf)
    emitted = np.full(emits.shape, -np.inf)
    alpha, scales = np.full((length, size), -np.inf), np.full(length, -np.inf)
    alpha[0] = start
    for time in range(length):
        for j in range(size):
            for i in range(size if time else 0):
                alpha[time, j] = np.logaddexp(alpha[time, j], alpha[time - 1, i] + moves[i, j])
            alpha[time, j] += emits[j, symbols[time]]
            scales[time] = np.logaddexp(scales[time], alpha[time, j])
        if scales[time] == -np.inf:
            return first, moved, emitted, -np.inf
        for j in range(size):
            alpha[time, j] -= scales[time]
    beta, earlier = np.zeros(size), np.empty(size)
    for time in range(length - 1, -1, -1):
        symbol = symbols[time]
        earlier[:] = -np.inf
        for j in range(size):
            emitted[j, symbol] = np.logaddexp(emitted[j, symbol], alpha[time, j] + beta[j])
            first[0, j] = alpha[time, j] + beta[j]
            for i in range(size if time else 0):
                onward = moves[i, j] + emits[j, symbol] + beta[j] - scales[time]
                earlier[i] = np.logaddexp(earlier[i], onward)
                moved[i, j] = np.logaddexp(moved[i, j], alpha[time - 1, i] + onward)
        beta, earlier = earlier, beta
    return first, moved, emitted, scales.sum()
