"""What releases 0.1.0 and 0.2.0 wrote, less most marks. These files are never edited.

The folder is that of a checkout in which the constructors refuse NaN, one line of the contracts is
reworded, one operation is waived, and two claims are the checkout's own.
"""

import shutil
from pathlib import Path

import pytest

from ix_audit import bundled
from ix_audit.catalog.load import Catalog
from ix_audit.gate import folder
from ix_audit.gate.baseline import read_baseline
from ix_audit.gate.expectations import BAD, GOOD, from_baseline, verdicts_at_the_pin
from ix_audit.pin.checkout import AUDITED_CRATE, Checkout
from ix_audit.pin.own import pin_for

STORED = Path(__file__).parent
BASELINES = [STORED / name / "verdicts.txt" for name in ("format-1", "format-2")]


def test_a_folder_opens_whole_before_and_after_its_baseline_is_replaced(tmp_path):
    (tmp_path / AUDITED_CRATE).mkdir(parents=True)
    checkout = Checkout(tmp_path)
    shutil.copytree(STORED / "format-2/own-folder", checkout.own_folder)
    catalog = Catalog(added=checkout.own_folder)
    for _ in ("before", "after"):
        expected = folder.expectations_of(checkout, catalog)
        assert {name for _, name in filter(expected.is_fixed, expected.verdicts)} == {
            "nan-passes-validation",
            "contract-chain-nan",
            "contract-hmm-nan",
        }
        assert expected.verdicts["claim", "one-state-is-a-chain"] == "holds"
        assert list(expected.allowed) == ["negative-entries-are-refused"]
        assert expected.waivers == {"graph.pagerank": "Being rewritten."}
        assert "contract-viterbi-optimal" in pin_for(checkout).retired
        folder.replace_old_baseline(checkout)
    assert not (checkout.own_folder / "baseline.txt").exists()


@pytest.mark.parametrize("path", BASELINES, ids=lambda path: path.parent.name)
def test_a_baseline_of_the_pin_tells_of_no_fix(path):
    """If this fails, give the claim that it names `once_held: true`."""
    expected = from_baseline(Catalog(), read_baseline(path))
    assert list(filter(expected.is_fixed, expected.verdicts)) == []


def test_at_the_pin_every_finding_is_open_and_just_their_claims_fail():
    reported = read_baseline(bundled.ROOT / "reports/verdicts.txt").verdicts
    pinned = verdicts_at_the_pin(Catalog())
    assert [
        key
        for key in reported.keys() & pinned.keys()
        if not any({reported[key], pinned[key]} <= alike for alike in (GOOD, BAD))
    ] == []


@pytest.mark.parametrize("path", BASELINES, ids=lambda path: path.parent.name)
def test_a_released_baseline_passes_and_still_gates(ix_audit, tmp_path, path):
    only = ("--only", "contract-chain-*", "--only", "pagerank-is-*")
    run = ("run", *only, "--out", tmp_path / "out", "--baseline")
    assert ix_audit(*run, path).returncode == 0
    fixed = path.read_text().replace("contract-chain-nan false", "contract-chain-nan holds")
    (tmp_path / "fixed.txt").write_text(fixed)
    done = ix_audit(*run, tmp_path / "fixed.txt")
    assert (done.returncode, "regressed: claim contract-chain-nan" in done.stdout) == (1, True)
