"""One row of the benchmark: us and a peer on the same work, timed in turn."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

ROUNDS = 5
SECONDS_PER_ROW = 4.0


@dataclass(frozen=True)
class Comparison:
    work: str
    peer_name: str
    ours: Callable[[], Any]
    peer: Callable[[], Any]
    agree: Callable[[Any, Any], bool]
    """Whether our answer and the peer's are the same."""
    needs_warming: bool = True
    peer_share: float = 1.0
    """The share of our work that the peer does, if it has no start-up. Its time is scaled up."""


def _timed(work):
    start = time.perf_counter()
    answer = work()
    return time.perf_counter() - start, answer


def measure(comparison):
    """The best time of each side, and whether the answers agree."""
    if comparison.needs_warming:
        comparison.ours()  # Loads compiled code and fills its cache, as the peer's import did.
    ours, peer = [], []
    while len(ours) < ROUNDS and sum(ours) + sum(peer) < SECONDS_PER_ROW:
        our_time, our_answer = _timed(comparison.ours)
        peer_time, peer_answer = _timed(comparison.peer)
        ours.append(our_time)
        peer.append(peer_time / comparison.peer_share)
    return min(ours), min(peer), bool(comparison.agree(our_answer, peer_answer))
