"""Print the seconds that each command takes on each module. Arguments name the modules to time.

It needs IX_CHECKOUT, in which `init` has been run, and IX_BUILD, the output of its release build.
"""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from itertools import cycle, islice

from ix_audit.calls import encode_line
from ix_audit.catalog.load import Catalog
from ix_audit.operations import OPERATIONS
from ix_audit.search.sampler import Sampler, SuiteSampler
from ix_audit.suite.calls import draw

SEED = os.environ.get("SEED", "1")
CALLS = 1000
LARGE_SIZES = [40, 200, 2000]
"""A generator takes those that are within its limits."""
LARGE_CALLS = 100


def seconds_of(*arguments, calls=()):
    subject = ("--subject", f"built:{os.environ['IX_BUILD']}")
    lines = b"".join(encode_line({"id": 0, "op": call.op, "args": call.args}) for call in calls)
    start = time.perf_counter()
    command = [sys.executable, "-m", "ix_audit", *arguments, *subject]
    subprocess.run(command, input=lines, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def drawn(operations, sampler_type, sizes=()):
    for index, op in enumerate(cycle(operations)):
        sampler = sampler_type(f"timed {SEED} {index}")
        sampler.aimed_sizes = sizes
        with suppress(ArithmeticError, ValueError):  # No call can be built of such sizes.
            yield draw(op, sampler).call


def timings(module):
    operations = [op for op in OPERATIONS.names([module]) if OPERATIONS[op].generator]
    catalog = Catalog(modules=[module])
    ids = [*catalog.findings, *catalog.claims, *(f"suite-{op}" for op in operations)]
    with tempfile.TemporaryDirectory() as folder:
        yield seconds_of("run", "--out", folder, *(f"--only={each}" for each in ids))
    yield seconds_of("gate", "--ix", os.environ["IX_CHECKOUT"], "--only", module)
    yield seconds_of("search", "--op", module, "--seed", SEED, "--count", str(CALLS))
    yield seconds_of("judge", calls=islice(drawn(operations, SuiteSampler), CALLS))
    yield seconds_of("judge", calls=islice(drawn(operations, Sampler, LARGE_SIZES), LARGE_CALLS))


if __name__ == "__main__":
    print("| module | `run` | `gate` | `search` | `judge`, small | `judge`, large |")
    print("|---|--:|--:|--:|--:|--:|")
    for name in sys.argv[1:] or OPERATIONS.module_names:
        print(f"| {name} |", *(f"{seconds:.1f} |" for seconds in timings(name)), flush=True)
