import gc
import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=50)
settings.load_profile("seeded")

# With this, each of the hundreds of processes that the tests start would compile our source again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
os.environ.setdefault("OMP_NUM_THREADS", "1")  # The tests are the parallelism.


def pytest_collection_finish():
    """All that was imported stays alive, so the garbage collector need not go through it again."""
    gc.freeze()
    gc.set_threshold(100_000)


@pytest.fixture(scope="session")
def ix_audit():
    """Run the command as a user would."""

    def run(*args, stdin="", **options):
        return subprocess.run(
            [sys.executable, "-m", "ix_audit", *map(str, args)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            timeout=600,
            check=False,
            **options,
        )

    return run


@pytest.fixture(scope="session")
def ix_checkout():
    if not os.environ.get("IX_CHECKOUT"):
        pytest.skip("needs IX's source: set IX_CHECKOUT to a checkout")
    return Path(os.environ["IX_CHECKOUT"])


@pytest.fixture(scope="session")
def ix_mcp():
    if not os.environ.get("IX_MCP"):
        pytest.skip("needs IX's server: set IX_MCP to the ix-mcp executable")
    return os.environ["IX_MCP"]
