"""SciPy, NumPy, pandas and PyWavelets."""

import numpy as np
import pandas as pd
import pywt
from numpy.lib.stride_tricks import sliding_window_view
from scipy import fft, stats
from scipy import signal as dsp


def padded(values, transform=fft.fft):
    return transform(values, 1 << (len(values) - 1).bit_length())


def in_parts(numbers):
    return np.column_stack([numbers.real, numbers.imag])


def joined(re, im):
    return np.array(re) + 1j * np.array(im)


def parts(re, im, factor):
    z = joined(re, im)
    return {
        "magnitudes": abs(z),
        "powers": abs(z) ** 2,
        "phases": np.angle(z),
        "conjugates": in_parts(z.conj()),
        "multiples": in_parts(z * factor),
    }


def spectrum(signal, inverse=False):
    magnitudes = abs((fft.ifft if inverse else fft.fft)(signal))
    size = len(signal)
    return {"frequencies": fft.fftfreq(size), "magnitudes": magnitudes, "fft_size": size}


def spectrogram(signal, window_size, hop_size, db):
    frames = sliding_window_view(signal, window_size)[::hop_size]
    magnitudes = abs(fft.rfft(frames * dsp.get_window("hann", window_size)))
    return 20 * np.log10(np.maximum(magnitudes, 1e-7)) if db else magnitudes


def spectrogram_tool(signal, window_size, hop_size=None, db=False):
    settings = {"window_size": window_size, "hop_size": hop_size or window_size // 2, "db": db}
    rows = spectrogram(signal, **settings)
    return {"spectrogram": rows, "n_frames": len(rows), "n_bins": len(rows[0])} | settings


def welch(signal, window_size, overlap, sample_rate):
    frequencies, density = dsp.welch(np.array(signal), sample_rate, "hann", window_size, overlap)
    return {"frequencies": frequencies, "density": density}


def decomposed(signal, levels):
    return pywt.wavedec(signal, "haar", level=min(levels, len(signal).bit_length() - 1))


def haar(signal, levels):
    approximation, *details = everything = decomposed(signal, levels)
    restored = pywt.waverec(everything, "haar")
    return {"approximation": approximation, "details": details[::-1], "restored": restored}


def denoised(signal, levels, threshold):
    approximation, *details = decomposed(signal, levels)
    # PyWavelets gives NaN for a detail of 0 at a threshold of 0.
    shrunk = [np.nan_to_num(pywt.threshold(level, threshold, "soft")) for level in details]
    return pywt.waverec([approximation, *shrunk], "haar")


def denoising_tool(signal, levels=3, threshold=0.1):
    settings = {"levels": levels, "threshold": threshold}
    return {"denoised": denoised(signal, **settings)} | settings


def correlations(a, b):
    if not (np.ptp(a) and np.ptp(b)):
        raise ValueError
    a, b = a - np.mean(a), b - np.mean(b)
    return dsp.correlate(a, b) / np.linalg.norm(a) / np.linalg.norm(b)


def taps(order, *cutoffs, kind):
    return dsp.firwin(order + 1, cutoffs, pass_zero=kind, fs=1)


def fir_tool(signal, kind, order=32, **cutoffs):
    filtered = dsp.lfilter(taps(order, *sorted(cutoffs.values()), kind=kind), 1, signal)
    return {"filtered": filtered, "kind": kind, "order": order}


def lanczos(signal, position, half_width):
    gaps = position - np.arange(len(signal))
    return np.dot(signal, np.sinc(gaps) * np.sinc(gaps / half_width) * (abs(gaps) < half_width))


def resample(signal, new_length):
    return [lanczos(signal, place * len(signal) / new_length, 8) for place in range(new_length)]


def kalman(measurements, inputs, transition, observation, control, covariance, **rest):
    """In the information form."""
    f, h, p = map(np.array, (transition, observation, covariance))
    weights = h.T @ np.linalg.inv(rest["measurement_noise"])
    x, states = rest.get("start", np.zeros(len(f))), []
    for measured, pushed in zip(measurements, inputs, strict=True):
        if len(states) + 1 == rest.get("changes_at"):
            f, weights = f / 2, weights / 4
        x = f @ x + np.dot(control, pushed)
        p = np.linalg.inv(np.linalg.inv(f @ p @ f.T + rest["process_noise"]) + weights @ h)
        states.append(x := x + p @ weights @ (measured - h @ x))
    return {"states": states, "last_covariance": p}


def tracking(process_noise, measurement_noise, dt, positions):
    push, column = np.array([[dt**2 / 2], [dt]]), np.c_[positions]
    noises = {"process_noise": process_noise * push @ push.T}
    noises["measurement_noise"] = [[measurement_noise]]
    moves = [[1, dt], [0, 1]]
    return kalman(column, 0 * column, moves, [[1, 0]], push, np.eye(2), **noises)["states"]


def rolling(statistic, data, window):
    """pandas keeps running sums, which lose digits as IX's do, unless it is given a function."""
    return pd.Series(data).rolling(window).apply(statistic, raw=True).to_numpy()


def lagged(data, n_lags, *statistics):
    rows = sliding_window_view(data[:-1], n_lags)
    features = np.column_stack([rows, *(each(rows, axis=1) for each in statistics)])
    return {"features": features, "targets": data[n_lags:]}


def ddm(errors, min_samples, warning_level, drift_level):
    counts = np.arange(1, len(errors) + 1)
    rates = np.cumsum(errors) / counts
    deviations = stats.bernoulli(rates).std() / np.sqrt(counts)
    deviations = np.nan_to_num(deviations)
    upper = np.where(counts >= min_samples, rates + deviations, np.inf)
    best = [upper[:count].argmin() for count in counts]
    rise = np.where(counts >= min_samples, upper - rates[best], -np.inf)
    alarms = [rise > level * deviations[best] for level in (drift_level, warning_level)]
    return {
        "samples": counts,
        "error_rate": rates,
        "std_dev": deviations,
        "min_error_rate": rates[best],
        "min_std_dev": deviations[best],
        "state": np.select(alarms, ["Drift", "Warning"], "Stable"),
    }


def page_hinkley(data, min_samples, delta, threshold, alpha=1.0):
    counts = np.arange(1, len(data) + 1)
    fading = [dsp.lfilter([1], [1, -alpha], each) for each in (data, np.ones(len(data)))]
    means = np.divide(*fading)
    sums = np.cumsum(data - means - delta)
    lowest = np.minimum.accumulate(np.minimum(sums, 0))
    has_drifted = (counts >= min_samples) & (sums - lowest > threshold)
    return {
        "samples": counts,
        "mean": means,
        "cumulative_sum": sums,
        "min_cumulative_sum": lowest,
        "state": np.where(has_drifted, "Drift", "Stable"),
    }


UNJUDGED = {"sampling.one_kernel": {"of_a_ramp": "It only shows which kernel IX uses."}}
PEERS = {
    "fft.fft": lambda re, im: in_parts(padded(joined(re, im))),
    "fft.ifft": lambda re, im: in_parts(padded(joined(re, im), fft.ifft)),
    "fft.rfft": lambda signal: in_parts(padded(signal)),
    "fft.irfft": lambda re, im: padded(joined(re, im), fft.ifft).real,
    "fft.parts": parts,
    "fft.frequency_bins": lambda fft_size, sample_rate: np.linspace(
        0, sample_rate, fft_size, endpoint=False
    ),
    "dct.dct2": lambda x: fft.dct(x),
    "dct.dct2_normalized": lambda x: fft.dct(x, norm="ortho"),
    "dct.dct3": lambda x: fft.dct(x, 3),
    "window.hanning": lambda n: dsp.get_window("hann", n),
    "window.hamming": lambda n: np.hamming(n),
    "window.blackman": lambda n: dsp.get_window("blackman", n),
    "window.bartlett": lambda n: np.bartlett(n),
    "window.kaiser": lambda n, beta: dsp.windows.kaiser(n, beta),
    "window.gaussian": lambda n, sigma: dsp.windows.gaussian(n, sigma),
    "spectral.spectrogram": spectrogram,
    "spectral.welch_psd": welch,
    "wavelet.haar_dwt": haar,
    "wavelet.wavelet_denoise": denoised,
    "convolution.convolve": lambda a, b: np.convolve(a, b),
    "convolution.convolve_fft": lambda a, b: dsp.fftconvolve(a, b),
    "convolution.circular_convolve": lambda a, b: np.convolve(a + a, b)[len(a) : 2 * len(a)],
    "correlation.cross_correlation": lambda a, b: dsp.correlate(a, b),
    "correlation.autocorrelation": lambda signal: correlations(signal, signal),
    "correlation.normalized_cross_correlation": correlations,
    "filter.lowpass": lambda cutoff, order: taps(order, cutoff, kind="lowpass"),
    "filter.highpass": lambda cutoff, order: taps(order, cutoff, kind="highpass"),
    "filter.bandpass": lambda low_cutoff, high_cutoff, order: taps(
        order, low_cutoff, high_cutoff, kind="bandpass"
    ),
    "filter.recursion": lambda b, a, signal: dsp.lfilter(b, a, signal),
    "filter.first_order_lowpass": lambda alpha, signal: dsp.lfilter(
        [alpha], [1, alpha - 1], signal
    ),
    "filter.butterworth": lambda cutoff: dict(zip("ba", dsp.butter(2, cutoff, fs=1), strict=True)),
    "sampling.decimate": lambda signal, factor: dsp.upfirdn([1], signal, down=factor),
    "sampling.upsample": lambda signal, factor: np.kron(signal, np.eye(factor)[0]),
    "sampling.sinc_interpolate": lanczos,
    "sampling.resample": resample,
    "sampling.one_kernel": lambda signal, new_length: {
        "resampled": resample(signal, new_length),
        "of_a_ramp": [resample(np.arange(1, 21), length) for length in (33, 7)],
    },
    "kalman.step": kalman,
    "kalman.constant_velocity_1d": tracking,
    "timeseries.rolling_mean": lambda data, window: rolling(np.mean, data, window),
    "timeseries.rolling_std": lambda data, window: rolling(np.std, data, window),
    "timeseries.rolling_extremes": lambda data, window: {
        "least": rolling(np.min, data, window),
        "greatest": rolling(np.max, data, window),
    },
    "timeseries.expanding_mean": lambda data: pd.Series(data).expanding().mean().to_numpy(),
    "timeseries.ewma": lambda data, alpha: (
        pd.Series(data).ewm(alpha=alpha, adjust=False).mean().to_numpy()
    ),
    "timeseries.difference": lambda data, order: np.diff(data, order),
    "timeseries.pct_change": lambda data: pd.Series(data).pct_change().to_numpy()[1:],
    "timeseries.lag_features": lagged,
    "timeseries.lag_features_with_stats": lambda data, n_lags: lagged(
        data, n_lags, np.mean, np.std
    ),
    "timeseries.temporal_split": lambda n, train_ratio: dict(
        zip(("train", "test"), np.split(np.arange(n), [round(n * train_ratio)]), strict=True)
    ),
    "timeseries.ddm_detect": ddm,
    "timeseries.page_hinkley_detect": page_hinkley,
    "handler.fft": spectrum,
    "handler.spectrogram": spectrogram_tool,
    "handler.wavelet_denoise": denoising_tool,
    "handler.fir_filter": fir_tool,
    "handler.autocorrelation": lambda signal: {
        "autocorrelation": correlations(signal, signal)[len(signal) - 1 :],
        "n_lags": len(signal),
    },
}
