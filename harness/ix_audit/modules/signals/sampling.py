"""Changing the sample rate."""

from typing import Annotated

from flint import arb, fmpq

from ix_audit.kit import (
    Answer,
    Draw,
    Kind,
    Real,
    RealVector,
    Signal,
    Sizes,
    Specifications,
    Unsigned,
    expect,
    expect_any,
    expect_shape,
    leave_open,
    one_of,
    require,
    would_pass,
)
from ix_audit.kit.exact import dot, largest
from ix_audit.modules.signals.limits import FEW_CALLS, FFT_ROUNDING, limit_samples
from ix_audit.modules.signals.transforms import Length
from ix_audit.modules.signals.windows import BLACKMAN, HAMMING, HANN, Shape

operations = Specifications("ix_signal::sampling", fields=FEW_CALLS)
Factor = Annotated[Unsigned, one_of(2, 1, 3, 4, 10, unusual=(0,), aimable=(1, 1100))]
HalfWidth = Annotated[Unsigned, one_of(8, 1, 3, 16, aimable=(1, 1100))]
TAPERS: tuple[Shape, ...] = (lambda _: 1, lambda x: arb(x).sinc_pi(), HANN, HAMMING, BLACKMAN)
"""IX does not name the window of its sinc."""
USUAL_REACH = 8


def _position(draw: Draw) -> float:
    """At a sample, between two, or just past one."""
    sampler = draw.sampler
    return sampler.randrange(draw.sizes["n"]) + sampler.choice((0, 0.25, 0.5, 0.9, sampler.small()))


Position = Annotated[Real, Kind(_position)]


@operations.of()
def decimate(signal: Signal, factor: Factor) -> RealVector:
    require(factor, "no-factor")
    return signal[::factor]


@operations.of(sizes={"n": Sizes(1, 40, 40, 300)})
def upsample(signal: Signal, factor: Factor) -> RealVector:
    require(factor, "no-factor")
    limit_samples(len(signal) * factor)
    return [each for sample in signal for each in [sample] + [fmpq()] * (factor - 1)]


def _interpolated(signal: RealVector, position: Real, half_width: int, taper: Shape) -> Real:
    first = int(position.floor()) + 1 - half_width
    near = range(max(first, 0), min(first + 2 * half_width, len(signal)))
    gaps = [position - place for place in near]
    kernel = [arb(gap).sinc_pi() * taper(gap / half_width) for gap in gaps]
    return dot([signal[place] for place in near], kernel)


@operations.of()
def sinc_interpolate(
    answer: Answer[Real], signal: Signal, position: Position, half_width: HalfWidth
) -> None:
    require(signal and half_width, "no-values")
    limit_samples(len(signal))
    values = (_interpolated(signal, position, half_width, taper) for taper in TAPERS)
    expect_any("the value", answer.get(), values, scale=largest(signal))


def _expect_close(given: RealVector, true: RealVector, scale: Real) -> None:
    expect("the signal", given, true, accuracy=FFT_ROUNDING, scale=scale)


@operations.of(sizes={"m": Sizes(1, 24, 24, 300)})
def resample(answer: Answer[RealVector], signal: Signal, new_length: Length) -> None:
    """Lengthening keeps the samples that it meets. Of the others, only the usual are known."""
    require(signal, "no-values")
    limit_samples(new_length, 10_000)
    given, scale = answer.get(), largest(signal)
    expect_shape("the signal", given, new_length)
    places = [fmpq(i * len(signal), new_length) for i in range(new_length)]
    if new_length >= len(signal):
        kept = {i: signal[int(place.p)] for i, place in enumerate(places) if place.q == 1}
        expect("what is kept", [given[i] for i in kept], list(kept.values()), scale=scale)
    usual = ([_interpolated(signal, x, USUAL_REACH, taper) for x in places] for taper in TAPERS)
    is_usual = any(would_pass(_expect_close, given, each, scale) for each in usual)
    leave_open(not is_usual, "IX states neither the width of its kernel nor a filter")
