"""How Rust reaches each operation. Predictions are sorted, since a hash map gives their order."""

from textwrap import indent
from typing import Any, get_args

from ix_audit.modules.memristive.shapes import Setting
from ix_audit.rust_calls import Function, Part, RustCall

_TENSOR, _SELECTOR = "tensor::MarkovTensor", "vlmm::VariableOrderSelector"
_MATRIX, _CONSOLIDATOR = "conductance::ConductanceMatrix", "consolidator::MemoryConsolidator"
_ENGINE = "engine::MemristiveEngine"
_STATE, _MODEL = "governance::GovernanceState", "governance::GovernanceMarkov"
_USES = (
    "memristive_markov::sampler::SamplingStrategy",
    "memristive_markov::serde_state::EngineConfig",
    "memristive_markov::vlmm::FallbackStrategy",
    "rand::{rngs::StdRng, SeedableRng}",
)
_PAIRS = "Vec<(usize, f64)>"
_CONTEXT = {"context": "&[usize]"}
_TRANSITION = _CONTEXT | {"next": "usize"}
_RNG = {"rng": "&mut impl Rng"}

_FALLBACK = """let fallback = match $fallback.as_str() {
    "uniform" => FallbackStrategy::Uniform,
    _ => FallbackStrategy::MarginalDistribution,
};"""
_PREDICT = """let mut prediction = $predict;
prediction.sort_by_key(|entry| entry.0);
let (states, probabilities): (Vec<usize>, Vec<f64>) = prediction.into_iter().unzip();"""


def _function(
    path: str, parameters: dict[str, str], returns: str = "()", on: str = "", **values: str
) -> Function:
    return Function(f"memristive_markov::{path}", parameters, returns, on=on, values=values)


def _call(code: str, parts: dict[str, tuple[Any, int]], **functions: Function) -> RustCall:
    """The code binds `answer`. A tuple of all the parts spares a test of one any unused variable.

    The report names an operation after its last function.
    """
    named = {
        key: Part(f"answer.{place}" if key else "answer", *shape)
        for place, (key, shape) in enumerate(parts.items())
    }
    return RustCall("memristive-markov", code, functions, named, {"seed": "u64"}, _USES)


_PREDICTION = {"states": ("usize", 1), "probabilities": ("f64", 1)}
_COUNT, _COUNTS, _NUMBER = ("usize", 0), ("usize", 1), ("f64", 0)

COUNTS = _call(
    f"""let mut tensor = $new;
for (before, next) in $observations {{
    $observe;
}}
let mut other = $new;
for (before, next) in $merged {{
    $observe_other;
}}
$merge;
{_PREDICT}
let answer = (states, probabilities, $context_count, $state_count, $sparsity);""",
    _PREDICTION | {"context_count": _NUMBER, "state_count": _COUNT, "sparsity": _NUMBER},
    new=_function(f"{_TENSOR}::new", {"max_order": "usize"}, "Self"),
    merge=_function(f"{_TENSOR}::merge", {"other": "&MarkovTensor"}, on="tensor", other="other"),
    predict=_function(f"{_TENSOR}::predict", _CONTEXT, _PAIRS, "tensor"),
    context_count=_function(f"{_TENSOR}::context_count", _CONTEXT, "f64", "tensor"),
    state_count=_function(f"{_TENSOR}::state_count", {}, "usize", "tensor"),
    sparsity=_function(f"{_TENSOR}::sparsity", {}, "f64", "tensor"),
    **{
        name: _function(f"{_TENSOR}::observe", _TRANSITION, on=on, context="before", next="next")
        for name, on in (("observe_other", "other"), ("observe", "tensor"))
    },
)

_QUERY = {"tensor": "&MarkovTensor"} | _CONTEXT
VARIABLE_ORDER = _call(
    f"""let mut tensor = $new_tensor;
for end in 1..$history.len() {{
    let before = $history[end.saturating_sub($tensor_order)..end].to_vec();
    $observe;
}}
{_FALLBACK}
let mut selector = $new;
$predict;
$reset_counts;
{_PREDICT}
let answer = (states, probabilities, $order, $histogram.to_vec());""",
    _PREDICTION | {"order": _COUNT, "order_histogram": _COUNTS},
    new_tensor=_function(
        f"{_TENSOR}::new", {"max_order": "usize"}, "Self", max_order="$tensor_order"
    ),
    observe=_function(
        f"{_TENSOR}::observe", _TRANSITION, on="tensor", context="before", next="$history[end]"
    ),
    new=_function(
        f"{_SELECTOR}::new",
        {"max_order": "usize", "min_observations": "usize", "fallback": "FallbackStrategy"},
        "Self",
    ),
    reset_counts=_function(f"{_SELECTOR}::reset_counts", {}, on="selector"),
    order=_function(f"{_SELECTOR}::effective_order", _QUERY, "usize", "selector", tensor="tensor"),
    histogram=_function(f"{_SELECTOR}::order_histogram", {}, "&[u64]", "selector"),
    predict=_function(f"{_SELECTOR}::predict", _QUERY, _PAIRS, "selector", tensor="tensor"),
)


def sampling(strategy: str) -> RustCall:
    return _call(
        f"""let strategy = SamplingStrategy::{strategy};
let mut rng = StdRng::seed_from_u64($seed);
let mut answer = vec![0_usize; $distribution.len()];
for _ in 0..$draws {{
    let drawn = $sample;
    if let Some(place) = $distribution.iter().position(|entry| Some(entry.0) == drawn) {{
        answer[place] += 1;
    }}
}}""",
        {"": _COUNTS},
        sample=_function(
            "sampler::SamplingStrategy::sample",
            {"dist": "&[(usize, f64)]"} | _RNG,
            "Option<usize>",
            "strategy",
            dist="$distribution",
            rng="rng",
        ),
    )


def _of_transition(method: str, on: str, returns: str = "()", **more: str) -> Function:
    values = {"context": "before", "next": "next"} | {name: name for name in more}
    return _function(f"{_MATRIX}::{method}", _TRANSITION | more, returns, on, **values)


_RATES = dict.fromkeys(("alpha", "beta", "g_min"), "f64")
CONDUCTANCE = _call(
    f"""let mut matrix = $new;
for (before, next, decays) in $uses {{
    $strengthen;
    for _ in 0..decays {{
        $decay;
    }}
}}
let mut conductances = Vec::new();
for &(next, _) in &$base {{
    conductances.push($get);
}}
{_PREDICT}
let answer = (states, probabilities, conductances);""",
    _PREDICTION | {"conductances": ("f64", 1)},
    new=_function(f"{_MATRIX}::new", _RATES, "Self"),
    strengthen=_of_transition("strengthen", "matrix"),
    decay=_function(f"{_MATRIX}::decay_all", {}, on="matrix"),
    get=_function(f"{_MATRIX}::get", _TRANSITION, "f64", "matrix", next="next"),
    predict=_function(
        f"{_MATRIX}::modulate",
        _CONTEXT | {"base_probs": "&[(usize, f64)]"},
        _PAIRS,
        "matrix",
        base_probs="$base",
    ),
)

CONSOLIDATE = _call(
    """let (mut recent, mut lasting) = ($new_matrix, $new_matrix);
for (before, next, g) in $session.clone() {
    $set_recent;
}
for (before, next, g) in $long_term.clone() {
    $set_lasting;
}
let consolidator = $new;
let performed = $consolidate;
let mut conductances = Vec::new();
for (before, next, _) in $session.into_iter().chain($long_term) {
    conductances.push($get);
}
let answer = (performed, conductances);""",
    {"performed": ("bool", 0), "conductances": ("f64", 1)},
    new_matrix=_function(f"{_MATRIX}::new", _RATES, "Self", alpha="0.1"),
    set_recent=_of_transition("set", "recent", g="f64"),
    set_lasting=_of_transition("set", "lasting", g="f64"),
    get=_of_transition("get", "lasting", "f64"),
    new=_function(
        f"{_CONSOLIDATOR}::new", {"gamma": "f64", "min_session_observations": "usize"}, "Self"
    ),
    consolidate=_function(
        f"{_CONSOLIDATOR}::consolidate",
        {
            "session": "&ConductanceMatrix",
            "long_term": "&mut ConductanceMatrix",
            "session_observations": "usize",
        },
        "bool",
        "consolidator",
        session="recent",
        long_term="lasting",
    ),
)

_CONFIGURED = ("max_order", "min_observations", *get_args(Setting), "min_session_observations")
_CONFIG = "\n".join(
    [
        _FALLBACK,
        "let config = EngineConfig {",
        *(f"    {name}: ${name}," for name in _CONFIGURED),
        "    fallback,\n    ..EngineConfig::default()\n};",
    ]
)
_LIVE_THROUGH = f"""let mut engine = $new;
for seen in 0..=$history.len() {{
    for (_, action) in $actions.iter().filter(|entry| entry.0 == seen) {{
        match action.as_str() {{
            "consolidate" => $consolidate,
            "reset_session" => $reset_session,
            "restore" => {{
                let saved = $export_state;
                engine = $from_state;
            }}
            _ => drop($predict),
        }}
    }}
    if let Some(&state) = $history.get(seen) {{
        $observe;
    }}
}}
{_PREDICT}"""
_NEW_ENGINE = _function(
    f"{_ENGINE}::new", {"config": "EngineConfig"}, "Self", config="config.clone()"
)
_ENGINE_PREDICT = _function(f"{_ENGINE}::predict", {}, _PAIRS, "engine")
_ENGINE_FUNCTIONS = {
    "new": _NEW_ENGINE,
    "consolidate": _function(f"{_ENGINE}::consolidate", {}, on="engine"),
    "reset_session": _function(f"{_ENGINE}::reset_session", {}, on="engine"),
    "export_state": _function(f"{_ENGINE}::export_state", {}, "String", "engine"),
    "from_state": _function(
        f"{_ENGINE}::from_state", {"json": "&str"}, "Self", json="saved"
    )._replace(fallible="Result"),
    "observe": _function(f"{_ENGINE}::observe", {"state": "usize"}, on="engine", state="state"),
    "predict": _ENGINE_PREDICT,
}
ENGINE = _call(
    f"""{_CONFIG}
{_LIVE_THROUGH}
let told = $diagnostics;
let answer = (
    states,
    probabilities,
    told.total_observations,
    told.session_observations,
    told.unique_states,
    told.order_histogram,
);""",
    _PREDICTION
    | dict.fromkeys(("total_observations", "session_observations", "unique_states"), _COUNT)
    | {"order_histogram": _COUNTS},
    diagnostics=_function(f"{_ENGINE}::diagnostics", {}, "EngineDiagnostics", "engine"),
    **_ENGINE_FUNCTIONS,
)


def _comparison(setup: str, loop: str) -> RustCall:
    """Whether the engines of the loop's two turns predict differently."""
    return _call(
        f"""{_CONFIG}
{setup}
let mut both = Vec::new();
for {loop} {{
{indent(_LIVE_THROUGH, "    ")}
    both.push((states, probabilities));
}}
let is_apart = both[0].1.iter().zip(&both[1].1).any(|(a, b)| (a - b).abs() > 1e-9);
let answer = is_apart || both[0].0 != both[1].0;""",
        {"": ("bool", 0)},
        **_ENGINE_FUNCTIONS,
    )


_SETTINGS = "\n".join(f'    "{name}" => &mut changed.{name},' for name in get_args(Setting))
SETTING = _comparison(
    f"""let mut changed = config.clone();
*match $setting.as_str() {{
{_SETTINGS}
    _ => unreachable!(),
}} = $value;""",
    "config in [config, changed]",
)
RESTORE = _comparison(
    'let without = $actions.iter().filter(|entry| entry.1 != "restore").cloned().collect();',
    "$actions in [$actions, without]",
)

# Each hash map has a key of its own, so many engines in one process stand for many processes.
ENGINE_SAMPLE = _call(
    f"""let config = EngineConfig {{
    default_sampling: SamplingStrategy::Temperature {{ t: $t }},
    ..EngineConfig::default()
}};
let mut runs = Vec::new();
let mut engine = loop {{
    let mut engine = $new;
    $observe;
    let mut rng = StdRng::seed_from_u64($seed);
    let mut drawn = Vec::new();
    for _ in 0..$draws {{
        drawn.push($sample);
    }}
    runs.push(drawn);
    if runs.len() > 40 || runs.first() != runs.last() {{
        break engine;
    }}
}};
{_PREDICT}
let times = |&state: &usize| runs[0].iter().filter(|&&drawn| drawn == Some(state)).count();
let counts: Vec<usize> = states.iter().map(times).collect();
let answer = (states, probabilities, counts, runs.first() == runs.last());""",
    _PREDICTION | {"counts": _COUNTS, "repeatable": ("bool", 0)},
    new=_NEW_ENGINE,
    observe=_function(
        f"{_ENGINE}::observe_sequence", {"states": "&[usize]"}, on="engine", states="$history"
    ),
    predict=_ENGINE_PREDICT,
    sample=_function(f"{_ENGINE}::sample", _RNG, "Option<usize>", "engine", rng="rng"),
)

CLASSIFY = _call(
    "let state = $classify;\nlet answer = $label.to_string();",
    {"": ("String", 0)},
    label=_function(f"{_STATE}::label", {}, "&'static str", "state"),
    classify=_function(
        f"{_STATE}::classify", {"resilience_score": "f64", "lolli_ratio": "f64"}, "Self"
    ),
)

_GOVERN = """let mut model = $new;
for index in $history {
    let state = $from_index;
    $observe;
}"""
_MODEL_FUNCTIONS = {
    "new": _function(f"{_MODEL}::new", {}, "Self"),
    "from_index": _function(
        f"{_STATE}::from_index", {"idx": "usize"}, "Self", idx="index"
    )._replace(fallible="Option"),
    "observe": _function(
        f"{_MODEL}::observe", {"state": "GovernanceState"}, on="model", state="state"
    ),
    "predict": _function(f"{_MODEL}::predict", {}, "[f64;4]", "model"),
}
GOVERNANCE = _call(
    f"""{_GOVERN}
let likeliest = $predict_next;
let answer = ($predict.to_vec(), $as_index, $freezes);""",
    {"probabilities": ("f64", 1), "likeliest": _COUNT, "consecutive_freezes": _COUNT},
    predict_next=_function(f"{_MODEL}::predict_next", {}, "GovernanceState", "model"),
    as_index=_function(f"{_STATE}::as_index", {}, "usize", "likeliest"),
    freezes=_function(f"{_MODEL}::consecutive_freeze_count", {}, "usize", "model"),
    **_MODEL_FUNCTIONS,
)
FREEZE_PROBABILITY = _call(
    f"{_GOVERN}\nlet answer = ($within, $predict[3]);",
    {"within_horizon": _NUMBER, "next_cycle": _NUMBER},
    **_MODEL_FUNCTIONS,
    within=_function(f"{_MODEL}::freeze_probability", {"horizon": "usize"}, "f64", "model"),
)
