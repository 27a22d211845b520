"""What IX makes of pure tones and of constants."""

import math

import numpy as np
from flint import acb

from ix_audit.audit.asking import Ask
from ix_audit.audit.measure import measure
from ix_audit.calls import Json
from ix_audit.operations import Vector


def _tone(length: int, cycles_per_sample: float, start: float = 0.0) -> Vector:
    """Rounded, so that it is the same call on every platform."""
    angles = (math.tau * (cycles_per_sample * t + start) for t in range(length))
    return [round(math.cos(angle), 9) + 0.0 for angle in angles]


@measure()
def magnitudes(ask: Ask, length: int, frequency: float, keep_every: int = 1) -> Vector:
    signal = ask("sampling.decimate", signal=_tone(length, frequency), factor=keep_every)
    return [math.hypot(*each) for each in ask("fft.rfft", signal=signal)]


@measure()
def transform_error(ask: Ask, length: int) -> float:
    """The decimal logarithm of the error's norm over the spectrum's, for sin n + cos(3n)/2."""
    signal = [round(math.sin(n) + math.cos(3 * n) / 2, 9) for n in range(length)]
    true = np.array([complex(each) for each in acb.dft(signal)])
    given = np.array(ask("fft.rfft", signal=signal)) @ [1, 1j]
    return round(math.log10(np.linalg.norm(given - true) / np.linalg.norm(true)), 1)


@measure()
def welch(ask: Ask, length: int, window_size: int) -> dict[str, Json]:
    """Of a sine of 100 Hz sampled at 1,000 Hz, with frames that overlap by half."""
    sizes = {"window_size": window_size, "overlap": window_size // 2}
    answer = ask("spectral.welch_psd", signal=_tone(length, 0.1, -0.25), sample_rate=1000, **sizes)
    frequencies, density = answer["frequencies"], answer["density"]
    return {"peak": frequencies[np.argmax(density)], "power": sum(density) * frequencies[1]}


@measure()
def resampled_range(ask: Ask, value: float, length: int, new_length: int) -> Vector:
    samples = ask("sampling.resample", signal=[value] * length, new_length=new_length)
    return [min(samples), max(samples)]


@measure()
def leak(ask: Ask, order: int) -> float:
    """The settled size of a tone of 0.1 cycles a sample, after a high-pass at 0.25."""
    design = {"kind": "highpass", "cutoff": 0.25, "order": order}
    settled: Vector = ask("handler.fir_filter", signal=_tone(256, 0.1), **design)["filtered"][64:]
    return max(map(abs, settled))


@measure()
def peaks(ask: Ask, signal: Vector) -> list[int]:
    """The lags at which the autocorrelation is higher than on both sides."""
    heights = ask("handler.autocorrelation", signal=signal)["autocorrelation"]
    lags = range(1, len(heights) - 1)
    return [lag for lag in lags if heights[lag - 1] < heights[lag] > heights[lag + 1]]
