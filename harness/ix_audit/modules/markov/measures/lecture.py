"""The lecture's training runs, repeated over seeds."""

import json
import random
from functools import cache

import numpy as np

from ix_audit.audit.asking import Ask
from ix_audit.audit.measure import measure
from ix_audit.calls import Json
from ix_audit.modules.markov.measures.truths import trained
from ix_audit.operations import Matrix
from ix_audit.reference import Hmm, exact

Figures = dict[tuple[str, tuple[int, ...]], float]
"""By part and index."""
_LABELS = {
    "transition": "P(move from {} to {})",
    "emission": "P(state {} emits {})",
    "time_in_state": "expected time in state {}",
    "log_likelihood": "log-likelihood",
    "accuracy": "accuracy of posterior decoding",
}


@measure(is_study=True)
@np.errstate(all="ignore")  # A subject's NaN spreads to the figures, and fails them.
def study(
    ask: Ask, source: Json, length: int, seeds: int, max_iter: int, tol: float, printed: Json
) -> Json:
    """Train on a sample of `source` for each seed, and on the reference too for the first."""
    runs, gains = [], []
    for seed in range(seeds):
        states, start = _draw(json.dumps(source), length, seed)
        model = ask("hmm.baum_welch", **start, max_iter=max_iter, tol=tol)
        observed = model | {"observations": start["observations"]}
        score = ask("hmm.forward", **observed)
        runs.append(_figures(model, score, ask("hmm.forward_backward", **observed), states))
        gains.append(score - ask("hmm.forward", **start))
    reference = _reference_run(json.dumps(source), length, max_iter, tol)
    truth, lecture = _flatten(source), _flatten(printed)
    rows = {}
    for key in reference:
        part, index = key
        spread = np.array([run[key] for run in runs])
        rows["_".join([part, *map(str, index)])] = {
            "label": _LABELS[part].format(*index),
            "source": truth.get(key),
            "printed": lecture[key],
            "first": spread[0],
            "reference": reference[key],
            "least": spread.min(),
            "median": np.median(spread),
            "most": spread.max(),
            "deviations": (lecture[key] - spread.mean()) / spread.std(ddof=1),
        }
    return {
        "figures": rows,
        "gap_to_reference": np.max(
            [abs(runs[0][n] - reference[n]) for n in reference if n in truth]
        ),
        "least_gain": np.min(gains),
    }


@cache
def _draw(source: str, length: int, seed: int) -> tuple[list[int], Json]:
    """A sample's hidden states, and its symbols with a start of the lecture's kind."""
    hmm = Hmm(**json.loads(source))
    states, observations = hmm.sample(length, seed)
    uniform = [1 / hmm.n_states] * hmm.n_states
    draw = random.Random(f"start {seed}").random
    weights = np.array([[draw() for _ in range(hmm.n_symbols)] for _ in uniform])
    return states, {
        "initial": uniform,
        "transition": [uniform] * hmm.n_states,
        "emission": (weights / weights.sum(axis=1, keepdims=True)).tolist(),
        "observations": observations,
    }


@cache
def _reference_run(source: str, length: int, max_iter: int, tol: float) -> Figures:
    states, start = _draw(source, length, 0)
    iterate = trained(**start, max_iter=max_iter, tol=tol)
    initial, transition, emission = iterate.floats()
    posteriors, _ = Hmm(initial, transition, emission).posterior_array(start["observations"])
    model = {"transition": transition, "emission": emission}
    return _figures(model, float(iterate.log_likelihood), posteriors.tolist(), states)


def _figures(model: Json, score: float, posteriors: Matrix, states: list[int]) -> Figures:
    """Relabelled so that a later state favours the last symbol more."""
    order = np.argsort([row[-1] for row in model["emission"]], kind="stable")
    gamma = np.array(posteriors)[:, order]
    return _flatten(
        {
            "transition": np.array(model["transition"])[np.ix_(order, order)],
            "emission": np.array(model["emission"])[order],
            "time_in_state": gamma.sum(axis=0),
            "log_likelihood": score,
            "accuracy": np.mean(gamma.argmax(axis=1) == states),
        }
    )


def _flatten(parts: Json) -> Figures:
    return {
        (part, index): float(exact(value) if isinstance(value, str) else value)
        for part in _LABELS
        if part in parts
        for index, value in np.ndenumerate(np.array(parts[part], dtype=object))
    }
