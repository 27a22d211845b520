"""The transcribed HMM algorithms against hmmlearn in scaling mode."""

from collections.abc import Iterator
from itertools import product

import numpy as np
from hmmlearn.hmm import CategoricalHMM

from ix_transcription.hmm import HiddenMarkovModel
from tests.benchmarks.timing import Comparison

SIZES = [(2, 10_000), (2, 200_000), (5, 70_000), (16, 20_000), (19, 30_000), (64, 10_000)]
N_SYMBOLS = 6
RE_ESTIMATIONS = 3


def comparisons() -> Iterator[Comparison]:
    for (n_states, length), form in product(SIZES, ("array", "list")):
        yield from _cell(n_states, length, form)


def _cell(n_states, length, form):
    random = np.random.default_rng(n_states)
    parameters = (
        random.dirichlet(np.ones(n_states)),
        random.dirichlet(np.ones(n_states), n_states),
        random.dirichlet(np.ones(N_SYMBOLS), n_states),
    )
    symbols = random.integers(N_SYMBOLS, size=length)
    # The peer always gets the array it wants; converting a list is on our clock alone.
    column, ours = symbols[:, np.newaxis], symbols if form == "array" else symbols.tolist()
    model, peer = HiddenMarkovModel(*parameters), _peer(*parameters)

    def row(work, our_work, peer_work, agree):
        name = f"transcribed `{work}`, {n_states} states, {length:,} symbols, {form}"
        return Comparison(name, "hmmlearn, scaling", our_work, peer_work, agree, goal=2)

    yield row("forward", lambda: model.forward(ours), lambda: peer.score(column), _close)
    yield row(
        "viterbi",
        lambda: model.viterbi(ours),
        lambda: peer.decode(column),
        # Paths may differ where they tie.
        lambda our, their: _close(our[1], their[0]) and np.mean(their[1] == our[0]) > 0.95,
    )
    yield row(
        "baum_welch",
        lambda: model.baum_welch(ours, RE_ESTIMATIONS, 0.0),
        lambda: _peer(*parameters).fit(column),
        lambda our, their: (
            _close(our.transition, their.transmat_) and _close(our.emission, their.emissionprob_)
        ),
    )


def _peer(initial, transition, emission):
    peer = CategoricalHMM(
        len(initial),
        n_features=N_SYMBOLS,
        n_iter=RE_ESTIMATIONS,
        tol=-np.inf,
        init_params="",
        implementation="scaling",
    )
    peer.startprob_, peer.transmat_, peer.emissionprob_ = initial, transition, emission
    return peer


def _close(ours, theirs):
    return np.allclose(ours, theirs, rtol=1e-9, atol=1e-12)
