"""A maintainer's own specification has no stored marks, so every wrong call counts."""

import os
import shutil

import pytest

from tests.kit.stand_in import stand_in

SPECIFICATION = """\
from ix_audit.kit import RealMatrix, Specifications, Table, require
from ix_audit.kit.exact import difference

operations = Specifications()


@operations.of("ix_nn::loss::mse_gradient")
def mse_gradient(predicted: Table, target: Table) -> RealMatrix:
    require(predicted, "no-values")
    entries = len(predicted) * len(predicted[0])
    return [[2 * each / entries for each in row] for row in map(difference, predicted, target)]
"""


@pytest.mark.skipif(os.name == "nt", reason="the program is a script")
def test_a_wrong_call_fails_unless_the_base_shares_it_or_it_is_allowed(ix_audit, tmp_path):
    ix = stand_in(tmp_path / "ix")
    (ix / ".ix-audit/specifications/losses.py").write_text(SPECIFICATION)
    shutil.copytree(ix / "target/release", tmp_path / "base")
    gate = ("gate", "--ix", ix, "--only", "own", "--subject", f"built:{ix}/target/release")
    done = ix_audit(*gate)
    assert (done.returncode, "regressed: suite loss.mse_gradient" in done.stdout) == (1, True)
    assert ix_audit(*gate, "--against", f"built:{tmp_path}/base").returncode == 0
    assert ix_audit(*gate, "--allow", "loss.mse_gradient", "--reason", "Known.").returncode == 0
    assert ix_audit(*gate).returncode == 0
