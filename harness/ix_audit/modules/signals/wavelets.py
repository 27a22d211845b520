"""The Haar transform, and denoising with it."""

from typing import Annotated, NamedTuple

from flint import arb

from ix_audit.kit import (
    Answer,
    Draw,
    Kind,
    Real,
    RealMatrix,
    RealVector,
    Sizes,
    Specifications,
    Unsigned,
    demand,
    expect,
    expect_any,
    leave_open,
    may_refuse,
    one_of,
    require,
)
from ix_audit.kit.exact import largest, sqrt
from ix_audit.kit.kinds.columns import LENGTHS, signal
from ix_audit.modules.signals.limits import limit_samples
from ix_audit.modules.signals.transforms import padded_length

operations = Specifications("ix_signal::wavelet")
FEW_LEVELS = one_of(1, 2, 3, unusual=(0, 4, 6, 64, 2**32))
Threshold = Annotated[
    Real, one_of(0.5, 0.0, 0.1, 2.0, 30.0, 1e-6, unusual=(-1.0,), aimable=(0, 1e15))
]
THERE_AND_BACK = """let answer = $haar_dwt();
let restored = $haar_idwt(answer.0, answer.1);"""


def _levels(draw: Draw) -> int:
    """A few, or as many as halve the length."""
    length = draw.sizes["n"]
    most = (length & -length).bit_length() - 1
    return most if most > 0 and draw.sampler.chance(0.4) else int(FEW_LEVELS.draw(draw))


Levels = Annotated[Unsigned, Kind(_levels)]


def _blocks(draw: Draw) -> object:
    """Its length is a multiple of 8, as the tool asks for three levels."""
    draw.sizes["n"] = -(-draw.size("n", Sizes(2, 32, 260)) // 8) * 8 + draw.rarely(0.08)
    return _often_halving(draw)


def _often_halving(draw: Draw) -> object:
    """`signal` rounds a length down to a power of two, which would never pass an aimed size."""
    if draw.sampler.aimed_sizes and draw.sampler.chance(0.7):
        length = draw.size("n", LENGTHS)
        block = padded_length(length) >> draw.sampler.choice((0, 0, 2, 4)) or 1
        draw.sizes["n"] = -(-length // block) * block
    return signal().draw(draw)


Samples = Annotated[RealVector, Kind(_often_halving, "n")]


def _transformed(signal: RealVector, levels: int) -> tuple[RealVector, RealMatrix]:
    limit_samples(len(signal))
    root, details = sqrt(2), list[RealVector]()
    while len(details) < levels and len(signal) > 1:
        pairs = list(zip(signal[::2], signal[1::2], strict=True))
        details.append([(a - b) / root for a, b in pairs])
        signal = [(a + b) / root for a, b in pairs]
    return signal, details


def _halves_evenly(length: int, levels: int) -> bool:
    return length % (1 << min(levels, max(length.bit_length() - 1, 0))) == 0


def _require_every_sample(answer: Answer[RealVector], signal: RealVector, levels: int) -> None:
    require(signal, "no-values")
    if not _halves_evenly(len(signal), levels):
        demand(len(answer.get()) >= len(signal), "samples are lost")
        leave_open(True, "how to extend a block of odd length is a convention")


def odd_block(signal: RealVector, levels: int, part: str) -> bool:
    """The length is odd at some level, and IX drops the last sample there."""
    return part == "samples are lost"


class Haar(NamedTuple):
    approximation: RealVector
    details: RealMatrix
    restored: RealVector


@operations.of(rust=THERE_AND_BACK, causes=[odd_block])
def haar_dwt(answer: Answer[Haar], signal: Samples, levels: Levels) -> None:
    may_refuse(len(signal).bit_count() > 1, "IX's contract asks for a power of two")
    _require_every_sample(answer.seen_as(lambda given: given.restored), signal, levels)
    given, scale = answer.get(), largest(signal)
    approximation, details = _transformed(signal, levels)
    expect("the approximation", given.approximation, approximation, scale=scale)
    negated = [[-each for each in level] for level in details]
    expect_any("the list of details", given.details, [details, negated], scale=scale)
    expect("the restored signal", given.restored, signal)


@operations.of(causes=[odd_block])
def wavelet_denoise(
    answer: Answer[RealVector], signal: Samples, levels: Levels, threshold: Threshold
) -> None:
    require(threshold >= 0, "negative-threshold")
    may_refuse(not _halves_evenly(len(signal), levels), "the length does not halve evenly")
    _require_every_sample(answer, signal, levels)
    (denoised, details), root = _transformed(signal, levels), sqrt(2)
    for level in reversed(details):
        shrunk = [arb(0).max(each - threshold) + arb(0).min(each + threshold) for each in level]
        pairs = zip(denoised, shrunk, strict=True)
        denoised = [(a + sign * d) / root for a, d in pairs for sign in (1, -1)]
    expect("the denoised signal", answer.get(), denoised, scale=largest(signal))


class Denoised(NamedTuple):
    denoised: RealVector
    levels: int
    threshold: Real


def levels_wrap(levels: int, part: str) -> bool:
    """The number of levels is 2³² or more, and wraps round in the check of the length."""
    return levels >= 2**32 and part == "samples are lost"


@operations.tool(
    "ix_wavelet_denoise", causes=[levels_wrap], examples=[{"signal": [1, 2, 3], "levels": 2**32}]
)
def denoising_tool(
    answer: Answer[Denoised],
    signal: Annotated[RealVector, Kind(_blocks, "n")],
    levels: Levels = 3,
    threshold: Threshold = 0.1,
) -> None:
    fits = 0 < levels < 64 and len(signal) % 2**levels == 0
    may_refuse(not fits, "the schema asks for levels that halve the length", or_panic=False)
    wavelet_denoise(answer.seen_as(lambda reply: reply.denoised), signal, levels, threshold)
    expect("the list of settings", answer.get()[1:], [levels, threshold])
