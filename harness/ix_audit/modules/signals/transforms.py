"""The Fourier and cosine transforms."""

from typing import Annotated, NamedTuple

from flint import acb, arb, fmpq

from ix_audit.kit import (
    Answer,
    Number,
    Real,
    RealMatrix,
    RealVector,
    Signal,
    Sizes,
    Specifications,
    Unsigned,
    at_most,
    demand,
    expect,
    expect_any,
    expect_shape,
    leave_open,
    may_refuse,
    one_of,
    require,
)
from ix_audit.kit.exact import largest, sqrt
from ix_audit.kit.kinds.scalars import count
from ix_audit.modules.signals.limits import FEW_CALLS, FFT_ROUNDING, limit_samples

operations = Specifications("ix_signal", accuracy=FFT_ROUNDING)
Length = Annotated[Unsigned, count("m", Sizes(2, 40, 200))]
SampleRate = Annotated[Real, one_of(1000.0, 1.0, 0.5, 44100.0, aimable=(1e-12, 1e12))]
NUMBERS = """let pairs = $re.iter().zip($im.iter());
let numbers: Vec<$Complex> = pairs.map(|(&re, &im)| Complex::new(re, im)).collect();
"""
PARTS = """let magnitudes = $magnitude_spectrum(numbers);
let powers = $power_spectrum(numbers);
let phases = $phase_spectrum(numbers);
let conjugates: Vec<$Complex> = numbers.iter().map(|z| z.conjugate()).collect();
let multiples: Vec<$Complex> = numbers.iter().map(|&z| z * $factor).collect();"""


def _of_numbers(function: str) -> str:
    return f"{NUMBERS}let answer = ${function}(numbers);"


def padded_length(length: int) -> int:
    return 1 << (length - 1).bit_length()


def dft(values: RealVector, size: int = 0, inverse: bool = False) -> list[acb]:
    """With zeros added up to `size`, or else to a power of two as IX's contract has it."""
    require(values, "no-values")
    limit_samples(len(values))
    zeros = [0] * ((size or padded_length(len(values))) - len(values))
    return acb.dft(values + zeros, inverse)


def _in_parts(numbers: list[acb]) -> RealMatrix:
    return [[number.real, number.imag] for number in numbers]


@operations.of("fft::fft", rust=_of_numbers)
def fft(re: Signal, im: Signal) -> RealMatrix:
    return _in_parts(dft(list(map(acb, re, im))))


@operations.of("fft::ifft", rust=_of_numbers)
def ifft(re: Signal, im: Signal) -> RealMatrix:
    return _in_parts(dft(list(map(acb, re, im)), inverse=True))


@operations.of("fft::rfft", fields=FEW_CALLS)
def rfft(signal: Signal) -> RealMatrix:
    return _in_parts(dft(signal))


@operations.of("fft::irfft", fields=FEW_CALLS, rust=_of_numbers)
def irfft(answer: Answer[RealVector], re: Signal, im: Signal) -> None:
    samples = dft(list(map(acb, re, im)), inverse=True)
    expect("the signal", answer.get(), [sample.real for sample in samples], scale=largest(samples))


class Parts(NamedTuple):
    magnitudes: RealVector
    powers: RealVector
    phases: RealVector
    conjugates: RealMatrix
    multiples: RealMatrix


@operations.of("fft::magnitude_spectrum", rust=NUMBERS + PARTS, accuracy=0.0, fields=FEW_CALLS)
def parts(answer: Answer[Parts], re: Signal, im: Signal, factor: Number) -> None:
    given, numbers = answer.get(), list(map(acb, re, im))
    expect("the list of magnitudes", given.magnitudes, list(map(abs, numbers)))
    expect("the list of powers", given.powers, [x * x + y * y for x, y in zip(re, im, strict=True)])
    expect("the list of conjugates", given.conjugates, [z.conjugate() for z in numbers])
    expect("the list of multiples", given.multiples, [z * factor for z in numbers])
    expect_shape("the phases", given.phases, len(numbers))
    at_most("the largest phase", largest(given.phases), arb.pi())
    turned = [abs(z) * acb(0, phase).exp() for z, phase in zip(numbers, given.phases, strict=True)]
    expect("what the phases point to", turned, numbers)


@operations.of("fft::frequency_bins", accuracy=0.0, fields=FEW_CALLS)
def frequency_bins(fft_size: Length, sample_rate: SampleRate) -> RealVector:
    limit_samples(fft_size)
    return [k * sample_rate / fft_size for k in range(fft_size)]


class Spectrum(NamedTuple):
    frequencies: RealVector
    magnitudes: RealVector
    fft_size: int


def inverse_ignored(signal: RealVector, inverse: bool, answer: Spectrum, part: str) -> bool:
    """The inverse transform is asked for, and the forward one is given."""
    gaps = [abs(z) - given for z, given in zip(dft(signal), answer.magnitudes, strict=True)]
    is_forward = bool(largest(gaps) < max(answer.magnitudes) / 10**9)
    return inverse and is_forward and part == "the list of magnitudes"


@operations.tool("ix_fft", causes=[inverse_ignored])
def spectrum(
    answer: Answer[Spectrum],
    signal: Signal,
    inverse: Annotated[bool, one_of(False, False, False, True)] = False,
) -> None:
    require(signal, "no-values")
    may_refuse(len(signal).bit_count() > 1, "the schema asks for a power of two", or_panic=False)
    may_refuse(inverse, "the tool need not offer the inverse", or_panic=False)
    given = answer.get()
    size = given.fft_size
    demand(size in (len(signal), padded_length(len(signal))), "the size does not fit the signal")
    expect("the list of magnitudes", given.magnitudes, list(map(abs, dft(signal, size, inverse))))
    rising = frequency_bins(size, fmpq(1))
    signed = [each - 1 if 2 * each >= 1 else each for each in rising]
    expect_any("the list of frequencies", given.frequencies, [rising, signed])


def _cosine_sums(x: RealVector) -> RealVector:
    """Entry k is the sum of x[i]·cos(πk(2i + 1)/2n)."""
    turned = enumerate(dft(x, 2 * len(x))[: len(x)])
    return [(acb(fmpq(-k, 2 * len(x))).exp_pi_i() * z).real for k, z in turned]


def _expect_up_to_scaling(given: RealVector, true: RealVector, *factors: Real) -> None:
    scaled = ([factor * value for value in true] for factor in factors)
    expect_any("the transform", given, scaled)


@operations.of("dct::dct2", fields=FEW_CALLS)
def dct2(answer: Answer[RealVector], x: Signal) -> None:
    true = _cosine_sums(x)
    _expect_up_to_scaling(answer.get(), true, 1, 2)


@operations.of("dct::dct2_normalized", fields=FEW_CALLS)
def dct2_normalized(x: Signal) -> RealVector:
    return [each * sqrt(fmpq(2 if k else 1, len(x))) for k, each in enumerate(_cosine_sums(x))]


@operations.of("dct::dct3", fields=FEW_CALLS)
def dct3(answer: Answer[RealVector], x: Signal) -> None:
    """It undoes `dct2` up to scaling, as IX states."""
    leave_open(not x, "there is nothing to transform")
    expect_shape("the transform", answer.get(), len(x))
    _expect_up_to_scaling(_cosine_sums(answer.get()), x, fmpq(len(x), 2), len(x), 1)
