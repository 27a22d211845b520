"""Enclosures hold the exact values, and change no ruling."""

import re
from contextlib import suppress

import numpy as np
import pytest
from flint import arb, ctx
from msgspec.structs import replace

from ix_audit.calls import Call, Outcome, to_wire
from ix_audit.judge import judge
from ix_audit.kit import Real, Reals, exact, judging, parameters, up_to
from ix_audit.kit.drawing import Draw
from ix_audit.kit.enclosures import NeedsExactNumbers, around
from ix_audit.kit.kinds.columns import reals
from ix_audit.kit.kinds.tables import square, table
from ix_audit.kit.tolerance import NUDGE, as_decimals, nudging
from ix_audit.operations import convert
from ix_audit.search.sampler import Sampler
from tests.kit.test_judging import specified

FUNCTIONS = {
    "mean": lambda a: exact.mean(a[0]),
    "centred": lambda a: exact.centred(a[0]),
    "root": lambda a: exact.sqrt(exact.dot(a[0], a[0])),
    "difference": lambda a: exact.difference(a[0], exact.transposed(a)[0]),
    "numbers": lambda a: (1 - exact.mean(a[0]) * 3) / exact.dot(a[0], a[0]) + exact.mean(a[0]),
    "product": lambda a: exact.product(a, exact.transposed(a), a),
    "entrywise": lambda a: exact.entrywise_product(a, exact.transposed(a)),
    "inverse": exact.inverted,
}
READINGS = [(0, exact.as_doubles), (max(NUDGE), as_decimals), (max(NUDGE), nudging(0, False))]


def drawn(kind, seed, **sizes):
    bounds = {name: up_to(size, least=size) for name, size in sizes.items()}
    return kind.draw(Draw(Sampler(seed), bounds))


@pytest.mark.parametrize("function", FUNCTIONS.values(), ids=FUNCTIONS)
@pytest.mark.parametrize(("roundings", "read"), READINGS)
def test_an_enclosure_holds_the_exact_value(function, roundings, read):
    checked = 0
    for seed in range(60):
        unit = (1, 1, 1, 1e-105, 1e-160, 1e-310, 1e100)[seed % 7]
        rows = (np.array(drawn(square(), seed, n=2 + seed % 6)) * unit).tolist()
        with (
            ctx.workprec(3000),
            np.errstate(all="ignore"),
            suppress(NeedsExactNumbers, np.linalg.LinAlgError),
        ):
            found = function(around(rows, roundings))
            true = np.array(function(list(map(read, rows))), object).ravel()
            for value, middle, radius in zip(
                true, found.middle.ravel().tolist(), found.radius.ravel().tolist(), strict=True
            ):
                assert not np.isfinite(radius) or abs(arb(value) - middle) <= radius
            checked += 1
    assert checked


def numpy_svd(a):
    u, values, v = np.linalg.svd(a, full_matrices=False)
    return {"u": u, "singular_values": values, "v": v.T}


LONG_CALLS = {
    "stats.variance": ("x", reals(), {"n": 150}, np.var),
    "linalg.inverse": ("a", square(), {"n": 10}, np.linalg.pinv),
    "svd.svd": ("a", table(), {"n": 25, "d": 4}, numpy_svd),
}
ERRORS = (0, 1e-13, 9.9e-11, 1.01e-10, 9.99e-10, 1.0002e-9, 3e-9, 1e-3, np.nan)


def spoiled(answer, error, random):
    """With one number off by this share."""
    if isinstance(answer, dict):
        chosen = random.choice(list(answer))
        return {k: spoiled(v, error if k == chosen else 0, random) for k, v in answer.items()}
    answer = np.array(answer)
    answer.flat[random.integers(answer.size)] *= 1 + error
    return answer.tolist()


def ruling_on(call, outcome):
    """The last digits of a residual in its sentence may differ, so they are left out."""
    judgement = judge(call, outcome, needs_truth=False)
    return replace(judgement, reason=re.sub(r"(\.\d\d\d)\d+", r"\1", judgement.reason))


@pytest.mark.parametrize("op", LONG_CALLS)
def test_a_ruling_is_the_one_that_exact_numbers_give(op, monkeypatch):
    key, kind, sizes, solve = LONG_CALLS[op]
    random, exchanges = np.random.default_rng(0), []
    for seed in range(12):
        call = Call(op, {key: drawn(kind, seed, **sizes)})
        answers = [spoiled(solve(call.args[key]), error, random) for error in ERRORS]
        exchanges += [(call, Outcome("ok", to_wire(answer))) for answer in answers]
        exchanges.append((call, Outcome("error", "singular")))
    quick = [ruling_on(*each) for each in exchanges]
    monkeypatch.setattr(parameters, "LONG", np.inf)
    assert quick == [ruling_on(*each) for each in exchanges]
    assert {"agrees", "diverges"} <= {each.verdict for each in quick}


@pytest.mark.parametrize("op", LONG_CALLS)
def test_a_right_answer_to_a_long_call_needs_no_exact_numbers(op, monkeypatch):
    key, _, sizes, solve = LONG_CALLS[op]
    random = np.random.default_rng(0)
    values = random.normal(size=[*sizes.values()] * (2 if op == "linalg.inverse" else 1))
    monkeypatch.delattr(judging, "as_doubles")
    outcome = Outcome("ok", spoiled(solve(values), 0, random))
    assert judge(Call(op, {key: values.tolist()}), outcome, needs_truth=False).verdict == "agrees"


def joined(x: Reals) -> Real:
    return exact.mean(x + x)


def repeated(x: Reals) -> Real:
    return exact.mean(x * 2)


def is_zero(x: Reals) -> Real:
    return exact.exactly(1.0 if exact.mean(exact.centred(x)) == 0 else 2.0)


def is_positive(x: Reals) -> Real:
    return exact.exactly(2.0 if exact.mean(exact.centred(x)) > 0 else 1.0)


def forgiving(x: Reals) -> Real:
    with suppress(Exception):
        return max(x) - 49
    return exact.exactly(2.0)


@pytest.mark.parametrize("body", [joined, repeated, is_zero, is_positive, forgiving])
def test_what_an_enclosure_cannot_do_is_done_exactly(body):
    specification = specified(body)
    typed = convert({"x": [0.5] * 98 + [1.0, 50.0]}, specification.parameters.wire)
    for answer, verdict in ((1.0, "agrees"), (2.0, "diverges")):
        hearing = judging.Hearing(specification, typed, Outcome("ok", answer), can_refuse=True)
        assert hearing.judgement(needs_truth=False).verdict == verdict
