"""Reading users' text files, and replacing a file in one step."""

import os
from pathlib import Path

from ix_audit.errors import InputError, LimitError

MAX_FILE_BYTES = 256 * 2**20


def read_text(path: Path, max_bytes: int = MAX_FILE_BYTES) -> str:
    """The text of a UTF-8 file, with any line ending and with or without a byte-order mark."""
    try:
        if path.stat().st_size > max_bytes:
            raise LimitError(f"{path}: larger than the limit of {max_bytes // 2**20} MiB")
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except UnicodeError:
        raise InputError(f"{path}: not UTF-8 text; save it as UTF-8") from None


def write_atomically(path: Path, content: bytes) -> None:
    """Leave the old file or the new one, whole."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def require_known_format(document: object) -> None:
    """Refuse a stored document of another version before its fields are looked at."""
    if isinstance(document, dict) and document.get("format", 1) != 1:
        raise InputError(f"format {document['format']!r} is unknown; this release reads 1")
