import msgspec
import pytest

from ix_audit.audit.matchers import matches, select
from ix_audit.catalog.schema import Expectation


@pytest.mark.parametrize(
    ("expect", "good", "bad"),
    [
        ({"rounds_to": "4.6178"}, [4.61777, 4.61784], [4.61774, 4.6179, "NaN", None, True]),
        ({"rounds_to": "0.1360"}, [0.13602], [0.1362]),
        ({"rounds_to": "1.0e6"}, [1_000_002.0, 960_000], [1_060_000, "Infinity"]),
        ({"close_to": ["1/3", 1], "within": 1e-9}, [[1 / 3, 1]], [[0.3333, 1], [1 / 3], 1 / 3]),
        ({"close_to": "1/2", "within": 0}, [{"a": [0.5], "b": [[0.5]]}], [[], [0.5, 0.6]]),
        ({"close_to": "Infinity", "within": 1}, ["Infinity"], ["-Infinity", "NaN", 1e308]),
        ({"between": [0, None]}, [0, "Infinity", [1, 2]], [-1e-300, "NaN", None, []]),
        ({"equals": [0, 1]}, [[0.0, 1]], [[False, True], [0, 1, 1]]),
        ({"equals": None}, [None], [0, False]),
        ({"equals": {"runs": [[[0, 1], 2]]}}, [[0, 1, 0, 1]], [[0, 1]]),
    ],
)
def test_matcher(expect, good, bad):
    expectation = msgspec.convert(expect, Expectation)
    assert [value for value in good + bad if matches(value, expectation)] == good


def test_select():
    assert select({"a": [[1, 2], [3, 4]]}, "a.*.-1") == [2, 4]
    for path in ("b", "a.2", "a.x", "a.0.0.0"):
        with pytest.raises(LookupError):
            select({"a": [[1, 2], [3, 4]]}, path)
