"""Exit status 1 means a verdict, and nothing else."""

import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from ix_audit.cli import main, protocol

COMMAND = [sys.executable, "-m", "ix_audit"]
CALL = json.dumps({"op": "rng.u64", "args": {"seed": 1, "skip": 0, "count": 1}}).encode()
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="closes descriptors before exec")


@pytest.mark.parametrize("fault", [KeyError("ours"), MemoryError(), EOFError(), OSError("disk")])
def test_a_failure_of_ours_is_3_and_no_traceback(monkeypatch, fault):
    def fail():
        raise fault

    monkeypatch.setattr(protocol, "protocol_schema", fail)
    done = CliRunner().invoke(main, ["schema"])
    assert (done.exit_code, done.stderr.count("\n")) == (3, 1)


@posix_only
@pytest.mark.parametrize(
    ("closed", "status", "message"), [(0, 2, b"ix-audit: standard input is closed\n"), (1, 0, b"")]
)
def test_a_closed_stream(closed, status, message):
    done = subprocess.run(
        [*COMMAND, "serve"], input=CALL, capture_output=True, preexec_fn=lambda: os.close(closed)
    )
    assert (done.returncode, done.stderr) == (status, message)


def test_a_reader_that_has_gone():
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*COMMAND, "schema"], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (3, b"")


def test_piped_output_is_utf_8_whatever_the_code_page():
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run([*COMMAND, "explain", "β"], capture_output=True, env=environment)
    assert "'β'" in done.stderr.decode()
