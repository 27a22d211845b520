"""The most probable path, and the most probable state at each time, with ties found exactly."""

from collections.abc import Sequence
from functools import lru_cache
from math import gcd, lcm
from typing import Any, NamedTuple

import numpy as np

from ix_audit.errors import LimitError
from ix_audit.reference.chain.paths import Indices
from ix_audit.reference.exact.arithmetic import FRACTIONS, Arithmetic, balls
from ix_audit.reference.exact.certified import FIRST_PRECISION, Certified, Number, log
from ix_audit.reference.hmm.trellis import Model
from ix_audit.reference.limits import PATIENCE, Progress, reported, require_room

Scores = tuple[tuple[int, int], ...]
"""States with the probabilities of their best paths, up to a common factor."""
Pointers = dict[int, tuple[int, bool]]
"""By state, its lowest best predecessor and whether another is as good."""

_START = ((-1, 1),)
_REDUCE_BITS = 2048
_TIE_SECONDS = 60


class Decoding(NamedTuple):
    path: list[int] | None
    """None for an impossible sequence. Ties go to the lowest state, from the last step back."""
    probability: Number
    """Of the path and the observations together."""
    is_tied: bool
    """Whether another path is exactly as probable."""

    @property
    def log_probability(self) -> Certified | float:
        return log(self.probability)


class PosteriorDecoding(NamedTuple):
    path: list[int]
    """The most probable state at each time; the lowest of those tied."""
    is_possible: bool
    """Whether these states form a path of positive probability."""
    ties: dict[int, list[int]]
    """By time, the states that share the largest posterior, where there are several."""
    ties_are_exact: bool
    """False if the sequence is too long for fractions, so that `ties` may hold near-ties."""


class _ExactViterbi:
    """The recursion in whole numbers."""

    def __init__(self, model: Model) -> None:
        self.leaving = [*model.transition, model.initial]  # The start is the state -1.
        self.emission = model.emission
        self.seconds = 0.0
        self.step = lru_cache(maxsize=4096)(self._step)

    def decode(
        self, scores: Scores, symbols: Sequence[int], allowed: Sequence[tuple[int, ...]]
    ) -> tuple[list[int], bool] | None:
        """The best path through the allowed states and whether it is tied; None if impossible."""
        trail, bits = [], 0
        for symbol, states in zip(symbols, allowed, strict=True):
            step = self.step if bits < _REDUCE_BITS else self._step
            scores, pointers, bits = step(scores, symbol, states)
            if not scores:
                return None
            trail.append(pointers)
        top = max(score for _, score in scores)
        state, *rivals = (state for state, score in scores if score == top)
        path, is_tied = [], bool(rivals)
        for pointers in reversed(trail):
            path.append(state)
            state, has_rival = pointers[state]
            is_tied |= has_rival
        return path[::-1], is_tied

    def _step(
        self, scores: Scores, symbol: int, states: tuple[int, ...]
    ) -> tuple[Scores, Pointers, int]:
        leaving, emission = self.leaving, self.emission
        common = lcm(*[leaving[state].total for state, _ in scores])
        sources = [
            (state, score * (common // leaving[state].total), leaving[state].weights)
            for state, score in scores
        ]
        common = lcm(*[emission[state].total for state in states])
        values, pointers = [], {}
        for state in states:
            emitted, total = emission[state]
            best = 0
            for source, score, weights in sources if symbol in emitted else ():
                value = score * weights.get(state, 0)
                if value > best:
                    best, pointers[state] = value, (source, False)
                elif value == best and best:
                    pointers[state] = pointers[state][0], True
            if best:
                values.append(best * (emitted[symbol] * (common // total)))
        bits = max(values, default=0).bit_length()
        self.seconds += (len(states) + 1) * (len(sources) + 1) * (2e-7 + bits * 1e-10)
        if self.seconds > _TIE_SECONDS:
            raise LimitError(f"separating nearly tied paths is past the limit of {_TIE_SECONDS} s")
        divisor = gcd(*values) if bits < 4 * _REDUCE_BITS else 1
        reduced = [value // divisor for value in values] if divisor > 1 else values
        return tuple(zip(pointers, reduced, strict=True)), pointers, bits


def viterbi(model: Model, symbols: Indices, progress: Progress) -> tuple[list[int], bool] | None:
    """A most probable path and whether it is tied; None if the sequence is impossible."""
    length, size = len(symbols), model.n_states
    exact = _ExactViterbi(model)
    bits = model.step_bits
    if (
        length * (size + 2) ** 2 * (3e-7 + length * bits * bits * 1e-12)
        < PATIENCE.get().interpreter
    ):
        return exact.decode(_START, symbols.tolist(), [tuple(range(size))] * length)

    from ix_audit.reference.hmm import doubles  # Imports numba.

    marks = doubles.contenders(model, symbols)
    if not marks[-1].any():
        return None
    path: list[int] = marks.argmax(axis=1).tolist()
    # Every best path passes through a lone contender, so the stretches between are independent.
    doubtful = np.flatnonzero(np.diff(marks.sum(axis=1) > 1, prepend=False, append=False))
    packed, sequence = marks.tobytes(), symbols.tolist() if len(doubtful) else []

    @lru_cache(maxsize=4096)
    def marked(row: bytes) -> tuple[int, ...]:
        return tuple(state for state, mark in enumerate(row) if mark)

    @lru_cache(maxsize=4096)
    def settle(before: int, stretch: tuple[int, ...], rows: bytes) -> Any:
        allowed = [marked(rows[start : start + size]) for start in range(0, len(rows), size)]
        return exact.decode(((before, 1),), stretch, allowed)

    is_tied = False
    for start, stop in reported(doubtful.reshape(-1, 2).tolist(), progress):
        before, stretch = path[start - 1] if start else -1, tuple(sequence[start : stop + 1])
        path[start : stop + 1], tied = settle(
            before, stretch, packed[start * size : (stop + 1) * size]
        )
        is_tied |= tied
    return path, is_tied


def best_states(
    model: Model, symbols: Indices, candidates: dict[int, list[int]], progress: Progress
) -> tuple[dict[int, list[int]], bool]:
    """Narrow the candidates at some times to the most probable; and say if the ties are exact."""

    def narrow(arithmetic: Arithmetic) -> dict[int, list[int]]:
        require_room(len(symbols) * model.n_states, "the posteriors")
        gamma = model.trellis(arithmetic, 3, len(symbols), progress).posteriors(symbols.tolist())
        return {
            time: [i for i in states if not any(gamma[time][i] < gamma[time][j] for j in states)]
            for time, states in candidates.items()
        }

    for arithmetic in (balls(FIRST_PRECISION), FRACTIONS):
        if any(len(states) > 1 for states in candidates.values()):
            try:
                candidates = arithmetic.run(narrow)
            except LimitError:
                return candidates, False
    return candidates, True
