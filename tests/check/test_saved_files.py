"""Files that were once misread or refused, each beside its clean model, through the command."""

import json
import re
from pathlib import Path

import pytest

FILES = Path(__file__).with_name("saved-files.jsonl")
CASES = [json.loads(line) for line in FILES.read_text(encoding="utf-8").splitlines()]
OPTIONS_THAT_SETTLE = {
    "falling-build-numbers": ["--order", "newest-first"],
    "header-of-numbers-over-short-table": ["--absorbing"],
    "ends-without-rows": ["--absorbing"],
    "thousands-in-one-column": ["--decimal", "."],
    "mtx-decimals-under-integer": ["--normalize"],
    "one-run-to-a-row": ["--transpose", "--column", "1"],
    "edges-once-for-each-group": ["--where", "group=x"],
}
REFUSED = {
    "letter-in-first-score",
    "word-among-scores",
    "pandas-series-named-0",
    "letter-in-first-entry",
    "observations-beside-an-index",
    "last-score-with-a-remark",
    "hmm-as-a-b-pi-blocks",
}


@pytest.mark.parametrize("case", CASES, ids=[case["id"] for case in CASES])
def test_a_file_gives_its_model_or_a_refusal_that_leads_to_it(case, check, report):
    settling = OPTIONS_THAT_SETTLE.get(case["id"], [])
    if settling or case["id"] in REFUSED:
        result = check(case["text"], *case["args"], name=case["file"])
        assert result.exit_code == 2
        assert any(word in result.stderr for word in case["may_refuse"])
        advised = set(re.findall("--[a-z-]+", result.stderr))
        assert advised == {word for word in settling if word.startswith("--")}
        if not settling:
            return
    found = report(case["text"], *case["args"], *settling, name=case["file"])
    if case["means"]:
        clean = report(case["means"])
        assert (found["model"], found["exact"]) == (clean["model"], clean["exact"])
    for key, value in case.get("expect", {}).items():
        assert found["exact"][key] == (pytest.approx(value) if type(value) is float else value)
