"""`search` against a Hypothesis test that uses the same adapter, with NumPy as its oracle.

It needs IX_BUILD, the output folder of a release build that holds the adapters. Both sides judge
fresh calls of the same sizes. The test is one process with its adapter. Against it stand one
worker, and the whole command with its start-up, its shrinking and a worker on each core.
"""

import json
import os
import re
import subprocess
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path

import numpy as np
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from ix_audit.calls import Call
from ix_audit.search.results import SearchResults
from ix_audit.search.worker import Setup, Worker
from ix_audit.subjects import open_subject
from tests.benchmarks import _sized_search
from tests.benchmarks.timing import Comparison

ENTRIES = st.floats(-1e6, 1e6, allow_subnormal=False)
CASES = [
    ("stats.variance", "x", {"n": (2, 16)}, 1000),
    ("stats.variance", "x", {"n": (1000, 2000)}, 100),
    ("linalg.inverse", "a", {"n": (2, 6)}, 1000),
    ("linalg.inverse", "a", {"n": (20, 30)}, 100),
    ("svd.svd", "a", {"n": (3, 14), "d": (1, 5)}, 1000),
    ("svd.svd", "a", {"n": (60, 100), "d": (10, 20)}, 100),
]
"""The operation, its argument, the ranges of its sizes, and the examples in one run of the test."""
CALLS = 1000
CALLS_OF_THE_COMMAND = 20_000
"""Fewer than in its default of a minute, so its start-up weighs more here than it does in use."""


def variance_holds(x, answer):
    return np.isclose(answer, np.var(x))


def inverse_holds(a, answer):
    return np.allclose(answer, np.linalg.inv(a))


def svd_holds(a, answer):
    u, values, v = (np.array(answer[key]) for key in ("u", "singular_values", "v"))
    return np.allclose(values, np.linalg.svd(a, compute_uv=False)) and np.allclose(
        u * values @ v.T, a
    )


ORACLES = {"stats.variance": variance_holds, "linalg.inverse": inverse_holds, "svd.svd": svd_holds}


def own_arrays(shapes):
    """The usual way. Most entries of a large array repeat one value."""
    return arrays(float, shapes, elements=ENTRIES)


def seeded_arrays(shapes):
    """The quickest way, which gives up shrinking and all structure."""
    generators = st.integers(0, 2**32).map(np.random.default_rng)
    return st.builds(lambda random, shape: random.normal(size=shape), generators, shapes)


def hypothesis_test(subject, op, key, ranges, count, strategy):
    """It counts failures and goes on, as `search` does."""
    shapes = st.tuples(*(st.integers(*each) for each in ranges.values()))
    if op == "linalg.inverse":
        shapes = shapes.map(lambda shape: shape * 2)
    verdicts = []

    @settings(
        max_examples=count,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(strategy(shapes))
    def test(values):
        outcome = subject.ask(Call(op, {key: values.tolist()}))
        verdicts.append(False)
        with suppress(np.linalg.LinAlgError, TypeError), np.errstate(all="ignore"):
            verdicts[-1] = outcome.kind == "ok" and ORACLES[op](values, outcome.value)

    test()
    return len(verdicts)


def hypothesis_tests(subject, op, key, ranges, examples, strategy):
    runs = range(CALLS // examples)
    return sum(hypothesis_test(subject, op, key, ranges, examples, strategy) for _ in runs)


def one_worker(worker):
    results = SearchResults()
    worker.open()
    worker.explore(range(CALLS), results)
    return results.verdicts.total()


def whole_command(adapter, op, ranges):
    options = f"--json --seed 1 --op {op} --count {CALLS_OF_THE_COMMAND} --subject".split()
    done = subprocess.run(
        [sys.executable, "-m", _sized_search.__name__, "search", *options, adapter],
        env=os.environ | {_sized_search.SIZES: json.dumps([op, ranges])},
        capture_output=True,
        check=True,
        text=True,
    )
    if peaks := list(map(int, re.findall(r"VmHWM:\s*(\d+) kB", done.stderr))):
        print(f"{op}: a worker's peak memory is {max(peaks) / 1024:.0f} MiB", file=sys.stderr)
    return json.loads(done.stdout)["calls"]


def comparisons():
    if not os.environ.get("IX_BUILD"):
        print("search: left out, since IX_BUILD is not set", file=sys.stderr)
        return
    adapter = f"command:{Path(os.environ['IX_BUILD'], 'examples', 'ix_audit_math')}"
    for op, key, ranges, examples in CASES:
        _sized_search.impose_sizes(op, ranges)
        worker = Worker(Setup((adapter,), 20, (op,), 1, {}))
        sizes = " × ".join(f"{low:,} to {high:,}" for low, high in ranges.values())
        work = f"calls of {op}, size {sizes}"
        with open_subject(adapter, 20) as subject:
            test = partial(hypothesis_tests, subject, op, key, ranges, examples)
            yield Comparison(
                f"the command, {CALLS_OF_THE_COMMAND:,} {work}",
                "Hypothesis, its arrays",
                partial(whole_command, adapter, op, ranges),
                partial(test, own_arrays),
                lambda ours, theirs: (ours, theirs) == (CALLS_OF_THE_COMMAND, CALLS),
                needs_warming=False,
                peer_share=CALLS / CALLS_OF_THE_COMMAND,
            )
            for name, strategy in (("its arrays", own_arrays), ("seeding NumPy", seeded_arrays)):
                yield Comparison(
                    f"one worker, {CALLS:,} {work}",
                    f"Hypothesis, {name}",
                    partial(one_worker, worker),
                    partial(test, strategy),
                    lambda ours, theirs: ours == theirs,
                )
        worker.close()
