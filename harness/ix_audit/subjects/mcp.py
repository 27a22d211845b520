"""The user's own ix-mcp, which answers the operations that are tools."""

import os
import re
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from ix_audit.calls import Call, Json, Outcome, decode_json
from ix_audit.errors import InputError
from ix_audit.operations import OPERATIONS, SchemaRequest, parse_answer, parse_arguments
from ix_audit.subjects.child import excerpt, split_command
from ix_audit.subjects.mcp_session import PROTOCOL_VERSIONS, Message, ServerSession
from ix_audit.subjects.program import ProgramSubject, processor_seconds

CALLS_PER_SESSION = 10  # All that ix-mcp's loop detector lets through.
MAX_PAGES = 1000
INVALID_PARAMS = -32602
# The server tells its middleware's refusals from the tool's only in their words.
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


class _Listed(Struct, rename="camel"):
    name: str
    input_schema: Json = {}


class _ToolList(Struct, rename="camel"):
    tools: list[_Listed]
    next_cursor: str | None = None


class _Block(Struct):
    text: str | None = None
    """Images, links and the like have none."""


class _ToolResult(Struct, rename="camel"):
    content: list[_Block] = []
    structured_content: Json = None
    is_error: bool = False


class _RpcError(Struct):
    code: int
    message: str


class McpSubject(ProgramSubject):
    """Counts a refusal or a silence only when it meets the first call of a fresh server.

    A used ix-mcp may refuse because of its loop detector, and after one panic it fails every call.
    """

    evidence = "live"

    def __init__(self, command_line: str, timeout: float) -> None:
        program, *arguments = split_command(command_line)
        self._words = [program, *map(_anchored, arguments)]
        self._timeout = timeout
        self._start()
        try:
            greeting = msgspec.convert(self._session.greeting, _Greeting)
            if greeting.protocol_version not in PROTOCOL_VERSIONS:
                known = ", ".join(PROTOCOL_VERSIONS)
                version = excerpt(greeting.protocol_version)
                self._session.child.fail(f"speaks MCP {version}; this release knows {known}")
            self._tools = self._list_tools()
        except msgspec.ValidationError as error:
            self._session.child.fail(f"does not speak MCP: {error}")
        self.name = f"mcp:{greeting.server_info.name}"
        self.operations = [
            op
            for op, operation in OPERATIONS.items()
            if operation.is_session or (operation.tool and operation.tool.name in self._tools)
            if not (operation.tool and operation.tool.is_held)
        ]
        identity = {"protocol": 1, "name": greeting.server_info.name, "operations": self.operations}
        versions = {"version": greeting.server_info.version, "mcp": greeting.protocol_version}
        self.hello = Outcome("ok", identity | versions)

    def close(self) -> None:
        self._session.child.close()

    def _start(self) -> None:
        self._session = ServerSession(self._words, self._timeout)

    def _list_tools(self) -> dict[str, Json]:
        schemas: dict[str, Json] = {}
        params: Message = {}
        for _ in range(MAX_PAGES):
            page = msgspec.convert(self._session.result_of("tools/list", params), _ToolList)
            schemas |= {tool.name: tool.input_schema for tool in page.tools}
            if page.next_cursor is None:
                break
            params = {"cursor": page.next_cursor}
        else:
            self._session.child.fail(f"lists its tools on more than {MAX_PAGES} pages")
        return schemas

    def _put(self, call: Call) -> Outcome:
        tool = OPERATIONS[call.op].tool
        if tool is None:
            return self._hold_session(call)
        if 0 < self._session.tool_calls < CALLS_PER_SESSION and not self._session.child.panic:
            outcome = self._call_tool(tool.name, call)
            if outcome.kind == "ok":
                return outcome
        self._freshen()
        return self._call_tool(tool.name, call)

    def _freshen(self) -> None:
        if self._session.tool_calls:
            self.close()
            self._start()

    def _call_tool(self, name: str, call: Call) -> Outcome:
        child = self._session.child
        child.allow(processor_seconds(call))
        reply = self._session.call_tool(name, call.args)
        if reply is None:
            return Outcome("panic", child.panic, unanswered=True)
        try:
            outcome = _outcome_of(call.op, reply)
        except (msgspec.ValidationError, InputError) as error:
            child.fail(f"answered {name} in the wrong shape: {error}")
        if outcome.kind == "unsupported" and self._session.has_panicked():
            return Outcome("panic", child.panic)  # Caught, and told as an internal error.
        return outcome

    def _hold_session(self, call: Call) -> Outcome:
        """Several calls to one fresh server, to see what each does to the next; or a schema."""
        try:
            request = parse_arguments(call)
        except InputError as error:
            return Outcome("unsupported", str(error))
        calls = [request] if isinstance(request, SchemaRequest) else request.calls
        if missing := {each.tool for each in calls} - self._tools.keys():
            return Outcome("unsupported", f"the server has no tool {min(missing)}")
        if isinstance(request, SchemaRequest):
            return Outcome("ok", _without_descriptions(self._tools[request.tool]))
        self._freshen()
        deliveries = self._session.deliveries(request.calls)
        self._freshen()
        return Outcome("ok", msgspec.to_builtins(deliveries))


def _without_descriptions(schema: Json) -> Json:
    """A parameter may itself be named `description`, and then has a schema in place of a text."""
    if not isinstance(schema, dict):
        return schema
    kept = (key for key in schema if key != "description" or isinstance(schema[key], dict))
    return {key: _without_descriptions(schema[key]) for key in kept}


def _anchored(word: str) -> str:
    """An argument that names a file or a path here, made to work from any folder."""
    # os.path, because Path raises on a word too long to be a name.
    found = os.path.isfile(word) or (os.path.isdir(word) and Path(word).name != word)  # noqa: PTH112, PTH113
    return str(Path(word).absolute()) if found else word


def _outcome_of(op: str, reply: Message) -> Outcome:
    """Raises InputError or msgspec's ValidationError if the reply has the wrong shape."""
    if "error" in reply:
        error = msgspec.convert(reply["error"], _RpcError)
        text, about_the_input = error.message, error.code == INVALID_PARAMS
    else:
        result = msgspec.convert(reply.get("result"), _ToolResult)
        texts = [block.text for block in result.content if block.text is not None]
        if not result.is_error:
            return Outcome("ok", _answer(op, result.structured_content, texts))
        text, about_the_input = " ".join(texts), True
    if about_the_input and not _NOT_FROM_THE_TOOL.search(text):
        return Outcome("error", text)
    return Outcome("unsupported", f"the call did not reach the tool: {text}")


def _answer(op: str, structured: Json, texts: list[str]) -> Json:
    """The structured content; else the block that holds an answer, or all blocks as one text."""
    if structured is not None:
        return _checked(op, structured)
    for text in texts:
        with suppress(InputError):
            return _checked(op, decode_json(text))
    return _checked(op, decode_json("".join(texts)))


def _checked(op: str, value: Json) -> Json:
    parse_answer(op, value)
    return value
