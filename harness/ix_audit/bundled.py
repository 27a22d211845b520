"""Where the predictions, recordings and pin live: inside a wheel, or at the top of a clone."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parents[1]

PREDICTIONS = ROOT / "predictions"
PIN = ROOT / "ix-pin.toml"
