"""IX's `markov` and `viterbi` tools: JSON parameters in, a JSON reply out."""

import math
from typing import Any

from ix_transcription.errors import Refusal
from ix_transcription.hmm import HiddenMarkovModel
from ix_transcription.markov import MarkovChain
from ix_transcription.values import U64_END

Json = Any

STATIONARY_TOLERANCE = 1e-10
ERGODIC_STEPS = 100


def markov(params: Json, chain_type: type[MarkovChain] = MarkovChain) -> dict[str, Json]:
    """`steps` caps the power iteration; it has no bearing on `is_ergodic`."""
    rows = _rows(params, "transition_matrix")
    steps = _field(params, "steps")
    if not _are_unsigned([steps]):
        raise Refusal("steps is absent or not an unsigned integer")
    chain = chain_type(_rectangular(rows, "transition_matrix"))
    stationary = chain.stationary_distribution(steps, STATIONARY_TOLERANCE)
    return {
        "stationary_distribution": [_number_or_null(entry) for entry in stationary],
        "n_states": chain.n_states(),
        "is_ergodic": chain.is_ergodic(ERGODIC_STEPS),
    }


def viterbi(params: Json, hmm_type: type[HiddenMarkovModel] = HiddenMarkovModel) -> dict[str, Json]:
    """Nothing checks the symbols against the alphabet, so one outside it panics."""
    initial = _numbers(_field(params, "initial"), "initial")
    transition, emission = _rows(params, "transition"), _rows(params, "emission")
    observations = _list(_field(params, "observations"), "observations")
    if not _are_unsigned(observations):
        raise Refusal("observations holds something other than an unsigned integer")
    model = hmm_type(
        initial, _rectangular(transition, "transition"), _rectangular(emission, "emission")
    )
    path, log_probability = model.viterbi(observations)
    return {"path": path, "log_probability": _number_or_null(log_probability)}


def _field(params: Json, name: str) -> Json:
    return params.get(name) if isinstance(params, dict) else None


def _list(value: Json, name: str) -> list[Json]:
    if not isinstance(value, list):
        raise Refusal(f"{name} is absent or not a list")
    return value


def _numbers(value: Json, name: str) -> list[Json]:
    """To serde_json, neither true nor "NaN" is a number."""
    kinds = set(map(type, _list(value, name)))
    if bool in kinds or not all(issubclass(kind, int | float) for kind in kinds):
        raise Refusal(f"{name} holds something other than a number")
    return _list(value, name)


def _are_unsigned(values: list[Json]) -> bool:
    """To serde_json, 5.0, -1 and 2^64 are not unsigned integers."""
    return set(map(type, values)) <= {int} and all(0 <= value < U64_END for value in set(values))


def _rows(params: Json, name: str) -> list[list[Json]]:
    return [_numbers(row, f"a row of {name}") for row in _list(_field(params, name), name)]


def _rectangular(rows: list[list[Json]], name: str) -> list[list[Json]]:
    if not rows:
        raise Refusal(f"{name} has no rows")
    if any(len(row) != len(rows[0]) for row in rows):
        raise Refusal(f"the rows of {name} differ in length")
    return rows


def _number_or_null(value: float) -> float | None:
    return float(value) if math.isfinite(value) else None
