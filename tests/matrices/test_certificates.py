"""Answers with small residuals that are wrong all the same, and the bounds that expose them."""

import numpy as np
import pytest
from flint import arb_mat, ctx, fmpq_mat

from ix_audit.calls import Call, Outcome
from ix_audit.judge import judge
from ix_audit.kit.exact import PRECISION
from ix_audit.modules.matrices.spectra import eigenvalues, singular_values_of

HALF = 0.5**0.5
DIAGONAL = [[2.0, 0.0], [0.0, 1.0]]
CROSS = [[2.0, 0.0], [-2.0, 0.0], [0.0, 1.0], [0.0, -1.0]]


@pytest.mark.parametrize("error", [0, 1e-3])
def test_the_balls_hold_the_exact_values_even_if_numpy_is_off(monkeypatch, error):
    exact = fmpq_mat.hilbert(7, 7)
    eigh, svd = np.linalg.eigh, np.linalg.svd
    monkeypatch.setattr(np.linalg, "eigh", lambda a: [each * (1 + error) for each in eigh(a)])
    monkeypatch.setattr(np.linalg, "svd", lambda a, **options: svd(a + error, **options))
    with ctx.workprec(PRECISION):
        roots = sorted((root.real for root, _ in exact.charpoly().complex_roots()), key=float)
        for balls in (eigenvalues(arb_mat(exact)), singular_values_of(arb_mat(exact))):
            assert all(ball.contains(root) for ball, root in zip(balls, roots[::-1], strict=True))
            assert max(float(ball.rad()) for ball in balls) < 1e-13 + 50 * error


def one_triple(place):
    vector = [[float(place == 0)], [float(place == 1)]]
    rebuilt = [[entry * (i == place) for entry in row] for i, row in enumerate(DIAGONAL)]
    return {"u": vector, "singular_values": [2.0 - place], "v": vector, "reconstruction": rebuilt}


def one_axis(place):
    return {
        "components": [[-float(place == 0), -float(place == 1)]],
        "explained_variance_ratio": [(0.8, 0.2)[place]],
        "transformed": [[-row[place]] for row in CROSS],
        "n_components": 1,
    }


def inverse_of_a_row(entries):
    return {"singular_values": [2**0.5], "rank": 1, "pseudo_inverse": [[each] for each in entries]}


@pytest.mark.parametrize(
    ("op", "args", "right", "wrong"),
    [
        ("svd.truncated_svd", {"a": DIAGONAL, "k": 1}, one_triple(0), one_triple(1)),
        ("handler.pca", {"data": CROSS, "n_components": 1}, one_axis(0), one_axis(1)),
        (
            "mds.classical_mds",
            {"distances": [[float(np.hypot(*np.subtract(p, q))) for q in CROSS] for p in CROSS]}
            | {"k": 1},
            [row[:1] for row in CROSS],
            [row[1:] for row in CROSS],
        ),
        (
            "svd.pseudo_inverse",
            {"a": [[1.0, 1.0]], "tol": 1e-6},
            inverse_of_a_row([0.5, 0.5]),
            inverse_of_a_row([1.0, 0.0]),
        ),
        (
            "svd.svd",
            {"a": [[1.0, HALF], [0.0, HALF]]},
            None,
            {"u": [[1.0, HALF], [0.0, HALF]], "singular_values": [1, 1], "v": [[1, 0], [0, 1]]},
        ),
        (
            "handler.eigen",
            {"matrix": DIAGONAL},
            {"eigenvalues": [2, 1], "eigenvectors": [[-1, 0], [0, 1]], "n": 2},
            {"eigenvalues": [2, 2], "eigenvectors": [[1, 0], [1, 0]], "n": 2},
        ),
    ],
)
def test_a_certificate_is_complete(op, args, right, wrong):
    assert judge(Call(op, args), Outcome("ok", wrong)).verdict == "diverges"
    assert right is None or judge(Call(op, args), Outcome("ok", right)).verdict == "agrees"
