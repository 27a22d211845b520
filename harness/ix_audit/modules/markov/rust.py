"""How Rust reaches each operation."""

from collections.abc import Mapping
from typing import Any

from ix_audit.rust_calls import Function, Part, RustCall


def _vector(array: str) -> Part:
    return Part(f"{array}.to_vec()", "f64", 1)


def _matrix(array: str) -> Part:
    return Part(f"{array}.outer_iter().map(|row| row.to_vec()).collect::<Vec<_>>()", "f64", 2)


_STATES = {"": Part("answer", "usize", 1)}
_NUMBER = {"": Part("answer", "f64")}
_SIZE = {"n_states": Part("model.n_states()", "usize")}

_CHAIN, _HMM = "ix_graph::markov::MarkovChain", "ix_graph::hmm::HiddenMarkovModel"
_TYPES: Mapping[str, Any] = {
    "initial": "Array1<f64>",
    "transition": "Array2<f64>",
    "emission": "Array2<f64>",
    "seed": "u64",
}
_NEW = {
    _CHAIN: {"transition": "Array2<f64>"},
    _HMM: {"initial": "Array1<f64>", "transition": "Array2<f64>", "emission": "Array2<f64>"},
}
_OBSERVED = {"observations": "&[usize]"}
_CONVERGING = {"max_iter": "usize", "tol": "f64"}


def _with_model(
    owner: str, code: str, parts: Mapping[str, Part], **functions: Function
) -> RustCall:
    new = Function(f"{owner}::new", _NEW[owner], "Self", "Result")
    code = f"let model = $new;\n{code}".rstrip()
    return RustCall("ix-graph", code, {"new": new, **functions}, parts, _TYPES)


def _method(
    path: str, parameters: Mapping[str, str], returns: str, parts: Mapping[str, Part], **more: Any
) -> RustCall:
    method = Function(path, parameters, returns, on="model", **more)
    return _with_model(path.rpartition("::")[0], "let answer = $method;", parts, method=method)


def _draws(kind: str, part: Part) -> RustCall:
    draws = f"StdRng::seed_from_u64($seed).random_iter::<{kind}>()"
    code = f"let draws = {draws};\nlet answer = draws.skip($skip).take($count);"
    return RustCall(
        "ix-graph", code, {}, {"": part}, _TYPES, ("rand::{rngs::StdRng, Rng, SeedableRng}",)
    )


def _after_change(
    owner: str, asked: list[str], queries: Mapping[str, tuple[RustCall, str]], **values: str
) -> RustCall:
    """Asks a model, assigns to its fields, asks again, and then asks a fresh model.

    Each query has its own call, and an expression that makes a Vec<f64> of that call's `answer`.
    """
    fields = list(_NEW[owner])

    def built_from(prefix: str) -> Function:
        copies = {field: f"${prefix}{field}.clone()" for field in fields}
        return Function(f"{owner}::new", _NEW[owner], "Self", "Result", values=copies)

    methods = {
        name: call.functions["method"]._replace(values=values)
        for name, (call, _) in queries.items()
    }
    lines = [
        "let mut model = $earlier;",
        "let mut answers: Vec<Vec<f64>> = Vec::new();",
        "for round in 0..3 {",
        *(f"    if round == 1 {{ model.{field}.assign(&${field}); }}" for field in fields),
        "    if round == 2 { model = $fresh; }",
        *(
            f"    let asked_{name} = if round == 0 {{ $earlier_{name}.to_owned() }}"
            f" else {{ ${name}.to_owned() }};"
            for name in asked
        ),
        "    answers.push(match $query.as_str() {",
        *(
            f'        "{name}" => {{ let answer = ${name}; {numbers} }}'
            for name, (_, numbers) in queries.items()
        ),
        "        _ => unreachable!(),",
        "    });",
        "}",
    ]
    return RustCall(
        "ix-graph",
        "\n".join(lines),
        {"earlier": built_from("earlier_"), "fresh": built_from(""), **methods},
        {"changed": _vector("answers[1]"), "fresh": _vector("answers[2]")},
        {**_TYPES, **{f"earlier_{name}": kind for name, kind in _TYPES.items()}},
    )


def _tool(name: str, parts: Mapping[str, Part]) -> RustCall:
    handler = Function(f"ix_agent::handlers::{name}", {"params": "Value"}, "Value", "Result")
    return RustCall("ix-agent", "let answer = $handler;", {"handler": handler}, parts)


CHAIN_NEW = _with_model(_CHAIN, "", _SIZE)
STATE_DISTRIBUTION = _method(
    f"{_CHAIN}::state_distribution",
    {"initial": "&Array1<f64>", "steps": "usize"},
    "Array1<f64>",
    {"": _vector("answer")},
)
STATIONARY = _method(
    f"{_CHAIN}::stationary_distribution", _CONVERGING, "Array1<f64>", {"": _vector("answer")}
)
SIMULATE = _method(
    f"{_CHAIN}::simulate",
    {"start_state": "usize", "steps": "usize", "seed": "u64"},
    "Vec<usize>",
    _STATES,
)
PASSAGE = _method(
    f"{_CHAIN}::mean_first_passage",
    dict.fromkeys(("from", "to", "n_simulations", "max_steps"), "usize") | {"seed": "u64"},
    "f64",
    _NUMBER,
    values={"from": "$from_state", "to": "$to_state"},
)
IS_ERGODIC = _method(
    f"{_CHAIN}::is_ergodic", {"steps": "usize"}, "bool", {"": Part("answer", "bool")}
)
ABSORBING = _with_model(
    _CHAIN,
    "let size = model.n_states();\n"
    "let absorbing = $absorbing;\n"
    "let answer = absorbing.absorbing_states.clone();\n"
    "for state in 0..size {\n"
    '    assert_eq!($is_absorbing, answer.contains(&state), "the method and the list disagree");\n'
    "}",
    _STATES,
    is_absorbing=Function(
        "ix_graph::markov::AbsorbingChain::is_absorbing_state",
        {"state": "usize"},
        "bool",
        on="absorbing",
        values={"state": "state"},
    ),
    absorbing=Function(
        "ix_graph::markov::AbsorbingChain::new",
        {"chain": "MarkovChain"},
        "Self",
        values={"chain": "model"},
    ),
)
HMM_NEW = _with_model(_HMM, "", _SIZE | {"n_observations": Part("model.n_observations()", "usize")})
FORWARD = _method(f"{_HMM}::forward", _OBSERVED, "f64", _NUMBER)
BACKWARD = _method(f"{_HMM}::backward", _OBSERVED, "Array2<f64>", {"": _matrix("answer")})
FORWARD_BACKWARD = _method(
    f"{_HMM}::forward_backward", _OBSERVED, "Array2<f64>", {"": _matrix("answer")}
)
VITERBI = _method(
    f"{_HMM}::viterbi",
    _OBSERVED,
    "(Vec<usize>, f64)",
    {"path": Part("answer.0", "usize", 1), "log_probability": Part("answer.1", "f64")},
)
MAP_ESTIMATE = _method(f"{_HMM}::map_estimate", _OBSERVED, "Vec<usize>", _STATES)
BAUM_WELCH = _method(
    f"{_HMM}::baum_welch",
    _OBSERVED | _CONVERGING,
    "Self",
    {
        "initial": _vector("answer.initial"),
        "transition": _matrix("answer.transition"),
        "emission": _matrix("answer.emission"),
    },
    fallible="Result",
)
_ENTRIES = "answer.iter().copied().collect()"
_AS_NUMBERS = "answer.iter().map(|&state| state as f64).collect()"
CHANGED_CHAIN = _after_change(
    _CHAIN,
    ["state", "steps"],
    {
        "state_distribution": (STATE_DISTRIBUTION, _ENTRIES),
        "stationary_distribution": (STATIONARY, _ENTRIES),
        "simulate": (SIMULATE, _AS_NUMBERS),
        "mean_first_passage": (PASSAGE, "vec![answer]"),
        "is_ergodic": (IS_ERGODIC, "vec![f64::from(answer)]"),
    },
    initial="Array1::from_shape_fn(model.transition.nrows(), |i| f64::from(i == asked_state))",
    **dict.fromkeys(("steps", "max_steps"), "asked_steps"),
    **dict.fromkeys(("start_state", "from"), "asked_state"),
    to="0",
    n_simulations="20",
    seed="7",
    tol="1e-10",
    max_iter="1000 + asked_steps",
)
CHANGED_HMM = _after_change(
    _HMM,
    ["observations"],
    {
        "forward": (FORWARD, "vec![answer]"),
        "backward": (BACKWARD, _ENTRIES),
        "forward_backward": (FORWARD_BACKWARD, _ENTRIES),
        "viterbi": (VITERBI, "answer.0.iter().map(|&s| s as f64).chain([answer.1]).collect()"),
        "map_estimate": (MAP_ESTIMATE, _AS_NUMBERS),
        "baum_welch": (
            BAUM_WELCH,
            "answer.transition.iter().chain(&answer.emission).copied().collect()",
        ),
    },
    observations="asked_observations",
    max_iter="2",
    tol="0.0",
)
EVOLUTION = RustCall(
    "ix-code",
    "let answer = $fit;",
    {
        "fit": Function(
            "ix_code::physics::model_code_evolution",
            {"quality_history": "&[f64]", "n_states": "usize"},
            "CodeEvolutionModel",
        )
    },
    {
        "transition_matrix": Part("answer.transition_matrix", "f64", 2),
        "states": Part("answer.states", "f64", 1),
        "steady_state": Part("answer.steady_state", "f64", 1),
        "mean_time_to_critical": Part("answer.mean_time_to_critical", "f64"),
        "current_state": Part("answer.current_state", "usize"),
    },
    feature="physics",
)
DRAW_U64 = _draws("u64", Part("answer.map(|draw| draw as usize).collect::<Vec<_>>()", "usize", 1))
DRAW_F64 = _draws("f64", Part("answer.collect::<Vec<_>>()", "f64", 1))
# A null in a tool's reply stands for a non-finite number, and is read back as NaN.
MARKOV_TOOL = _tool(
    "markov",
    {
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
)
VITERBI_TOOL = _tool(
    "viterbi",
    {
        "path": Part('from_value::<Vec<usize>>(answer["path"].clone()).unwrap()', "usize", 1),
        "log_probability": Part('answer["log_probability"].as_f64().unwrap_or(f64::NAN)', "f64"),
    },
)
