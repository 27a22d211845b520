"""Reading users' text files, and replacing a file in one step."""

import io
import os
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import msgspec

from ix_audit.errors import InputError, LimitError

MAX_FILE_BYTES = 256 * 2**20
_CHUNK_BYTES = 2**20
Shape = TypeVar("Shape")


def read_bytes(path: Path, max_bytes: int = MAX_FILE_BYTES) -> bytes:
    """The content of a file, a pipe or a device. One without end is refused at the limit."""
    content = io.BytesIO()
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size
            while max(size, content.tell()) <= max_bytes:
                if not content.write(file.read(_CHUNK_BYTES)):
                    return content.getvalue()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except MemoryError:
        raise LimitError(f"{path}: larger than the limit of this process's memory") from None
    raise LimitError(f"{path}: larger than the limit of {max_bytes // 2**20} MiB")


def read_text(
    path: Path,
    max_bytes: int = MAX_FILE_BYTES,
    encoding: str = "UTF-8",
    advice: str = "save it as UTF-8",
) -> str:
    """The text of a file, with any line ending and with or without a byte-order mark."""
    content = io.BytesIO(read_bytes(path, max_bytes))
    try:
        return io.TextIOWrapper(content, encoding).read().removeprefix("\ufeff")
    except UnicodeError:
        raise InputError(f"{path}: not {encoding} text; {advice}") from None
    except LookupError:
        raise InputError(f"{encoding!r} is no known encoding of text") from None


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


def parse_stored(
    path: Path, text: str, parse: Callable[[str], object], shape: type[Shape], advice: str = ""
) -> Shape:
    """A stored document of this shape; an InputError gives its path, the field and the cause."""
    try:
        document = parse(text)
        require_known_format(document)
        return msgspec.convert(document, shape)
    except RecursionError:
        raise LimitError(f"{path}: nested deeper than its reader's limit") from None
    except (InputError, ValueError) as error:
        raise InputError(f"{path}: {error}{advice and f'. {advice}'}") from None
