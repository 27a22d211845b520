"""An answer that says it did not finish is honest, but only where that is true."""

import pytest

from ix_audit.audit.context import Context
from ix_audit.audit.run import run_checks
from ix_audit.calls import Call, Outcome
from ix_audit.catalog.load import Catalog
from ix_audit.judge import judge
from ix_audit.modules.markov.transcription import answerers
from ix_audit.subjects.transcription import TranscriptionSubject
from ix_transcription import Refusal
from ix_transcription.handlers import markov
from ix_transcription.implementation import Implementation

SLOW, QUICK = [[0.999, 0.001], [0.002, 0.998]], [[0.7, 0.3], [0.4, 0.6]]
REFUSAL = Outcome("error", "did not settle")


def verdict(rows, outcome):
    return judge(Call("handler.markov", {"transition_matrix": rows, "steps": 100}), outcome).verdict


def reply(vector, converged):
    fields = {"stationary_distribution": vector, "n_states": 2, "is_ergodic": True}
    return Outcome("ok", fields | {"converged": converged})


@pytest.mark.parametrize(
    ("rows", "outcome", "expected"),
    [
        (SLOW, REFUSAL, "agrees"),
        (SLOW, reply([0.54, 0.46], False), "agrees"),
        (SLOW, reply([0.54, 0.46], True), "diverges"),
        (SLOW, reply([7, -6], False), "diverges"),
        (QUICK, REFUSAL, "diverges"),
        (QUICK, reply([0.5, 0.5], False), "diverges"),
        (QUICK, reply([4 / 7, 3 / 7], False), "undecided"),
        (QUICK, reply([4 / 7, 3 / 7], True), "agrees"),
    ],
)
def test_a_stationary_distribution(rows, outcome, expected):
    assert verdict(rows, outcome) == expected


@pytest.mark.parametrize(("max_steps", "expected"), [(3, "agrees"), (1000, "diverges")])
def test_a_passage_time_may_be_refused_only_if_walks_can_outlast_the_cutoff(max_steps, expected):
    walks = {"from": 0, "to": 1, "n_simulations": 100, "max_steps": max_steps, "seed": 1}
    call = Call("chain.mean_first_passage", {"transition": QUICK} | walks)
    assert judge(call, REFUSAL).verdict == expected


def has_settled(vector, rows):
    moved = [sum(p * row[j] for p, row in zip(vector, rows, strict=True)) for j in range(len(rows))]
    return sum(abs(a - b) for a, b in zip(moved, vector, strict=True)) < 1e-10


def flags(answer, settled):
    return answer | {"converged": settled}


def refuses(answer, settled):
    if not settled:
        raise Refusal("did not settle")
    return answer


def always_flags(answer, settled):
    return answer | {"converged": False}


@pytest.mark.parametrize(
    ("remedy", "clears"), [(flags, True), (refuses, True), (always_flags, False)]
)
def test_the_smallest_remedy_clears_the_finding(remedy, clears):
    def handler(params, chain_type):
        answer = markov(params, chain_type)
        vector = [entry or 0 for entry in answer["stationary_distribution"]]
        return remedy(answer, has_settled(vector, params["transition_matrix"]))

    subject = TranscriptionSubject(answerers(Implementation(markov_handler=handler)), "mended")
    audit = run_checks(Catalog(modules=["markov"]), Context(subject), ["stationary-unconverged"])
    assert [each.status == "cleared" for each in audit.findings_and_notes] == [clears]


@pytest.mark.parametrize(("walks", "expected"), [(2, "undecided"), (100, "diverges")])
def test_a_finite_time_is_charged_only_if_some_walk_must_have_missed_the_target(walks, expected):
    rows = [[1, 0, 0], [0.5, 0, 0.5], [0, 0, 1]]
    way = {"from": 1, "to": 2, "n_simulations": walks, "max_steps": 100, "seed": 1}
    call = Call("chain.mean_first_passage", {"transition": rows} | way)
    assert judge(call, Outcome("ok", 1.0)).verdict == expected
