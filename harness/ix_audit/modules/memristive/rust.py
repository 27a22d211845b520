"""How Rust reaches each operation. Predictions are sorted, since a hash map gives their order."""

from functools import partial
from textwrap import indent
from typing import Any, get_args

from ix_audit.modules.memristive.shapes import Setting
from ix_audit.rust_calls import Function, Part, RustCall

_USES = (
    "memristive_markov::sampler::SamplingStrategy",
    "memristive_markov::serde_state::EngineConfig",
    "memristive_markov::vlmm::FallbackStrategy",
    "rand::{rngs::StdRng, SeedableRng}",
)
_LOCAL = ("g", "idx", "json", "next", "other", "rng", "state", "tensor")
_PAIRS, _SLICE = "Vec<(usize, f64)>", "&[(usize, f64)]"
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


def _method(
    owner: str, on: str, name: str, parameters: Any = (), returns: str = "()", **values: str
) -> Function:
    """Those of the parameters that are `_LOCAL` get the variable of their name."""
    if name in ("new", "from_state", "from_index", "classify"):
        on, returns = "", "Self"
    passed = {each: each for each in _LOCAL if each in parameters} | values
    path = f"memristive_markov::{owner}::{name}"
    return Function(path, dict(parameters), returns, on=on, values=passed)


_tensor = partial(_method, "tensor::MarkovTensor")
_selector = partial(_method, "vlmm::VariableOrderSelector", "selector")
_strategy = partial(_method, "sampler::SamplingStrategy", "strategy")
_matrix = partial(_method, "conductance::ConductanceMatrix")
_consolidator = partial(_method, "consolidator::MemoryConsolidator", "consolidator")
_engine = partial(_method, "engine::MemristiveEngine", "engine")
_state = partial(_method, "governance::GovernanceState", "state")
_model = partial(_method, "governance::GovernanceMarkov", "model")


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
    new=_tensor("", "new", {"max_order": "usize"}),
    merge=_tensor("tensor", "merge", {"other": "&MarkovTensor"}),
    predict=_tensor("tensor", "predict", _CONTEXT, _PAIRS),
    context_count=_tensor("tensor", "context_count", _CONTEXT, "f64"),
    state_count=_tensor("tensor", "state_count", {}, "usize"),
    sparsity=_tensor("tensor", "sparsity", {}, "f64"),
    observe_other=_tensor("other", "observe", _TRANSITION, context="before"),
    observe=_tensor("tensor", "observe", _TRANSITION, context="before"),
)

_ORDERS = {"max_order": "usize", "min_observations": "usize"}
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
    new_tensor=_tensor("", "new", {"max_order": "usize"}, max_order="$tensor_order"),
    observe=_tensor("tensor", "observe", _TRANSITION, context="before", next="$history[end]"),
    new=_selector("new", _ORDERS | {"fallback": "FallbackStrategy"}),
    reset_counts=_selector("reset_counts"),
    order=_selector("effective_order", _QUERY, "usize"),
    histogram=_selector("order_histogram", {}, "&[u64]"),
    predict=_selector("predict", _QUERY, _PAIRS),
)


def _sampling(strategy: str) -> RustCall:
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
        sample=_strategy("sample", {"dist": _SLICE} | _RNG, "Option<usize>", dist="$distribution"),
    )


GREEDY, TOP_K = _sampling("Greedy"), _sampling("TopK { k: $k }")
NUCLEUS, TEMPERATURE = _sampling("Nucleus { p: $p }"), _sampling("Temperature { t: $t }")
TEMPERATURE_TOP_K = _sampling("TemperatureTopK { t: $t, k: $k }")

_RATES = dict.fromkeys(("alpha", "beta", "g_min"), "f64")
MODULATE = _call(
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
    new=_matrix("", "new", _RATES),
    strengthen=_matrix("matrix", "strengthen", _TRANSITION, context="before"),
    decay=_matrix("matrix", "decay_all"),
    get=_matrix("matrix", "get", _TRANSITION, "f64"),
    predict=_matrix(
        "matrix", "modulate", _CONTEXT | {"base_probs": _SLICE}, _PAIRS, base_probs="$base"
    ),
)

_BOTH = {"session": "&ConductanceMatrix", "long_term": "&mut ConductanceMatrix"}
_BOTH |= {"session_observations": "usize"}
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
    new_matrix=_matrix("", "new", _RATES, alpha="0.1"),
    set_recent=_matrix("recent", "set", _TRANSITION | {"g": "f64"}, context="before"),
    set_lasting=_matrix("lasting", "set", _TRANSITION | {"g": "f64"}, context="before"),
    get=_matrix("lasting", "get", _TRANSITION, "f64", context="before"),
    new=_consolidator("new", {"gamma": "f64", "min_session_observations": "usize"}),
    consolidate=_consolidator("consolidate", _BOTH, "bool", session="recent", long_term="lasting"),
)

_CONFIGURED = (*_ORDERS, *get_args(Setting), "min_session_observations")
_FIELDS = "".join(f"    {name}: ${name},\n" for name in _CONFIGURED)
_CONFIG = f"""{_FALLBACK}
let config = EngineConfig {{
{_FIELDS}    fallback,
    ..EngineConfig::default()
}};"""
_LIVE_THROUGH = f"""let mut engine = $new;
for seen in 0..=$history.len() {{
    for (_, action) in $actions.iter().filter(|entry| entry.0 == seen) {{
        match action.as_str() {{
            "consolidate" => $consolidate,
            "reset_session" => $reset_session,
            "restore" => {{
                let json = $export_state;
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
_ENGINE_FUNCTIONS = {
    "new": _engine("new", {"config": "EngineConfig"}, config="config.clone()"),
    "consolidate": _engine("consolidate"),
    "reset_session": _engine("reset_session"),
    "export_state": _engine("export_state", {}, "String"),
    "from_state": _engine("from_state", {"json": "&str"})._replace(fallible="Result"),
    "observe": _engine("observe", {"state": "usize"}),
    "predict": _engine("predict", {}, _PAIRS),
}
ENGINE = _call(
    f"""{_CONFIG}
{_LIVE_THROUGH}
let told = $diagnostics;
let (total, session) = (told.total_observations, told.session_observations);
let answer = (states, probabilities, total, session, told.unique_states, told.order_histogram);""",
    _PREDICTION
    | dict.fromkeys(("total_observations", "session_observations", "unique_states"), _COUNT)
    | {"order_histogram": _COUNTS},
    diagnostics=_engine("diagnostics", {}, "EngineDiagnostics"),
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
SETTING_HAS_EFFECT = _comparison(
    f"""let mut changed = config.clone();
*match $setting.as_str() {{
{_SETTINGS}
    _ => unreachable!(),
}} = $value;""",
    "config in [config, changed]",
)
RESTORING_HAS_EFFECT = _comparison(
    'let without = $actions.iter().filter(|entry| entry.1 != "restore").cloned().collect();',
    "$actions in [$actions, without]",
)

# Each hash map has a key of its own, so many engines in one process stand for many processes.
ENGINE_DRAWS = _call(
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
    new=_ENGINE_FUNCTIONS["new"],
    observe=_engine("observe_sequence", {"states": "&[usize]"}, states="$history"),
    predict=_ENGINE_FUNCTIONS["predict"],
    sample=_engine("sample", _RNG, "Option<usize>"),
)

CLASSIFY = _call(
    "let state = $classify;\nlet answer = $label.to_string();",
    {"": ("String", 0)},
    label=_state("label", {}, "&'static str"),
    classify=_state("classify", {"resilience_score": "f64", "lolli_ratio": "f64"}),
)

_GOVERN = """let mut model = $new;
for idx in $history {
    let state = $from_index;
    $observe;
}"""
_MODEL_FUNCTIONS = {
    "new": _model("new"),
    "from_index": _state("from_index", {"idx": "usize"})._replace(fallible="Option"),
    "observe": _model("observe", {"state": "GovernanceState"}),
    "predict": _model("predict", {}, "[f64;4]"),
}
GOVERNANCE = _call(
    f"""{_GOVERN}
let state = $predict_next;
let answer = ($predict.to_vec(), $as_index, $freezes);""",
    {"probabilities": ("f64", 1), "likeliest": _COUNT, "consecutive_freezes": _COUNT},
    predict_next=_model("predict_next", {}, "GovernanceState"),
    as_index=_state("as_index", {}, "usize"),
    freezes=_model("consecutive_freeze_count", {}, "usize"),
    **_MODEL_FUNCTIONS,
)
FREEZE_PROBABILITY = _call(
    f"{_GOVERN}\nlet answer = ($within, $predict[3]);",
    {"within_horizon": _NUMBER, "next_cycle": _NUMBER},
    **_MODEL_FUNCTIONS,
    within=_model("freeze_probability", {"horizon": "usize"}, "f64"),
)
