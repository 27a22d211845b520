"""The repairs are right beyond their witnesses, and by their own arithmetic."""

import subprocess
import sys

from hypothesis import given
from hypothesis import strategies as st

from ix_audit.calls import Call
from ix_audit.judge import judge
from ix_audit.subjects.repairs import repaired_subject

REPAIRED = repaired_subject()


def rows(count, width):
    weights = st.lists(st.sampled_from([0, 0, 1, 3, 1e-12, 1e-100]), min_size=width, max_size=width)
    row = weights.filter(any).map(lambda each: [weight / sum(each) for weight in each])
    return st.lists(row, min_size=count, max_size=count)


def assert_right(op, args):
    call = Call(op, args)
    outcome = REPAIRED.ask(call)
    judgement = judge(call, outcome)
    assert outcome.kind in ("ok", "error")
    assert judgement.verdict != "diverges", judgement.reason


@given(st.integers(1, 5).flatmap(lambda n: rows(n, n)))
def test_chains_with_zeros_and_rare_moves(transition):
    chain = {"transition": transition}
    assert_right("chain.stationary_distribution", chain | {"max_iter": 1, "tol": 0.5})
    assert_right("chain.is_ergodic", chain | {"steps": 1})
    assert_right("chain.absorbing_states", chain)
    walks = {"n_simulations": 10**12, "max_steps": 1, "seed": 0}
    for target in (0, len(transition) - 1):
        assert_right("chain.mean_first_passage", chain | walks | {"from": 0, "to": target})


@given(rows(1, 3), rows(3, 3), rows(3, 2), st.lists(st.integers(0, 1), min_size=1, max_size=12))
def test_hmms_with_zeros_and_rare_symbols(initial, transition, emission, observations):
    args = {
        "initial": initial[0],
        "transition": transition,
        "emission": emission,
        "observations": observations,
    }
    for method in ("forward", "backward", "forward_backward", "viterbi", "map_estimate"):
        assert_right(f"hmm.{method}", args)
    assert_right("hmm.baum_welch", args | {"max_iter": 1, "tol": 0})


def test_the_repairs_load_neither_the_reference_nor_the_judge():
    script = "import sys, ix_audit.subjects.repairs as r; r.repaired_subject(); print(*sys.modules)"
    modules = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "ix_audit.modules.markov.repairs.log_space" in modules
    assert modules.isdisjoint({"ix_audit.reference", "ix_audit.judge", "flint"})
