"""Whole processes against `python -c "import numpy"`. A goal of 0.1 means within ten times."""

import os
import subprocess
import sys
import tempfile
from functools import partial

from tests.benchmarks.timing import Comparison


def _python(*arguments, **environment):
    done = subprocess.run(
        [sys.executable, *arguments], env=os.environ | environment, capture_output=True, check=False
    )
    return done.returncode


def _audit(*options, cached):
    with tempfile.TemporaryDirectory() as folder:
        cache = {} if cached else {"NUMBA_CACHE_DIR": folder}
        return _python("-m", "ix_audit", "run", "--out", f"{folder}/report", *options, **cache)


def comparisons():
    for work, options, cached, within in [
        ("the seven experiments, no numba cache", ("--only", "experiment*"), False, 10),
        ("the whole audit", (), True, 60),
        ("the whole audit, no numba cache", (), False, 60),
    ]:
        yield Comparison(
            work,
            "import numpy",
            partial(_audit, *options, cached=cached),
            partial(_python, "-c", "import numpy"),
            lambda ours, peer: ours == peer == 0,
            1 / within,
        )
