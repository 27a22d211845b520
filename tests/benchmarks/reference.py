"""The exact reference against Storm in exact mode and hmmlearn in log mode."""

import math
import random
from collections.abc import Iterator
from fractions import Fraction

import numpy as np
import stormpy
from flint import fmpq
from hmmlearn.hmm import CategoricalHMM

from ix_audit.reference import Chain, Hmm
from ix_audit.reference.exact.rationals import to_flint
from tests.benchmarks.timing import Comparison
from tests.reference.models import dense_rows, queue_rows, sparse_rows

HALF = Fraction(1, 2)


def storm_chain(rows):
    rational, models = stormpy.Rational, stormpy.models
    builder = stormpy.datastructures.SparseMatrixBuilder[rational](len(rows), len(rows), 0, False)
    for state, row in enumerate(rows):
        for column, entry in sorted(row.items()):
            builder.add_next_value(state, column, rational(str(entry)))
    labels = models.StateLabeling(len(rows))
    labels.add_label("target")
    labels.add_label_to_state("target", 0)
    steps = models.SparseRewardModel[rational]([rational(1)] * len(rows))
    parts = models.SparseModelComponents[rational](builder.build(), labels, {"steps": steps})
    return models.SparseDtmc[rational](parts)


def random_queue(generator, size):
    rows = []
    for state in range(size):
        others = [other for other in (state - 1, state + 1) if 0 <= other < size]
        row = {other: Fraction(generator.randint(1, 49), 100) for other in others}
        rows.append(row | {state: 1 - sum(row.values())})
    return rows


def same_times(ours, storms):
    # Storm counts 0 steps from the target itself, where ours is the return time.
    pairs = [(ours[state], storms.get_value(state)) for state in range(1, len(ours))]
    return all(isinstance(a, Fraction) and to_flint(a) == fmpq(str(b)) for a, b in pairs)


def hitting(work, rows, goal):
    # Our time includes reading the rows; Storm's model is built beforehand.
    model = storm_chain(rows)
    (question,) = stormpy.parse_properties('R=? [F "target"]')
    return Comparison(
        f"exact hitting times, {work}",
        "Storm, exact",
        lambda: Chain(rows).hitting_times(to=0),
        lambda: stormpy.model_checking(model, question),
        same_times,
        goal,
    )


def likelihood(n_states, n_symbols, length):
    generator = np.random.default_rng(0)
    initial = generator.dirichlet(np.ones(n_states))
    transition = generator.dirichlet(np.ones(n_states), n_states)
    emission = generator.dirichlet(np.ones(n_symbols), n_states)
    symbols = generator.integers(n_symbols, size=length)
    peer = CategoricalHMM(n_states, implementation="log")
    peer.startprob_, peer.transmat_, peer.emissionprob_ = initial, transition, emission
    return Comparison(
        f"certified likelihood, {n_states} states, {length:,} symbols of {n_symbols:,}",
        "hmmlearn, log mode",
        lambda: float(Hmm(initial, transition, emission).log_likelihood(symbols)),
        lambda: peer.score(symbols[:, None]),
        lambda ours, theirs: math.isclose(ours, theirs, rel_tol=1e-9),
        2,
    )


def comparisons() -> Iterator[Comparison]:
    generator = random.Random(0)
    yield hitting("100 dense states", dense_rows(generator, 100), 200)
    yield hitting("200 random sparse states", sparse_rows(generator, 200), 200)
    yield hitting("a queue of 2,000 states", queue_rows(2000), 5)
    yield hitting("a queue of 4,000 states", queue_rows(4000), 5)
    yield hitting("a symmetric queue of 2,000 states", queue_rows(2000, HALF, HALF), 5)
    yield hitting("a queue of 2,000 states with random rates", random_queue(generator, 2000), 5)
    yield likelihood(2, 4, 10**6)
    yield likelihood(2, 4, 10**4)
    yield likelihood(8, 1000, 10**5)
    yield likelihood(64, 16, 10**4)
