"""A command subject with one fault: fake_command.py FAULT [PID_FILE]."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

FAULT = sys.argv[1]
FRESH = True
HELLO = {"protocol": 1, "name": "fake", "operations": ["chain.new"]}
HELLOS = {
    "future": HELLO | {"protocol": 2},
    "nameless": {"protocol": 1, "operations": []},
    "model": HELLO | {"evidence": "transcribed"},
    "boastful": HELLO | {"evidence": "proven"},
    "picky": HELLO | {"operations": ["chain.new", "chain.absorbing_states"]},
    "idle": HELLO | {"operations": []},
}


def say(reply):
    print(json.dumps(reply), flush=True)


def start_family(pid_file):
    """A grandchild in our process group and one outside it, as deaf to signals as we are."""
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sleeper = [sys.executable, "-S", "-c", "import time; time.sleep(120)"]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    leaves_group = [False] if FAULT == "dies" else [False, True]
    pids = [subprocess.Popen(sleeper, start_new_session=x, **quiet).pid for x in leaves_group]
    Path(pid_file).write_text(json.dumps([os.getpid(), *pids]))


def misbehave(call):
    good = {"id": call["id"], "ok": {"n_states": len(call["args"]["transition"])}}
    match FAULT:
        case "hangs":
            time.sleep(120)
        case "dies":
            sys.exit("out of \x1b[31mcheese")
        case "closes":
            os.close(1)
            time.sleep(120)
        case "floods":
            while True:
                sys.stdout.write("x" * 2**20)
        case "floods-blank-lines":
            while True:
                sys.stdout.write("\n" * 2**10)
        case "noise":
            print("loading...")
        case "binary":
            os.write(1, b"\xff\xfe\x00\n")
        case "list":
            good = [good]
        case "wrong-id":
            good["id"] += 1
        case "twice":
            say(good)
        case "wrong-shape":
            good["ok"] = {"n_states": "two"}
        case "two-kinds":
            good["error"] = "no"
        case "bare-nan":
            good["ok"] = float("nan")
        case "chatty":
            sys.stderr.write("thread 'main' panicked at a.rs:1:1:\ncaught\n" + "log " * 2**18)
            print("\r\n\ufeff", end="")
        case "picky" if call["op"] == "chain.absorbing_states":
            good["ok"] = []
        case "picky" if good["ok"] == {"n_states": 1}:
            sys.exit(7)
        case "picky" if good["ok"] == {"n_states": 4}:
            while True:
                pass
        case "picky" if good["ok"] == {"n_states": 5}:
            good["ok"] = "x" * 2**26
            time.sleep(120)
        case "wears-out" if call["id"] % 3 == 0 and not FRESH:
            sys.exit(7)
        case "refuses":
            good = {"id": call["id"], "error": "no"}
    say(good)


sys.stdout.reconfigure(encoding="utf-8")
if len(sys.argv) > 2:
    start_family(sys.argv[2])
say({"id": json.loads(input())["id"], "ok": HELLOS.get(FAULT, HELLO)})
if FAULT == "deaf":
    time.sleep(120)
for line in sys.stdin:
    misbehave(json.loads(line))
    FRESH = False
if FAULT == "lingers":
    time.sleep(120)
