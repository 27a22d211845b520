"""`run`, `explain`, `register` and `amend`, as a user calls them."""

import json
import os
import shlex
import shutil
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from ix_audit import bundled
from ix_audit.cli import main
from ix_audit.subjects.repairs import repairable
from tests.gate import little_ix
from tests.markov_data import PREDICTIONS

QUICK = ("--only", "experiment-2-*")


def twisted(twist):
    script = Path(__file__).parents[1] / "subject_with_a_twist.py"
    return "--subject", f"command:{shlex.join([sys.executable, str(script), twist])}"


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def read_audit(folder):
    return json.loads((folder / "audit.json").read_bytes())


@pytest.fixture
def predictions(tmp_path):
    folder = tmp_path / "predictions"
    shutil.copytree(PREDICTIONS / "experiments", folder / "experiments")
    shutil.copy(PREDICTIONS / "lock.json", folder)
    return folder


def edit(predictions, old, new):
    path = predictions / "experiments" / "02-ergodicity.yaml"
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


def test_the_seven_experiments_are_confirmed_from_an_empty_folder(ix_audit, tmp_path):
    done = ix_audit("run", "--only", "experiment*", cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    results = {p["id"]: p for p in read_audit(tmp_path / "reports")["predictions"]}
    assert {p["experiment"] for p in results.values()} == set(range(1, 8))
    assert {p["verdict"] for p in results.values()} == {"confirmed"}
    assert "panic" in results["experiment-6-unknown-symbol"]["observation"]["observed"]
    assert "confirmada" in (tmp_path / "reports" / "experiments.es.md").read_text("utf-8")


def test_a_wrong_subject_refutes_a_prediction(ix_audit, tmp_path):
    done = ix_audit("run", *QUICK, *twisted("always-ergodic"), "--out", tmp_path)
    assert done.returncode == 1
    assert "refuted: experiment-2-wielandt-11: predicted false, observed true" in done.stdout
    assert {p["evidence"] for p in read_audit(tmp_path)["predictions"]} == {"live"}


@pytest.mark.parametrize("twist", ["dies", "answers-nothing"])
def test_a_broken_subject_leaves_the_old_report(ix_audit, tmp_path, twist):
    ix_audit("run", *QUICK, "--out", tmp_path)
    before = files(tmp_path)
    done = ix_audit("run", "--only", "experiment*", *twisted(twist), "--out", tmp_path)
    assert (done.returncode, files(tmp_path)) == (3, before)


def test_nothing_matching_is_no_success(ix_audit, tmp_path):
    done = ix_audit("run", "--only", "nothing*", "--out", tmp_path)
    assert (done.returncode, files(tmp_path)) == (3, {})


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("origin: lesson", "origin: folklore", "predictions[0].origin"),
        ("{equals: true}", "{rounds_to: 0.5}", "quoted decimals"),
        ("steps: 100}", "steps: many}", "steps"),
        ("format: 1", "format: 2", "format 2 is unknown"),
        ("{equals: true}", "{equals: {null: 1}}", "not a text"),
        ("experiment: 2", "experiment: 2\nexperiment: 3", "repeated"),
    ],
)
def test_a_malformed_file_is_named(ix_audit, tmp_path, predictions, old, new, message):
    run = ("run", *QUICK, "--predictions", predictions, "--out", tmp_path / "out")
    ix_audit(*run)
    before = files(tmp_path / "out")
    edit(predictions, old, new)
    done = ix_audit(*run)
    assert (done.returncode, files(tmp_path / "out")) == (2, before)
    assert "02-ergodicity.yaml" in done.stderr
    assert message in done.stderr
    assert "Traceback" not in done.stderr


def test_an_edit_needs_an_amendment(ix_audit, tmp_path, predictions):
    name, where = "experiment-2-wielandt-10", ("--predictions", predictions)
    run = ("run", *QUICK, *where, "--out", tmp_path / "out")
    edit(predictions, "predictions:", "# A comment changes nothing.\npredictions:")
    assert ix_audit(*run).returncode == 0
    edit(predictions, "{equals: true}", "{equals: false}")
    done = ix_audit(*run)
    assert (done.returncode, name in done.stderr) == (4, True)
    assert ix_audit("register", name, *where).returncode == 2
    assert ix_audit("amend", name, "--reason", " ", *where).returncode == 2
    assert ix_audit("amend", name, "--reason", "a | <script>", *where).returncode == 0
    assert ix_audit(*run).returncode == 1
    assert r"a \| &lt;script&gt;" in (tmp_path / "out" / "evidence.md").read_text("utf-8")


def test_renaming_or_losing_the_lock_is_noticed(ix_audit, tmp_path, predictions):
    where = ("--predictions", predictions)
    run = ("run", *QUICK, *where, "--out", tmp_path / "out")
    edit(predictions, "id: experiment-2-wielandt-10", "id: experiment-2-other")
    assert ix_audit("register", "experiment-2-other", *where).returncode == 0
    done = ix_audit(*run)
    assert (done.returncode, "wielandt-10 was removed" in done.stderr) == (4, True)
    (predictions / "lock.json").unlink()
    assert ix_audit(*run).returncode == 4


def test_a_part_never_replaces_the_whole(ix_audit, tmp_path):
    shutil.copytree(bundled.ROOT / "reports", tmp_path / "reports")
    before = files(tmp_path)
    assert ix_audit("run", *QUICK, cwd=tmp_path).returncode == 0
    assert before.items() <= files(tmp_path).items()
    assert read_audit(tmp_path / "reports" / "partial")["only"] == ["experiment-2-*"]


def test_other_predictions_never_replace_the_whole_either(ix_audit, tmp_path):
    shutil.copytree(bundled.ROOT / "reports", tmp_path / "reports")
    little_ix.write_catalog(tmp_path, little_ix.CLAIMS[2:3], [])
    before = files(tmp_path)
    done = ix_audit("run", "--predictions", "predictions", cwd=tmp_path)
    assert before.items() <= files(tmp_path).items()
    assert str(Path("reports/partial/audit.md")) in done.stdout


def test_a_baseline_gates_on_change_alone(ix_audit, tmp_path):
    wrong = ("run", *QUICK, *twisted("always-ergodic"), "--out", tmp_path)
    ix_audit(*wrong)
    gate = ("--baseline", tmp_path / "verdicts.txt")
    assert ix_audit(*wrong, *gate).returncode == 0
    for _ in range(2):  # The first failure must not overwrite the baseline.
        done = ix_audit("run", *QUICK, "--out", tmp_path, *gate)
        assert done.returncode == 1
        assert "changed: prediction experiment-2-wielandt-11 (refuted -> confirmed)" in done.stdout


def test_what_a_subject_cannot_decide_is_no_change(ix_audit, tmp_path):
    gate = ("--baseline", bundled.ROOT / "reports" / "verdicts.txt")
    only = ("--only", "contract-chain-*", "--only", "schema-markov-*", "--only", "suite-chain.*")
    done = ix_audit("run", *only, *twisted("handlers-only"), *gate, "--out", tmp_path)
    assert done.returncode == 0, done.stdout + done.stderr
    assert {"undecided", "holds", "misleading"} <= {
        c["verdict"] for c in read_audit(tmp_path)["claims"]
    }


@pytest.mark.parametrize("twist", ["refuses-everything", "absurd"])
def test_a_hopeless_subject_clears_nothing_and_is_named_everywhere(monkeypatch, tmp_path, twist):
    # A part of the suite only makes it easier to clear a finding.
    monkeypatch.setattr("ix_audit.suite.marking.blocks_of", little_ix.some_blocks)
    run = ["run", "--predictions", str(PREDICTIONS), *twisted(twist), "--out", str(tmp_path)]
    done = CliRunner().invoke(main, run)
    assert (done.exit_code, done.stderr) == (1, "")
    assert "cleared" not in done.stdout
    for page in [*tmp_path.rglob("*.md"), tmp_path / "audit.sarif"]:
        text = page.read_text("utf-8")
        assert "command:transcription" in text, page.name
        assert "<script>" not in text
    assert twist in read_audit(tmp_path)["findings"][0]["reproduce"]


def test_all_repairs_clear_every_finding_about_code(ix_audit, tmp_path):
    only = [word for name in repairable() for word in ("--only", name)]
    ix_audit("run", "--subject", "repaired", *only, "--out", tmp_path)
    audit = read_audit(tmp_path)
    assert {f["id"] for f in audit["inactive_findings"] if f["status"] == "cleared"} == {
        *repairable()
    }


def test_output_survives_a_narrow_code_page(ix_audit):
    done = ix_audit("explain", "experiment-9", env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert (done.returncode, "table" in done.stdout) == (0, True), done.stderr


def test_a_folder_that_is_not_ix_is_refused(ix_audit, tmp_path):
    done = ix_audit("run", "--ix", tmp_path, "--out", tmp_path)
    assert (done.returncode, "IX checkout" in done.stderr) == (2, True)


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("experiment-3", "4.6178"),
        ("contract-chain-nan", "CONTRACTS.md?plain=1#L8"),
        ("lecture-flips-beta-as-printed", "Erratum"),
        ("ix_markov", "ix-audit explain stationary-unconverged"),
        ("ix_tsne", "not audited"),
        ("ix_cache", "no mathematics"),
        ("hash-order", "route-order-varies"),
    ],
)
def test_explain(ix_audit, name, shown):
    done = ix_audit("explain", name)
    assert (done.returncode, shown in done.stdout) == (0, True), done.stderr


def test_explain_suggests_an_id(ix_audit):
    done = ix_audit("explain", "contract-chain-nam")
    assert (done.returncode, "contract-chain-nan" in done.stderr) == (2, True)


def test_the_calls_of_the_audit_can_be_recorded_and_replayed(ix_audit, tmp_path):
    calls = ix_audit("calls", *QUICK).stdout
    (tmp_path / "mine.jsonl").write_text(ix_audit("record", stdin=calls).stdout)
    replay = ("--subject", f"recording:{tmp_path / 'mine.jsonl'}")
    ix_audit("run", "--only", "experiment-[12]-*", *replay, "--out", tmp_path)
    verdicts = {(p["experiment"], p["verdict"]) for p in read_audit(tmp_path)["predictions"]}
    assert verdicts == {(1, "undecided"), (2, "confirmed")}
