"""The transcribed HMM algorithms against hmmlearn in scaling mode, once numba's cache is warm.

In the library both sides get an array. Through `serve`, ours is a running process behind a pipe,
and the peer reads the same line and writes its answer in this process, with the same JSON library.
"""

import subprocess
import sys
from collections.abc import Iterator
from functools import partial

import numpy as np
from hmmlearn.hmm import CategoricalHMM
from msgspec import json

from ix_transcription.hmm import HiddenMarkovModel
from tests.benchmarks.timing import Comparison

SIZES = [
    (2, 10_000),
    (2, 200_000),
    (3, 100_000),
    (5, 70_000),
    (9, 30_000),
    (19, 30_000),
    (64, 10_000),
]
SERVED_SIZES = [(2, 200_000), (3, 100_000), (5, 70_000), (19, 30_000)]
N_SYMBOLS = 6
RE_ESTIMATIONS = 3
PEER = "hmmlearn, scaling"


def comparisons() -> Iterator[Comparison]:
    for size in SIZES:
        args = _arguments(*size)
        for work in ("forward", "viterbi", "baum_welch"):
            sides = partial(_ours, work, args), partial(_theirs, work, args)
            yield Comparison(_name(work, size, "library"), PEER, *sides, _agree)
    command = [sys.executable, "-m", "ix_audit", "serve"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        for size in SERVED_SIZES:
            args = {name: np.asarray(value).tolist() for name, value in _arguments(*size).items()}
            for work in ("forward", "viterbi", "baum_welch"):
                line = json.encode({"op": f"hmm.{work}", "args": args}) + b"\n"
                sides = partial(_served, server, line), partial(_theirs_from_a_line, work, line)
                yield Comparison(_name(work, size, "`serve`"), PEER, *sides, _lines_agree)


def _name(work, size, interface):
    return f"transcribed `{work}`, {size[0]} states, {size[1]:,} symbols, {interface}"


def _arguments(n_states, length):
    random = np.random.default_rng(n_states)
    return {
        "initial": random.dirichlet(np.ones(n_states)),
        "transition": random.dirichlet(np.ones(n_states), n_states),
        "emission": random.dirichlet(np.ones(N_SYMBOLS), n_states),
        "observations": random.integers(N_SYMBOLS, size=length),
        "max_iter": RE_ESTIMATIONS,
        "tol": 0.0,
    }


def _ours(work, args):
    model = HiddenMarkovModel(args["initial"], args["transition"], args["emission"])
    if work == "forward":
        return model.forward(args["observations"])
    if work == "viterbi":
        path, score = model.viterbi(args["observations"])
        return {"path": path, "log_probability": score}
    return vars(model.baum_welch(args["observations"], RE_ESTIMATIONS, 0.0))


def _theirs(work, args):
    peer = CategoricalHMM(
        len(args["initial"]),
        n_features=N_SYMBOLS,
        n_iter=RE_ESTIMATIONS,
        tol=-np.inf,
        init_params="",
        implementation="scaling",
    )
    peer.startprob_, peer.transmat_, peer.emissionprob_, symbols = (
        np.asarray(args[name]) for name in ("initial", "transition", "emission", "observations")
    )
    column = symbols[:, np.newaxis]
    if work == "forward":
        return peer.score(column)
    if work == "viterbi":
        score, path = peer.decode(column)
        return {"path": path, "log_probability": score}
    peer.fit(column)
    return {
        "initial": peer.startprob_,
        "transition": peer.transmat_,
        "emission": peer.emissionprob_,
    }


def _served(server, line):
    server.stdin.write(line)
    server.stdin.flush()
    return server.stdout.readline()


def _theirs_from_a_line(work, line):
    answer = _theirs(work, json.decode(line)["args"])
    return json.encode({"ok": answer}, enc_hook=lambda array: array.tolist())


def _lines_agree(ours, theirs):
    return _agree(json.decode(ours)["ok"], json.decode(theirs)["ok"])


def _agree(ours, theirs):
    if not isinstance(theirs, dict):
        return np.allclose(ours, theirs, rtol=1e-9, atol=1e-12)
    # Paths may differ where they tie.
    same_path = "path" not in theirs or np.mean(np.equal(ours["path"], theirs["path"])) > 0.95
    return same_path and all(_agree(ours[key], theirs[key]) for key in theirs.keys() - {"path"})
