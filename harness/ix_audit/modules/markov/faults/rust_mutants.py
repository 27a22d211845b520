"""Mutants of IX's own Rust, measured once and kept as data. The report gives the method."""

from importlib.resources import files
from typing import Literal

import msgspec
from msgspec import Struct

FILE = "rust-mutants.json"


class RustMutant(Struct):
    path: str
    line: int
    column: int
    function: str
    change: str
    status: Literal["caught", "gap", "rounding", "not told apart"]
    """As for the transcription's mutants; `rounding` moves a number by no more than 1e-9."""
    caught_by: list[str] = []
    """The candidate tests whose expectation its answers do not meet."""


class RustMutation(Struct):
    format: Literal[1]
    commit: str
    tool: str
    platform: str
    listed: int
    tests: int
    calls: int
    mutants: list[RustMutant]
    """Those of the listed ones that compile."""

    def catches(self) -> dict[str, set[str]]:
        """By candidate test, labels of the mutants that it catches."""
        catches: dict[str, set[str]] = {}
        for number, mutant in enumerate(self.mutants):
            for test in mutant.caught_by:
                catches.setdefault(test, set()).add(f"Rust mutant {number}")
        return catches


def stored_text() -> bytes:
    return (files("ix_audit.modules.markov.faults") / FILE).read_bytes()


def load_rust_mutation() -> RustMutation:
    return msgspec.json.decode(stored_text(), type=RustMutation)
