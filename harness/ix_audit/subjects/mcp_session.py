"""One process of an MCP server, spoken to in JSON-RPC over stdio."""

import os
import time
from typing import Literal

from ix_audit.calls import Json
from ix_audit.operations import Delivery, ToolCall
from ix_audit.subjects.child import Child, Silence, excerpt

PROTOCOL_VERSIONS = ("2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05")
METHOD_NOT_FOUND = -32601
# With these ix-mcp would write our calls into the user's own log, or hide its tools.
_UNWANTED_SETTINGS = ("IX_SESSION_LOG", "IX_MCP_SCOPE")
# After a panic, how long to listen for a reply: with the server's input open, then closed.
_SECONDS_AFTER_PANIC = (0.03, 2.0)
_SECONDS_BETWEEN_DELIVERIES = 0.25
_SECONDS_FOR_STDERR = 0.02

Message = dict[str, Json]


class ServerSession:
    """A freshly started and initialised server, in an empty folder of its own."""

    def __init__(self, words: list[str], timeout: float) -> None:
        self._timeout = timeout
        self._last_id = 0
        self.tool_calls = 0
        env = {name: value for name, value in os.environ.items() if name not in _UNWANTED_SETTINGS}
        self.child = Child(words, own_folder=True, env=env | {"RUST_BACKTRACE": "0"})
        client = {"name": "ix-audit", "version": "1"}
        self.greeting = self.result_of(
            "initialize",
            {"protocolVersion": PROTOCOL_VERSIONS[0], "capabilities": {}, "clientInfo": client},
        )
        self.child.send({"jsonrpc": "2.0", "method": "notifications/initialized"})

    def result_of(self, method: str, params: Message) -> Json:
        """The result of a request that has to succeed."""
        reply = self._request(method, params)
        if not isinstance(reply, dict):
            self.child.fail_for_silence(reply, method, self._timeout)
        if "result" not in reply:
            self.child.fail(f"refused {method}: {excerpt(str(reply))}")
        return reply["result"]

    def call_tool(self, name: str, arguments: Json) -> Message | None:
        """The reply, or None if the server panicked and sent none."""
        self.tool_calls += 1
        reply = self._request("tools/call", {"name": name, "arguments": arguments})
        if isinstance(reply, dict):
            return reply
        if reply != "panicked":
            self.child.fail_for_silence(reply, name, self._timeout)
        return self._reply_after_panic() if self.tool_calls == 1 else None

    def has_panicked(self) -> bool:
        """Whether stderr tells of a panic, which may reach us just after the reply."""
        if not self.child.panic:
            self._await_reply(time.monotonic() + _SECONDS_FOR_STDERR)
        return bool(self.child.panic)

    def deliveries(self, calls: list[ToolCall]) -> list[Delivery]:
        """Make each call once the one before has been answered or has panicked. Ends the server."""
        first_id, panicked = self._last_id + 1, []
        replies: dict[int, Message] = {}
        for call in calls:
            self.tool_calls += 1
            self.child.panic = ""
            self._send("tools/call", {"name": call.tool, "arguments": call.arguments})
            silence = self._collect(replies, self._timeout)
            # stderr and stdout may reach us in either order.
            self._collect(replies, _SECONDS_BETWEEN_DELIVERIES, until_reply=silence == "panicked")
            panicked.append(bool(self.child.panic))
            if silence not in (None, "panicked"):
                break
        self.child.end_input()
        self._collect(replies, _SECONDS_AFTER_PANIC[1], until_reply=False)
        return [
            Delivery(True in panicked[i : i + 1], _kind_of(replies.get(first_id + i)))
            for i in range(len(calls))
        ]

    def _collect(
        self, replies: dict[int, Message], seconds: float, *, until_reply: bool = True
    ) -> Silence | None:
        """Gather replies by id, late ones too, until the last request's or a silence."""
        deadline = time.monotonic() + seconds
        while not (until_reply and self._last_id in replies):
            message = self._receive(deadline)
            if not isinstance(message, dict):
                if until_reply or message != "panicked":
                    return message
            elif isinstance(message.get("id"), int):
                replies[message["id"]] = message
        return None

    def _reply_after_panic(self) -> Message | None:
        """A server that catches the panic still replies, at the latest when its input ends."""
        for seconds in _SECONDS_AFTER_PANIC:
            reply = self._await_reply(time.monotonic() + seconds)
            if reply != "timeout":
                return reply if isinstance(reply, dict) else None
            self.child.end_input()
        return None

    def _send(self, method: str, params: Message) -> None:
        self._last_id += 1
        self.child.send({"jsonrpc": "2.0", "id": self._last_id, "method": method, "params": params})

    def _request(self, method: str, params: Message) -> Message | Silence:
        self._send(method, params)
        return self._await_reply(time.monotonic() + self._timeout)

    def _await_reply(self, deadline: float) -> Message | Silence:
        message = self._receive(deadline)
        # An error without an id says that the request was unreadable.
        if isinstance(message, dict) and not ("error" in message and message.get("id") is None):
            self.child.require_id(message, self._last_id)
        return message

    def _receive(self, deadline: float) -> Message | Silence:
        """The next reply. The server's own requests are declined, and its notices passed over."""
        while isinstance(message := self.child.receive(deadline), dict) and "method" in message:
            if "id" in message:
                refusal = {"error": {"code": METHOD_NOT_FOUND, "message": "not offered"}}
                answer = {"result": {}} if message["method"] == "ping" else refusal
                self.child.send({"jsonrpc": "2.0", "id": message["id"], **answer})
        return message


def _kind_of(reply: Message | None) -> Literal["result", "error", "none"]:
    if reply is None:
        return "none"
    result = reply.get("result")
    return "result" if isinstance(result, dict) and not result.get("isError") else "error"
