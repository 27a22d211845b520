"""Number theory, sketches and pitch-class sets."""
