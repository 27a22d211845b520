"""PageRank: from a chain where that is affordable, and from a proved iteration where it is not."""

import math
from collections import Counter
from contextlib import suppress
from fractions import Fraction
from typing import Any

import numpy as np
from flint import arb, fmpq
from numpy.typing import NDArray

from ix_audit.errors import LimitError
from ix_audit.reference.chain.model import Chain
from ix_audit.reference.exact.arithmetic import Arithmetic, Scalar, balls
from ix_audit.reference.exact.certified import DOUBLE_PRECISION, FIRST_PRECISION, Number
from ix_audit.reference.exact.evaluation import certify
from ix_audit.reference.exact.rows import Row
from ix_audit.reference.limits import MAX_SECONDS, require_time

EXACT_NODES = 100
_SECONDS_OF_AN_EXACT_ARC = 5e-5
_BITS_OF_A_ROUND = 32
_BITS_OF_A_DOUBLE = 46
"""Enough for `float()` to take a rank as it is."""


def pagerank(size: int, arcs: NDArray[np.int64], damping: Fraction) -> list[Number]:
    if size > EXACT_NODES and damping < 1:
        with suppress(LimitError):
            return _from_an_iteration(size, arcs, damping)
    return _without_jumps(_surfer(size, arcs, damping).limit_distribution(size))


def _from_an_iteration(size: int, arcs: NDArray[np.int64], damping: Fraction) -> list[Number]:
    iteration = _Iteration(size, arcs, damping)

    def compute(arithmetic: Arithmetic) -> list[Scalar]:
        if arithmetic.precision:
            iteration.require_time(arithmetic.precision)
            return iteration.ranks(arithmetic.precision)
        arithmetic.require_time(_SECONDS_OF_AN_EXACT_ARC * (size + len(arcs)), "exact ranks")
        chain = _surfer(size, arcs, damping)
        return _without_jumps(chain._long_run(Row({size: 1}, 1), None, arithmetic))

    known = balls(FIRST_PRECISION).run(lambda _: iteration.ranks(_BITS_OF_A_DOUBLE))
    return certify(compute, known, DOUBLE_PRECISION)


def _without_jumps(shares: list[Any]) -> list[Any]:
    resting = 1 - shares[-1]
    return [share / resting for share in shares[:-1]]


def _surfer(size: int, arcs: NDArray[np.int64], damping: Fraction) -> Chain:
    """Each jump passes through one further state, which keeps the rows sparse.

    With a damping of 1 there may be several stationary distributions: the ranks are the one that
    this state, which is a uniform start, leads to.
    """
    links: list[Counter[int]] = [Counter() for _ in range(size)]
    for source, target in arcs.tolist():
        links[source][target] += 1
    rows = []
    for targets in links:
        total = targets.total()
        row = {target: damping * Fraction(count, total) for target, count in targets.items()}
        rows.append(row | {size: 1 - damping if total else Fraction(1)})
    rows.append(dict.fromkeys(range(size), Fraction(1, size)))
    return Chain(rows)


class _Iteration:
    """The ranks are in proportion to the x whose surplus, x − damping·Pᵀx, is the same everywhere.

    The inverse of that map has no negative entry. So if a surplus lies between `low` and `high`,
    every rank is right up to the factor high / low. Doubles only propose corrections: x and its
    surplus are kept in whole numbers.
    """

    def __init__(self, size: int, arcs: NDArray[np.int64], damping: Fraction) -> None:
        from scipy.sparse import csr_array

        sources, targets = arcs.T.astype(np.int32)
        self._links = csr_array((np.ones(len(arcs), np.int64), (targets, sources)), (size, size))
        self._degrees = np.maximum(np.bincount(sources, minlength=size), 1)
        self._follow = self._links.astype(float)
        self._follow.data *= float(damping) / self._degrees[self._follow.indices]
        self._damping = damping
        self._room = 62 - int(np.bincount(targets, minlength=1).max()).bit_length()
        self._seconds_of_a_pass = 2e-5 + 4e-9 * (len(arcs) + size)
        self._most_passes = 0
        self._values: NDArray[Any] = np.zeros(size, object)
        self._surplus: NDArray[Any] = np.zeros(size, object)
        self._add(np.full(size, 1 / size), 1)
        self._best: tuple[int, arb] = 0, arb()

    def ranks(self, bits: int) -> list[arb]:
        factor = self._factor(bits)
        return [factor * value for value in self._values.tolist()]

    def require_time(self, bits: int) -> None:
        """Each round takes as many passes as the longest so far, and works on long numbers."""
        whole_numbers = len(self._values) * (2e-6 + 3e-9 * bits)
        seconds = self._most_passes * self._seconds_of_a_pass + whole_numbers
        require_time((bits - self._best[0]) / _BITS_OF_A_ROUND * seconds, "sharper ranks")

    def _factor(self, bits: int) -> arb:
        """What turns a value into its rank, right to so many bits."""
        while self._best[0] < bits:
            low, high = self._surplus.min(), self._surplus.max()
            if (high - low) << bits < low:
                self._best = bits, arb(1, arb(fmpq(high - low, low)).upper()) / self._values.sum()
            else:
                lacking = bits + 3 + (high - low).bit_length() - max(low, 0).bit_length()
                self._correct(high - low, min(lacking, _BITS_OF_A_ROUND))
        return self._best[1]

    def _correct(self, spread: int, bits: int) -> None:
        """Add a vector of total 0 that evens the surplus out by about so many bits."""
        lack = ((self._surplus[0] - self._surplus) / spread).astype(float)
        correction, passes = np.zeros(len(lack)), 0
        # Chains of a few thousand states are quicker to solve than to iterate for long.
        patience = min(MAX_SECONDS, 1e-4 * len(lack) + 1e-10 * len(lack) ** 3)
        while True:
            following = lack + self._follow @ correction
            following -= following.mean()
            change = np.ptp(following - correction)
            correction, passes = following, passes + 1
            if change <= max(2.0**-bits, 1e-13 * np.abs(correction).max()):
                break
            require_time(passes * self._seconds_of_a_pass, "iterating PageRank", patience)
        self._most_passes = max(self._most_passes, passes)
        scale = self._add(correction, spread)
        if 2 * (self._surplus.max() - self._surplus.min()) > spread * scale:
            raise LimitError("doubles cannot improve these ranks")

    def _add(self, correction: NDArray[np.float64], unit: int) -> int:
        """Add `correction` times `unit`, on a finer scale. Returns how much finer."""
        kept, whole = self._damping.as_integer_ratio()
        per_link = correction / self._degrees
        shift = max(0, self._room - math.frexp(np.abs(per_link).max())[1])
        steps = np.ldexp(per_link, shift).round().astype(np.int64)
        added = steps.astype(object) * self._degrees.astype(object) * (unit * whole)
        passed_on = (self._links @ steps).astype(object) * (unit * kept)
        scale: int = whole << shift
        self._values = self._values * scale + added
        self._surplus = self._surplus * scale + added - passed_on
        return scale
