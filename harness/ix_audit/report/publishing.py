"""Replacing a report of many files, so that a failure leaves the old one or the new one."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

import msgspec
from filelock import FileLock

from ix_audit.errors import InputError

_DRAFTS = ".ix-audit-drafts"
_LOCK = ".ix-audit.lock"
# Runs in a process of its own session, so that killing the audit cannot stop it halfway.
_SWAP = """
import json, os, sys
moves, obsolete = json.load(sys.stdin)
for draft, target in moves:
    os.replace(draft, target)
for path in obsolete:
    os.remove(path)
"""


def read_index(path: Path) -> dict[str, Any]:
    """The JSON file in which an earlier report lists its `files`; empty if there is none."""
    try:
        index = json.loads(path.read_bytes())
    except (FileNotFoundError, ValueError):
        return {}
    return index if isinstance(index, dict) and isinstance(index.get("files"), list) else {}


def encode_index(index: msgspec.Struct) -> bytes:
    """One entry a line: indented JSON would give each of a thousand symbols a line of its own."""
    fields = []
    for name, value in msgspec.structs.asdict(index).items():
        text = msgspec.json.encode(value)
        if value and isinstance(value, list):
            text = b"[\n%s\n]" % b",\n".join(map(msgspec.json.encode, value))
        fields.append(b'"%s": %s' % (name.encode(), text))
    return b"{\n%s\n}\n" % b",\n".join(fields)


def publish(folder: Path, files: dict[str, bytes], index: str) -> None:
    """Write `files` into `folder`, and remove only what the earlier report's index lists."""
    folder.mkdir(parents=True, exist_ok=True)
    drafts = folder / _DRAFTS
    with FileLock(folder / _LOCK):
        earlier = {str(name) for name in read_index(folder / index).get("files", [])}
        _refuse_to_overwrite(folder, files.keys() - earlier, index)
        obsolete = [folder / name for name in earlier - files.keys()]
        drafts.mkdir(exist_ok=True)
        try:
            moves = []
            for number, (name, content) in enumerate(files.items()):
                (drafts / str(number)).write_bytes(content)
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                moves.append((str(drafts / str(number)), str(folder / name)))
            _swap(moves, [str(path) for path in obsolete if _is_file_inside(path, folder)])
        except OSError as error:
            raise InputError(f"{folder}: {error.strerror}; the report was not replaced") from None
        finally:
            shutil.rmtree(drafts)


def _refuse_to_overwrite(folder: Path, new_names: set[str], index: str) -> None:
    for name in sorted(new_names):
        if (folder / name).exists():
            raise InputError(
                f"{folder / name} is in the way: no readable {index} lists it as part of an "
                "earlier report. Choose another --out, or remove the files that are there."
            )


def _is_file_inside(path: Path, folder: Path) -> bool:
    return path.is_file() and path.resolve().is_relative_to(folder.resolve())


def _swap(moves: list[tuple[str, str]], obsolete: list[str]) -> None:
    with subprocess.Popen(
        [sys.executable, "-I", "-S", "-c", _SWAP],
        stdin=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
    ) as swap:
        _, complaint = swap.communicate(json.dumps([moves, obsolete]).encode())
    if swap.returncode:
        raise InputError(f"the report was not replaced: {complaint.decode().strip()[-200:]}")
