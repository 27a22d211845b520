import json

import pytest

from ix_audit.check.inputs import limits
from ix_audit.check.inputs.models import ReadOptions
from ix_audit.errors import InputError, LimitError
from tests.inputs.samples import HMM_CSV, LABELLED, dense, fractions, read

COIN = {"initial": [1], "transition": [[1]], "emission": [[0.5, 0.5]], "observations": [0, 1]}


def coin(**changes):
    return json.dumps(COIN | changes)


REFUSALS = [
    ("csv", LABELLED.replace("0.2,0.8,0", ".333,.333,.333"), "line 3|'cloud'|0.999|--normalize"),
    ("csv", ".5,.2\n.5,.8", "row 0 (0-based) sums to 0.7|looks transposed|--transpose"),
    ("csv", "50,20\n50,80", "columns sum to 100|--transpose --normalize"),
    ("csv", "50,50\n20,80", "percentages|--normalize"),
    ("csv", "5,7\n2,1", "counts|--normalize"),
    ("csv", ".5,.5\n0,0", "line 2|row 1 (0-based) sums to 0|absorbing"),
    ("csv", "-2,2\n1,-1", "negative entry -2 in row 0, column 0|rate matrix"),
    ("csv", "-.69,-.69\n-.1,-2.3", "logarithms"),
    ("csv", "state,a,b\n,.7,.3\n,.4,.6\n", "column 'state' is empty|write the names of the rows"),
    ("csv", "a,b,notes\n.7,.3,\n.4,.6,\n", "column 'notes' is empty|remove it"),
    ("csv", ",a,b,c\n,.7,.3,0\n,.4,.6,0\nc,0,.5,.5\n", "line 2: this row has no name"),
    ("csv", "1,0\nNaN,NaN\n", "line 2|nan in row 1, column 0"),
    ("csv", "a,b\n.5,.5\nNA,NA\n", "line 3|missing"),
    ("csv", LABELLED.replace("0.8", "#DIV/0!"), "line 3|'cloud' to 'cloud'|#DIV/0!"),
    ("csv", LABELLED.replace("0.5", "02-Jan"), "line 2|is a date"),
    ("csv", LABELLED.replace("0.8,0", "0.8"), "line 3: 3 cells where other lines have 4"),
    ("csv", LABELLED.replace("0.8", "0,8"), "line 3: 5 cells|decimal comma"),
    ("csv", LABELLED.replace("\nrain", "\nsnow"), "line 4|'rain'|'snow'|--by-position"),
    ("csv", LABELLED.replace("rain", "sun"), "'sun' is used 2 times"),
    ("csv", LABELLED.rpartition("rain,")[0], "a column and no row for 'rain'|--absorbing"),
    ("csv", "from,to,p\na,b,1\na,b,1", "line 3|repeats line 2"),
    ("csv", "from,to,p\na,b,1\nb,c,1", "'c'|absorbing"),
    ("csv", "date,lint,tests\nx,1,2\ny,3,4\nz,5,6", "--column|lint, tests"),
    ("csv", "date,quality\nx,1\ny,2\nz,", "line 4|missing"),
    ("csv", "date,quality\nx,\ny,2\nz,3", "line 2|missing"),
    ("csv", "date,quality\nx,n/a\ny,2\nz,3", "line 2|missing"),
    ("csv", 'quality\n0.5\n""\n0.7', "line 3|missing"),
    ("csv", "quality\nNA\n0.5\n0.7", "line 2|missing"),
    ("csv", "quality\n0.5\n0.7\nNA", "line 4|missing"),
    ("csv", "0\n0.5\n0.7", "pandas|0.0"),
    ("csv", "1,5\n2,7\n3,1", "decimal comma|--decimal"),
    ("csv", "20240101,70\n20240102,72\n20240105,71", "decimal comma|--decimal"),
    ("tsv", "a\t1,234\nb\t5", "line 1|thousands|--decimal"),
    ("csv", "a;1.234\nb;5", "line 1|thousands|--decimal"),
    ("csv", HMM_CSV.partition("walk,clean")[0], "`observations`|missing or empty"),
    ("csv", HMM_CSV + "wlak", "'wlak' at position 4"),
    ("csv", HMM_CSV.partition(",walk,clean")[0] + "\n0\n1\n\n1", "or several|`lengths,3`"),
    ("csv", "a,90\nb,80\n\nc,oops\nd,70\ne,60", "line 4|'oops'"),
    ("csv", "date,quality\n\nx,oops\n2024-01-01,2\n2024-01-02,3", "line 3|'oops'"),
    ("csv", "n,date,quality\n1,2024-01-01,2\n2,2024-01-02,3\n3,,5", "line 4|summary"),
    ("csv", ",a,b,end\na,.5,.5,-\nb,.2,.8,-", "line 2|missing"),
    ("csv", "", "empty"),
    ("csv", "O.9,0.75,0.8", "'O.9' is not a number"),
    ("csv", LABELLED.replace(",cloud,", ",,"), "a row and no column for 'cloud'"),
    ("csv", "Qualität\n0,9\n0,75\nx0,8\n0,5", "line 4|not a number"),
    ("csv", '"","x"\n"1",0.9\n"2,0.75\n"3",0.8\n"4",0.5', "line 3|not closed"),
    ("csv", "a,a,5\na,b,5\nb,a,1", "--as edges"),
    ("csv", "just words", "layout is not one that we know|from,to,p"),
    ("json", "[[1, 0], [1]]", "row 1 (0-based) has 1 entry where others have 2"),
    ("json", "[[1, 0],\n[0 1]]", "line 2 column 4"),
    ("json", "[[true, 0], [0, 1]]", "row 0, column 0|not a number"),
    ("json", r'{"\ud800": [1]}', "not valid JSON|surrogate"),
    ("json", '[["1/0"]]', "divides by zero"),
    ("json", '[{"0": 0.5, "0": 1}]', "'0' is repeated"),
    ("json", '[{"1": 1}, {"2": 1}]', "counted from 1"),
    ("json", '[{"b": 1}, {"a": 1}]', "`states`"),
    ("json", '{"a": {"b": 1}, "b": {"c": 1}}', "'c'|give it a row"),
    ("json", '{"transitoin": [[1]]}', "did you mean `transition`"),
    ("json", '{"transition": [[1]], "steps": -1}', "`steps`|whole number"),
    ("json", '{"transition": [[1]], "states": ["a", "b"]}', "1 column for 2 states"),
    ("json", '{"quality_history": [1, NaN]}', "position 1 (0-based) is nan"),
    ("json", '{"quality_history": [1]}', "2 scores or more"),
    ("json", '{"quality_history": [1, 2], "n_states": 1}', "2 bins or more"),
    ("json", coin(observations=[1, 2]), "symbol 2 at position 1 (0-based) is outside 0..1|from 1"),
    ("json", coin(observations=[0, -1]), "symbol -1|missing observation"),
    ("json", coin(observations=[0, 0.5]), "'0.5' at position 1"),
    ("json", coin(observations=["H"]), "'H' at position 0|`symbols`"),
    ("json", coin(observations=[0, 1], symbols=[1, 2]), "'0' at position 0"),
    ("json", coin(observations=[[0, 1], 1]), "a list of such lists"),
    ("json", coin(observations=[[0, 1], []]), "empty sequence"),
    ("json", coin(lengths=[1, 2]), "`lengths` (1, 2)|the 2 observations"),
    ("json", coin(observations=[]), "`observations` is empty"),
    ("json", coin(initial=[0.5]), "initial distribution|sums to 0.5"),
    ("json", coin(emission=[[0.5], [0.5]]), "emission matrix|transposed|--transpose"),
    ("jsonl", '{"score": 1}\n\n{"score": 2}\n{"score" 3}\n', "line 4 column 10"),
    ("yaml", "transition:\n  a: [1]\n  a: [1]", "line 3|repeated"),
]


@pytest.mark.parametrize(("suffix", "text", "facts"), REFUSALS)
def test_a_refusal_names_the_place_the_cause_and_the_remedy(suffix, text, facts):
    with pytest.raises(InputError) as refusal:
        read(suffix, text)
    for fact in facts.split("|"):
        assert fact in str(refusal.value)


def test_a_row_that_lost_its_name_does_not_become_another_state():
    with pytest.raises(InputError, match="line 3: this row has no name"):
        read("csv", LABELLED.replace("\ncloud", "\n"), ReadOptions(absorbing=True))


ALIAS_BOMB = "a0: &a0 [1, 1]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(40)
)
PAST_LIMITS = {
    "huge.json": lambda: "[[1e999999999]]",
    "huge.yaml": lambda: "[[1e999999999]]",
    "huge.csv": lambda: "1e999999999,0\n0,1",
    "tiny.json": lambda: "[[1e-400, 1], [0, 1]]",
    "digits.json": lambda: f"[[{'1' * 5000}]]",
    "digits.csv": lambda: f"0.{'1' * 5000},0\n0,1",
    "steps.json": lambda: json.dumps({"transition_matrix": [[1]], "steps": 10**18}),
    "bins.json": lambda: json.dumps({"quality_history": [1, 2], "n_states": 513}),
    "deep.json": lambda: "[" * 100_000 + "]" * 100_000,
    "deep.yaml": lambda: "[" * 100 + "]" * 100,
    "aliases.yaml": lambda: ALIAS_BOMB,
    "dense.csv": lambda: ("0," * limits.MAX_DENSE_STATES + "1\n") * (limits.MAX_DENSE_STATES + 1),
    "long.yaml": lambda: "- 0\n" * 3000,
    "sparse.json": lambda: json.dumps([{0: 1}] * (limits.MAX_STATES + 1)),
    "symbols.json": lambda: coin(emission=[{0: 0.5, 10**8: 0.5}]),
    "sequence.json": lambda: coin(observations="0" * (limits.MAX_SEQUENCE + 1)),
}


@pytest.mark.parametrize("name", PAST_LIMITS)
def test_input_past_a_limit_is_refused_by_name(name, monkeypatch):
    monkeypatch.setattr(limits, "MAX_SLOW_CELLS", 2000)
    with pytest.raises(LimitError, match="limit"):
        read(name, PAST_LIMITS[name]())


def test_the_tolerance_of_a_row_is_decided_exactly():
    assert read("json", "[[0.5, 0.499999], [0, 1]]")[0].transition[0][1] == 0.499999
    with pytest.raises(InputError, match="row 0"):
        read("json", "[[0.5, 0.4999989999999999], [0, 1]]")


def test_normalize_divides_exactly_and_says_so():
    model, remarks = read("csv", ".333,.333,.333\n0,1,0\n2,0,6", ReadOptions(normalize=True))
    assert dense(model.transition, 3) == fractions([["1/3"] * 3, [0, 1, 0], ["1/4", 0, "3/4"]])
    assert remarks.repairs == [
        "--normalize divided rows 0, 2 (0-based) of the transition matrix by their sums, 0.999, 8."
    ]


@pytest.mark.parametrize("text", ["1,1\n0,0", "1,1\n-1,3"])
def test_normalize_hides_no_zero_row_or_negative_entry(text):
    with pytest.raises(InputError, match="line 2"):
        read("csv", text, ReadOptions(normalize=True))


def test_transpose_comes_before_normalize():
    model, remarks = read("csv", "50,20\n50,80", ReadOptions(normalize=True, transpose=True))
    assert dense(model.transition, 2) == fractions([[".5", ".5"], [".2", ".8"]])
    assert [repair.split()[0] for repair in remarks.repairs] == ["--transpose", "--normalize"]


def test_transpose_leaves_the_matrix_of_an_hmm_that_is_right():
    text = coin(initial=[1, 0], transition=[[0.9, 0.1], [0.5, 0.5]], emission=[[0.5, 1], [0.5, 0]])
    model, remarks = read("json", text, ReadOptions(transpose=True))
    assert model.emission == [{0: 0.5, 1: 0.5}, {0: 1}]
    assert model.transition[0] == {0: 0.9, 1: 0.1}
    assert "left the transition matrix" in remarks.repairs[-1]


def test_a_label_cannot_reach_the_terminal_as_a_code():
    with pytest.raises(InputError) as refusal:
        read("json", json.dumps({"transition": {"\x1b[2J\n": [0.5]}}))
    assert r"'\x1b[2J\n'" in str(refusal.value)
