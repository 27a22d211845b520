"""How each operation is put to IX in Rust, and where the parts of its answer are."""

from typing import Any, Literal, NamedTuple

from ix_audit.calls import Call
from ix_audit.operations import parse_arguments
from ix_audit.rust.literals import (
    Inexpressible,
    array1,
    array2,
    json_value,
    real,
    sequence,
    unsigned,
)


class Part(NamedTuple):
    """An expression for part of `answer`: a scalar, or scalars inside `depth` levels of Vec."""

    expression: str
    scalar: Literal["f64", "usize", "bool"]
    depth: int = 0


class Invocation(NamedTuple):
    crate: str
    inputs: dict[str, str]
    """Variables to bind first."""
    parts: dict[str, Part]
    """By their keys in the protocol's answer. The key is empty if the answer is no record."""
    constructor: str = ""
    """Gives a Result of `model`."""
    method: str = ""
    """Gives `answer`. Without one, the answer is the model."""
    returns_result: bool = False
    feature: str | None = None


def _vector(array: str) -> Part:
    return Part(f"{array}.to_vec()", "f64", 1)


def _matrix(array: str) -> Part:
    return Part(f"{array}.outer_iter().map(|row| row.to_vec()).collect::<Vec<_>>()", "f64", 2)


_STATES = {"": Part("answer", "usize", 1)}
_NUMBER = {"": Part("answer", "f64")}
_SIZE = {"n_states": Part("model.n_states()", "usize")}
# Methods, with the fields of their arguments in braces, and the parts of their answers.
_METHODS: dict[str, tuple[str, dict[str, Part]]] = {
    "chain.new": ("", _SIZE),
    "chain.state_distribution": (
        "model.state_distribution(&initial, {steps})",
        {"": _vector("answer")},
    ),
    "chain.stationary_distribution": (
        "model.stationary_distribution({max_iter}, {tol})",
        {"": _vector("answer")},
    ),
    "chain.simulate": ("model.simulate({start_state}, {steps}, {seed})", _STATES),
    "chain.mean_first_passage": (
        "model.mean_first_passage({from_state}, {to_state}, {n_simulations}, {max_steps}, {seed})",
        _NUMBER,
    ),
    "chain.is_ergodic": ("model.is_ergodic({steps})", {"": Part("answer", "bool")}),
    "chain.absorbing_states": ("AbsorbingChain::new(model).absorbing_states", _STATES),
    "hmm.new": ("", _SIZE | {"n_observations": Part("model.n_observations()", "usize")}),
    "hmm.forward": ("model.forward(&observations)", _NUMBER),
    "hmm.backward": ("model.backward(&observations)", {"": _matrix("answer")}),
    "hmm.forward_backward": ("model.forward_backward(&observations)", {"": _matrix("answer")}),
    "hmm.viterbi": (
        "model.viterbi(&observations)",
        {"path": Part("answer.0", "usize", 1), "log_probability": Part("answer.1", "f64")},
    ),
    "hmm.map_estimate": ("model.map_estimate(&observations)", _STATES),
    "hmm.baum_welch": (
        "model.baum_welch(&observations, {max_iter}, {tol})",
        {
            "initial": _vector("answer.initial"),
            "transition": _matrix("answer.transition"),
            "emission": _matrix("answer.emission"),
        },
    ),
    "code.model_code_evolution": (
        "model_code_evolution(&quality_history, {n_states})",
        {
            "transition_matrix": Part("answer.transition_matrix", "f64", 2),
            "states": Part("answer.states", "f64", 1),
            "steady_state": Part("answer.steady_state", "f64", 1),
            "mean_time_to_critical": Part("answer.mean_time_to_critical", "f64"),
            "current_state": Part("answer.current_state", "usize"),
        },
    ),
    "rng.u64": (
        "StdRng::seed_from_u64({seed}).random_iter::<u64>().skip({skip}).take({count})",
        {"": Part("answer.map(|draw| draw as usize).collect::<Vec<_>>()", "usize", 1)},
    ),
    "rng.f64": (
        "StdRng::seed_from_u64({seed}).random_iter::<f64>().skip({skip}).take({count})",
        {"": Part("answer.collect::<Vec<_>>()", "f64", 1)},
    ),
}
_CONSTRUCTORS = {
    "chain": "MarkovChain::new(transition)",
    "hmm": "HiddenMarkovModel::new(initial, transition, emission)",
}
# A null in a tool's reply stands for a non-finite number, and is read back as NaN.
_REPLIES = {
    "handler.markov": {
        "stationary_distribution": Part(
            'answer["stationary_distribution"].as_array().unwrap().iter()\n'
            "    .map(|entry| entry.as_f64().unwrap_or(f64::NAN))\n"
            "    .collect::<Vec<_>>()",
            "f64",
            1,
        ),
        "n_states": Part('answer["n_states"].as_u64().unwrap() as usize', "usize"),
        "is_ergodic": Part('answer["is_ergodic"].as_bool().unwrap()', "bool"),
    },
    "handler.viterbi": {
        "path": Part('from_value::<Vec<usize>>(answer["path"].clone()).unwrap()', "usize", 1),
        "log_probability": Part('answer["log_probability"].as_f64().unwrap_or(f64::NAN)', "f64"),
    },
}


def invocation(call: Call) -> Invocation:
    if call.op not in _METHODS and call.op not in _REPLIES:
        raise Inexpressible
    group, _, name = call.op.partition(".")
    if group == "handler":
        inputs = {"params": f"json!({json_value(call.args)})"}
        return Invocation(
            "ix-agent", inputs, _REPLIES[call.op], "", f"handlers::{name}(params)", True
        )
    arguments = parse_arguments(call)
    fields = {field: getattr(arguments, field) for field in arguments.__struct_fields__}
    spelled = {field: _argument(field, value) for field, value in fields.items()}
    method, parts = _METHODS[call.op]
    return Invocation(
        crate="ix-code" if group == "code" else "ix-graph",
        inputs={field: spelled[field] for field in fields if isinstance(fields[field], list)},
        parts=parts,
        constructor=_CONSTRUCTORS.get(group, ""),
        method=method.format(**spelled).replace(".skip(0)", ""),
        returns_result=name == "baum_welch",
        feature="physics" if group == "code" else None,
    )


def _argument(field: str, value: Any) -> str:
    match field:
        case "transition" | "emission":
            return array2(value)
        case "initial":
            return array1(value)
        case "observations":
            return sequence(value, unsigned)
        case "quality_history":
            return sequence(value, real)
    return real(value) if isinstance(value, float) else unsigned(value)
