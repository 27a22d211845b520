"""Transforms, filters, spectra, wavelets and time series."""
