"""Convolution, and the correlation of signals at every lag."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

from flint import arb, arb_poly

from ix_audit.kit import (
    Answer,
    Draw,
    OtherSignal,
    Real,
    RealVector,
    Signal,
    Specifications,
    expect,
    expect_any,
    expect_shape,
    leave_open,
    may_refuse,
    require,
    would_pass,
)
from ix_audit.kit.exact import centred, dot, sqrt
from ix_audit.kit.kinds.columns import standardise
from ix_audit.modules.signals.limits import FEW_CALLS, FFT_ROUNDING, limit_samples, outlasting

operations = Specifications("ix_signal")
Longer = Annotated[RealVector, outlasting()]
TINY = 1.000001e-15


@operations.of("convolution::convolve", fields=FEW_CALLS)
def convolve(a: Longer, b: OtherSignal) -> RealVector:
    require(a and b, "no-values")
    limit_samples(len(a) + len(b))
    terms = (arb_poly(a) * arb_poly(b)).coeffs()
    return terms + [arb()] * (len(a) + len(b) - 1 - len(terms))


@operations.of("convolution::convolve_fft", accuracy=FFT_ROUNDING)
def convolve_fft(a: Longer, b: OtherSignal) -> RealVector:
    return convolve(a, b)


@operations.of("convolution::circular_convolve", fields=FEW_CALLS)
def circular_convolve(a: Signal, b: Signal) -> RealVector:
    terms = convolve(a, b)
    return [sum(terms[place :: len(a)]) for place in range(len(a))]


@operations.of("correlation::cross_correlation", fields=FEW_CALLS)
def cross_correlation(a: Longer, b: OtherSignal) -> RealVector:
    """The convolution with `b` reversed, as IX states."""
    return convolve(a, b[::-1])


def _cosines(a: RealVector, b: RealVector) -> RealVector:
    norms = sqrt(dot(a, a) * dot(b, b))
    return [each / norms for each in cross_correlation(a, b)]


def _autocorrelations(signal: RealVector) -> Iterator[RealVector]:
    """IX does not say whether the mean is taken out first."""
    return (_cosines(each, each) for each in (signal, centred(signal)) if any(each))


def _require_a_correlation(signal: RealVector) -> None:
    require(signal, "no-values")
    leave_open(not any(signal), "a signal of zeros has no correlation")
    may_refuse(not any(centred(signal)), "a constant has no correlation", or_panic=False)


def tiny_signal(signal: RealVector, answer: "Lags | RealVector") -> bool:
    """The sum of the signal's squares is below 1e-15, which IX takes for 0."""
    lags = answer.autocorrelation if isinstance(answer, Lags) else answer
    return float(dot(signal, signal)) < TINY and not any(lags)


@operations.of("correlation::autocorrelation", causes=[tiny_signal], fields=FEW_CALLS)
def autocorrelation(answer: Answer[RealVector], signal: Signal) -> None:
    _require_a_correlation(signal)
    expect_any("the autocorrelation", answer.get(), _autocorrelations(signal))


class Lags(NamedTuple):
    autocorrelation: RealVector
    n_lags: int


@operations.tool("ix_autocorrelation", causes=[tiny_signal], examples=[{"signal": [1e-8, -1e-8]}])
def autocorrelation_tool(answer: Answer[Lags], signal: Signal) -> None:
    _require_a_correlation(signal)
    halves = (each[len(signal) - 1 :] for each in _autocorrelations(signal))
    expect_any("the autocorrelation", answer.get().autocorrelation, halves)
    expect("the number of lags", answer.get().n_lags, len(signal))


def _pearsons(a: RealVector, b: RealVector, given: RealVector) -> Iterator[RealVector]:
    """About the means of the whole signals, and then about those of the parts that overlap."""
    yield _cosines(centred(a), centred(b))
    powers = ((0, 0), (1, 0), (0, 1), (2, 0), (0, 2), (1, 1))
    sums = (cross_correlation([x**i for x in a], [y**j for y in b]) for i, j in powers)

    def pearson(if_constant: Real, n: Real, x: Real, y: Real, xx: Real, yy: Real, xy: Real) -> Real:
        spreads = (n * xx - x * x) * (n * yy - y * y)
        return (n * xy - x * y) / sqrt(spreads) if spreads > 0 else if_constant

    if len(given) > 3:  # Or every lag might be one at which any answer is right.
        yield list(map(pearson, given, *sums))


def tiny_signals(a: RealVector, b: RealVector, answer: RealVector) -> bool:
    """The product of the two signals' norms is below 1e-15, which IX takes for 0."""
    return float(sqrt(dot(a, a) * dot(b, b))) < TINY and not any(answer)


def mean_left_in(a: RealVector, b: RealVector, answer: RealVector) -> bool:
    """The signals are scaled but not centred, so the answer is a cosine and no correlation."""
    return would_pass(expect, "", answer, _cosines(a, b))


def _often_centred(draw: Draw) -> None:
    """Only then is IX right, so that a new fault stands out."""
    if draw.sampler.is_aimed_at_an_edit and draw.sampler.chance(0.6):
        draw.args |= {name: standardise(draw.args[name]) for name in "ab"}


@operations.of(
    "correlation::normalized_cross_correlation",
    amend=_often_centred,
    keeps_constants=["n", "m"],
    causes=[tiny_signals, mean_left_in],
    examples=[{"a": [1e-8, -1e-8], "b": [1e-8, -1e-8]}],
    fields=FEW_CALLS,
)
def normalized_cross_correlation(answer: Answer[RealVector], a: Signal, b: OtherSignal) -> None:
    """IX calls it Pearson's correlation at each lag."""
    require(a and b and any(centred(a)) and any(centred(b)), "constant-signal")
    given = answer.get(only_finite=False)
    expect_shape("the correlation", given, len(a) + len(b) - 1)
    expect_any("the correlation", given, _pearsons(a, b, given), scale=1)
