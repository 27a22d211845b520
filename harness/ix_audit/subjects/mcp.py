"""The user's own ix-mcp, which answers the operations that are tools."""

import os
import re
from pathlib import Path

import msgspec
from msgspec import Struct

from ix_audit.calls import Call, Json, Outcome, decode_json
from ix_audit.errors import InputError
from ix_audit.operations import OPERATIONS, parse_answer
from ix_audit.subjects.base import Subject
from ix_audit.subjects.child import split_command
from ix_audit.subjects.mcp_session import Message, Session

TOOLS = {op: operation.tool.name for op, operation in OPERATIONS.items() if operation.tool}
CALLS_PER_SESSION = 10  # All that ix-mcp's loop detector lets through.
INVALID_PARAMS = -32602
_NOT_FROM_THE_TOOL = re.compile(
    r"loop.?detect|circuit.breaker|action blocked|ix_approval|rate.limit"
    r"|unknown tool|not in registry|not a registry-backed",
    re.IGNORECASE,
)


class _Named(Struct):
    name: str
    version: Json = None


class _Greeting(Struct, rename="camel"):
    protocol_version: str
    server_info: _Named


class _ToolList(Struct):
    tools: list[_Named]


class _Text(Struct):
    text: str


class _ToolResult(Struct, rename="camel"):
    content: list[_Text]
    is_error: bool = False


class _RpcError(Struct):
    code: int
    message: str


class McpSubject(Subject):
    """Counts a refusal or a silence only when it meets the first call of a fresh server.

    A used ix-mcp may refuse because of its loop detector, and after one panic it fails every call.
    """

    evidence = "live"

    def __init__(self, command_line: str, timeout: float) -> None:
        program, *arguments = split_command(command_line)
        self._words = [program, *map(_anchored, arguments)]
        self._timeout = timeout
        self._session = Session(self._words, timeout)
        try:
            greeting = msgspec.convert(self._session.greeting, _Greeting)
            listing = msgspec.convert(self._session.result_of("tools/list", {}), _ToolList)
        except msgspec.ValidationError as error:
            self._session.child.fail(f"does not speak MCP: {error}")
        offered = {tool.name for tool in listing.tools}
        self.name = f"mcp:{greeting.server_info.name}"
        self._operations = [op for op, tool in TOOLS.items() if tool in offered]
        self._hello = {
            "protocol": 1,
            "name": greeting.server_info.name,
            "operations": self._operations,
            "version": greeting.server_info.version,
            "mcp": greeting.protocol_version,
        }

    def ask(self, call: Call) -> Outcome:
        if call.op == "hello":
            return Outcome("ok", self._hello)
        if call.op not in self._operations:
            return Outcome("unsupported", f"the MCP server has no tool for {call.op}")
        if 0 < self._session.tool_calls < CALLS_PER_SESSION and not self._session.child.panic:
            outcome = self._put(call)
            if outcome.kind == "ok":
                return outcome
        if self._session.tool_calls:
            self._session.child.close()
            self._session = Session(self._words, self._timeout)
        return self._put(call)

    def close(self) -> None:
        self._session.child.close()

    def _put(self, call: Call) -> Outcome:
        child = self._session.child
        reply = self._session.call_tool(TOOLS[call.op], call.args)
        if reply is None:
            return Outcome("panic", child.panic, unanswered=True)
        try:
            return _outcome_of(call.op, reply)
        except (msgspec.ValidationError, InputError) as error:
            child.fail(f"answered {TOOLS[call.op]} in the wrong shape: {error}")


def _outcome_of(op: str, reply: Message) -> Outcome:
    if "error" in reply:
        error = msgspec.convert(reply["error"], _RpcError)
        text, about_the_input = error.message, error.code == INVALID_PARAMS
    else:
        result = msgspec.convert(reply.get("result"), _ToolResult)
        text, about_the_input = "".join(part.text for part in result.content), True
        if not result.is_error:
            value = decode_json(text)
            parse_answer(op, value)
            return Outcome("ok", value)
    if about_the_input and not _NOT_FROM_THE_TOOL.search(text):
        return Outcome("error", text)
    return Outcome("unsupported", f"the call did not reach the tool: {text}")


def _anchored(word: str) -> str:
    """An argument that names a file or a path here, made to work from any folder."""
    # os.path, because Path raises on a word too long to be a name.
    found = os.path.isfile(word) or (os.path.isdir(word) and Path(word).name != word)  # noqa: PTH112, PTH113
    return str(Path(word).absolute()) if found else word
