"""Recordings: calls with the outcomes that a subject once gave, one pair a line."""

import platform
import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Self

import msgspec

from ix_audit.bundled import PREDICTIONS
from ix_audit.calls import Call, Json, Outcome, decode_json
from ix_audit.errors import InputError
from ix_audit.files import read_text, require_known_format
from ix_audit.operations import OPERATIONS, Matrix, Vector, parse_answer, parse_arguments
from ix_audit.subjects.base import Subject
from ix_audit.subjects.sameness import same_outcome
from ix_audit.verdicts import Evidence

FORMAT = 1
_START_OF_A_CALL = re.compile(r'\{"id": ?"[^"]*", ?"op": ?"(?P<op>[^"]+)"')
CallKey = tuple[str, bytes]


def call_key(call: Call) -> CallKey:
    """Equal for calls that mean the same, whatever their id, key order or spelling of floats."""
    args, operation = call.args, OPERATIONS.get(call.op)
    if operation and not operation.tool:
        with suppress(InputError, OverflowError):
            return call.op, msgspec.msgpack.encode(parse_arguments(call))
    elif operation and isinstance(args, dict):
        args = dict(args)
        for name, shape in _float_parameters(call.op).items():
            with suppress(KeyError, msgspec.ValidationError):
                args[name] = msgspec.convert(args[name], shape)
    return call.op, msgspec.json.encode(args, order="sorted")


@cache
def _float_parameters(op: str) -> dict[str, Json]:
    shape = OPERATIONS[op].arguments
    fields = msgspec.structs.fields(shape) if hasattr(shape, "__struct_fields__") else ()
    return {each.encode_name: each.type for each in fields if each.type in (float, Vector, Matrix)}


class Provenance(msgspec.Struct, frozen=True):
    """Where one file's outcomes came from."""

    file: str
    calls: int
    subject: Json = None
    """The recorded subject's answer to hello; None in a file without a header."""
    recorder: Json = None
    """The version of ix-audit, the date and the platform."""
    evidence: Evidence = "recorded"
    """Transcribed when what was recorded is only a model of IX."""


class Recording:
    """The calls of one or more files. Iterating gives each distinct call with its outcome."""

    def __init__(self, paths: Iterable[Path], *, lazily: bool = False) -> None:
        """If `lazily`, an operation's lines are parsed, and its module loaded, on first use."""
        self._entries: dict[CallKey, tuple[Call, Outcome, str]] = {}
        self._unread: dict[str, list[tuple[str, Path, int]]] = {}
        self.operations: set[str] = set()
        self.provenance = tuple(self._read(path, lazily) for path in paths)

    @classmethod
    def load(cls, path: Path | str) -> Self:
        return cls([Path(path)])

    @staticmethod
    @cache
    def bundled() -> "Recording":
        """What IX's real library code answered."""
        return Recording(sorted(PREDICTIONS.glob("*/recordings/*.jsonl")), lazily=True)

    @staticmethod
    @cache
    def of_the_server() -> "Recording":
        """What IX's real MCP server answered."""
        return Recording(sorted(PREDICTIONS.glob("*/recordings/mcp/*.jsonl")), lazily=True)

    def find(self, call: Call) -> Outcome | None:
        self._catch_up(call.op)
        entry = self._entries.get(call_key(call))
        return entry[1] if entry else None

    def of(self, operations: Collection[str]) -> Iterator[tuple[Call, Outcome]]:
        self._catch_up(*operations)
        entries = self._entries.values()
        return ((call, outcome) for call, outcome, _ in entries if call.op in operations)

    def __iter__(self) -> Iterator[tuple[Call, Outcome]]:
        return self.of(sorted(self.operations))

    def _read(self, path: Path, lazily: bool) -> Provenance:
        headers, calls = [], 0
        for number, text in enumerate(read_text(path).split("\n"), 1):
            if lazily and (start := _START_OF_A_CALL.match(text)) and start["op"] != "hello":
                self._unread.setdefault(start["op"], []).append((text, path, number))
                self.operations.add(start["op"])
                calls += 1
            elif text.strip():
                line = self._take(text, path, number)
                if line["op"] == "hello":
                    headers.append(line)
                elif "unsupported" not in line:
                    self.operations.add(line["op"])
                    calls += 1
        first = headers[0] if headers else {}
        modelled = any(header.get("evidence") == "transcribed" for header in headers)
        evidence: Evidence = "transcribed" if modelled else "recorded"
        return Provenance(path.name, calls, first.get("ok"), first.get("recorder"), evidence)

    def _catch_up(self, *operations: str) -> None:
        for op in operations:
            for unread in self._unread.pop(op, ()):
                self._take(*unread)

    def _take(self, text: str, path: Path, number: int) -> Json:
        try:
            line = decode_json(text)
            require_known_format(line)
            call, outcome = Call.from_json(line), Outcome.from_json(line)
            if call.op != "hello" and outcome.kind != "unsupported":
                self._add(call, outcome, f"{path.name}, line {number}")
        except InputError as error:
            raise type(error)(f"{path}, line {number}: {error}") from None
        return line

    def _add(self, call: Call, outcome: Outcome, place: str) -> None:
        if call.op not in OPERATIONS:
            raise InputError(f"unknown operation {call.op!r}")
        if outcome.kind == "ok":
            parse_answer(call.op, outcome.value)
        _, earlier, earlier_place = self._entries.setdefault(call_key(call), (call, outcome, place))
        if earlier is not outcome and not same_outcome(call, earlier, outcome):
            raise InputError(f"the same call has another outcome in {earlier_place}")


class RecordingSubject(Subject):
    """Replays a recording. A call that it lacks is unsupported."""

    def __init__(self, recording: Recording, name: str = "recording") -> None:
        self.name = name
        self.recording = recording
        modelled = any(source.evidence == "transcribed" for source in recording.provenance)
        self.evidence = "transcribed" if modelled else "recorded"

    def ask(self, call: Call) -> Outcome:
        if call.op == "hello":
            return Outcome("ok", self._hello())
        return self.recording.find(call) or Outcome("unsupported", "this call was not recorded")

    def _hello(self) -> Json:
        return {
            "protocol": 1,
            "name": self.name,
            "operations": [op for op in OPERATIONS.names() if op in self.recording.operations],
            "evidence": self.evidence,
            "files": msgspec.to_builtins(list(self.recording.provenance)),
        }


def record(subject: Subject, calls: Iterable[Call]) -> Iterator[dict[str, Json]]:
    """The subject's hello with the format and provenance, then each call with its outcome."""
    hello = Call("hello", id="hello")
    recorder = {
        "ix-audit": version("ix-audit"),
        "date": datetime.now(UTC).date().isoformat(),
        "platform": f"{platform.system()} {platform.machine()}",
    }
    header = {"format": FORMAT, "evidence": subject.evidence, "recorder": recorder}
    yield header | hello.to_json() | subject.ask(hello).to_json()
    for call in calls:
        if call.op != "hello":
            yield call.to_json() | subject.ask(call).to_json()
