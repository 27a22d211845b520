"""Kinds through which the gate aims at settings and units."""

from ix_audit.kit import Draw, in_one_unit, one_of
from ix_audit.search.sampler import Sampler


def aimed_draws(sizes=(), magnitudes=()):
    for seed in range(60):
        sampler = Sampler(seed)
        sampler.aimed_sizes, sampler.aimed_magnitudes = sizes, magnitudes
        yield Draw(sampler)


def test_a_setting_takes_only_the_aimed_numbers_within_its_range():
    steps, rate = one_of(5, aimable=(2, 100)), one_of(0.5, aimable=(0.001, 1))
    aims = (1, 65, 257), (1e-9, 0.01, 30.0)
    assert set(map(steps.draw, aimed_draws(*aims))) == {5, 65}
    assert set(map(rate.draw, aimed_draws(*aims))) == {0.5, 0.01}
    assert set(map(rate.draw, aimed_draws())) == {0.5}


def test_arguments_in_one_unit_are_scaled_alike_and_exactly():
    factors = set()
    for draw in aimed_draws(magnitudes=[1e-9]):
        draw.args = {"edges": [[0, 1, 0.3]], "step": 0.1, "other": 7.0}
        in_one_unit("edges", "step", "left out")(draw)
        factors.add(factor := draw.args["step"] / 0.1)
        assert draw.args == {"edges": [[0, 1, 0.3 * factor]], "step": 0.1 * factor, "other": 7.0}
    assert factors == {1, 2**-26, 2**-28}
