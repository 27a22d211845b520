"""Changing the sample rate."""

import math
from collections.abc import Iterable, Iterator
from typing import Annotated, NamedTuple

from flint import arb, fmpq

from ix_audit.kit import (
    Answer,
    Draw,
    Kind,
    Real,
    RealMatrix,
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
from ix_audit.modules.signals.limits import FEW_CALLS, FFT_ROUNDING, limit_samples, outlasting
from ix_audit.modules.signals.transforms import Length
from ix_audit.modules.signals.windows import BLACKMAN, HAMMING, HANN, Shape

operations = Specifications("ix_signal::sampling", fields=FEW_CALLS)
LongSignal = Annotated[RealVector, outlasting()]
Factor = Annotated[Unsigned, one_of(2, 1, 3, 4, 10, unusual=(0,), aimable=(1, 1100))]
HalfWidth = Annotated[Unsigned, one_of(8, 1, 3, 16, aimable=(1, 1100))]
TAPERS: tuple[Shape, ...] = (lambda _: 1, lambda x: arb(x).sinc_pi(), HANN, HAMMING, BLACKMAN)
"""IX does not name the window of its sinc."""
USUAL_REACH = 8
NEW_LENGTHS = {"m": Sizes(1, 24, 24, 300)}
BESIDE_A_RAMP = """let resampled = $resample($signal, $new_length);
let ramp: Vec<f64> = (1..=20).map(f64::from).collect();
let longer = $resample(ramp, 33);
let shorter = $resample(ramp, 7);
let of_a_ramp: Vec<Vec<f64>> = vec![longer, shorter];"""


def _position(draw: Draw) -> float:
    """At a sample, between two, or just past one."""
    sampler = draw.sampler
    return sampler.randrange(draw.sizes["n"]) + sampler.choice((0, 0.25, 0.5, 0.9, sampler.small()))


Position = Annotated[Real, Kind(_position)]


@operations.of()
def decimate(signal: LongSignal, factor: Factor) -> RealVector:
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
    answer: Answer[Real], signal: LongSignal, position: Position, half_width: HalfWidth
) -> None:
    require(signal and half_width, "no-values")
    limit_samples(len(signal))
    values = (_interpolated(signal, position, half_width, taper) for taper in TAPERS)
    expect_any("the value", answer.get(), values, scale=largest(signal))


def _usual_resamplings(
    signal: RealVector, length: int, tapers: Iterable[Shape] = TAPERS
) -> Iterator[RealVector]:
    limit_samples(length, 20_000)
    places = [fmpq(i * len(signal), length) for i in range(length)]
    return ([_interpolated(signal, x, USUAL_REACH, taper) for x in places] for taper in tapers)


def _expect_close(given: RealVector, true: RealVector, scale: Real) -> None:
    expect("the signal", given, true, accuracy=FFT_ROUNDING, scale=scale)


@operations.of(sizes=NEW_LENGTHS)
def resample(answer: Answer[RealVector], signal: Signal, new_length: Length) -> None:
    """Lengthening keeps the samples that it meets. Of the others, only the usual are known."""
    require(signal, "no-values")
    usual, given, scale = _usual_resamplings(signal, new_length), answer.get(), largest(signal)
    expect_shape("the signal", given, new_length)
    if new_length >= len(signal):
        common = math.gcd(len(signal), new_length)
        kept = signal[:: len(signal) // common]
        expect("what is kept", given[:: new_length // common], kept, scale=scale)
    is_usual = any(would_pass(_expect_close, given, each, scale) for each in usual)
    leave_open(not is_usual, "IX states neither the width of its kernel nor a filter")


class Resampled(NamedTuple):
    resampled: RealVector
    of_a_ramp: RealMatrix
    """The numbers from 1 to 20, resampled to 33 values and to 7."""


@operations.of("resample", rust=BESIDE_A_RAMP, sizes=NEW_LENGTHS, accuracy=1e-9)
def one_kernel(answer: Answer[Resampled], signal: Signal, new_length: Length) -> None:
    """Whichever usual kernel IX shows on a short ramp, it must use at every other length."""
    require(signal, "no-values")
    given, ramp = answer.get(), list(map(fmpq, range(1, 21)))
    expect_shape("the resampled ramps", given.of_a_ramp, 2)
    shown = zip(TAPERS, _usual_resamplings(ramp, 33), _usual_resamplings(ramp, 7), strict=True)
    tapers = [taper for taper, *each in shown if would_pass(expect, "", given.of_a_ramp, each)]
    leave_open(not tapers, "IX states neither the width of its kernel nor a filter")
    truths = _usual_resamplings(signal, new_length, tapers)
    expect_any("the signal", given.resampled, truths, scale=largest(signal))
