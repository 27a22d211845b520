"""Making the lines of a recording."""

import platform
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from importlib.metadata import version

from ix_audit.calls import Call, Json
from ix_audit.subjects.base import Subject
from ix_audit.subjects.recording import FORMAT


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
