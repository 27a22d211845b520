"""A child process spoken to in lines, which can neither block us nor outlive us."""

import atexit
import codecs
import os
import queue
import re
import shlex
import shutil
import signal
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from tempfile import TemporaryDirectory
from typing import IO, Literal, NoReturn, cast

import psutil

from ix_audit.calls import Json, decode_json, encode_line
from ix_audit.errors import InputError, SubjectError
from ix_audit.processes import descendants_of, kill_all, usage_of

MAX_REPLY_BYTES = 128 * 2**20
SECONDS_TO_EXIT = 0.5
MAX_MEMORY_BYTES = 4 * 2**30
SECONDS_BETWEEN_LOOKS = 0.05
SECONDS_OF_IDLENESS = 2.0
Silence = Literal["timeout", "ended", "panicked", "out of time", "out of memory"]
_EXCERPT_LENGTH = 200
_RUST_PANIC = re.compile(r"panicked at.*")
_BUILDERS_FOLDER = re.compile(r"\S*[/\\]registry[/\\]src[/\\][^/\\]+[/\\]|/rustc/\w+/")
"""Where a dependency's source lay, which would put one machine's paths into a recording."""


class NoReply(SubjectError):
    """The child hung or died over a request, and has been stopped."""

    def __init__(self, message: str, how: str = "", *, is_conclusive: bool = False) -> None:
        super().__init__(message)
        self.how = how
        """In words that are the same on every run."""
        self.is_conclusive = is_conclusive
        """Whether nothing that the child did before this request can be to blame."""


def split_command(line: str) -> list[str]:
    """The words of a command line, quoted as in a shell, with the program's absolute path first."""
    try:
        words = shlex.split(line.replace("\\", "\\\\") if sys.platform == "win32" else line)
    except ValueError as error:
        raise InputError(f"cannot read the subject's command: {error}") from None
    if not words:
        raise InputError("the subject's command is empty")
    name = os.path.expanduser(words[0])  # noqa: PTH111 - Path drops a leading ./
    # Before Python 3.12, Windows' endings are tried only for a name without a folder.
    program = shutil.which(name) or (
        shutil.which(f"{name}.exe") if sys.platform == "win32" else None
    )
    if program is None:
        raise SubjectError(f"cannot start {words[0]!r}: no such executable")
    return [os.path.abspath(program), *words[1:]]  # noqa: PTH100 - a link must keep its name


def excerpt(text: str | bytes) -> str:
    """The start of a child's text, safe to print."""
    start = text[:_EXCERPT_LENGTH]
    shown = start.decode(errors="replace") if isinstance(start, bytes) else start
    return repr(shown.strip()) + ("..." if len(text) > len(start) else "")


class Child:
    """A running program. Each pipe has a thread, so that only `receive` ever waits."""

    def __init__(
        self, words: list[str], *, own_folder: bool = False, env: Mapping[str, str] | None = None
    ) -> None:
        _exit_cleanly_on_signals()
        self._requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._events: queue.Queue[bytes | Silence] = queue.Queue(maxsize=4)
        self._log: deque[str] = deque(maxlen=5)
        self._closed = False
        self._allowance: float | None = None
        self.panic = ""
        """What stderr said of the first Rust panic since this was last emptied."""
        self._folder = TemporaryDirectory(ignore_cleanup_errors=True) if own_folder else None
        try:
            self._process = subprocess.Popen(
                words,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                cwd=self._folder.name if self._folder else None,
                env=env,
                start_new_session=True,
            )
        except OSError as error:
            raise SubjectError(f"cannot start {words[0]!r}: {error.strerror}") from None
        atexit.register(self.close)
        self._log_reader = threading.Thread(target=self._read_log, daemon=True)
        self._log_reader.start()
        for pump in (self._read_replies, self._write_requests):
            threading.Thread(target=pump, daemon=True).start()

    def send(self, message: Json) -> None:
        if self._closed:
            raise SubjectError("the subject has been stopped")
        self._requests.put(encode_line(message))

    def allow(self, processor_seconds: float | None) -> None:
        """Limit the work on the next request. Unlike a timeout, this holds on a busy machine."""
        self._allowance = processor_seconds

    def end_input(self) -> None:
        self._requests.put(b"")

    def receive(self, deadline: float) -> dict[str, Json] | Silence:
        """The next JSON object on stdout, or why none came by that `time.monotonic`."""
        first_work = last_work = 0.0  # Measuring is slow, so it begins at the first look.
        while (remaining := deadline - time.monotonic()) > 0:
            try:
                # In short waits, to watch the child. Windows delivers Ctrl-C only between them.
                event = self._events.get(timeout=min(remaining, SECONDS_BETWEEN_LOOKS))
            except queue.Empty:
                work, memory = usage_of(self._process.pid)
                first_work = first_work or work
                if self._allowance and work - first_work > self._allowance:
                    return "out of time"
                if memory > MAX_MEMORY_BYTES:
                    return "out of memory"
                if self._allowance and work > last_work:
                    # While it works, only the allowance ends it, however busy the machine is.
                    last_work, deadline = (
                        work,
                        max(deadline, time.monotonic() + SECONDS_OF_IDLENESS),
                    )
                continue
            if event == "ended":
                self._events.put(event)  # It stays ended.
            return self._decode(event) if isinstance(event, bytes) else event
        return "timeout"

    def require_id(self, reply: dict[str, Json], number: int) -> None:
        if reply.get("id") != number:
            self.fail(f"answered out of order: expected the id {number}, in {excerpt(str(reply))}")

    def fail(self, problem: str) -> NoReturn:
        """Stop the child and raise SubjectError, with the end of its stderr."""
        raise SubjectError(self._stop_for(problem))

    def fail_for_silence(self, silence: Silence, request: str, timeout: float) -> NoReturn:
        match silence:
            case "timeout":
                how = f"did not answer {request} within the limit of {timeout:g} s (--timeout)"
            case "out of time":
                how = f"did not answer {request} within {self._allowance:g} s of processor time"
            case "out of memory":
                how = f"took over {MAX_MEMORY_BYTES // 2**30} GiB of memory for {request}"
            case "panicked":
                how = f"panicked before answering {request}"
            case "ended":
                how = f"{self._ending()} before answering {request}"
        raise NoReply(self._stop_for(how), f"it {how}", is_conclusive=silence == "out of time")

    def _ending(self) -> str:
        try:
            status = self._process.wait(SECONDS_TO_EXIT)
        except subprocess.TimeoutExpired:
            return "closed its output"
        return f"was ended by signal {-status}" if status < 0 else f"exited with status {status}"

    def _stop_for(self, problem: str) -> str:
        self.close(patiently=False)
        self._log_reader.join(SECONDS_TO_EXIT)
        log = "".join(f"\n  stderr: {excerpt(line)}" for line in list(self._log))
        return f"the subject {problem}{log}"

    def close(self, patiently: bool = True) -> None:
        """End the child's input, wait a moment, then kill it and all that it started."""
        if self._closed:
            return
        self._closed = True
        descendants = []
        try:
            with suppress(subprocess.TimeoutExpired):
                if self._process.returncode is None:
                    descendants = descendants_of(self._process.pid)
                if patiently:
                    self.end_input()
                    self._process.wait(SECONDS_TO_EXIT)
        finally:
            self._kill(descendants)
            atexit.unregister(self.close)
            if self._folder:
                self._folder.cleanup()
            while not self._events.empty():
                self._events.get()  # Frees a reader that waits for room.

    def _kill(self, descendants: list[psutil.Process]) -> None:
        # The group holds orphans too; the list holds those who left the group.
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        kill_all(descendants)
        self.end_input()
        self._process.wait()

    def _decode(self, line: bytes) -> dict[str, Json]:
        if len(line) > MAX_REPLY_BYTES:
            self.fail(f"printed a line longer than the limit of {MAX_REPLY_BYTES // 2**20} MiB")
        try:
            message = decode_json(line.removeprefix(codecs.BOM_UTF8))
        except InputError as error:
            self.fail(f"printed {excerpt(line)}, which is {error}; logs belong on stderr")
        if not isinstance(message, dict):
            self.fail(f"printed {excerpt(line)}, which is not a JSON object")
        return message

    def _write_requests(self) -> None:
        with suppress(OSError), cast(IO[bytes], self._process.stdin) as stdin:
            while request := self._requests.get():
                stdin.write(request)
                stdin.flush()

    def _read_replies(self) -> None:
        with cast(IO[bytes], self._process.stdout) as stdout:
            while not self._closed and (line := stdout.readline(MAX_REPLY_BYTES + 1)):
                if len(line) > MAX_REPLY_BYTES:
                    self._events.put(line)
                    return
                if not line.isspace():
                    self._events.put(line)
        self._log_reader.join(SECONDS_TO_EXIT)  # A panic is told before the end that it caused.
        self._events.put("ended")

    def _read_log(self) -> None:
        with cast(IO[bytes], self._process.stderr) as stderr:
            while piece := stderr.readline(1024):
                line = piece.decode(errors="replace").strip()
                if line:
                    self._log.append(line)
                if not self.panic and (panic := _RUST_PANIC.search(line)):
                    self.panic = _BUILDERS_FOLDER.sub("", panic[0])
                    self._events.put("panicked")
                elif self.panic.endswith(":"):  # Rust puts the message under the place.
                    self.panic += f" {line.rstrip(':')}"


def _exit_cleanly_on_signals() -> None:
    """Make SIGTERM and SIGHUP unwind as Ctrl-C does, unless the program handles them itself."""
    if threading.current_thread() is not threading.main_thread():
        return
    for number in (signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)):
        if signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, lambda received, _: sys.exit(128 + received))
