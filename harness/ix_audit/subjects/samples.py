"""One small, valid call for each operation that an adapter can offer.

No matrix is symmetric and no two counts are equal, so a transposed or swapped argument shows.
"""

from ix_audit.calls import Call

_ROWS = [[0.5, 0.4, 0.1], [0.2, 0.1, 0.7], [0.6, 0.3, 0.1]]
_CHAIN = {"transition": _ROWS}
_HMM = {
    "initial": [0.7, 0.3],
    "transition": [[0.8, 0.2], [0.35, 0.65]],
    "emission": [[0.1, 0.3, 0.6], [0.7, 0.2, 0.1]],
}
_OBSERVED = _HMM | {"observations": [2, 1, 0, 0, 2]}
_WALKS = {"from": 0, "to": 2, "n_simulations": 2000, "max_steps": 500, "seed": 7}
_DRAWS = {"seed": 42, "skip": 1, "count": 3}

SAMPLES = [
    Call("chain.new", _CHAIN),
    Call("chain.state_distribution", _CHAIN | {"initial": [0, 1, 0], "steps": 2}),
    Call("chain.stationary_distribution", _CHAIN | {"max_iter": 1000, "tol": 1e-12}),
    Call("chain.simulate", _CHAIN | {"start_state": 1, "steps": 5, "seed": 7}),
    Call("chain.mean_first_passage", _CHAIN | _WALKS),
    Call("chain.is_ergodic", _CHAIN | {"steps": 100}),
    Call("chain.absorbing_states", {"transition": [[0.4, 0.6], [0, 1]]}),
    Call("hmm.new", _HMM),
    Call("hmm.forward", _OBSERVED),
    Call("hmm.backward", _OBSERVED),
    Call("hmm.forward_backward", _OBSERVED),
    Call("hmm.viterbi", _OBSERVED),
    Call("hmm.map_estimate", _OBSERVED),
    Call("hmm.baum_welch", _OBSERVED | {"max_iter": 1, "tol": 1e-9}),
    Call("handler.markov", {"transition_matrix": _ROWS, "steps": 1000}),
    Call("handler.viterbi", _OBSERVED),
    Call("code.model_code_evolution", {"quality_history": [0, 9, 1, 8, 7, 2, 1, 9], "n_states": 2}),
    Call("rng.u64", _DRAWS),
    Call("rng.f64", _DRAWS),
]

# Where an adapter tends to break, whatever the code behind it answers.
AWKWARD_CALLS = {
    "a row that sums to 2": Call("chain.new", {"transition": [[1, 1], [0, 1]]}),
    "NaN as an argument": Call("chain.new", {"transition": [["NaN"]]}),
    "an infinite answer": Call(
        "chain.mean_first_passage", _WALKS | {"transition": [[1, 0, 0]] * 3}
    ),
    "the largest seed": Call("rng.u64", _DRAWS | {"seed": 2**64 - 1}),
    "a symbol out of range": Call("hmm.forward", _HMM | {"observations": [3]}),
    "an impossible sequence": Call("hmm.forward", _OBSERVED | {"emission": [[1, 0, 0]] * 2}),
    "no observations": Call("hmm.viterbi", _HMM | {"observations": []}),
    "a long line": Call("hmm.viterbi", _HMM | {"observations": [0, 1, 2] * 15_000}),
    "a missing parameter": Call("handler.markov", {}),
}
