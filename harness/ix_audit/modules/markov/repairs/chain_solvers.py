"""Chains answered by elimination and from the graph, not by iterating and sampling."""

import math

import numpy as np
from numpy.typing import NDArray

from ix_transcription.limits import require_work
from ix_transcription.markov import AbsorbingChain, MarkovChain
from ix_transcription.rust import check_index, quietly
from ix_transcription.values import Floats

UNREACHED = -1


class SolvedStationary(MarkovChain):
    def stationary_distribution(self, max_iter: int, tol: float) -> Floats:
        """Of several, the one that the uniform start tends to on average."""
        n = self.n_states()
        require_work(n**3)
        # The extra row is the uniform start. It ends up on one state of each closed class.
        rows = np.vstack([self.transition, np.ones(n) / n])
        with quietly():
            arrivals = {state: _bypass(rows, state) for state in range(n)}
            kept = [state for state in range(n) if arrivals[state] is None]
            classes = np.eye(n)[kept]
            for state, entering in reversed(arrivals.items()):
                if entering is not None:
                    classes[:, state] = classes @ entering[:n]
                    classes /= classes.sum(axis=1, keepdims=True)
            distribution: Floats = rows[n, kept] @ classes
        return distribution


class SolvedPassage(MarkovChain):
    def mean_first_passage(
        self, from_state: int, to_state: int, n_simulations: int, max_steps: int, seed: int
    ) -> float:
        n = self.n_states()
        check_index(from_state, n, "state")
        require_work(n**3)
        # The extra row is the first step, so that a return takes at least one.
        rows = np.vstack([self.transition, self.transition[from_state]])
        if to_state < n:
            rows[to_state] = 0.0
        on_the_way = _distances(np.pad(rows > 0.0, [(0, 0), (0, 1)]), n) != UNREACHED
        durations = np.ones(n + 1)
        with quietly():
            for state in range(n):
                if on_the_way[state] and state != to_state:
                    entering = _bypass(rows, state)
                    if entering is None:
                        return math.inf
                    durations += entering * durations[state]
        return float(durations[n])


class ErgodicByGraph(MarkovChain):
    def is_ergodic(self, steps: int) -> bool:
        if self.n_states() == 0:
            return super().is_ergodic(steps)
        moves = self.transition > 0.0
        outward, back = _distances(moves, 0), _distances(moves.T, 0)
        if UNREACHED in outward or UNREACHED in back:
            return False
        sources, targets = np.nonzero(moves)
        period = np.gcd.reduce(outward[sources] + 1 - outward[targets])
        return bool(period == 1)


class AbsorbingByExits(AbsorbingChain):
    def __init__(self, chain: MarkovChain) -> None:
        super().__init__(chain)
        exits = (chain.transition != 0.0) & ~np.eye(chain.n_states(), dtype=bool)
        self.absorbing_states = np.flatnonzero(~exits.any(axis=1)).tolist()


def _bypass(rows: Floats, state: int) -> Floats | None:
    """Send the moves into a state on to where it leads, unless it leads nowhere else.

    Gives the visits to the state that a step from each row had brought. Nothing is subtracted,
    so rare moves keep their digits: this is Grassmann, Taksar and Heyman's elimination.
    """
    exits = rows[state].copy()
    exits[state] = 0.0
    leaving = exits.sum()
    if leaving == 0.0:
        return None
    rows[state] = 0.0
    visits: Floats = rows[:, state] / leaving
    rows += np.outer(rows[:, state], exits / leaving)
    rows[:, state] = 0.0
    return visits


def _distances(moves: NDArray[np.bool_], start: int) -> NDArray[np.int64]:
    """The fewest moves from `start` to each state."""
    distances = np.full(len(moves), UNREACHED)
    frontier, distance = np.arange(len(moves)) == start, 0
    while frontier.any():
        distances[frontier] = distance
        frontier = moves[frontier].any(axis=0) & (distances == UNREACHED)
        distance += 1
    return distances
