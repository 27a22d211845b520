import pytest

from ix_audit.errors import InputError
from ix_audit.yaml_text import parse_yaml


def test_scalars_mean_what_people_mean():
    assert parse_yaml("[1e-10, .8, no, 010, 1:30, 1/3, true, 2020-01-01]") == [
        *(1e-10, 0.8, "no", 10, "1:30", "1/3", True, "2020-01-01")
    ]


def test_aliases_and_merges_work():
    assert parse_yaml("a: &m {x: 1, y: 2}\nb: {<<: *m, y: 3}")["b"] == {"x": 1, "y": 3}


BOMB = "a0: &a0 [1]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(12))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a: 1\na: 2", "line 2: the key 'a' is repeated"),
        ("a: [1", "not valid YAML"),
        ("&a [*a]", "its own anchor"),
        ("!!binary AA==", "tags"),
        ("[" * 40 + "]" * 40, "limit of 32"),
        ("[" * 100_000, "nest"),
        (BOMB, "limit of 1,000,000"),
    ],
    ids=["repeated", "broken", "cycle", "tag", "deep", "very-deep", "bomb"],
)
def test_refusals_name_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_yaml(text)
