"""Drawing whole arrays gives, bit for bit, what drawing one number at a time would."""

import math

import numpy as np
import pytest

from ix_audit.kit.drawing import Draw, times
from ix_audit.search.sampler import Sampler


def test_uniform_numbers_come_from_the_same_bits():
    whole, single = Sampler(1), Sampler(1)
    assert Draw(whole).uniforms(50).tolist() == [single.random() for _ in range(50)]
    assert Draw(whole).whole(-5, 9, 50) == single.choices(range(-5, 10), k=50)


@pytest.mark.parametrize("factor", [0, -1, 1 / 3, 0.1, 1e-7, 1e-13, 1e-320, 1e9, 1e30, 1e300])
def test_scaled_numbers_are_rounded_as_printing_them_would(factor):
    random = np.random.default_rng(0)
    edges = [0.0, -0.0, 1.0, 999999999999.5, 0.9999999999999, 1.0000000000005, math.inf]
    halves = (random.integers(10**11, 10**12, 500) + 0.5) / 10.0 ** random.integers(0, 15, 500)
    spread = random.normal(size=2000) * 10.0 ** random.integers(-12, 12, 2000)
    values = [*edges, *halves.tolist(), *spread.tolist()]
    printed = [float(f"{v * factor:.12g}") if math.isfinite(v * factor) else v for v in values]
    assert repr(times(values, factor)) == repr(printed)
    assert repr(times([values, values], factor)) == repr([printed, printed])
