"""Renaming many files, all or none.

It runs as a program of its own session, so that killing the audit cannot stop it halfway. That is
why it imports nothing of ours.
"""

import json
import sys
from pathlib import Path


def rename_all(moves: list[tuple[str, str]]) -> None:
    """On a failure, undo the moves already made and raise it."""
    done: list[tuple[str, str]] = []
    try:
        for source, target in moves:
            Path(target).parent.mkdir(parents=True, exist_ok=True)
            Path(source).replace(target)
            done.append((source, target))
    except OSError:
        for source, target in reversed(done):
            Path(target).replace(source)
        raise


if __name__ == "__main__":
    try:
        rename_all(json.load(sys.stdin))
    except OSError as error:
        print(json.dumps([error.filename, error.filename2, error.strerror]))
