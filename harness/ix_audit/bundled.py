"""Where the predictions, recordings and pin live: inside a wheel, or at the top of a clone."""

from pathlib import Path

from ix_audit.errors import InputError

_PACKAGE = Path(__file__).parent
ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parents[1]

PREDICTIONS = ROOT / "predictions"
PIN = ROOT / "ix-pin.toml"


def require_editable(path: Path) -> None:
    if path.resolve().is_relative_to(_PACKAGE.resolve()):
        raise InputError(
            "this would edit the installed package. Give your checkout its own files with "
            "`ix-audit init DIR`, or work in a clone of ix-audit."
        )
