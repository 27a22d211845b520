import json
from pathlib import Path

import numpy as np
import pytest

REPORTS = Path(__file__).parents[1] / "reference" / "user-reports.jsonl"
CASES = [json.loads(line) for line in REPORTS.read_text(encoding="utf-8").splitlines()]


def assert_matches(found, expected):
    if isinstance(expected, dict):
        for key, value in expected.items():
            assert_matches(found[key], value)
    elif "." in json.dumps(expected):
        np.testing.assert_allclose(found, expected, rtol=1e-12, atol=1e-15)
    else:
        assert found == expected


@pytest.mark.parametrize("case", CASES, ids=[case["id"] for case in CASES])
def test_a_reported_trouble_gets_the_right_answer(case, check, report):
    expect = case["expect"]
    if "refused" in expect:
        result = check(case["model"], "--json")
        assert (result.exit_code, result.stdout) == (2, "")
        assert expect["refused"] in result.stderr
        assert "IX would have" in result.stderr
        return
    training = (
        ["--train", str(expect["baum_welch"]["iterations"])] if "baum_welch" in expect else []
    )
    assert_matches(report(case["model"], *training)["exact"], expect)
    assert check(case["model"], *training).exit_code == 0
