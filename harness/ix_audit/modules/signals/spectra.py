"""Spectra of a signal's frames: the spectrogram, and Welch's estimate of the power."""

from collections.abc import Iterator
from operator import mul
from typing import Annotated, NamedTuple

from flint import arb, fmpq

from ix_audit.kit import (
    Answer,
    Draw,
    Kind,
    RealMatrix,
    RealVector,
    Sizes,
    Specifications,
    Unsigned,
    expect,
    expect_any,
    leave_open,
    may_refuse,
    require,
)
from ix_audit.kit.drawing import MOST_ENTRIES
from ix_audit.kit.exact import centred, dot, largest, transposed
from ix_audit.modules.signals.limits import FFT_ROUNDING, limit_samples, outlasting
from ix_audit.modules.signals.transforms import SampleRate, dft, frequency_bins, padded_length
from ix_audit.modules.signals.windows import HANN, sampled

operations = Specifications("ix_signal::spectral", accuracy=FFT_ROUNDING)
HIGHEST_FLOOR = fmpq(1, 10**5)
"""Decibels need a least magnitude. IX states none, so any up to this one is right."""
WITH_A_HOP = """assert!($hop_size > 0, "a hop of 0 would fill the memory");
let answer = $spectrogram();"""


def _window_size(draw: Draw) -> int:
    length = draw.sizes["n"]
    size = draw.sampler.aimed_size(length) or draw.sampler.randint(min(4, length), length)
    if draw.sampler.aimed_sizes:  # Past the aimed size, or so short that the frames pass it.
        size = min(draw.sampler.choice((size, 2 * size, 2 * size, 4, 8)), length)
    match draw.structure({"power of two": 6, "any": 1}, {"too long": 0.3}):
        case "power of two":
            return 1 << size.bit_length() >> 1
        case "too long":
            return padded_length(length + 1)
    return size


def _hop(draw: Draw) -> int:
    """A part of the window, or any step. There are a few frames, or as many as the gate names."""
    size, sampler = draw.args["window_size"], draw.sampler
    hop = sampler.choice((size, size // 2, size // 3, sampler.randint(1, size + 2)))
    most_frames = 2 * sampler.aimed_size(MOST_ENTRIES // size) or 12
    return max(hop, draw.sizes["n"] // most_frames, 1)


Recording = Annotated[RealVector, outlasting(sizes=Sizes(4, 24, 130))]
WindowSize = Annotated[Unsigned, Kind(_window_size)]
Hop = Annotated[Unsigned, Kind(_hop)]
Overlap = Annotated[Unsigned, Kind(lambda draw: max(draw.args["window_size"] - _hop(draw), 0))]


def _frames(signal: RealVector, size: int, hop: int) -> RealMatrix:
    require(1 < size <= len(signal), "window-does-not-fit")
    starts = range(0, len(signal) - size + 1, hop)
    limit_samples(size * len(starts))
    return [signal[start : start + size] for start in starts]


def _magnitudes(frames: RealMatrix, window: RealVector, size: int) -> RealMatrix:
    spectra = (dft(list(map(mul, frame, window)), size) for frame in frames)
    return [list(map(abs, spectrum[: size // 2 + 1])) for spectrum in spectra]


def padded_window(window_size: int, part: str) -> bool:
    """The window is no power of two, and IX pads the frames but keeps the unpadded bins."""
    return window_size.bit_count() > 1 and part in ("the spectrogram", "the density")


@operations.of(causes=[padded_window], rust=WITH_A_HOP)
def spectrogram(
    answer: Answer[RealMatrix], signal: Recording, window_size: WindowSize, hop_size: Hop, db: bool
) -> None:
    """Frames may be padded, if the bins still run up to half the sample rate."""
    leave_open(not hop_size, "with a hop of 0 the frames never end")
    frames, floor = _frames(signal, window_size, hop_size), arb()
    given = answer.get()
    if db:
        given = [[arb(10) ** (level / 20) for level in row] for row in given]
        floor = min((each.mid() for row in given for each in row), default=floor).min(HIGHEST_FLOOR)
    truths = (
        [[each.max(floor) for each in row] for row in _magnitudes(frames, window, size)]
        for size in {window_size, padded_length(window_size)}
        for window in sampled(HANN, window_size)
    )
    expect_any("the spectrogram", given, truths, scale=max(*map(abs, signal), floor))


class Spectrogram(NamedTuple):
    spectrogram: RealMatrix
    n_frames: int
    n_bins: int
    window_size: int
    hop_size: int
    db: bool


@operations.tool("ix_spectrogram")
def spectrogram_tool(
    answer: Answer[Spectrogram],
    signal: Recording,
    window_size: WindowSize,
    hop_size: Hop | None = None,
    db: bool = False,
) -> None:
    may_refuse(window_size.bit_count() > 1, "the schema asks for a power of two", or_panic=False)
    hop = max(window_size // 2, 1) if hop_size is None else hop_size
    spectrogram(answer.seen_as(lambda reply: reply.spectrogram), signal, window_size, hop, db)
    given = answer.get()
    true = [len(given.spectrogram), window_size // 2 + 1, window_size, hop, db]
    expect("the list of sizes and settings", given[1:], true)


class Density(NamedTuple):
    frequencies: RealVector
    density: RealVector


def _densities(frames: RealMatrix, size: int, sample_rate: SampleRate) -> Iterator[RealVector]:
    """Two-sided and one-sided, with each frame's mean left in and taken out."""
    for window in sampled(HANN, len(frames[0])):
        for each in (frames, list(map(centred, frames))):
            total = len(frames) * sample_rate * dot(window, window)
            bins = transposed(_magnitudes(each, window, size))
            two_sided = [dot(magnitudes, magnitudes) / total for magnitudes in bins]
            yield two_sided
            yield [power * (2 if 0 < 2 * k < size else 1) for k, power in enumerate(two_sided)]


def no_full_frame(signal: RealVector, window_size: int, answer: Density, defect: str) -> bool:
    """The signal is shorter than the window, and IX reports that it has no power."""
    return len(signal) < window_size and any(signal) and set(answer.density) == {0}


@operations.of(
    causes=[padded_window, no_full_frame],
    fields={"processor_seconds": lambda _: 1, "generated": 32},
)
def welch_psd(
    answer: Answer[Density],
    signal: Recording,
    window_size: WindowSize,
    overlap: Overlap,
    sample_rate: SampleRate,
) -> None:
    require(overlap < window_size, "overlap-too-long", "the overlap is no shorter than the window")
    require(sample_rate > 0, "rate-not-positive")
    is_shortened = answer.is_given and len(signal) < window_size and any(answer.get().density)
    leave_open(is_shortened, "a window that is too long may be shortened")
    frames = _frames(signal, window_size, window_size - overlap)
    leave_open(window_size == 2, "a symmetric Hann window of two points is 0")
    given = answer.get()
    is_padded = len(given.frequencies) != window_size // 2 + 1
    size = padded_length(window_size) if is_padded else window_size
    frequencies = frequency_bins(size, sample_rate)[: size // 2 + 1]
    expect("the list of frequencies", given.frequencies, frequencies)
    scale = largest(signal) ** 2 / sample_rate
    expect_any("the density", given.density, _densities(frames, size, sample_rate), scale=scale)
