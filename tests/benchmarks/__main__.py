"""Print the benchmark as a Markdown table. Arguments name the topics to run; the default is all."""

import importlib
import sys
from pathlib import Path

from tests.benchmarks.timing import measure

NO_TOPICS = {"by_module", "timing"}
TOPICS = sorted({path.stem for path in Path(__file__).parent.glob("[!_]*.py")} - NO_TOPICS)

disagreements = 0
print("| work | peer | ours, ms | peer, ms | peer ÷ ours | |\n|---|---|--:|--:|--:|---|")
for topic in sys.argv[1:] or TOPICS:
    for row in importlib.import_module(f"tests.benchmarks.{topic}").comparisons():
        ours, peer, agree = measure(row)
        disagreements += not agree
        remark = "ANSWERS DIFFER" if not agree else ""
        print(
            f"| {row.work} | {row.peer_name} | {ours * 1e3:.4g} | {peer * 1e3:.4g} "
            f"| {peer / ours:.3g} | {remark} |",
            flush=True,
        )
sys.exit(1 if disagreements else 0)
