"""Window functions. IX does not say whether they are symmetric or periodic, so both are right."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Annotated, TypeAlias

from flint import arb, fmpq

from ix_audit.kit import (
    Answer,
    Real,
    RealVector,
    Specifications,
    between,
    expect_any,
    one_of,
    require,
)
from ix_audit.kit.exact import sqrt
from ix_audit.modules.signals.limits import FEW_CALLS, limit_samples
from ix_audit.modules.signals.transforms import Length

Shape: TypeAlias = Callable[[Real], Real]
"""The height of a window at a place between -1 and 1."""
Beta = Annotated[
    Real, one_of(5.0, 0.0, 2.5, 8.6, 14.0, 38.0, unusual=(100.0, 300.0), aimable=(0, 300))
]


def _cosines(hundredths: tuple[int, ...], place: Real) -> Real:
    return sum(weight * arb(k * place).cos_pi() for k, weight in enumerate(hundredths)) / 100


HANN, HAMMING, BLACKMAN = (partial(_cosines, each) for each in ((50, 50), (54, 46), (42, 50, 8)))


def sampled(shape: Shape, n: int) -> Iterator[RealVector]:
    """The symmetric window, and then the periodic one."""
    limit_samples(n)
    for span in (n - 1, n):
        yield [shape(fmpq(2 * i, span) - 1 if span else fmpq()) for i in range(n)]


def _expect_window(answer: Answer[RealVector], n: int, *shapes: Shape) -> None:
    windows = (window for shape in shapes for window in sampled(shape, n))
    expect_any("the window", answer.get(), windows, scale=1)


def one_point(n: int, answer: RealVector) -> bool:
    """The window has one point, and IX divides by the number of points less one."""
    return n == 1


def large_beta(beta: Real, answer: RealVector) -> bool:
    """Beta is above 50, where the 50 terms that IX takes of the Bessel series are too few."""
    return bool(beta > 50)


operations = Specifications("ix_signal::window", causes=[one_point], fields=FEW_CALLS)


@operations.of()
def hanning(answer: Answer[RealVector], n: Length) -> None:
    _expect_window(answer, n, HANN)


@operations.of()
def hamming(answer: Answer[RealVector], n: Length) -> None:
    _expect_window(answer, n, HAMMING)


@operations.of()
def blackman(answer: Answer[RealVector], n: Length) -> None:
    _expect_window(answer, n, BLACKMAN)


@operations.of()
def bartlett(answer: Answer[RealVector], n: Length) -> None:
    _expect_window(answer, n, lambda place: 1 - abs(place))


@operations.of(causes=[one_point, large_beta], examples=[{"n": 5, "beta": 100}])
def kaiser(answer: Answer[RealVector], n: Length, beta: Beta) -> None:
    peak = arb(beta).bessel_i(0)
    _expect_window(answer, n, lambda place: (beta * sqrt(1 - place**2)).bessel_i(0) / peak)


def _bell(width: Real, place: Real) -> Real:
    return arb(-((place / width) ** 2) / 2).exp()


@operations.of()
def gaussian(answer: Answer[RealVector], n: Length, sigma: Annotated[Real, between(0, 3)]) -> None:
    """Sigma counts in halves of the window, or in samples."""
    require(sigma > 0, "width-not-positive")
    widths = (sigma, 2 * sigma / max(n - 1, 1), 2 * sigma / max(n, 1))
    _expect_window(answer, n, *(partial(_bell, width) for width in widths))
