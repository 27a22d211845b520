"""The programs that a user's own build of IX has made."""

import shlex
from pathlib import Path

from ix_audit.errors import SubjectError

ADAPTER_PREFIX = "ix_audit_"
SERVER = "ix-mcp"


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
