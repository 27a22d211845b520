import contextlib
import os
import re
import subprocess
import sys

import pytest

STAR = ",hub,left,right\nhub,0,1/2,1/2\nleft,1,0,0\nright,1,0,0\n"
HOSTILE = ["a|b", "`c`", "[bold]d[/bold]", "<script>", "e\nf", "\x1b[2Jg", "\u202eh", "🌧"]


def test_ix_stands_beside_the_truth_with_names_and_a_reason(check):
    result = check(STAR, name="star.csv")
    assert result.exit_code == 0
    assert re.search(r"stationary distribution +DIFFERS\n  hub +0.333333 +0.5\n", result.stdout)
    assert "period 2" in result.stdout
    assert re.search(r"mean steps, right to hub +1 +1 +agrees", result.stdout)
    assert "max_iter=1000" in result.stdout


def test_a_long_vector_is_cut_down_but_keeps_its_worst_entry(check):
    spokes = [{"20": 1}] * 20 + [dict.fromkeys(map(str, range(20)), 0.05)]
    shown = check(spokes).stdout
    assert re.search(r"\n  20 +0.047619 +0.5\n  \(17 more\)", shown)
    assert len(shown.splitlines()) < 25
    assert "\n  19 " in check(spokes, "--full").stdout


def test_labels_stay_text(check, report):
    count = len(HOSTILE)
    model = {
        "states": HOSTILE,
        "symbols": HOSTILE,
        "initial": [1 / count] * count,
        "transition": [{name: 1} for name in HOSTILE[1:] + HOSTILE[:1]],
        "emission": [{name: 1} for name in HOSTILE],
        "observations": HOSTILE,
    }
    for variant in (model, {key: model[key] for key in ("states", "transition")}):
        shown = check(variant).stdout
        assert all(line.isprintable() for line in shown.split("\n"))
        for spelled in ("a|b", "`c`", "[bold]d[/bold]", "<script>", r"e\nf", r"\x1b[2Jg"):
            assert spelled in shown
        assert report(variant)["model"]["states"] == HOSTILE


def test_names_reach_a_pipe_whatever_its_encoding(ix_audit, tmp_path):
    path = tmp_path / "model.json"
    path.write_text('{"晴": {"晴": 1}}', encoding="utf-8")
    result = ix_audit("check", path, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert (result.returncode, result.stderr) == (0, "")
    assert "晴" in result.stdout


def test_progress_goes_to_a_terminal_and_not_into_the_answer(tmp_path):
    pty = pytest.importorskip("pty")
    path = tmp_path / "model.json"
    path.write_text("[[1]]")
    screen, terminal = pty.openpty()
    command = [sys.executable, "-m", "ix_audit", "check", path, "--json"]
    environment = os.environ | {"TERM": "xterm"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=terminal, env=environment) as run:
        os.close(terminal)
        seen = b""
        while b"Reading the file" not in seen:
            seen += os.read(screen, 4096)
        with contextlib.suppress(OSError):
            while os.read(screen, 4096):
                pass
        answer = run.stdout.read()
    os.close(screen)
    assert answer.startswith(b'{"format":1')


def test_a_state_that_a_reason_gives_by_number_is_named(check):
    rows = [[0.5, 0.5], [1e-11, 0.99999999999]]
    shown = check({"states": ["up", "down"], "transition": rows}).stdout
    assert "by number: 0 is up, 1 is down." in shown
    assert "by number" not in check(rows).stdout


def test_a_first_small_chain_is_checked_without_numba(tmp_path):
    (tmp_path / "slow.csv").write_text("0.95,0.04,0.01\n0.03,0.94,0.03\n0,0.04,0.96\n")
    command = [sys.executable, "-X", "importtime", "-m", "ix_audit", "check", "slow.csv"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert "mean steps, 2 to 0" in result.stdout
    assert "numba" not in result.stderr
