"""A maintainer's own specification is picked up, and a fault in it is never a finding."""

import json

import pytest

from tests.kit.stand_in import stand_in

HEAD = """from ix_audit.kit import *
operations = Specifications()
@operations.of("ix_nn::loss::mse_gradient")
def mse_gradient(predicted: Table, target: Table) -> RealMatrix:
"""
BODY = "    return [[(p - t) * 2 / len(rows[0]) / len(target) for p, t in zip(*rows)] for rows in zip(predicted, target)]\n"  # noqa: E501
CALL = {"op": "loss.mse_gradient", "args": {"predicted": [[1, 0]], "target": [[0, 0]]}}


@pytest.fixture
def run(ix_audit, tmp_path):
    def with_specification(text, command, *options):
        (stand_in(tmp_path) / ".ix-audit/specifications/losses.py").write_text(text)
        subject = ["--subject", "built:target/release"] * (command != "init")
        return ix_audit(command, *options, *subject, stdin=json.dumps(CALL), cwd=tmp_path)

    return with_specification


def test_the_judge_uses_it(run, tmp_path):
    ruling = json.loads(run(HEAD + BODY, "judge").stdout)
    # The real IX gives this answer too.
    assert ruling["outcome"] == {"ok": [[2.0, 0.0]]}
    assert (ruling["verdict"], ruling["truth"]) == ("diverges", [[1.0, 0.0]])
    assert not list(tmp_path.rglob("__pycache__"))


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (HEAD + "    return [[\n", 5, "SyntaxError"),
        (HEAD + "    return undefined\n", 5, "NameError"),
        (HEAD + "    return predicted[0][0] * 0.5\n", 5, "TypeError"),
        (HEAD + "    pass\n", 3, "returned None"),
        (HEAD + "    return 'a text'\n", 3, "returned"),
        (HEAD + "    return [1, 2]\n", 3, "returned"),
        (HEAD.replace("target: Table", "target: int") + BODY, 3, "has no kind"),
        (HEAD.replace("::mse_gradient", "::missing") + BODY, 3, "declares no"),
        (HEAD.replace("target: Table", "other: Table, third: Table") + BODY, 3, "takes"),
        ("", 1, "specifies nothing"),
    ],
)
def test_a_faulty_one_names_its_file_and_line(run, text, line, words):
    done = run(text, "judge")
    assert (done.returncode, done.stdout) == (2, "")
    assert f"losses.py, line {line}: " in done.stderr
    assert words in done.stderr


def test_a_search_stops_at_a_faulty_one(run):
    done = run(HEAD + "    return undefined\n", "search", "--op", "own", "--jobs", "1")
    assert done.returncode == 2
    assert "losses.py, line 5: NameError" in done.stderr
    assert "NEW" not in done.stdout
