"""Any executable that speaks the protocol on stdin and stdout."""

import itertools
import time
from typing import Literal

import msgspec

from ix_audit.calls import Call, Json, Outcome
from ix_audit.errors import InputError
from ix_audit.operations import OPERATIONS, parse_answer, parse_arguments
from ix_audit.subjects.child import Child, excerpt, split_command
from ix_audit.subjects.program import ProgramSubject, processor_seconds


class Hello(msgspec.Struct):
    """The answer to hello. Further keys identify the build."""

    protocol: Literal[1]
    name: str
    operations: list[str]
    evidence: Json = "live"
    conventions: dict[str, Json] = {}


class CommandSubject(ProgramSubject):
    """One child for all calls. It is asked one call at a time, hello first."""

    def __init__(self, command_line: str, timeout: float) -> None:
        self._words = split_command(command_line)
        self._timeout = timeout
        self._ids = itertools.count(1)
        self._start()

    def _start(self) -> None:
        self._child = Child(self._words)
        try:
            self.hello = self._exchange(Call("hello"))
            hello = msgspec.convert(self.hello.value, Hello)
        except msgspec.ValidationError as error:
            answer = excerpt(str(self.hello.to_json()))
            self._child.fail(f"does not speak protocol 1: {error}, in its hello {answer}")
        self.name = f"command:{hello.name}"
        self.evidence = hello.evidence if hello.evidence in ("transcribed", "recorded") else "live"
        self.operations = set(OPERATIONS.names()) & set(hello.operations)

    def _put(self, call: Call) -> Outcome:
        try:
            parse_arguments(call)
        except InputError as error:
            # Sent on, it would come back as an error and pass for the subject's refusal.
            return Outcome("unsupported", str(error))
        return self._exchange(call)

    def close(self) -> None:
        self._child.close()

    def _exchange(self, call: Call) -> Outcome:
        number = next(self._ids)
        self._child.allow(processor_seconds(call))
        self._child.send({"id": number, "op": call.op, "args": call.args})
        deadline = time.monotonic() + self._timeout
        # An adapter that catches a panic still prints it, and then answers.
        while (reply := self._child.receive(deadline)) == "panicked":
            pass
        if not isinstance(reply, dict):
            self._child.fail_for_silence(reply, call.op, self._timeout)
        self._child.require_id(reply, number)
        try:
            outcome = Outcome.from_json(reply)
            if outcome.kind == "ok" and call.op != "hello":
                parse_answer(call.op, outcome.value)
        except InputError as error:
            self._child.fail(f"answered {call.op} in the wrong shape: {error}")
        return outcome
