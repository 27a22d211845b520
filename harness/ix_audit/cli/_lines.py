"""Reading calls from a stream, one a line, so that a bad line does not stop the rest."""

import codecs
from collections.abc import Iterator
from typing import BinaryIO

import msgspec

from ix_audit.calls import Call, Json, decode_json
from ix_audit.errors import InputError

MAX_LINE_BYTES = 256 * 2**20


class BadLine(msgspec.Struct, frozen=True):
    id: Json
    """The line's id if one could be read, and None otherwise."""
    message: str


def read_calls(stream: BinaryIO) -> Iterator[Call | BadLine]:
    """Yield each line as soon as it arrives, skipping blank lines and byte-order marks."""
    number = 0
    while line := stream.readline(MAX_LINE_BYTES + 1):
        number += 1
        if len(line) > MAX_LINE_BYTES and not line.endswith(b"\n"):
            _skip_rest_of_line(stream)
            limit = f"{MAX_LINE_BYTES // 2**20} MiB"
            yield BadLine(None, f"line {number} is longer than the limit of {limit}")
        elif text := line.removeprefix(codecs.BOM_UTF8).strip():
            yield _parse(text, number)


def _skip_rest_of_line(stream: BinaryIO) -> None:
    while (piece := stream.readline(2**20)) and not piece.endswith(b"\n"):
        pass


def _parse(text: bytes, number: int) -> Call | BadLine:
    line = None
    try:
        line = decode_json(text)
        return Call.from_json(line)
    except InputError as error:
        line_id = line.get("id") if isinstance(line, dict) else _id_in(text)
        return BadLine(line_id, f"line {number} is malformed: {error}")


class _Identified(msgspec.Struct):
    id: msgspec.Raw


def _id_in(text: bytes) -> Json:
    """The id of a line whose other values could not be read, such as 1e999."""
    try:
        return decode_json(bytes(msgspec.json.decode(text, type=_Identified).id))
    except (msgspec.MsgspecError, RecursionError, UnicodeError, InputError):
        return None
