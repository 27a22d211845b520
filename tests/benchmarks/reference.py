"""The exact reference against Storm in exact mode and hmmlearn in log mode.

Our times include reading the rows, unless stated; Storm's model is built beforehand.
"""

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
from tests.benchmarks import _protocols as protocols
from tests.benchmarks.timing import Comparison
from tests.reference.models import dense_rows, queue_rows, sparse_rows

HALF = Fraction(1, 2)


def storm_chain(rows, targets=(0,)):
    rational, models = stormpy.Rational, stormpy.models
    builder = stormpy.datastructures.SparseMatrixBuilder[rational](len(rows), len(rows), 0, False)
    for state, row in enumerate(rows):
        for column, entry in sorted(row.items()):
            builder.add_next_value(state, column, rational(str(entry)))
    labels = models.StateLabeling(len(rows))
    labels.add_label("target")
    for target in targets:
        labels.add_label_to_state("target", target)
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


def same_values(ours, storms, states):
    """The states leave out the targets, from which Storm counts no step and we count a return."""
    pairs = [(ours[state], storms.get_value(state)) for state in states]
    return all(isinstance(a, Fraction) and to_flint(a) == fmpq(str(b)) for a, b in pairs)


def hitting(work, rows):
    model = storm_chain(rows)
    (question,) = stormpy.parse_properties('R=? [F "target"]')
    return Comparison(
        f"exact hitting times, {work}",
        "Storm, exact",
        lambda: Chain(rows).hitting_times(to=0),
        lambda: stormpy.model_checking(model, question),
        lambda ours, storms: same_values(ours, storms, range(1, len(rows))),
    )


def reachability(work, model):
    """Both sides keep their answers in their own form until asked, so we are timed three ways."""
    rows, targets = model
    built, others = storm_chain(rows, targets), sorted(set(range(len(rows))) - set(targets))
    (question,) = stormpy.parse_properties('P=? [F "target"]')
    chain = Chain(rows)
    for manner, ours in {
        "from the rows": lambda: Chain(rows).hitting_probabilities(targets),
        "on a built chain": lambda: chain.hitting_probabilities(targets),
        "from the rows to every fraction": lambda: list(Chain(rows).hitting_probabilities(targets)),
    }.items():
        yield Comparison(
            f"exact reachability, {work}, {len(rows):,} states, {manner}",
            "Storm, exact",
            ours,
            lambda: stormpy.model_checking(built, question),
            lambda ours, storms: same_values(ours, storms, others),
        )


def random_hmm(n_states, n_symbols, length, **options):
    generator = np.random.default_rng(0)
    initial = generator.dirichlet(np.ones(n_states))
    transition = generator.dirichlet(np.ones(n_states), n_states)
    emission = generator.dirichlet(np.ones(n_symbols), n_states)
    symbols = generator.integers(n_symbols, size=length)
    peer = CategoricalHMM(n_states, implementation="log", **options)
    peer.startprob_, peer.transmat_, peer.emissionprob_ = initial, transition, emission
    return (initial, transition, emission), symbols, peer


def training(steps):
    options = {"n_iter": steps, "tol": -math.inf, "init_params": "", "n_features": 4}
    model, symbols, _ = random_hmm(3, 4, 1000)
    return Comparison(
        f"certified training, {steps:,} re-estimations, 3 states, 1,000 symbols of 4",
        "hmmlearn, log mode",
        lambda: Hmm(*model).baum_welch(symbols, steps).floats(),
        lambda: random_hmm(3, 4, 1000, **options)[2].fit(symbols[:, None]),
        lambda ours, theirs: np.allclose(ours[1], theirs.transmat_, atol=1e-6),
    )


def likelihood(n_states, n_symbols, length):
    model, symbols, peer = random_hmm(n_states, n_symbols, length)
    return Comparison(
        f"certified likelihood, {n_states} states, {length:,} symbols of {n_symbols:,}",
        "hmmlearn, log mode",
        lambda: float(Hmm(*model).log_likelihood(symbols)),
        lambda: peer.score(symbols[:, None]),
        lambda ours, theirs: math.isclose(ours, theirs, rel_tol=1e-9),
    )


def comparisons() -> Iterator[Comparison]:
    generator = random.Random(0)
    yield hitting("100 dense states", dense_rows(generator, 100))
    yield hitting("200 random sparse states", sparse_rows(generator, 200))
    yield hitting("a queue of 2,000 states", queue_rows(2000))
    yield hitting("a queue of 4,000 states", queue_rows(4000))
    yield hitting("a symmetric queue of 2,000 states", queue_rows(2000, HALF, HALF))
    yield hitting("a queue of 2,000 states with random rates", random_queue(generator, 2000))
    yield from reachability("retransmission", protocols.retransmission(128, 6))
    yield from reachability("relaying", protocols.relaying(10, 5))
    yield from reachability("a scripted exchange", protocols.exchange(10, 60))
    yield from reachability("faulty gates", protocols.voting(20, 6))
    yield likelihood(2, 4, 10**6)
    yield likelihood(2, 4, 10**4)
    yield likelihood(8, 1000, 10**5)
    yield likelihood(64, 16, 10**4)
    yield training(1000)
