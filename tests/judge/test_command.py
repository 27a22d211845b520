import json
import subprocess
import sys

from tests.judge.calls import WEATHER, WEATHER_HMM

PARITY = {
    "id": "parity",
    "op": "chain.stationary_distribution",
    "args": {"transition": [[0, 1, 0], [0.5, 0, 0.5], [0, 1, 0]], "max_iter": 2, "tol": 1e-10},
}


def test_each_line_gets_a_ruling_and_a_bad_one_does_not_stop_the_run(ix_audit):
    sized = {"id": 2, "op": "chain.new", "args": {"transition": WEATHER}}
    args = WEATHER_HMM | {"observations": [0, 1] * 1500}
    long = {"id": 3, "op": "hmm.forward_backward", "args": args}
    lines = [json.dumps(PARITY), "{", "", json.dumps(sized), json.dumps(long)]
    result = ix_audit("judge", stdin="\ufeff" + "\r\n".join(lines))
    parity, bad, size, posteriors = map(json.loads, result.stdout.splitlines())
    assert (result.returncode, result.stderr) == (0, "")
    assert (parity["id"], parity["verdict"], parity["kind"]) == (
        "parity",
        "diverges",
        "wrong_value",
    )
    assert (parity["outcome"], parity["truth"]) == ({"ok": [1 / 3] * 3}, ["1/4", "1/2", "1/4"])
    assert (bad["id"], bad["verdict"]) == (None, "undecided")
    assert "line 2" in bad["reason"]
    assert (size["id"], size["verdict"], size["truth"]) == (2, "agrees", {"n_states": 2})
    assert posteriors["verdict"] == "agrees"
    assert "truth" not in posteriors


def test_a_ruling_arrives_before_the_input_ends_and_needs_no_slow_library(tmp_path):
    command = [sys.executable, "-X", "importtime", "-m", "ix_audit", "judge"]
    pipe, log = subprocess.PIPE, tmp_path / "imports.txt"
    with (
        log.open("w") as imports,
        subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=imports, text=True) as process,
    ):
        print(json.dumps(PARITY), file=process.stdin, flush=True)
        assert json.loads(process.stdout.readline())["cause"] == "periodic-chain"
    assert "scipy" not in log.read_text()
    assert "numba" not in log.read_text()
