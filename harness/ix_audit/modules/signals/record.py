"""The module as the engine sees it."""

from ix_audit.kit import specified_module
from ix_audit.modules.signals import (
    convolution,
    drift,
    filters,
    kalman,
    sampling,
    series,
    spectra,
    transforms,
    wavelets,
    windows,
)

_IN_FREQUENCY = (transforms, windows, spectra, wavelets)
_IN_TIME = (convolution, filters, sampling, kalman, series, drift)
MODULE = specified_module(
    "signals", "Signals and time series", *(file.operations for file in _IN_FREQUENCY + _IN_TIME)
)
