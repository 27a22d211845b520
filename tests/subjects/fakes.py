"""How to start the fake subjects."""

import shlex
import sys
from pathlib import Path

HERE = Path(__file__).parent


def spec(kind, *words):
    return f"{kind}:" + shlex.join(
        Path(word).as_posix() if isinstance(word, Path) else word
        for word in (Path(sys.executable), *words)
    )


def fake_command(*words):
    return spec("command", "-S", HERE / "fake_command.py", *words)


def fake_mcp(habit):
    return spec("mcp", "-S", HERE / "fake_mcp.py", habit)
