"""Faults that can be said in a line, each as the transcription with one method replaced.

They wrap methods and never reach into a loop, so that tuning a loop leaves them as they are.
"""

import copy
import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

import numpy as np

from ix_transcription.hmm import HiddenMarkovModel as Hmm
from ix_transcription.implementation import Implementation
from ix_transcription.markov import AbsorbingChain, MarkovChain, require_unit_sums
from ix_transcription.values import Floats, Symbols, matrix

Model = TypeVar("Model", Hmm, MarkovChain)
Method = Callable[..., Any]
Decoding = tuple[list[int], float]
_ORIGINAL = Implementation()


def _fault(part: str, method: str, faulty: Method) -> Implementation:
    """`faulty` is given the original method, then the model and the method's arguments."""
    base = getattr(_ORIGINAL, part)
    original = getattr(base, method)

    def replacement(*args: Any, **options: Any) -> Any:
        return faulty(partial(original, **options), *args)

    changed: Any = type(base.__name__, (base,), {method: replacement})
    return replace(_ORIGINAL, **{part: changed})


def _with(model: Model, **tables: Floats) -> Model:
    """A copy that the constructor has not checked."""
    changed = copy.copy(model)
    vars(changed).update(tables)
    return changed


def _always(answer: object) -> Method:
    return lambda *_: answer


def _transposed(original: Method, model: Model, *args: Any) -> Any:
    return original(_with(model, transition=model.transition.T.copy()), *args)


def _ignoring(table: str) -> Method:
    def faulty(original: Method, model: Hmm, symbols: Symbols) -> Any:
        return original(_with(model, **{table: np.ones_like(getattr(model, table))}), symbols)

    return faulty


def _never_updating(table: str) -> Implementation:
    def faulty(original: Method, model: Hmm, symbols: Symbols, max_iter: int, tol: float) -> Any:
        model, previous = original(model, symbols, 0, tol), -math.inf
        for _ in range(max_iter):
            score = model.forward(symbols)
            if abs(score - previous) < tol:
                break
            previous = score
            model = _with(original(model, symbols, 1, tol), **{table: getattr(model, table)})
        return model

    return _hmm("baum_welch", faulty)


def _untrained(original: Method, model: Hmm, symbols: Symbols, _: int, tol: float) -> Any:
    return original(model, symbols, 0, tol)


def _never_stopping(original: Method, model: Hmm, symbols: Symbols, max_iter: int, _: float) -> Any:
    return original(model, symbols, max_iter, 0.0)


def _filtering(original: Method, model: Hmm, symbols: Symbols) -> Any:
    table = original(model, symbols)
    for t in range(len(symbols)):
        table[t] = original(model, symbols[: t + 1])[t]
    return table


def _highest_of_ties(original: Method, model: Hmm, symbols: Symbols) -> Decoding:
    renumbered = _with(
        model,
        initial=model.initial[::-1].copy(),
        transition=model.transition[::-1, ::-1].copy(),
        emission=model.emission[::-1].copy(),
    )
    path, score = original(renumbered, symbols)
    return [model.n_states() - 1 - state for state in path], score


def _without_backtracking(original: Method, model: Hmm, symbols: Symbols) -> Decoding:
    path, score = original(model, symbols)
    return [0] * len(path[:-1]) + path[-1:], score


def _greedy(original: Method, chain: MarkovChain, *args: int) -> Any:
    certain = np.eye(chain.n_states())[chain.transition.argmax(axis=1)]
    return original(_with(chain, transition=certain), *args)


def _any_shape(_: Method, chain: MarkovChain, transition: Floats) -> None:
    chain.transition = matrix(transition, "transition")
    require_unit_sums(chain.transition, "transition")


def _listing_nothing(original: Method, absorbing: AbsorbingChain, chain: MarkovChain) -> None:
    original(absorbing, chain)
    absorbing.absorbing_states = []


_hmm, _chain = partial(_fault, "hmm"), partial(_fault, "chain")

NAMED_FAULTS: dict[str, Implementation] = {
    "baum_welch returns its input unchanged": _hmm("baum_welch", _untrained),
    "baum_welch never updates the transition matrix": _never_updating("transition"),
    "baum_welch never updates the initial distribution": _never_updating("initial"),
    "baum_welch never updates the emission matrix": _never_updating("emission"),
    "baum_welch ignores tol": _hmm("baum_welch", _never_stopping),
    # These two are in the passes that smoothing and training share.
    "forward uses the transposed transition matrix": _hmm("_forward", _transposed),
    "backward uses the transposed transition matrix": _hmm("_backward", _transposed),
    "forward scores only the first observation": _hmm(
        "forward", lambda original, model, symbols: original(model, symbols[:1])
    ),
    "forward_backward ignores the backward pass (filtering, not smoothing)": _hmm(
        "forward_backward", _filtering
    ),
    "viterbi breaks ties toward the highest state": _hmm("viterbi", _highest_of_ties),
    "viterbi reports log-probability 0 for every sequence": _hmm(
        "viterbi", lambda original, *args: (original(*args)[0], 0.0)
    ),
    "viterbi ignores the transition matrix": _hmm("viterbi", _ignoring("transition")),
    "viterbi ignores the initial distribution": _hmm("viterbi", _ignoring("initial")),
    "viterbi never backtracks (every state but the last is 0)": _hmm(
        "viterbi", _without_backtracking
    ),
    "map_estimate returns the Viterbi path": _hmm(
        "map_estimate", lambda _, model, symbols: model.viterbi(symbols)[0]
    ),
    "is_ergodic is always true": _chain("is_ergodic", _always(True)),
    "is_ergodic is always false": _chain("is_ergodic", _always(False)),
    "mean_first_passage always returns 0": _chain("mean_first_passage", _always(0.0)),
    "simulate always moves to the most probable next state": _chain("simulate", _greedy),
    "state_distribution uses the transposed matrix": _chain("state_distribution", _transposed),
    "stationary_distribution uses the transposed matrix": _chain(
        "stationary_distribution", _transposed
    ),
    "MarkovChain::new accepts a matrix that is not square": _chain("__init__", _any_shape),
    "AbsorbingChain lists no state": _fault("absorbing_chain", "__init__", _listing_nothing),
}
