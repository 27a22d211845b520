"""An MCP server with the habits of ix-mcp: fake_mcp.py HABIT.

`steps` chooses what ix_markov does: 0 is refused, 13 panics, any other number is answered.
"""

import json
import os
import sys
import time
from pathlib import Path

HABIT = sys.argv[1]
LIMIT = {"strict": 2, "shut": 0}.get(HABIT, 10)
calls, poisoned = 0, False


def say(**message):
    print(json.dumps({"jsonrpc": "2.0", **message}), flush=True)


def text(body, failed=False):
    return {"result": {"content": [{"type": "text", "text": body}], "isError": failed}}


def panic():
    global poisoned
    was_poisoned, poisoned = poisoned, HABIT != "catches"
    message = "mutex poisoned" if was_poisoned else "index out of bounds"
    print(
        f"\nthread 'worker' (7) panicked at /a/registry/src/index/a.rs:1:2:\n{message}",
        file=sys.stderr,
        flush=True,
    )
    if HABIT == "aborts":
        os._exit(134)
    if HABIT == "apologises":
        return {"error": {"code": -32603, "message": "Internal error"}}
    if HABIT == "catches":
        time.sleep(0.4)
        return text(f"Error: {message}", failed=True)
    return None


def tool(steps):
    global calls
    calls += 1
    Path("litter").touch()
    if calls > LIMIT:
        return text("Error: ix_loop_detect: circuit breaker tripped", failed=True)
    if steps == 13 or poisoned:
        return panic()
    if steps == 0:
        return text("Error: execution failed: bad steps", failed=True)
    reply = {"stationary_distribution": [None], "n_states": steps, "is_ergodic": True}
    reply |= {"folder": str(Path.cwd()), "log": os.environ.get("IX_SESSION_LOG"), "call": calls}
    match HABIT:
        case "hangs":
            return None
        case "dies":
            sys.exit(5)
        case "noise":
            print("warming up")
        case "wrong-id":
            say(id=999, result={})
        case "wrong-shape":
            return text("[1]")
        case "prose":
            return text("done")
        case "no-content":
            return {"result": {}}
        case "notifies-forever":
            while True:
                say(method="notifications/message")
        case "talkative":
            say(method="notifications/message")
            say(id=3, method="ping")
            say(id=4, method="sampling/createMessage")
            reply["answers"] = [json.loads(input()), json.loads(input())]
        case "blocks":
            return text("Error: ix_budget: action blocked (BudgetExceeded)", failed=True)
        case "several-blocks":
            blocks = [{"type": "image", "data": ""}, {"type": "text", "text": "Here it is:"}]
            return {"result": {"content": [*blocks, {"type": "text", "text": json.dumps(reply)}]}}
        case "structured":
            return {"result": text("done")["result"] | {"structuredContent": reply}}
        case "unreadable":
            return {"id": None, "error": {"code": -32700, "message": "Parse error"}}
        case "validates":
            return {"error": {"code": -32602, "message": "steps: too large"}}
    return text(json.dumps(reply, indent=2))


for line in sys.stdin:
    request = json.loads(line)
    if HABIT == "stillborn":
        panic()
    elif request["method"] == "initialize":
        server = {"name": "fake-mcp", "version": "9"}
        greeting = {
            "protocolVersion": "1999" if HABIT == "ancient" else "2024-11-05",
            "serverInfo": server,
        }
        say(id=request["id"], result={} if HABIT == "stranger" else greeting)
    elif request["method"] == "tools/list" and HABIT == "pages" and not request["params"]:
        say(id=request["id"], result={"tools": [], "nextCursor": "more"})
    elif request["method"] == "tools/list":
        say(id=request["id"], result={"tools": [{"name": "ix_markov"}, {"name": "ix_other"}]})
    elif request["method"] == "tools/call":
        answer = tool(request["params"]["arguments"]["steps"])
        if answer:
            say(**{"id": request["id"]} | answer)
