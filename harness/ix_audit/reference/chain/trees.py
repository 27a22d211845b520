"""Hitting times in a queue, or any chain with a single way towards the targets from each state.

The time from a state is the sum of the times to cross each edge on that way. They are found as
whole numbers over one denominator, whose prime factors are known, so no long gcd is ever taken.
"""

from collections.abc import Sequence
from fractions import Fraction
from math import gcd, lcm

from ix_audit.reference.chain.structure import Neighbours
from ix_audit.reference.exact.rationals import fraction, from_lowest_terms
from ix_audit.reference.exact.rows import Row

_FACTOR_BITS = 4096
_ANSWER_BITS = 2 * 10**9

Edge = tuple[int, int, int, int, list[tuple[int, int]]]
"""A state, its parent, the weight towards the parent, the total, and children with weights."""


def hitting_times(
    rows: Sequence[Row], sources: Neighbours, targets: set[int]
) -> dict[int, Fraction] | None:
    """The time from each state that can reach the targets; None if this route does not apply."""
    roots = [(state, target) for target in targets for state in sources[target]]
    roots = [(state, target) for state, target in roots if state not in targets]
    seen = {*targets, *(state for state, _ in roots)}
    times: dict[int, Fraction] = {}
    for root in roots:
        edges = _edges(rows, sources, root, seen)
        factors = edges and _factors(edges)
        denominator = edges and factors and _common_denominator(edges)
        if not (edges and factors and denominator):
            return None
        times |= _times(edges, denominator, gcd(factors, denominator))
    return times


def _times(edges: list[Edge], denominator: int, factors: int) -> dict[int, Fraction]:
    crossing: dict[int, int] = {}
    for state, _, towards, total, children in reversed(edges):
        value = total * denominator
        for child, weight in children:
            value += weight * crossing[child]
        crossing[state] = value // towards
    sums, times = {edges[0][1]: 0}, {}
    for state, parent, _, _, _ in edges:
        above = sums[state] = sums[parent] + crossing.pop(state)
        below, shared = denominator, factors
        while (shared := gcd(shared, above)) > 1 and (shared := gcd(shared, below)) > 1:
            above, below, shared = above // shared, below // shared, shared * shared
            if shared.bit_length() > _FACTOR_BITS:
                above, below = fraction(above, below).as_integer_ratio()
                break
        times[state] = from_lowest_terms(above, below)
    return times


def _edges(
    rows: Sequence[Row], sources: Neighbours, root: tuple[int, int], seen: set[int]
) -> list[Edge] | None:
    """Parents before children; None unless every move is a stay, or to the parent or a child."""
    edges: list[Edge] = []
    queue = [root]
    for state, parent in queue:
        weights, total = rows[state]
        children = []
        for source in sources[state]:
            if source not in seen:
                seen.add(source)
                queue.append((source, state))
                if source in weights:
                    children.append((source, weights[source]))
        if len(weights) != len(children) + (2 if state in weights else 1):
            return None
        edges.append((state, parent, weights[parent], total, children))
    return edges


def _factors(edges: list[Edge]) -> int | None:
    """A short multiple of every prime that is ever divided by; None if there is none."""
    factors = 1
    for weight in {edge[2] for edge in edges}:
        if (factors := lcm(factors, weight)).bit_length() > _FACTOR_BITS:
            return None
    return factors


def _common_denominator(edges: list[Edge]) -> int | None:
    """Found from the leaves, growing only when a division demands it; None if too long."""
    denominator, most_bits = 1, _ANSWER_BITS // (len(edges) + 1)
    pending: dict[int, tuple[int, int]] = {}
    for state, _, towards, total, children in reversed(edges):
        value = total * denominator
        for child, weight in children:
            above, below = pending.pop(child)
            value += above * (weight if below is denominator else weight * (denominator // below))
        if (shared := gcd(towards, value)) != towards:
            denominator *= towards // shared
            if denominator.bit_length() > most_bits:
                return None
        pending[state] = value // shared if shared > 1 else value, denominator
    return denominator
