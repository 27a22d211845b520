import json
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.subjects.test_no_child_is_left import eventually, is_gone, posix_only

SCRIPT = Path(__file__).with_name("planted.py")


def planted(*words):
    return "command:" + shlex.join([sys.executable, str(SCRIPT), *map(str, words)])


@pytest.fixture
def search(ix_audit):
    def run(*options, status=0, jobs=1):
        done = ix_audit("search", "--json", "--jobs", jobs, *options)
        assert done.returncode == status, done.stderr
        assert "Traceback" not in done.stderr
        return json.loads(done.stdout)

    return run


def test_a_count_gives_the_same_result_with_any_number_of_jobs(search):
    options = "--count", 240, "--op", "chain.is_ergodic", "--op", "chain.absorbing_states"
    result = search(*options)
    assert result == search(*options, jobs=2)
    assert result["calls"] == 240
    assert len(result["counterexamples"]) > 3


def test_finding_nothing_claims_nothing(ix_audit):
    done = ix_audit("search", "--op", "rng.u64", "--count", 20, "--jobs", 1)
    assert done.returncode == 0
    assert "no counterexample in 20 calls: 20 agree, 0 diverge, 0 undecided" in done.stdout


def test_a_new_fault_comes_first_reproduces_and_can_be_saved(search, ix_audit, tmp_path):
    subject = "--subject", planted("absorbing-first-two")
    options = *subject, "--op", "chain.absorbing_states", "--count", 150, "--save", tmp_path
    new, *known = found = search(*options)["counterexamples"]
    assert (new["finding"], new["cause"]) == (None, "unexplained")
    assert new["args"] == {"transition": [[1, 0, 0], [0, 1, 0], [0, 0, 1]]}
    assert {each["finding"] for each in known} >= {"negative-entries-accepted"}

    judged = ix_audit("judge", *subject, stdin="\n".join(map(json.dumps, found)))
    rulings = map(json.loads, judged.stdout.splitlines())
    assert [(r["kind"], r["cause"]) for r in rulings] == [(c["kind"], c["cause"]) for c in found]

    run = ix_audit("run", *subject, "--predictions", tmp_path, "--out", tmp_path / "out")
    assert run.returncode == 0, run.stderr
    (saved,) = json.loads((tmp_path / "out" / "audit.json").read_text("utf-8"))["predictions"]
    assert (saved["origin"], saved["verdict"]) == ("exploratory", "confirmed")


def test_a_relation_that_the_judge_cannot_see_is_reported_apart(search):
    result = search(
        "--subject", planted("walk-ignores-seed"), "--op", "chain.simulate", "--count", 9
    )
    (broken,) = result["broken_relations"]
    first, second = broken["calls"]
    assert broken["relation"] == "seed-decides"
    assert first["args"] == second["args"]
    assert first["ok"] != second["ok"]
    assert all(each["finding"] for each in result["counterexamples"])


def test_only_what_the_subject_offers_is_asked(search, ix_audit):
    result = search("--subject", planted("narrow"), "--count", 30)
    assert list(result["operations"]) == ["chain.new"]
    assert result["verdicts"]["unsupported"] == 0
    done = ix_audit("search", "--subject", planted("narrow"), "--op", "rng.u64", "--jobs", 1)
    assert (done.returncode, done.stdout) == (3, "")
    assert "does not offer rng.u64" in done.stderr
    assert "it needs the adapter" in done.stderr


def test_a_subject_that_answers_nothing_is_a_failure(search):
    result = search("--subject", planted("silent"), "--op", "chain.new", "--count", 10, status=3)
    assert result["verdicts"] == {"agrees": 0, "diverges": 0, "undecided": 0, "unsupported": 10}


def test_a_subject_that_dies_is_started_again_and_the_call_is_shown(search):
    result = search("--subject", planted("dies"), "--op", "chain.new", "--count", 100)
    (death,) = (each for each in result["counterexamples"] if not each["finding"])
    assert (result["calls"], death["kind"]) == (100, "no_reply")
    assert len(death["args"]["transition"]) > 30
    assert "exited with status 7" in death["reason"]


def test_a_costly_call_is_given_up_while_shrinking_and_is_no_counterexample(search):
    options = "--op", "chain.new", "--count", 20
    found = search("--subject", planted("toils"), *options)["counterexamples"]
    usual = search(*options)["counterexamples"]
    assert [each["cause"] for each in found] == [each["cause"] for each in usual] != []


@posix_only
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, "SIGKILL"])
def test_stopping_keeps_what_was_found_and_leaves_no_child(ending, tmp_path):
    (pids := tmp_path / "pids").mkdir()
    options = ["--subject", planted("hangs", pids), "--op", "chain.new", "--jobs", "1", "--json"]
    process = subprocess.Popen(
        [sys.executable, "-m", "ix_audit", "search", *options, "--timeout", "500"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    )
    assert eventually((tmp_path / "hanging").exists)
    process.send_signal(signal.SIGKILL if ending == "SIGKILL" else ending)
    output, errors = process.communicate(timeout=60)
    assert eventually(lambda: all(is_gone(int(path.name)) for path in pids.iterdir()))
    assert errors == b""
    if ending != "SIGKILL":
        result = json.loads(output)
        assert (process.returncode, result["interrupted"]) == (130, True)
        assert result["counterexamples"]


@pytest.mark.parametrize(
    ("options", "status", "message"),
    [
        (["--seconds", 1, "--count", 1], 2, "not both"),
        (["--seconds", "nan"], 2, "not a number"),
        (["--op", "trace.baum_welch"], 2, "did you mean hmm.baum_welch"),
        (["--subject", "nobody", "--jobs", 1], 2, "unknown subject"),
        (["--subject", "command:no-such-program", "--jobs", 1], 3, "no such executable"),
    ],
)
def test_bad_usage(ix_audit, options, status, message):
    done = ix_audit("search", *options)
    assert (done.returncode, done.stdout) == (status, "")
    assert message in done.stderr


def test_the_real_server_shows_only_known_faults(search, ix_mcp):
    result = search("--subject", f"mcp:{ix_mcp}", "--count", 100)
    assert {"handler.graph", "handler.markov", "handler.viterbi"} <= result["operations"].keys()
    assert result["counterexamples"]
    assert all(each["finding"] for each in result["counterexamples"])
