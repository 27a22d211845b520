import io
import json
import subprocess
import sys
from dataclasses import replace

import pytest

from ix_audit.calls import Call, Outcome
from ix_audit.cli import _lines
from ix_audit.modules.markov.transcription import subject_with
from ix_audit.operations import OPERATIONS, parse_answer
from ix_audit.subjects.transcription import TranscriptionSubject
from ix_transcription import limits
from ix_transcription.implementation import Implementation
from ix_transcription.markov import MarkovChain

HUGE = 10**18
PERIODIC = [[0, 1, 0], [0.5, 0, 0.5], [0, 1, 0]]
ARGUMENTS = {
    "transition": PERIODIC,
    "transition_matrix": PERIODIC,
    "initial": [1, 0, 0],
    "emission": [[1], [1], [1]],
    "observations": [0, 0],
    "quality_history": [1, 3, 2],
    **dict.fromkeys(["steps", "max_iter", "max_steps", "n_simulations", "n_states", "count"], 3),
    **dict.fromkeys(["start_state", "from", "to", "seed", "skip", "tol"], 0),
}
TRANSCRIBED = [op for op, operation in OPERATIONS.items() if operation.transcribed]


def ask(op, **changes):
    return TranscriptionSubject().ask(Call(op, ARGUMENTS | changes))


@pytest.mark.parametrize("op", TRANSCRIBED)
def test_every_operation_is_answered_in_its_own_shape(op):
    outcome = ask(op)
    assert outcome.kind == "ok"
    assert parse_answer(op, json.loads(json.dumps(outcome.value, allow_nan=False))) is not None


def test_hello_names_the_evidence_and_the_operations():
    hello = ask("hello").value
    assert (hello["protocol"], hello["evidence"]) == (1, "transcribed")
    assert hello["operations"] == TRANSCRIBED
    assert ask("chain.unheard_of").kind == "unsupported"


@pytest.mark.parametrize(
    "changes", [{"seed": 2**64}, {"steps": -1}, {"steps": True}, {"transition": [[1, 0], [1]]}]
)
def test_a_malformed_call_is_an_error_that_says_so(changes):
    outcome = ask("chain.simulate", **changes)
    assert outcome.kind == "error"
    assert "malformed" in outcome.value


@pytest.mark.parametrize(
    ("op", "changes"),
    [
        ("chain.state_distribution", {"steps": HUGE}),
        ("chain.simulate", {"steps": HUGE}),
        ("chain.is_ergodic", {"steps": HUGE}),
        ("chain.mean_first_passage", {"n_simulations": HUGE}),
        ("rng.f64", {"count": HUGE}),
        ("chain.mean_first_passage", {"to": 7, "max_steps": HUGE}),
        ("chain.stationary_distribution", {"max_iter": HUGE}),
        ("handler.markov", {"steps": HUGE}),
        ("hmm.baum_welch", {"max_iter": HUGE}),
    ],
)
def test_endless_work_is_refused_naming_the_limit(op, changes, monkeypatch):
    monkeypatch.setattr(limits, "MAX_OPEN_ENDED_OPERATIONS", 10**6)
    outcome = ask(op, **changes)
    assert outcome.kind == "unsupported"
    assert "limit of" in outcome.value


@pytest.mark.parametrize("op", ["hmm.viterbi", "hmm.backward", "hmm.baum_welch"])
def test_a_table_past_the_limit_is_refused(op, monkeypatch):
    monkeypatch.setattr(limits, "MAX_NUMBERS", 100)
    assert "limit of 100 numbers" in ask(op, observations=[0] * 40).value
    assert ask("hmm.forward", observations=[0] * 40) == Outcome("ok", 0.0)


def test_a_huge_allowance_is_no_obstacle_to_a_loop_that_ends():
    assert ask("chain.mean_first_passage", to=1, max_steps=2**64 - 1) == Outcome("ok", 1.0)
    trace = ask("trace.stationary_distribution", max_iter=2**64 - 1, tol=1).value
    assert trace == {"passes": 1, "converged": True}


def test_a_replaced_class_reaches_the_handler_and_code_evolution():
    class Marked(MarkovChain):
        def stationary_distribution(self, max_iter, tol):
            return [0.125]

    subject = subject_with(replace(Implementation(), chain=Marked))
    for op, key in [
        ("handler.markov", "stationary_distribution"),
        ("code.model_code_evolution", "steady_state"),
    ]:
        assert subject.ask(Call(op, ARGUMENTS)).value[key] == [0.125]


def test_serve_answers_bad_lines_and_goes_on(ix_audit):
    good = '{"id": 1, "op": "chain.new", "args": {"transition": [[1]]}}'
    lines = ["\ufeff" + good, "", "{", '{"id": 2}', '{"id": 3, "args": 1e999}', "[" * 10**5, good]
    result = ix_audit("serve", stdin="\r\n".join(lines))
    answers = [json.loads(line) for line in result.stdout.splitlines()]
    assert (result.returncode, result.stderr) == (0, "")
    assert [answer["id"] for answer in answers] == [1, None, 2, 3, None, 1]
    assert answers[0] == answers[-1] == {"id": 1, "ok": {"n_states": 1}}
    assert all("malformed" in answer["error"] for answer in answers[1:-1])


def test_serve_answers_before_its_input_ends():
    command = [sys.executable, "-m", "ix_audit", "serve"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        server.stdin.write(b'{"id": "first", "op": "hello"}\n')
        server.stdin.flush()
        assert json.loads(server.stdout.readline())["id"] == "first"


def test_a_line_past_the_limit_is_skipped_whole(monkeypatch):
    monkeypatch.setattr(_lines, "MAX_LINE_BYTES", 20)
    bad, call = _lines.read_calls(io.BytesIO(b"x" * 100 + b'\n{"op": "hello"}'))
    assert "limit" in bad.message
    assert call == Call("hello")
