"""IX's markov.rs: chains, their distributions, and walks on them."""

import math
from collections.abc import Iterable
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike

from ix_transcription import limits, loops
from ix_transcription.errors import Panic, Refusal
from ix_transcription.limits import countable, product_operations, require_room, require_work
from ix_transcription.rng import DRAWS_AT_ONCE, StdRng
from ix_transcription.rust import check_index, power_exceeds, row_sums
from ix_transcription.speed import run, run_steps
from ix_transcription.values import Floats, index_type, matrix, state_list, unsigned, vector

ROW_SUM_TOLERANCE = 1e-6
ERGODIC_FLOOR = 1e-10
_FIRST_DRAWS = 2**12


class PowerIteration(NamedTuple):
    distribution: Floats
    passes: int
    converged: bool


class Passages(NamedTuple):
    arrived: int
    total_steps: int
    """Of the walks that arrived."""


def require_unit_sums(rows: Floats, name: str) -> None:
    """Refuse a row whose sum is too far from 1. A sum of NaN is not too far."""
    for index, total in enumerate(row_sums(rows).tolist()):
        if abs(total - 1.0) > ROW_SUM_TOLERANCE:
            raise Refusal(f"row {index} of {name} adds up to {total}, not 1")


class MarkovChain:
    """Any square matrix whose rows add up to 1; negative entries and NaN get through."""

    def __init__(self, transition: ArrayLike) -> None:
        self.transition = matrix(transition, "transition")
        rows, columns = self.transition.shape
        if rows != columns:
            raise Refusal(f"transition has {rows} rows but {columns} columns")
        require_unit_sums(self.transition, "transition")
        self.state_names = [f"S{state}" for state in range(rows)]

    def with_names(self, names: Iterable[str]) -> Self:
        """Label the states. Nothing checks the number of names."""
        self.state_names = list(names)
        return self

    def n_states(self) -> int:
        return len(self.transition)

    def state_distribution(self, initial: ArrayLike, steps: int) -> Floats:
        """The distribution after so many steps. With none, even its length goes unchecked."""
        distribution, steps = vector(initial, "initial"), unsigned(steps, "steps")
        if steps == 0:
            return distribution
        if len(distribution) != self.n_states():
            raise Panic(f"initial has {len(distribution)} entries for {self.n_states()} states")
        parts = limits.parts(steps, product_operations(self.n_states()))
        return self._iterate(distribution, parts, tol=-math.inf).distribution

    def stationary_distribution(self, max_iter: int, tol: float) -> Floats:
        """The last iterate from the uniform distribution, converged or not."""
        return self.trace_stationary_distribution(max_iter, tol).distribution

    def trace_stationary_distribution(self, max_iter: int, tol: float) -> PowerIteration:
        n = self.n_states()
        parts = limits.open_ended_parts(unsigned(max_iter, "max_iter"), product_operations(n))
        return self._iterate(np.ones(n) / n, parts, float(tol))

    def _iterate(self, start: Floats, parts: Iterable[int], tol: float) -> PowerIteration:
        n, row = self.n_states(), np.array([start])
        passes, converged = 0, False
        for part in parts:
            given = self.transition, part, tol, row, np.zeros((1, n))
            made, converged = run_steps(loops.iterate, n, part, *given)
            passes += made
            if converged:
                break
        return PowerIteration(row[0], passes, converged)

    def simulate(self, start_state: int, steps: int, seed: int) -> list[int]:
        """A walk, its start included."""
        state, steps = unsigned(start_state, "start_state"), unsigned(steps, "steps")
        rng, path = StdRng(seed), [state]
        if steps == 0:
            return path
        check_index(state, self.n_states(), "state")
        require_room(steps)
        each = self._step_operations()
        for count in limits.parts(steps, each, DRAWS_AT_ONCE, DRAWS_AT_ONCE):
            part = np.zeros(count, index_type(self.n_states()))
            run(
                loops.walk,
                self._scan_operations(count),
                self.transition,
                rng.f64(count),
                path[-1],
                part,
            )
            path += state_list(part)
        return path

    def mean_first_passage(
        self, from_state: int, to_state: int, n_simulations: int, max_steps: int, seed: int
    ) -> float:
        """The mean length of those walks that arrive within `max_steps`."""
        walks = self.trace_mean_first_passage(from_state, to_state, n_simulations, max_steps, seed)
        if walks.arrived == 0:
            return math.inf
        return walks.total_steps / walks.arrived

    def trace_mean_first_passage(
        self, from_state: int, to_state: int, n_simulations: int, max_steps: int, seed: int
    ) -> Passages:
        start, target = unsigned(from_state, "from"), countable(unsigned(to_state, "to"))
        left = countable(unsigned(n_simulations, "n_simulations"))
        max_steps = countable(unsigned(max_steps, "max_steps"))
        rng = StdRng(seed)
        if left == 0 or max_steps == 0:
            return Passages(0, 0)
        check_index(start, self.n_states(), "state")
        each = self._step_operations()
        require_work(left * each)
        walks = (start, 0, left, 0, 0)
        for count in limits.open_ended_parts(left * max_steps, each, _FIRST_DRAWS, DRAWS_AT_ONCE):
            given = self.transition, rng.f64(count), start, target, max_steps, walks
            walks = run(loops.walk_to_target, self._scan_operations(count), *given)
            _, _, left, arrived, total_steps = walks
            if left == 0:
                break
        return Passages(arrived, total_steps)

    def is_ergodic(self, steps: int) -> bool:
        """Whether this one power of the matrix is clear of zero everywhere; 0 steps act as 1."""
        return power_exceeds(self.transition, max(unsigned(steps, "steps"), 1), ERGODIC_FLOOR)

    def _step_operations(self) -> int:
        return limits.STEP_OPERATIONS + self.n_states()

    def _scan_operations(self, draws: int) -> int:
        """Without those of making the draws, which are never interpreted."""
        return draws * (self.n_states() + 4)


class AbsorbingChain:
    """A chain and the states whose diagonal entry is exactly 1."""

    def __init__(self, chain: MarkovChain) -> None:
        self.chain = chain
        self.absorbing_states = [
            state for state in range(chain.n_states()) if chain.transition[state][state] == 1.0
        ]

    def is_absorbing_state(self, state: int) -> bool:
        return state in self.absorbing_states
