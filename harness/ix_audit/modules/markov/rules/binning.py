"""The ways to bin a history, when rounding may move a score across a bin edge."""

import math
from collections.abc import Iterator
from fractions import Fraction
from itertools import chain, islice, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ix_audit.modules.markov.rules.power_iteration import Array
from ix_audit.operations import Vector
from ix_audit.reference import QualityModel, exact

SMOOTHING = 1e-6
TINY_SPAN = 1e-12
MAX_BINNINGS = 4096
MAX_WORK = 30_000_000
"""Scores and matrix entries, over all the binnings that are tried."""

Bins = NDArray[np.intp]


class Binning(NamedTuple):
    bins: Bins
    """The bin of each score."""
    doubtful: float | None = None
    """A score that is not where its decimals belong, and that rounding may put on either side."""
    dropped: float | None = None
    """A score that is on an edge as decimals and as a double, and yet is put below it."""

    def rows(self, size: int) -> Array:
        moves = np.bincount(self.bins[:-1] * size + self.bins[1:], minlength=size * size)
        weights = moves.reshape(size, size) + SMOOTHING
        return np.asarray(weights / weights.sum(axis=1, keepdims=True))


def stretched_bins(scores: Array, size: int) -> Bins:
    """By floor division in doubles, with a span of at least 1e-12."""
    width = max(scores.max() - scores.min(), TINY_SPAN) / size
    return _clipped((scores - scores.min()) / width, size)


def binnings(history: Vector, model: QualityModel) -> Iterator[Binning]:
    """The true one, then those of the usual formulas, then as many others as is affordable."""
    true, size = np.array(model.bins), model.chain.n_states
    yield Binning(true)
    scores, first_seen, order = np.unique(history, return_index=True, return_inverse=True)
    usual = true[first_seen]
    choices, on_edges = _scores_at_edges(scores, model)
    if not choices:
        return
    places, seen = list(choices), {tuple(usual[list(choices)].tolist())}
    by_formula = (
        tuple(min(max(bins[place], choices[place][0]), choices[place][-1]) for place in places)
        for bins in _formulas(scores, size)
    )
    affordable = min(MAX_WORK // (len(history) + size * size), MAX_BINNINGS)
    for chosen in chain(by_formula, islice(product(*choices.values()), affordable)):
        if chosen not in seen:
            seen.add(chosen)
            bins = usual.copy()
            bins[places] = chosen
            moved = set(np.flatnonzero(bins != usual).tolist())
            doubtful, dropped = (
                float(scores[min(group)]) if group else None
                for group in (moved - on_edges, moved & on_edges)
            )
            yield Binning(bins[order], doubtful, dropped)


def _formulas(scores: Array, size: int) -> Iterator[list[int]]:
    low, high = scores[0], scores[-1]
    yield stretched_bins(scores, size).tolist()
    for places in ((scores - low) / (high - low) * size, (scores - low) * size / (high - low)):
        yield _clipped(places, size).tolist()
    steps = np.arange(size)
    for edges in (low + (high - low) / size * steps, low + (high - low) * steps / size):
        yield (np.searchsorted(edges, scores, side="right") - 1).tolist()
    yield [math.floor(_position(score, low, high, size)) for score in scores.tolist()]


def _clipped(places: Array, size: int) -> Bins:
    return np.fmin(np.fmax(np.floor(places), 0), size - 1).astype(np.intp)


def _position(score: float, low: float, high: float, size: int) -> Fraction:
    """In bins from the lowest score, with each number read as its double."""
    return (Fraction(score) - Fraction(low)) * size / (Fraction(high) - Fraction(low))


def _scores_at_edges(scores: Array, model: QualityModel) -> tuple[dict[int, range], set[int]]:
    """By their index, the bins open to scores within rounding of an inner edge.

    Also those of them that are on the edge under both readings, though doubles can miss it.
    """
    low, high, size = float(scores[0]), float(scores[-1]), model.chain.n_states
    ulp, width = math.ulp(max(-low, high)), (high - low) / size
    reach = 4 * Fraction(ulp) * size / (Fraction(high) - Fraction(low))
    edges = np.array([float(edge) for edge in model.edges[1:-1]])
    is_near = np.searchsorted(edges, scores - 8 * ulp) < np.searchsorted(edges, scores + 8 * ulp)
    choices, on_edges = {}, set()
    for index in (np.flatnonzero(is_near[1:-1]) + 1).tolist():
        score = float(scores[index])
        position = _position(score, low, high, size)
        first, last = max(math.floor(position - reach), 0), min(int(position + reach), size - 1)
        if first == last:
            continue
        edge = round(position)
        if position != edge or exact(score) != model.edges[edge]:
            choices[index] = range(first, last + 1)
        elif not width or (score - low) / width != edge or low + width * edge != score:
            choices[index] = range(edge - 1, edge + 1)
            on_edges.add(index)
    return choices, on_edges
