"""`ix-audit search` with the benchmark's sizes, which the environment gives.

Each worker imports this file too, and writes its own peak memory to stderr as it ends.
"""

import atexit
import json
import os
import sys
from pathlib import Path

from ix_audit.cli import main
from ix_audit.kit import up_to
from ix_audit.operations import OPERATIONS

SIZES = "IX_AUDIT_BENCHMARK_SIZES"
STATUS = Path("/proc/self/status")


def impose_sizes(op, ranges):
    (specification,) = OPERATIONS[op].specification.variants
    specification.parameters.bounds = {k: up_to(high, low) for k, (low, high) in ranges.items()}


def tell_peak_memory():
    """Not by getrusage, which also counts the process that started this one."""
    print(*(line for line in STATUS.read_text().splitlines() if "VmHWM" in line), file=sys.stderr)


if SIZES in os.environ:
    impose_sizes(*json.loads(os.environ[SIZES]))
if __name__ == "__mp_main__" and STATUS.exists():
    atexit.register(tell_peak_memory)
if __name__ == "__main__":
    main()
