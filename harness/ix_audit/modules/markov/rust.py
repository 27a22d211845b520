"""How Rust reaches each operation."""

from functools import partial

from ix_audit.rust_calls import Part, RustCall


def _vector(array: str) -> Part:
    return Part(f"{array}.to_vec()", "f64", 1)


def _matrix(array: str) -> Part:
    return Part(f"{array}.outer_iter().map(|row| row.to_vec()).collect::<Vec<_>>()", "f64", 2)


_STATES = {"": Part("answer", "usize", 1)}
_NUMBER = {"": Part("answer", "f64")}
_SIZE = {"n_states": Part("model.n_states()", "usize")}

_chain = partial(
    RustCall,
    "ix-graph",
    constructor="MarkovChain::new(transition)",
    uses=("ix_graph::markov::AbsorbingChain", "ix_graph::markov::MarkovChain"),
    arrays=("transition", "initial"),
)
_hmm = partial(
    RustCall,
    "ix-graph",
    constructor="HiddenMarkovModel::new(initial, transition, emission)",
    uses=("ix_graph::hmm::HiddenMarkovModel",),
    arrays=("initial", "transition", "emission"),
)
_tool = partial(RustCall, "ix-agent", uses=("ix_agent::handlers",), returns_result=True)
_draws = partial(RustCall, "ix-graph")

CHAIN_NEW = _chain(_SIZE)
STATE_DISTRIBUTION = _chain(
    {"": _vector("answer")}, method="model.state_distribution(&initial, {steps})"
)
STATIONARY = _chain(
    {"": _vector("answer")}, method="model.stationary_distribution({max_iter}, {tol})"
)
SIMULATE = _chain(_STATES, method="model.simulate({start_state}, {steps}, {seed})")
PASSAGE = _chain(
    _NUMBER,
    method="model.mean_first_passage({from_state}, {to_state}, "
    "{n_simulations}, {max_steps}, {seed})",
)
IS_ERGODIC = _chain({"": Part("answer", "bool")}, method="model.is_ergodic({steps})")
ABSORBING = _chain(_STATES, method="AbsorbingChain::new(model).absorbing_states")
HMM_NEW = _hmm(_SIZE | {"n_observations": Part("model.n_observations()", "usize")})
FORWARD = _hmm(_NUMBER, method="model.forward(&observations)")
BACKWARD = _hmm({"": _matrix("answer")}, method="model.backward(&observations)")
FORWARD_BACKWARD = _hmm({"": _matrix("answer")}, method="model.forward_backward(&observations)")
VITERBI = _hmm(
    {"path": Part("answer.0", "usize", 1), "log_probability": Part("answer.1", "f64")},
    method="model.viterbi(&observations)",
)
MAP_ESTIMATE = _hmm(_STATES, method="model.map_estimate(&observations)")
BAUM_WELCH = _hmm(
    {
        "initial": _vector("answer.initial"),
        "transition": _matrix("answer.transition"),
        "emission": _matrix("answer.emission"),
    },
    method="model.baum_welch(&observations, {max_iter}, {tol})",
    returns_result=True,
)
EVOLUTION = RustCall(
    "ix-code",
    {
        "transition_matrix": Part("answer.transition_matrix", "f64", 2),
        "states": Part("answer.states", "f64", 1),
        "steady_state": Part("answer.steady_state", "f64", 1),
        "mean_time_to_critical": Part("answer.mean_time_to_critical", "f64"),
        "current_state": Part("answer.current_state", "usize"),
    },
    method="model_code_evolution(&quality_history, {n_states})",
    uses=("ix_code::physics::model_code_evolution",),
    feature="physics",
)
DRAW_U64 = _draws(
    {"": Part("answer.map(|draw| draw as usize).collect::<Vec<_>>()", "usize", 1)},
    method="StdRng::seed_from_u64({seed}).random_iter::<u64>().skip({skip}).take({count})",
)
DRAW_F64 = _draws(
    {"": Part("answer.collect::<Vec<_>>()", "f64", 1)},
    method="StdRng::seed_from_u64({seed}).random_iter::<f64>().skip({skip}).take({count})",
)
# A null in a tool's reply stands for a non-finite number, and is read back as NaN.
MARKOV_TOOL = _tool(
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
    method="handlers::markov(params)",
)
VITERBI_TOOL = _tool(
    {
        "path": Part('from_value::<Vec<usize>>(answer["path"].clone()).unwrap()', "usize", 1),
        "log_probability": Part('answer["log_probability"].as_f64().unwrap_or(f64::NAN)', "f64"),
    },
    method="handlers::viterbi(params)",
)
