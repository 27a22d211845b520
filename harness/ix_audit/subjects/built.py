"""The programs that a user's own build of IX has made."""

import shlex
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from ix_audit.errors import SubjectError
from ix_audit.operations import OPERATIONS, Operation
from ix_audit.text import listed

ADAPTER_PREFIX = "ix_audit_"
SERVER = "ix-mcp"
SERVER_CRATE = "ix-agent"


def programs_in(folder: Path) -> list[str]:
    """The adapters and the server in a build's output folder, each as `--subject` would name it."""
    found = {
        "command": sorted((folder / "examples").glob(f"{ADAPTER_PREFIX}*")),
        "mcp": sorted(folder.glob(f"{SERVER}*")),
    }
    specs = [
        f"{kind}:{shlex.quote(path.absolute().as_posix())}"
        for kind, paths in found.items()
        for path in paths
        # A hyphen marks the copies, named by a hash, that older builds leave behind.
        if path.suffix in ("", ".exe") and (path.stem == SERVER or "-" not in path.stem)
    ]
    if not specs:
        raise SubjectError(f"{folder} holds neither {SERVER} nor examples/{ADAPTER_PREFIX}*")
    return specs


class Program(NamedTuple):
    """One that the user's build has to make."""

    name: str
    crate: str
    features: tuple[str, ...] = ()

    @property
    def kind(self) -> str:
        return "binary" if self.name == SERVER else "example"

    def __str__(self) -> str:
        noun = "feature" if len(self.features) == 1 else "features"
        features = f", with the {noun} {listed(self.features)}" if self.features else ""
        return f"{self.name} ({self.kind} of the crate {self.crate}{features})"


def adapter_name(crate: str) -> str:
    return ADAPTER_PREFIX + crate.removeprefix("ix-").replace("-", "_")


def program_for(operation: Operation) -> Program | None:
    """None for an operation that only a transcription answers."""
    if operation.is_session or (operation.tool and not operation.tool.is_held):
        return Program(SERVER, SERVER_CRATE)
    if rust := operation.rust:
        return Program(adapter_name(rust.crate), rust.crate, tuple(filter(None, [rust.feature])))
    return None


def programs_for(operations: Iterable[str]) -> list[Program]:
    programs: dict[str, Program] = {}
    for program in filter(None, (program_for(OPERATIONS[op]) for op in operations)):
        features = {*program.features, *programs.get(program.name, program).features}
        programs[program.name] = program._replace(features=tuple(sorted(features)))
    return sorted(programs.values(), key=lambda each: (each.name == SERVER, each.name))
