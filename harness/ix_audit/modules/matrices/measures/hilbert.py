"""Hilbert matrices, whose entries are 1/(i + j + 1), times 2 to the power `exponent`."""

from itertools import pairwise
from typing import Any

import numpy as np
from flint import ctx, fmpq_mat

from ix_audit.audit.asking import Ask
from ix_audit.audit.measure import measure
from ix_audit.calls import Json
from ix_audit.kit.exact import PRECISION, exactly
from ix_audit.operations import Matrix, Vector

ORDERS = list(range(2, 17))


def _hilbert(order: int, exponent: int = 0) -> Matrix:
    return [[2.0**exponent / (i + j + 1) for j in range(order)] for i in range(order)]


def _singular_values(ask: Ask, order: int, exponent: int) -> Vector:
    values = ask("svd.singular_values", a=_hilbert(order, exponent))["singular_values"]
    return [value / 2.0**exponent for value in values]


@measure()
def conditions(ask: Ask, orders: list[int] = ORDERS) -> Vector:
    """The largest singular value over the smallest."""
    return [each[0] / each[-1] for each in (_singular_values(ask, n, 0) for n in orders)]


@measure()
def true_conditions(ask: Ask, orders: list[int] = ORDERS) -> Vector:
    """Of the same doubles, from the roots of their characteristic polynomial."""
    matrices = (fmpq_mat([list(map(exactly, row)) for row in _hilbert(n)]) for n in orders)
    with ctx.workprec(PRECISION):
        roots: list[Any] = [each.charpoly().complex_roots() for each in matrices]
    sizes = [[float(abs(root)) for root, _ in each] for each in roots]
    return [max(each) / min(each) for each in sizes]


@measure()
def growth(ask: Ask, orders: list[int]) -> Vector:
    """Each condition number over the one before."""
    return [after / before for before, after in pairwise(conditions.function(ask, orders))]


@measure()
def ranks(ask: Ask) -> list[int]:
    return [ask("handler.svd", matrix=_hilbert(order))["rank"] for order in ORDERS]


@measure()
def inverses(ask: Ask, exponent: int = 0) -> Json:
    """The orders refused, and the others' errors against the inverse of the unrounded matrix."""
    refused, errors = [], []
    for order in ORDERS:
        outcome = ask.outcome("linalg.inverse", {"a": _hilbert(order, exponent)})
        if outcome.kind != "ok":
            refused.append(order)
            continue
        true = np.array(fmpq_mat.hilbert(order, order).inv().tolist(), dtype=float)
        error = np.array(outcome.value) * 2.0**exponent - true
        errors.append(float(np.linalg.norm(error, np.inf) / np.linalg.norm(true, np.inf)))
    return {"refused": refused, "errors": errors}


@measure()
def digits_lost_beyond_the_rule(ask: Ask) -> Vector:
    """The rule is that an inverse keeps 16 digits, less those of the condition number."""
    errors = inverses.function(ask)["errors"]
    expected = 1e-16 * np.array(conditions.function(ask)[: len(errors)])
    return list(map(float, np.log10(errors / expected)))


@measure()
def differing_orders(ask: Ask, exponent: int, sweeps: list[int]) -> list[int]:
    """Those for which `svd` differs in some bit from so many sweeps on 2^20 times the matrix."""
    differing = []
    for order, count in zip(ORDERS, sweeps, strict=True):
        capped = ask("svd.svd_with_opts", a=_hilbert(order, 20), max_sweeps=count, tol=1e-12)
        values = [value / 2.0**20 for value in capped["singular_values"]]
        differing += [order] * (values != _singular_values(ask, order, exponent))
    return differing
