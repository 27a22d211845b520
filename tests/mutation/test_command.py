"""One real run, which the committed report must match; the rest is checked on that report."""

import json
from pathlib import Path

import msgspec
import pytest
from click.testing import CliRunner

from ix_audit.calls import Call, Outcome
from ix_audit.cli import main
from ix_audit.judge import judge
from ix_audit.modules.markov.faults import command
from ix_audit.modules.markov.faults.named import NAMED_FAULTS
from ix_audit.modules.markov.faults.results import Mutation
from ix_audit.modules.markov.faults.trials import differ

REPORT = Path(__file__).parents[2] / "reports" / "mutation"
MUTATION = msgspec.json.decode((REPORT / "mutation.json").read_bytes(), type=Mutation)
GAPS = [mutant for mutant in MUTATION.mutants if mutant.status == "gap"]


def test_the_committed_report_is_current(ix_audit, tmp_path):
    done = ix_audit("mutate", "--json", "--out", tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    for name in json.loads(done.stdout)["files"]:
        written, committed = ((folder / name).read_text("utf-8") for folder in (tmp_path, REPORT))
        assert written.splitlines() == committed.splitlines(), "run `ix-audit mutate`"


@pytest.fixture
def invoke(monkeypatch, tmp_path):
    monkeypatch.setattr(command, "run_mutation", lambda *_: MUTATION)
    monkeypatch.chdir(tmp_path)
    return lambda *args: CliRunner().invoke(main, ["mutate", *args])


def test_json_writes_nothing_and_lists_the_named_faults_first(invoke, tmp_path):
    mutants = json.loads(invoke("--json").stdout)["mutants"]
    assert [mutant["name"] for mutant in mutants[:23]] == list(NAMED_FAULTS)
    assert all(isinstance(mutant["failing_tests"], list) for mutant in mutants)
    assert list(tmp_path.iterdir()) == []


def test_by_default_it_sums_up_and_writes_the_report(invoke, tmp_path):
    assert "18 of 23 plain mistakes" in invoke().stdout
    page = (tmp_path / "reports/mutation/mutation.md").read_text("utf-8")
    assert "mutants **of the transcription" in page
    assert "other test suites were not counted" in page


def test_a_file_of_the_users_is_not_overwritten(invoke, tmp_path):
    theirs = tmp_path / "crates/ix-graph/tests/added_tests.rs"
    theirs.parent.mkdir(parents=True)
    theirs.write_text("mine")
    assert invoke("--out", ".").exit_code == 2
    assert theirs.read_text() == "mine"


def test_there_are_enough_mutants_with_distinct_names():
    names = [mutant.name for mutant in MUTATION.mutants if mutant.kind == "systematic"]
    assert len(set(names)) == len(names) >= 300


def test_every_named_fault_still_applies_and_is_caught_by_some_test():
    named = MUTATION.mutants[:23]
    assert [fault.name for fault in named if not fault.failing_tests + fault.added_tests] == []


def test_a_gap_has_a_witness_and_either_a_test_or_a_reason():
    for gap in GAPS:
        assert differ(*map(Outcome.from_json, (gap.witness.original, gap.witness.mutant)))
        assert bool(gap.added_tests) != bool(gap.no_fair_test)


def test_no_gap_is_left_open_where_ix_is_right_and_the_mutant_wrong():
    def verdicts(witness):
        call = Call(witness.op, witness.args)
        return [
            judge(call, Outcome.from_json(o)).verdict for o in (witness.original, witness.mutant)
        ]

    left = [gap for gap in GAPS if gap.no_fair_test]
    missed = [gap.name for gap in left if verdicts(gap.witness) == ["agrees", "diverges"]]
    # The judge takes the amount of smoothing as given, but IX promises none in particular.
    assert [name for name in missed if not name.startswith("code_evolution: SMOOTHING")] == []


def test_with_a_checkout_the_tests_follow_its_signatures(invoke, tmp_path):
    source = tmp_path / "ix/crates/ix-graph/src/hmm.rs"
    source.parent.mkdir(parents=True)
    source.write_text(
        "impl HiddenMarkovModel {\n"
        "    pub fn new(emission: Array2<f64>, initial: Array1<f64>, transition: Array2<f64>)\n"
        "        -> Result<Self, Trouble> { todo!() }\n"
        "    pub fn forward(&self, observations: &[usize]) -> Result<f64, Trouble> { todo!() }\n"
        "}\n"
    )

    def likelihoods(*options):
        assert invoke("--out", "out", *options).exit_code == 0
        text = (tmp_path / "out/crates/ix-graph/tests/added_tests.rs").read_text("utf-8")
        return [line for line in text.splitlines() if ".forward(" in line]

    assert {"unwrap" in line or "expect" in line for line in likelihoods()} == {False}
    assert {"unwrap" in line or "expect" in line for line in likelihoods("--ix", "ix")} == {True}
