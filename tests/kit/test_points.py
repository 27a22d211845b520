"""The one place where doubles stand in for exact numbers keeps its stated bound."""

from ix_audit.kit.drawing import Draw
from ix_audit.kit.exact import exactly, squared_distance
from ix_audit.kit.kinds.tables import data
from ix_audit.kit.points import squared_distances
from ix_audit.search.sampler import Sampler


def test_a_squared_distance_is_off_by_at_most_d_plus_3_roundings():
    for seed in range(60):
        width = 1 + seed % 20
        rows = [list(map(exactly, row)) for row in data(Draw(Sampler(seed)), 5, width)]
        for row, found in zip(rows, squared_distances(rows, rows), strict=True):
            for other, given in zip(rows, found.tolist(), strict=True):
                true = squared_distance(row, other)
                assert abs(exactly(given) - true) * 2**53 <= (width + 3) * true
