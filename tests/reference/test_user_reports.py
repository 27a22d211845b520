"""Inputs of the kinds that users of other Markov libraries reported trouble with."""

import json
import math
from pathlib import Path

import numpy as np
import pytest

from ix_audit.reference import Chain, Hmm, ModelError

LINES = Path(__file__).with_name("user-reports.jsonl").read_text(encoding="utf-8").splitlines()
CASES = list(map(json.loads, LINES))


def texts(table):
    return [["Infinity" if value == math.inf else str(value) for value in row] for row in table]


def check_chain(model, expect):
    chain = Chain(model["transition"])
    found = {
        "irreducible": chain.is_irreducible,
        "ergodic": chain.is_ergodic,
        "period": chain.period,
        "reversible": chain.is_reversible,
        "recurrent_classes": chain.recurrent_classes,
        "stationary": texts(chain.stationary_distributions()),
        "hitting_times": texts(chain.hitting_time_matrix()),
    }
    assert {key: found[key] for key in expect} == expect


def check_hmm(model, expect):
    hmm, symbols = (
        Hmm(model["initial"], model["transition"], model["emission"]),
        model["observations"],
    )
    best = hmm.viterbi(symbols)
    numbers = {
        "log_likelihood": lambda: hmm.log_likelihood(symbols),
        "viterbi_log_probability": lambda: best.log_probability,
        "posteriors": lambda: hmm.posteriors(symbols),
    }
    for key, wanted in expect.items():
        if key == "viterbi_path":
            assert best.path == wanted
        elif key == "baum_welch":
            trained = hmm.baum_welch(symbols, wanted["iterations"])
            for part in ("initial", "transition", "emission"):
                assert_close(getattr(trained, part), wanted[part])
        else:
            assert_close(numbers[key](), wanted)


def assert_close(found, wanted):
    np.testing.assert_allclose(np.array(found, float), np.array(wanted, float), rtol=1e-13)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_user_report(case):
    model, expect = case["model"], case["expect"]
    check = check_hmm if "emission" in model else check_chain
    if "refused" not in expect:
        check(model, expect)
        return
    with pytest.raises(ModelError) as refusal:
        check(model, {})
    assert str(refusal.value).endswith(expect["refused"])
