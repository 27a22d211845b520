"""Whole processes: the audit against importing numpy, and `check` on hard models against easy."""

import json
import os
import subprocess
import sys
import tempfile
from functools import partial

import numpy as np

from tests.benchmarks.timing import Comparison

HMMLEARN = """
import json, sys
import numpy as np
from hmmlearn.hmm import CategoricalHMM
model, rounds = json.load(open(sys.argv[1])), int(sys.argv[2])
peer = CategoricalHMM(3, n_iter=rounds, tol=-np.inf, init_params="", implementation="scaling")
peer.startprob_, peer.transmat_, peer.emissionprob_, symbols = map(np.array, model.values())
symbols = symbols[:, None]
peer.score(symbols), peer.decode(symbols), rounds and peer.fit(symbols)
"""


def _python(*arguments, **environment):
    done = subprocess.run(
        [sys.executable, *arguments], env=os.environ | environment, capture_output=True, check=False
    )
    return done.returncode


def _both_succeed(ours, peer):
    return ours == peer == 0


def _audit(*options, cached):
    with tempfile.TemporaryDirectory() as folder:
        cache = {} if cached else {"NUMBA_CACHE_DIR": folder}
        return _python("-m", "ix_audit", "run", "--out", f"{folder}/report", *options, **cache)


def _stochastic(weights):
    return (weights / weights.sum(axis=-1, keepdims=True)).tolist()


def random_chain(count):
    return _stochastic(np.random.default_rng(count).random((count, count)))


def stiff_chain(count, width):
    states = np.arange(count)
    return _stochastic(np.exp(-(np.subtract.outer(states, states) ** 2) / width))


def two_clusters(count, link):
    """Each half is a ring with random chords, and one edge leads each way between them."""
    half, random = count // 2, np.random.default_rng(count)
    rows = []
    for state in range(count):
        first = state - state % half
        targets = {(state + 1) % half, *random.integers(half, size=3).tolist()}
        weights = _stochastic(random.random(len(targets)) + 0.1)
        rows.append({first + to: p for to, p in zip(sorted(targets), weights, strict=True)})
    for state, other in ((0, half), (half, 0)):
        rows[state] = {to: p * (1 - link) for to, p in rows[state].items()} | {other: link}
    return rows


def hmm(length):
    random = np.random.default_rng(length)
    shapes = {"initial": 3, "transition": (3, 3), "emission": (3, 4)}
    model = {part: _stochastic(random.random(shape) + 0.1) for part, shape in shapes.items()}
    return model | {"observations": random.integers(4, size=length).tolist()}


def _checks(folder):
    def saved(model):
        with tempfile.NamedTemporaryFile("w", suffix=".json", dir=folder, delete=False) as file:
            json.dump(model, file)
        return file.name

    def check(path, *options):
        return partial(_python, "-m", "ix_audit", "check", path, *options)

    for count, width in ((64, 8), (500, 200)):
        yield (
            f"`check`, {count} states with rows of exp(−(i−j)²/{width})",
            "`check`, a random chain",
            check(saved(stiff_chain(count, width))),
            check(saved(random_chain(count))),
        )
    for count in (3000, 20_000):
        yield (
            f"`check`, {count:,} sparse states in two clusters joined by 1e-12",
            "`check`, joined by 0.1",
            check(saved(two_clusters(count, 1e-12))),
            check(saved(two_clusters(count, 0.1))),
        )
    for length, rounds in ((1000, 1000), (10**6, 0)):
        path, options = saved(hmm(length)), ("--train", str(rounds)) if rounds else ()
        yield (
            f"`{' '.join(('check', *options))}`, 3 states, {length:,} symbols",
            "a script with hmmlearn, which certifies and judges nothing",
            check(path, *options),
            partial(_python, "-c", HMMLEARN, path, str(rounds)),
        )


def comparisons():
    for work, options, cached in [
        ("the seven experiments, no numba cache", ("--only", "experiment*"), False),
        ("the whole audit", (), True),
        ("the whole audit, no numba cache", (), False),
    ]:
        ours, peer = (
            partial(_audit, *options, cached=cached),
            partial(_python, "-c", "import numpy"),
        )
        yield Comparison(work, "import numpy", ours, peer, _both_succeed)
    with tempfile.TemporaryDirectory() as folder:
        for row in _checks(folder):
            yield Comparison(*row, _both_succeed)
