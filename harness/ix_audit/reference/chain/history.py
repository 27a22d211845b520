"""The chain fitted to a history of quality scores by binning, counting and smoothing."""

import math
from bisect import bisect_right
from collections import Counter
from fractions import Fraction
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from ix_audit.reference.chain.hitting import Time
from ix_audit.reference.chain.model import Chain
from ix_audit.reference.exact.entries import (
    Entry,
    as_list,
    exact,
    over_common_denominator,
    whole_number,
)
from ix_audit.reference.exact.problems import ModelError
from ix_audit.reference.exact.rationals import ZERO, fraction
from ix_audit.reference.exact.rows import Row, VectorLike
from ix_audit.reference.limits import require_room


class QualityModel(NamedTuple):
    chain: Chain
    edges: list[Fraction]
    """One more than the bins. A bin holds its lower edge, and the last its upper edge too."""
    bins: list[int]
    """The bin of each score."""
    counts: Counter[tuple[int, int]]
    """How often one bin was followed by another, before smoothing."""

    @property
    def current_state(self) -> int:
        return self.bins[-1]

    @property
    def bins_never_left(self) -> list[int]:
        """The bins with no counts, whose rows come from smoothing alone."""
        return sorted(set(range(self.chain.n_states)).difference(self.bins[:-1]))

    def mean_time_to_critical(self) -> Time:
        """The expected steps from the current bin to the lowest; 0 if that is the current one."""
        return self.chain.hitting_times(to=0)[self.current_state] if self.current_state else ZERO


def quality_model(history: VectorLike, n_states: int, smoothing: Entry = "1e-6") -> QualityModel:
    """Cut the range of the scores into equal bins, and add `smoothing` to every count.

    Raises ModelError, with the problem "undefined", unless there are two different scores.
    """
    n_states, extra = whole_number(n_states, "n_states"), exact(smoothing)
    if not n_states or extra <= 0:
        part = "smoothing" if n_states else "n_states"
        raise ModelError("must be positive", "out_of_range", part)
    require_room(n_states**2, "the transition matrix")
    scores, scale = as_list(history, "history"), 1
    are_doubles = set(map(type, scores)) == {float} and all(map(math.isfinite, scores))
    if not are_doubles:  # Doubles are already in the order of the decimals that they stand for.
        scores, scale = over_common_denominator(scores, "history")
    (low, high), unit = over_common_denominator([end(scores, default=0) for end in (min, max)], "")
    span = high - low
    if not span:
        raise ModelError("without two different scores there are no bins", "undefined", "history")
    whole = scale * unit * n_states
    edges = [fraction(low * n_states + span * k, whole) for k in range(n_states + 1)]
    firsts = [_first_double(e) if are_doubles else math.ceil(e * scale) for e in edges[1:-1]]
    bins = list(map(partial(bisect_right, firsts), scores))
    counts = Counter(pairwise(bins))
    smoothed = dict.fromkeys(range(n_states), extra.numerator)
    weights = [smoothed.copy() for _ in range(n_states)]
    for (source, target), count in counts.items():
        weights[source][target] += count * extra.denominator
    chain = Chain._from_rows([Row(row, sum(row.values())) for row in weights])
    return QualityModel(chain, edges, bins, counts)


def _first_double(edge: Fraction) -> float:
    """The least double whose shortest decimal is not below the edge."""
    nearest = float(edge)
    return nearest if exact(nearest) >= edge else math.nextafter(nearest, math.inf)
