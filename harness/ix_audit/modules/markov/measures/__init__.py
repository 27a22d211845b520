"""The checks that need code. A probe names one as `file.function`."""
