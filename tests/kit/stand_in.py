"""A checkout that holds one signature of IX, and a program that stands in for its adapter.

test_own_specifications.py holds the program to answers that the real IX gave on valid input.
"""

import sys

SIGNATURE = """
pub fn mse_gradient(predicted: &Array2<f64>, target: &Array2<f64>) -> Array2<f64> { todo!() }
"""
PROGRAM = """
import json, sys

for line in sys.stdin:
    call = json.loads(line)
    try:
        if call["op"] == "hello":
            answer = {"protocol": 1, "name": "ix-nn", "operations": ["loss.mse_gradient"]}
        else:
            rows = list(zip(call["args"]["predicted"], call["args"]["target"], strict=True))
            answer = [[2 * (p - t) / len(rows) for p, t in zip(*row, strict=True)] for row in rows]
        outcome = {"ok": answer}
    except (TypeError, ValueError) as error:
        outcome = {"panic": str(error)}
    print(json.dumps({"id": call["id"]} | outcome), flush=True)
"""


def stand_in(folder):
    source, built = folder / "crates/ix-nn/src", folder / "target/release/examples"
    for each in (source, built, folder / "crates/ix-graph", folder / ".ix-audit/specifications"):
        each.mkdir(parents=True, exist_ok=True)
    (source / "lib.rs").write_text("pub mod loss;")
    (source / "loss.rs").write_text(SIGNATURE)
    (built / "ix_audit_nn").write_text(f"#!{sys.executable}{PROGRAM}")
    (built / "ix_audit_nn").chmod(0o755)
    return folder
