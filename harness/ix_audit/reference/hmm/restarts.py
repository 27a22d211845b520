"""Training from several random starts, since each finds only a local optimum."""

import random
from fractions import Fraction

from ix_audit.reference.exact.entries import Entry, whole_number
from ix_audit.reference.hmm.model import Hmm
from ix_audit.reference.hmm.sequences import Lengths, Sequences
from ix_audit.reference.hmm.training import Iterate
from ix_audit.reference.limits import Progress, reported, require_room


def train_with_restarts(
    observations: Sequences,
    n_states: int,
    n_symbols: int,
    *,
    restarts: int,
    iterations: int,
    seed: int,
    tolerance: Entry = 0,
    progress: Progress = None,
    lengths: Lengths = None,
) -> list[Iterate]:
    """Baum–Welch from seeded random starts with no zeros; the likeliest result comes first."""
    n_states, n_symbols = whole_number(n_states, "n_states"), whole_number(n_symbols, "n_symbols")
    require_room(n_states * max(n_states, n_symbols), "the model")
    generator = random.Random(whole_number(seed, "seed"))

    def rows(count: int, width: int) -> list[list[Fraction]]:
        table = [[generator.randint(1, 1000) for _ in range(width)] for _ in range(count)]
        totals = zip(table, map(sum, table), strict=True)
        return [[Fraction(weight, total) for weight in row] for row, total in totals]

    results = []
    for _ in reported(range(whole_number(restarts, "restarts")), progress):
        start = Hmm(rows(1, n_states)[0], rows(n_states, n_states), rows(n_states, n_symbols))
        results.append(start.baum_welch(observations, iterations, tolerance, lengths=lengths))
    return sorted(results, key=lambda result: -float(result.log_likelihood))
