"""Whether valid arguments hold the numbers that people have every day."""

import math

from ix_audit.modules.markov.generators.fields import matrices
from ix_audit.operations import Arguments, Vector

SMALLEST_PROBABILITY = 1e-4
LOOSEST_TOLERANCE = 1e-8
"""Of an iteration whose result is then held to 1e-6."""


def is_ordinary(args: Arguments) -> bool:
    if "quality_history" in args:
        scores = args["quality_history"]
        return len(scores) >= 10 and max(scores) - min(scores) > 1e-3 and args["n_states"] > 1
    rows = [row for field in matrices(args) for row in args[field]]
    rows += [args["initial"]] if "initial" in args else []
    if "observations" in args:
        return bool(args["observations"]) and all(map(_is_plain, rows))
    return args.get("tol", 0) <= LOOSEST_TOLERANCE and all(map(_is_plain, rows))


def _is_plain(row: Vector) -> bool:
    return min(filter(None, row)) >= SMALLEST_PROBABILITY and abs(math.fsum(row) - 1) < 1e-12
