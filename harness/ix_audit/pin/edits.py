"""Which code of a checkout differs from the pinned commit, and which operations reach it.

code.txt has a line for each source file of IX at the pin: its path, its checksum, and for each of
its items a hash of the name and a hash of the code. One more line names the server's tools.
"""

import base64
import zlib
from collections import defaultdict
from functools import cache, cached_property
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from ix_audit import bundled
from ix_audit.caching import cached_method
from ix_audit.errors import InputError
from ix_audit.files import read_bytes, read_text, write_atomically
from ix_audit.operations import OPERATIONS
from ix_audit.pin.checkout import Checkout
from ix_audit.pin.items import Crates, Item, crate_of
from ix_audit.subjects.built import SERVER_CRATE

FILE = "code.txt"
HEADER = "# ix-audit code, format 1. Written by `ix-audit pin DIR --read-code` from IX at the pin."
_TOOLS = "tools"
_NAME_DIGITS, _CODE_DIGITS = 4, 5


class PinnedCode(NamedTuple):
    checksums: dict[str, str]
    items: dict[str, dict[str, set[str]]]
    """By crate and by the hash of a name, the hashes of the code that has that name."""
    tools: set[str]


def checksum(checkout: Checkout, path: str) -> str:
    """CRC-32 of a file without its carriage returns. An adapter computes the same in Rust."""
    content = read_bytes(checkout.file(path)).replace(b"\r", b"")
    return f"{zlib.crc32(content):08x}"


def _hash(text: str, digits: int) -> str:
    return base64.urlsafe_b64encode(blake2b(text.encode(), digest_size=6).digest())[
        :digits
    ].decode()


def _name_hash(name: str) -> str:
    return _hash(name, _NAME_DIGITS)


def _code_hash(item: Item) -> str:
    return _hash(item.code, _CODE_DIGITS)


def save_pinned_code(checkout: Checkout, folder: Path) -> Path:
    crates = Crates(checkout)
    lines = [HEADER, " ".join([_TOOLS, *sorted(crates.tools)])]
    for path in crates.files:
        hashes = "".join(_name_hash(item.name) + _code_hash(item) for item in crates.items_in(path))
        lines.append(f"{path} {checksum(checkout, path)} {hashes}".rstrip())
    write_atomically(folder / FILE, "\n".join([*lines, ""]).encode())
    return folder / FILE


@cache
def _read_pinned_code(path: Path) -> PinnedCode:
    header, tools, *files = read_text(path).splitlines()
    if header != HEADER:
        raise InputError(f"{path}: unknown format; this release reads {HEADER!r}")
    pinned = PinnedCode({}, defaultdict(lambda: defaultdict(set)), set(tools.split()[1:]))
    for line in files:
        file, pinned.checksums[file], hashes, *_ = (*line.split(), "")
        for start in range(0, len(hashes), _NAME_DIGITS + _CODE_DIGITS):
            middle = start + _NAME_DIGITS
            name, code = hashes[start:middle], hashes[middle : middle + _CODE_DIGITS]
            pinned.items[crate_of(file)][name].add(code)
    return pinned


class Edits:
    """Comments, layout, tests and moves within a crate are no edits."""

    def __init__(self, checkout: Checkout) -> None:
        self.crates = Crates(checkout)
        self._checkout = checkout
        self._pinned = _read_pinned_code(bundled.PREDICTIONS / FILE)

    @cached_property
    def changed_files(self) -> set[str]:
        pinned, checkout = self._pinned.checksums, self._checkout
        return {path for path in self.crates.files if pinned.get(path) != checksum(checkout, path)}

    @cached_method
    def reached_by(self, op: str) -> list[Item]:
        return self.crates.reached_by(OPERATIONS[op])

    def of(self, op: str) -> list[Item]:
        """The edited items that the operation reaches, nearest first."""
        reached = self.reached_by(op) if self.changed_files else []
        return [item for item in reached if self.is_edited(item)]

    @cached_method
    def is_edited(self, item: Item) -> bool:
        if item.path not in self.changed_files:
            return False
        return _code_hash(item) not in self._pinned_as(item.crate, item.name)

    def new_items(self, path: str) -> list[Item]:
        """Those of a file whose names its crate did not have at the pin."""
        items = self.crates.items_in(path) if path in self.changed_files else []
        return [item for item in items if not self._pinned_as(item.crate, item.name)]

    def new_tools(self) -> list[str]:
        is_changed = any(crate_of(path) == SERVER_CRATE for path in self.changed_files)
        return sorted(self.crates.tools.keys() - self._pinned.tools) if is_changed else []

    def current_name(self, name: str, path: str) -> str:
        """What an item of this file is now called, by a declaration or by its unchanged code."""
        if path not in self.changed_files or name in self._checkout.rust(path).items:
            return name
        code = self._pinned_as(crate_of(path), name)
        renamed = (item.name for item in self.new_items(path) if _code_hash(item) in code)
        return self._checkout.api.name_of(name) or next(renamed, name)

    def _pinned_as(self, crate: str, name: str) -> set[str]:
        return self._pinned.items[crate][_name_hash(name)]
