"""Replacing a report of many files, so that a failure leaves the old one or the new one."""

import hashlib
import itertools
import json
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click
import msgspec
from filelock import FileLock

from ix_audit.errors import InputError
from ix_audit.files import read_text
from ix_audit.report import swap
from ix_audit.text import one_line

_DRAFTS = ".ix-audit-drafts-"
_LOCK = ".ix-audit.lock"
_DIGESTS = ".ix-audit-digests"
"""Of the files as we wrote them, to tell which the user has edited since."""
EDITED = "edited"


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
    """Write `files` into `folder`, and remove only what the earlier report's index lists.

    A file that the user has edited is moved to `edited/`, and stderr says so.
    """
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / _LOCK), TemporaryDirectory(prefix=_DRAFTS, dir=folder) as drafts:
        for abandoned in folder.glob(f"{_DRAFTS}*"):  # By a run that was killed.
            if not abandoned.samefile(drafts):
                shutil.rmtree(abandoned, ignore_errors=True)
        earlier = {str(name) for name in read_index(folder / index).get("files", [])}
        earlier = {name for name in earlier if _is_file_inside(folder / name, folder)}
        _refuse_to_overwrite(folder, files.keys() - earlier, index)
        written = _written_digests(folder)
        kept = {
            name: _free_name(folder / EDITED / name)
            for name in sorted(earlier)
            if _digest((folder / name).read_bytes())
            not in (written.get(name), _digest(files.get(name, b"")))
        }
        digests = "".join(f"{_digest(files[name])} {name}\n" for name in sorted(files))
        leaving = earlier | ({_DIGESTS} if (folder / _DIGESTS).exists() else set())
        moves = [
            (folder / name, kept.get(name, Path(drafts, f"old-{number}")))
            for number, name in enumerate(sorted(leaving))
        ]
        try:
            for number, (name, content) in enumerate(
                (files | {_DIGESTS: digests.encode()}).items()
            ):
                Path(drafts, str(number)).write_bytes(content)
                moves.append((Path(drafts, str(number)), folder / name))
        except OSError as error:
            raise InputError(f"{folder}: {error.strerror}; the report was not replaced") from None
        _swap(moves, drafts)
    if kept and not written:
        where = one_line(folder / EDITED)
        click.echo(
            f"The earlier report may hold edits of yours, so it is kept in {where}", err=True
        )
    else:
        for name, path in kept.items():
            click.echo(one_line(f"Your edited {name} is kept as {path}"), err=True)


def _digest(content: bytes) -> str:
    """Git's change of line endings is no edit."""
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:16]


def _written_digests(folder: Path) -> dict[str, str]:
    if not (folder / _DIGESTS).is_file():
        return {}
    lines = (line.partition(" ") for line in read_text(folder / _DIGESTS).splitlines())
    return {name: digest for digest, _, name in lines}


def _free_name(path: Path) -> Path:
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(2))
    return next(each for each in itertools.chain([path], numbered) if not each.exists())


def _refuse_to_overwrite(folder: Path, new_names: set[str], index: str) -> None:
    for name in sorted(new_names):
        if (folder / name).exists():
            raise InputError(
                f"{folder / name} is in the way: no readable {index} lists it as part of an "
                "earlier report. Choose another --out, or remove the files that are there."
            )


def _is_file_inside(path: Path, folder: Path) -> bool:
    return path.is_file() and path.resolve().is_relative_to(folder.resolve())


def _swap(moves: list[tuple[Path, Path]], drafts: str) -> None:
    with subprocess.Popen(
        [sys.executable, "-I", "-S", swap.__file__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        start_new_session=True,
    ) as process:
        try:
            failure, _ = process.communicate(json.dumps(moves, default=str).encode())
        finally:
            process.wait()  # Also after Ctrl-C: the drafts hold the old report until it is done.
    if process.returncode:
        raise RuntimeError("replacing the report broke off; run it again")
    if failure:
        *paths, cause = json.loads(failure)
        path = next((each for each in paths if each and not each.startswith(drafts)), drafts)
        raise InputError(f"{path}: {cause}; the report was not replaced")
