"""How Rust reaches each operation.

These are not the kit's scripts, whose reader of Rust would slow the start of `check` and `serve`.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

import msgspec

from ix_audit.modules.markov import shapes
from ix_audit.operations import Matrix, Vector
from ix_audit.rust_calls import Function, Part, RustCall


def _vector(array: str) -> Part:
    return Part(f"{array}.to_vec()", "f64", 1)


def _matrix(array: str) -> Part:
    return Part(f"{array}.outer_iter().map(|row| row.to_vec()).collect::<Vec<_>>()", "f64", 2)


class _Returned(NamedTuple):
    """What a method returns in Rust."""

    kind: str
    parts: Mapping[str, Part]
    numbers: str = "answer.iter().copied().collect()"
    """Makes a Vec<f64> of it."""


_RETURNED: Mapping[Any, _Returned] = {
    bool: _Returned("bool", {"": Part("answer", "bool")}, "vec![f64::from(answer)]"),
    float: _Returned("f64", {"": Part("answer", "f64")}, "vec![answer]"),
    Vector: _Returned("Array1<f64>", {"": _vector("answer")}),
    Matrix: _Returned("Array2<f64>", {"": _matrix("answer")}),
    shapes.States: _Returned(
        "Vec<usize>",
        {"": Part("answer", "usize", 1)},
        "answer.iter().map(|&state| state as f64).collect()",
    ),
    shapes.DecodedPath: _Returned(
        "(Vec<usize>, f64)",
        {"path": Part("answer.0", "usize", 1), "log_probability": Part("answer.1", "f64")},
        "answer.0.iter().map(|&s| s as f64).chain([answer.1]).collect()",
    ),
    shapes.HmmParameters: _Returned(
        "Self",
        {"initial": _vector("answer.initial")}
        | {table: _matrix(f"answer.{table}") for table in ("transition", "emission")},
        "answer.transition.iter().chain(&answer.emission).copied().collect()",
    ),
}
"""By the type of the operation's answer."""
_TABLES = {"initial": "Array1<f64>", "transition": "Array2<f64>", "emission": "Array2<f64>"}
_TYPES = _TABLES | {"seed": "u64"}
_PARAMETERS = {"initial": "&Array1<f64>", "observations": "&[usize]", "tol": "f64", "seed": "u64"}
"""The types of the methods' parameters. All others are usize."""
_OWNERS = {"chain": "ix_graph::markov::MarkovChain", "hmm": "ix_graph::hmm::HiddenMarkovModel"}


def _new(model: str) -> Function:
    tables = _TABLES if model == "hmm" else {"transition": _TABLES["transition"]}
    return Function(f"{_OWNERS[model]}::new", tables, "Self", "Result")


def _with_model(
    model: str, code: str, parts: Mapping[str, Part], **functions: Function
) -> RustCall:
    code = f"let model = $new;\n{code}".rstrip()
    return RustCall("ix-graph", code, {"new": _new(model), **functions}, parts, _TYPES)


def _method(model: str, name: str, arguments: Any, answer: Any) -> Function:
    """It takes the arguments that the constructor leaves."""
    fields = msgspec.structs.fields(arguments)[len(_new(model).parameters) :]
    return Function(
        f"{_OWNERS[model]}::{name}",
        {field.encode_name: _PARAMETERS.get(field.name, "usize") for field in fields},
        _RETURNED[answer].kind,
        "Result" if answer is shapes.HmmParameters else "",
        "model",
        {field.encode_name: f"${field.name}" for field in fields},
    )


def of_method(op: str, arguments: Any, answer: Any) -> RustCall:
    """For an operation that is named after a method of a chain or a hidden Markov model."""
    model, name = op.split(".")
    if name == "new":
        sizes = {size: Part(f"model.{size}()", "usize") for size in answer.__struct_fields__}
        return _with_model(model, "", sizes)
    method = _method(model, name, arguments, answer)
    return _with_model(model, "let answer = $method;", _RETURNED[answer].parts, method=method)


_ASKED = {"chain": ("state", "steps"), "hmm": ("observations",)}
"""The arguments of a query that may differ before and after a change."""
_CERTAIN_START = "Array1::from_shape_fn(model.transition.nrows(), |i| f64::from(i == asked_state))"
_PASSED = {
    "chain": {
        "initial": _CERTAIN_START,
        **dict.fromkeys(("steps", "max_steps"), "asked_steps"),
        **dict.fromkeys(("start_state", "from"), "asked_state"),
        "to": "0",
        "n_simulations": "20",
        "seed": "7",
        "tol": "1e-10",
        "max_iter": "1000 + asked_steps",
    },
    "hmm": {"observations": "asked_observations", "max_iter": "2", "tol": "0.0"},
}


def after_change(model: str, queries: Mapping[str, tuple[Any, Any]]) -> RustCall:
    """Asks a model, assigns to its fields, asks again, and then asks a fresh model.

    `queries` gives the types of each method's arguments and answer.
    """
    fields = list(_new(model).parameters)

    def built_from(prefix: str) -> Function:
        return _new(model)._replace(values={name: f"${prefix}{name}.clone()" for name in fields})

    methods = {
        name: _method(model, name, *types)._replace(values=_PASSED[model])
        for name, types in queries.items()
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
            for name in _ASKED[model]
        ),
        "    answers.push(match $query.as_str() {",
        *(
            f'        "{name}" => {{ let answer = ${name}; {_RETURNED[answer].numbers} }}'
            for name, (_, answer) in queries.items()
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


def _draws(kind: str, part: Part) -> RustCall:
    draws = f"StdRng::seed_from_u64($seed).random_iter::<{kind}>()"
    code = f"let draws = {draws};\nlet answer = draws.skip($skip).take($count);"
    return RustCall(
        "ix-graph", code, {}, {"": part}, _TYPES, ("rand::{rngs::StdRng, Rng, SeedableRng}",)
    )


def _tool(name: str, parts: Mapping[str, Part]) -> RustCall:
    handler = Function(f"ix_agent::handlers::{name}", {"params": "Value"}, "Value", "Result")
    return RustCall("ix-agent", "let answer = $handler;", {"handler": handler}, parts)


ABSORBING = _with_model(
    "chain",
    "let size = model.n_states();\n"
    "let absorbing = $absorbing;\n"
    "let answer = absorbing.absorbing_states.clone();\n"
    "for state in 0..size {\n"
    '    assert_eq!($is_absorbing, answer.contains(&state), "the method and the list disagree");\n'
    "}",
    _RETURNED[shapes.States].parts,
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
