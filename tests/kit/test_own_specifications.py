"""A maintainer's own specification is picked up, and a fault in it is never a finding."""

import json
from pathlib import Path

import pytest

from tests.kit.stand_in import stand_in
from tests.test_docs import ROOT, blocks

RECORDING = Path(__file__).with_name("mse_gradient.jsonl")
"""What the real IX answered at the pinned commit, through the adapter that `init` wrote."""
_, *RECORDED = map(json.loads, RECORDING.read_text("utf-8").splitlines())
(_, _, OF_THE_MANUAL), *_ = blocks(ROOT / "docs/adding-a-module.md")

HEAD = """from ix_audit.kit import *
operations = Specifications()
@operations.of("ix_nn::loss::mse_gradient")
def mse_gradient(predicted: Table, target: Table) -> RealMatrix:
"""
BODY = "    return [[(p - t) * 2 / len(rows[0]) / len(target) for p, t in zip(*rows)] for rows in zip(predicted, target)]\n"  # noqa: E501
CALLS = "\n".join(map(json.dumps, RECORDED))


@pytest.fixture
def run(ix_audit, tmp_path):
    def with_specification(text, command, *options, subject="built:target/release"):
        (stand_in(tmp_path) / ".ix-audit/specifications/losses.py").write_text(text)
        last = ["."] if command == "init" else ["--subject", subject]
        return ix_audit(command, *options, *last, stdin=CALLS, cwd=tmp_path)

    return with_specification


def test_that_of_the_manual_faults_the_real_ix_wherever_there_are_several_columns(run, tmp_path):
    done = run(OF_THE_MANUAL, "judge", subject=f"recording:{RECORDING}")
    rulings = list(map(json.loads, done.stdout.splitlines()))
    for recorded, ruling in zip(RECORDED, rulings, strict=True):
        columns = len(recorded["args"]["target"][0])
        assert ruling["verdict"] == ("agrees" if columns == 1 else "diverges")
        for given, true in zip(recorded["ok"], ruling["truth"], strict=True):
            assert given == pytest.approx([columns * entry for entry in true])
    assert {ruling["verdict"] for ruling in rulings} == {"agrees", "diverges"}
    assert not list(tmp_path.rglob("__pycache__"))


def test_the_stand_in_answers_as_the_real_ix_did(run):
    rulings = map(json.loads, run(OF_THE_MANUAL, "judge").stdout.splitlines())
    assert [each["outcome"]["ok"] for each in rulings] == [each["ok"] for each in RECORDED]


def with_option(option):
    return HEAD.replace('gradient")', f'gradient", {option})') + BODY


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
        (with_option("acuracy=0.1"), 3, "no option `acuracy`"),
        (with_option("name='graph.bfs'"), 3, "already has"),
        (with_option("examples=[{'predicted': []}]"), 3, "`target`"),
        (with_option("amend=lambda draw: draw.arg"), 3, "AttributeError"),
        ("", 1, "specifies nothing"),
    ],
)
def test_a_faulty_one_names_its_file_and_line(run, text, line, words):
    done = run(text, "judge")
    assert (done.returncode, done.stdout) == (2, "")
    assert f"losses.py, line {line}: " in done.stderr
    assert words in done.stderr


def test_init_runs_it_once(run):
    done = run(HEAD + "    return undefined\n", "init")
    assert (done.returncode, done.stdout) == (2, "")
    assert "losses.py, line 5: NameError" in done.stderr


@pytest.mark.parametrize("command", ["search --op own --jobs 1", "gate --only own", "judge"])
def test_a_fault_that_only_some_calls_meet_is_no_finding_either(run, command):
    done = run(HEAD + "    assert len(target[0]) != 1\n" + BODY, *command.split())
    assert done.returncode == 2
    assert "losses.py, line 5: AssertionError" in done.stderr
    assert "NEW" not in done.stdout
