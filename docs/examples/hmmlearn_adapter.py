"""hmmlearn as a subject: ix-audit self-check --subject 'command:python hmmlearn_adapter.py'."""

import json
import math
import sys
from typing import Any

import hmmlearn
import numpy as np
from hmmlearn.hmm import CategoricalHMM

OPERATIONS = [
    "hmm.forward",
    "hmm.viterbi",
    "hmm.forward_backward",
    "hmm.map_estimate",
    "hmm.baum_welch",
]
CONVENTIONS = {
    "row_tolerance": 1.001e-5,  # That of numpy's allclose.
    "zeroes_uncounted_rows": True,
}


def answer(op: str, args: dict[str, Any]) -> Any:
    if op == "hello":
        name = f"hmmlearn {hmmlearn.__version__}"
        return {"protocol": 1, "name": name, "operations": OPERATIONS, "conventions": CONVENTIONS}

    # dtype=float also reads "NaN", "Infinity" and "-Infinity".
    model = CategoricalHMM(len(args["initial"]), init_params="")
    model.startprob_ = np.array(args["initial"], dtype=float)
    model.transmat_ = np.array(args["transition"], dtype=float)
    model.emissionprob_ = np.array(args["emission"], dtype=float)
    model.n_features = model.emissionprob_.shape[-1]
    symbols = np.array(args["observations"], dtype=int).reshape(-1, 1)

    if op == "hmm.forward":
        return spelled(model.score(symbols))
    if op == "hmm.viterbi":
        log_probability, path = model.decode(symbols, algorithm="viterbi")
        return {"path": path.tolist(), "log_probability": spelled(log_probability)}
    if op == "hmm.forward_backward":
        return spelled(model.predict_proba(symbols))
    if op == "hmm.map_estimate":
        return model.decode(symbols, algorithm="map")[1].tolist()
    model.monitor_.n_iter = model.n_iter = args["max_iter"]
    model.monitor_.tol = float(args["tol"])
    model.fit(symbols)
    return {
        "initial": spelled(model.startprob_),
        "transition": spelled(model.transmat_),
        "emission": spelled(model.emissionprob_),
    }


def spelled(value: Any) -> Any:
    """A float or an array of floats as plain JSON, the non-finite ones as strings."""
    if isinstance(value, np.ndarray):
        return [spelled(item) for item in value]
    return float(value) if math.isfinite(value) else json.dumps(float(value))


def outcome(call: dict[str, Any]) -> dict[str, Any]:
    if call["op"] not in ["hello", *OPERATIONS]:
        return {"unsupported": "not offered by this adapter"}
    try:
        return {"ok": answer(call["op"], call.get("args", {}))}
    except ValueError as refusal:
        return {"error": str(refusal)}
    except Exception as crash:
        return {"panic": repr(crash)}


if __name__ == "__main__":
    for line in sys.stdin:
        request = json.loads(line)
        print(json.dumps({"id": request.get("id"), **outcome(request)}), flush=True)
