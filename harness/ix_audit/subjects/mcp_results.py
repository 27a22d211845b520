"""What an MCP server's reply to a tool call means."""

import re
from contextlib import suppress

import msgspec
from msgspec import Struct

from ix_audit.calls import Json, Outcome, decode_json
from ix_audit.errors import InputError
from ix_audit.operations import parse_answer
from ix_audit.subjects.mcp_session import Message

INVALID_PARAMS = -32602
# The server tells its middleware's refusals from the tool's only in their words.
_NOT_FROM_THE_TOOL = re.compile(
    r"loop.?detect|circuit.breaker|action blocked|ix_approval|rate.limit"
    r"|unknown tool|not in registry|not a registry-backed",
    re.IGNORECASE,
)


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


def outcome_of(op: str, reply: Message) -> Outcome:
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
