"""A finite Markov chain with rational transition probabilities."""

import math
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property, partial
from numbers import Integral
from typing import Self

from ix_audit.reference.chain import hitting, paths, powers, spectrum, stationary, structure
from ix_audit.reference.chain.hitting import Absorption, Time
from ix_audit.reference.chain.passage import Passage, passage
from ix_audit.reference.chain.paths import read_indices
from ix_audit.reference.exact.arithmetic import Arithmetic, Scalar
from ix_audit.reference.exact.bulk import Moves, read_moves
from ix_audit.reference.exact.certified import Certified, Number
from ix_audit.reference.exact.entries import whole_number
from ix_audit.reference.exact.evaluation import evaluate
from ix_audit.reference.exact.linear import Solver, has_solution
from ix_audit.reference.exact.problems import ModelError
from ix_audit.reference.exact.rationals import ZERO, fraction, reciprocal
from ix_audit.reference.exact.rows import (
    MatrixLike,
    Rescaled,
    Row,
    VectorLike,
    read_matrix,
    read_vector,
)
from ix_audit.reference.exact.tables import in_order, labels_of, read_table
from ix_audit.reference.limits import PATIENCE, Progress, patience, reported, require_room

_FEW_STATES = 100

Start = VectorLike | int
"""A distribution, or the one state to start from."""


class Chain:
    """A Markov chain on the states 0 to n − 1.

    The matrix is a list of rows, an array, a scipy sparse matrix, or a DataFrame, whose columns
    are matched to its rows by label. A row is a list or `{column: entry}`. An entry is an int, a
    Fraction, a string such as "1/3", or a float, which means its shortest decimal. A row within
    1e-6 of 1 is divided by its sum and listed in `rescaled`. Anything else that is not a
    stochastic matrix raises ModelError.

    Hitting counts from the first step, so from a target itself it means returning.
    """

    def __init__(self, rows: MatrixLike) -> None:
        self.labels = labels_of(rows)
        """The names of the states, if the matrix was a DataFrame; otherwise None."""
        matrix, width = read_table(rows, "transition", self.labels, self.labels)
        if width not in (None, len(matrix)):
            message = f"there are {width} columns for {len(matrix)} rows"
            raise ModelError(message, "shape", "transition", value=width)
        self.rescaled: list[Rescaled] = []
        self.n_states = len(matrix)
        if moves := read_moves(matrix):
            self._moves = moves
        else:
            self._rows = read_matrix(matrix, len(matrix), "transition", self.rescaled)

    @classmethod
    def _from_rows(cls, rows: list[Row]) -> Self:
        chain = cls.__new__(cls)
        chain.labels, chain.rescaled, chain._rows = None, [], rows
        chain.n_states = len(rows)
        return chain

    @cached_property
    def transition(self) -> list[list[Fraction]]:
        """The whole matrix, after any rescaling."""
        return [row.fractions(self.n_states) for row in self._rows]

    def probability(self, source: int, target: int) -> Fraction:
        """The probability of one move, after any rescaling."""
        weights, total = self._rows[self._state(source, "source")]
        return fraction(weights.get(self._state(target, "target"), 0), total)

    def path_probability(self, path: Iterable[int]) -> Number:
        """The probability of following the path, given its first state."""
        return paths.probability(
            [(self._rows, paths.moves(read_indices(path, self.n_states, "path", "state")))]
        )

    # Structure

    @cached_property
    def communicating_classes(self) -> list[list[int]]:
        """The groups of states that can reach each other, each in order, by first state."""
        return structure.communicating_classes(self._rows)

    @cached_property
    def recurrent_classes(self) -> list[list[int]]:
        """The communicating classes that cannot be left."""
        return [
            members
            for members, inside in ((c, set(c)) for c in self.communicating_classes)
            if all(self._rows[state].weights.keys() <= inside for state in members)
        ]

    @cached_property
    def transient_states(self) -> list[int]:
        """The states that are sooner or later left for good."""
        return sorted(set(range(self.n_states)).difference(*self.recurrent_classes))

    @property
    def absorbing_states(self) -> list[int]:
        """The states that move only to themselves."""
        return [state for state, row in enumerate(self._rows) if row.weights.keys() == {state}]

    @property
    def is_absorbing(self) -> bool:
        """Whether every state can reach an absorbing one."""
        return all(len(members) == 1 for members in self.recurrent_classes)

    @property
    def is_irreducible(self) -> bool:
        """Whether every state can reach every other."""
        return len(self.communicating_classes) == 1

    @cached_property
    def periods(self) -> list[int | None]:
        """The period of each communicating class; None for a state that is never returned to."""
        return [structure.period(self._rows, members) for members in self.communicating_classes]

    @property
    def period(self) -> int | None:
        """The period of an irreducible chain; None for any other."""
        return self.periods[0] if self.is_irreducible else None

    @property
    def is_ergodic(self) -> bool:
        """Whether the chain is irreducible and aperiodic."""
        return self.period == 1

    @cached_property
    def is_reversible(self) -> bool:
        """Whether every stationary distribution satisfies detailed balance."""
        return all(map(partial(stationary.is_reversible, self._rows), self.recurrent_classes))

    def primitivity_exponent(self) -> int | None:
        """The least k for which every entry of Pᵏ is positive; None if there is none."""
        return structure.primitivity_exponent(self._rows) if self.is_ergodic else None

    def second_eigenvalue(self) -> complex:
        """The eigenvalue of largest modulus once one 1 is set aside. A double, not certified."""
        first, *others = self.recurrent_classes
        if others:
            return 1 + 0j
        if (period := structure.period(self._rows, first) or 1) > 1:
            return spectrum.root_of_unity(period)
        return spectrum.second_eigenvalue(self._rows, self.communicating_classes, first)

    def convergence_rate(self) -> float:
        """The modulus of the second eigenvalue; 1 if the chain never forgets its start."""
        first, *others = self.recurrent_classes
        if others or structure.period(self._rows, first) != 1:
            return 1.0
        return min(1.0, abs(self.second_eigenvalue()))

    # Distributions

    def distribution(self, initial: Start, steps: int, progress: Progress = None) -> list[Number]:
        """The distribution after `steps` steps, from a distribution or a state."""
        start, steps = self._start(initial), whole_number(steps, "steps")
        limit = partial(self._long_run, start, None)
        return powers.distribution(self._rows, start, steps, False, limit, progress)

    def cesaro_distribution(
        self, initial: Start, steps: int, progress: Progress = None
    ) -> list[Number]:
        """The average of the distributions at the times 0 to `steps` − 1."""
        start, steps = self._start(initial), whole_number(steps, "steps")
        if not steps:
            raise ModelError("there is no average over 0 steps", "out_of_range", "steps", value=0)
        limit = partial(self._long_run, start, None)
        return powers.distribution(self._rows, start, steps, True, limit, progress)

    def stationary_distributions(self, progress: Progress = None) -> list[list[Number]]:
        """One stationary distribution for each recurrent class; all others mix these."""
        return [self._stationary(members, progress) for members in self.recurrent_classes]

    def stationary_distribution(self, progress: Progress = None) -> list[Number]:
        """The only stationary distribution; ModelError if there are several."""
        if (count := len(self.recurrent_classes)) > 1:
            raise ModelError(f"each of the {count} recurrent classes has a stationary distribution")
        return self._stationary(self.recurrent_classes[0], progress)

    def limit_distribution(self, initial: Start, progress: Progress = None) -> list[Number]:
        """The long-run share of time in each state, from a distribution or a state."""
        return evaluate(partial(self._long_run, self._start(initial), progress))

    # Hitting

    def hitting_probabilities(
        self, to: int | Iterable[int], progress: Progress = None
    ) -> Sequence[Number]:
        """From each state, the probability of ever reaching the state or states `to`."""
        from ix_audit.reference.chain import reachability  # Imports scipy.

        return reachability.probabilities(self._moves, self._targets(to), progress)

    def hitting_times(self, to: int | Iterable[int], progress: Progress = None) -> list[Time]:
        """From each state, the expected steps to `to`; `math.inf` unless arrival is certain."""
        return hitting.times(self._rows, self._predecessors, {*self._targets(to)}, False, progress)

    def hitting_time_variances(
        self, to: int | Iterable[int], progress: Progress = None
    ) -> list[Time]:
        """From each state, the variance of the steps to `to`; `math.inf` where the mean is."""
        return hitting.times(self._rows, self._predecessors, {*self._targets(to)}, True, progress)

    def hitting_time_matrix(self, progress: Progress = None) -> list[list[Time]]:
        """The expected steps from each row to each column, with return times on the diagonal."""
        size = self.n_states
        require_room(size**2, "the hitting times of all pairs")
        if size > _FEW_STATES and self.is_irreducible:
            return hitting.all_pairs(self._rows, progress)
        whole = PATIENCE.get()
        with patience(fractions=0.4 * whole.fractions / size, anything=2 * whole.anything / size):
            columns = list(map(self.hitting_times, reported(range(size), progress)))
        return [list(row) for row in zip(*columns, strict=True)]

    def return_times(self, progress: Progress = None) -> list[Time]:
        """The expected steps from each state back to itself; `math.inf` for a transient one."""
        times: list[Time] = [math.inf] * self.n_states
        for members in self.recurrent_classes:
            for state, share in zip(members, self._shares(members, progress), strict=True):
                times[state] = 1 / share if isinstance(share, Certified) else reciprocal(share)
        return times

    def passage(self, source: int, target: int, cutoff: int, progress: Progress = None) -> Passage:
        """The `arrival_probability` by `cutoff`, and the `mean` and `variance` of such walks."""
        source, target = self._state(source, "source"), self._state(target, "target")
        ahead = structure.reachable(
            self._successors, self._rows[source].weights.keys() - {target}, [target]
        )
        states = sorted(ahead & structure.reachable(self._predecessors, [target]))
        cutoff = whole_number(cutoff, "cutoff")
        return passage(self._rows, states, source, target, cutoff, progress)

    def fundamental_matrix(self, progress: Progress = None) -> list[list[Number]]:
        """(I − Q)⁻¹: expected visits, with rows and columns in the order of `transient_states`."""
        return hitting.fundamental_matrix(self._rows, self.transient_states, progress)

    def absorption(self, progress: Progress = None) -> Absorption:
        """From each transient state, the `times` and `probabilities` of ending in each class."""
        classes = self.recurrent_classes
        return hitting.absorption(self._rows, self.transient_states, classes, progress)

    def system_has_solution(self, constant: MatrixLike | None = None) -> bool:
        """Whether some M has M = C + PM, where C is `constant`, by default all ones."""
        require_room(self.n_states**2, "the system")
        coefficients = [
            [int(i == j) - entry for j, entry in enumerate(row)]
            for i, row in enumerate(self.transition)
        ]
        return has_solution(coefficients, [[1]] * self.n_states if constant is None else constant)

    # The matrix is read into one of two forms, and gives the other when that is needed.

    @cached_property
    def _rows(self) -> list[Row]:
        return self._moves.rows()

    @cached_property
    def _moves(self) -> Moves:
        return Moves.of_rows(self._rows)

    @cached_property
    def _predecessors(self) -> structure.Neighbours:
        return structure.predecessors(self._rows)

    @property
    def _successors(self) -> structure.Neighbours:
        return [row.weights for row in self._rows]

    def _state(self, state: object, part: str) -> int:
        return whole_number(state, part, self.n_states)

    def _start(self, initial: Start) -> Row:
        if isinstance(initial, int | Integral):
            return Row({self._state(initial, "initial"): 1}, 1)
        return read_vector(in_order(initial, self.labels, "initial"), self.n_states, "initial", [])

    def _targets(self, to: int | Iterable[int]) -> list[int]:
        states = list(to) if isinstance(to, Iterable) else [to]
        if set(map(type, states)) == {int} and 0 <= min(states) <= max(states) < self.n_states:
            return states
        return [self._state(state, "to") for state in states]

    def _shares(self, members: list[int], progress: Progress) -> list[Number]:
        return evaluate(lambda a: stationary.stationary(self._rows, members, Solver(a, progress)))

    def _stationary(self, members: list[int], progress: Progress) -> list[Number]:
        distribution: list[Number] = [ZERO] * self.n_states
        for state, share in zip(members, self._shares(members, progress), strict=True):
            distribution[state] = share
        return distribution

    def _long_run(self, start: Row, progress: Progress, arithmetic: Arithmetic) -> list[Scalar]:
        ahead = structure.reachable(self._successors, start.weights)
        classes = [members for members in self.recurrent_classes if members[0] in ahead]
        transient = [state for state in self.transient_states if state in ahead]
        solver = Solver(arithmetic, progress)
        return stationary.long_run(self._rows, classes, transient, start, solver)
