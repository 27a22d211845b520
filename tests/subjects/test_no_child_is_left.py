import json
import signal
import subprocess
import sys
import time

import psutil
import pytest

from ix_audit.calls import Call
from ix_audit.errors import SubjectError
from ix_audit.subjects import open_subject
from tests.subjects.fakes import fake_command

NEW = Call("chain.new", {"transition": [[1]]})
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and process groups")


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.01)
    return condition()


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def family_is_gone(pid_file):
    return eventually(lambda: all(map(is_gone, json.loads(pid_file.read_text()))))


@pytest.fixture
def pids(tmp_path):
    return tmp_path / "pids"


@pytest.mark.parametrize("manner", ["plain", "lingers"])
def test_after_a_normal_end(manner, pids):
    with open_subject(fake_command(manner, pids)):
        assert not any(map(is_gone, json.loads(pids.read_text())))
    assert family_is_gone(pids)


@pytest.mark.parametrize("fault", ["hangs", "future", pytest.param("dies", marks=posix_only)])
def test_after_a_fault(fault, pids):
    with pytest.raises(SubjectError):
        open_subject(fake_command(fault, pids), timeout=3).ask(NEW)
    assert family_is_gone(pids)


def test_after_a_program_that_forgets_to_close(pids):
    script = "import sys; from ix_audit.subjects import open_subject; open_subject(sys.argv[1])"
    subprocess.run([sys.executable, "-c", script, fake_command("lingers", pids)], check=True)
    assert family_is_gone(pids)


@posix_only
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGTERM", 143), ("SIGHUP", 129)])
def test_after_a_signal(name, status, pids):
    number = getattr(signal, name)
    words = [sys.executable, "-m", "ix_audit", "record", "--subject", fake_command("hangs", pids)]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    # A runner started in the background or under nohup hands down ignored signals.
    with subprocess.Popen(
        words, **pipes, preexec_fn=lambda: signal.signal(number, signal.SIG_DFL)
    ) as audit:
        audit.stdin.write(json.dumps(NEW.to_json()).encode())
        audit.stdin.close()
        assert b"hello" in audit.stdout.readline()
        audit.send_signal(number)
        assert (audit.wait(30), audit.stderr.read()) == (status, b"")
    assert family_is_gone(pids)
