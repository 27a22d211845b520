"""Excerpts of what release 0.1.0 stored. They are never edited."""

import json
from pathlib import Path

import msgspec
import pytest

from ix_audit.audit.results import Audit
from ix_audit.modules.markov.faults.results import Mutation

STORED = Path(__file__).parent / "format-1"


def holds_all_of(new, old):
    if isinstance(old, dict):
        return all(key in new and holds_all_of(new[key], old[key]) for key in old)
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds_all_of, new, old))
    return new == old


@pytest.mark.parametrize(("name", "shape"), [("audit.json", Audit), ("mutation.json", Mutation)])
def test_a_result_opens_whole(name, shape):
    text = (STORED / name).read_bytes()
    again = msgspec.json.encode(msgspec.json.decode(text, type=shape))
    assert holds_all_of(json.loads(again), json.loads(text))


def test_a_predictions_folder_runs_with_its_lock_and_its_facts(ix_audit, tmp_path):
    done = ix_audit("run", "--predictions", STORED / "predictions", "--out", tmp_path)
    assert done.returncode == 0, done.stderr
    audit = json.loads((tmp_path / "audit.json").read_bytes())
    assert [each["verdict"] for each in audit["predictions"]] == ["confirmed"] * 5
    assert sorted(each["verdict"] for each in audit["claims"]) == ["false", "holds"]
    assert [each["id"] for each in audit["findings"]] == ["catalogue-misnames-hmm"]
    assert [each["page"] for each in audit["experiments"]] == ["more-experiments"]
