from fractions import Fraction

import pytest

from ix_audit.check.inputs.models import History, ReadOptions
from ix_audit.check.inputs.reading import read_model
from tests.inputs import samples
from tests.inputs.samples import dense, fractions, read


@pytest.mark.parametrize("name", samples.CHAINS)
def test_a_chain_is_the_same_however_it_was_saved(name):
    text, states = samples.CHAINS[name]
    model, remarks = read(name, text)
    assert model.states == states
    assert dense(model.transition, 3) == fractions(samples.MATRIX)
    assert not remarks.repairs


@pytest.mark.parametrize("name", samples.HMMS)
def test_an_hmm_is_the_same_however_it_was_saved(name):
    text, states, symbols = samples.HMMS[name]
    model, _ = read(name, text)
    assert (model.states, model.symbols, model.observations) == (states, symbols, [0, 2, 1, 2])
    assert dense([model.initial, *model.transition], 2) == fractions(
        [[".6", ".4"], [".7", ".3"], [".4", ".6"]]
    )
    assert dense(model.emission, 3) == fractions([[".6", ".3", ".1"], [".1", ".4", ".5"]])


@pytest.mark.parametrize("name", samples.HISTORIES)
def test_a_history_is_the_same_however_it_was_saved(name):
    assert read(name, samples.HISTORIES[name])[0] == History(samples.SCORES, 4)


def test_a_file_from_windows(tmp_path):
    path = tmp_path / "WEATHER.CSV"
    path.write_text("\n" + samples.LABELLED + "\n\n", encoding="utf-8-sig", newline="\r\n")
    assert read_model(path)[0] == read("a.csv", samples.LABELLED)[0]


@pytest.mark.parametrize("name", ["a.json", "a.yaml", "a.csv"])
def test_no_digit_is_lost_to_a_double(name):
    text = "[[0.99999999999999999999, 1e-20], [0, 1]]"
    if name == "a.csv":
        text = text.replace("], [", "\n").strip("[]")
    row = dense(read(name, text)[0].transition, 2)[0]
    assert row == [1 - Fraction(1, 10**20), Fraction(1, 10**20)]


@pytest.mark.parametrize(
    ("text", "matrix"),
    [
        ("1", [[1]]),
        ("0,1\n1,0", [[0, 1], [1, 0]]),
        ("0,1\n0,1\n1,0", [[0, 1], [1, 0]]),
        (",0,1\n0,0,1\n1,1,0", [[0, 1], [1, 0]]),
        ("run,walk\n0,1\n1,0", [[0, 1], [1, 0]]),
        (",.5,.5\n.5,,.5\n.5,.5,", [[0, ".5", ".5"], [".5", 0, ".5"], [".5", ".5", 0]]),
        (",some,all\nsome,.5,.5\nall,.1,.9", [[".5", ".5"], [".1", ".9"]]),
        (",from,to\nfrom,.5,.5\nto,.1,.9", [[".5", ".5"], [".1", ".9"]]),
        ("0,1+\n.5,.5\n.1,.9\n#end", [[".5", ".5"], [".1", ".9"]]),
        ("source,via,target\n.5,.5,0\n0,0,1\n0,0,1", [[".5", ".5", 0], [0, 0, 1], [0, 0, 1]]),
        (",#1,#2\n#1,.5,.5\n#2,.1,.9", [[".5", ".5"], [".1", ".9"]]),
    ],
)
def test_small_matrices_that_resemble_something_else(text, matrix):
    assert dense(read("a.csv", text)[0].transition, len(matrix)) == fractions(matrix)


@pytest.mark.parametrize(
    ("text", "options", "scores"),
    [
        ("date,quality\n2024-01-01,7\n2024-01-02,5", {}, [7, 5]),
        ("run,quality\n1,0.7\n2,0.5", {}, [0.7, 0.5]),
        ("a;1,234\nb;0,5\nc;1.000,5", {}, [1.234, 0.5, 1000.5]),
        ('a,"1,234"\nb,0.5', {}, [1234, 0.5]),
        ("a\t1,234\nb\t5", {"decimal": ","}, [1.234, 5]),
        ("a\t1,234\nb\t5", {"decimal": "."}, [1234, 5]),
        ("1,5\n2,7\n3,1", {"decimal": ","}, [1.5, 2.7, 3.1]),
        ("1,5\n2,7\n3,1", {"decimal": "."}, [5, 7, 1]),
        ("name,lint,tests\nx,1,2\ny,3,4\nz,5,6", {"column": "tests"}, [2, 4, 6]),
        ("1704067200,.7\n1704067300,.8\n1704067400,.6", {"column": "2"}, [0.7, 0.8, 0.6]),
        ("85,5\n90,2\n77,1", {"decimal": ","}, [85.5, 90.2, 77.1]),
        ("id,timestamp,quality\n1,1704067200,5\n2,1704060000,6", {}, [6, 5]),
        ("run,warnings,quality\n1,30,5\n2,20,6\n3,9,7", {"order": "oldest-first"}, [5, 6, 7]),
        ("date,error rate\n2024-01-01,5\n2024-01-02,3", {}, [5, 3]),
        ("commit,quality\na1b2c,5\n9f3e1,3\n00c4d,4", {}, [5, 3, 4]),
        ("a,failed\nb,9\nc,8", {"column": "failed"}, [9, 8]),
        ("x,1,2\ny,3,4", {"column": "2"}, [1, 3]),
    ],
)
def test_histories_that_need_care(text, options, scores):
    assert read("a.csv", text, ReadOptions(**options))[0].scores == scores


def test_the_steps_and_bins_of_a_file_are_kept():
    assert read("a.json", '{"transition_matrix": [[1]], "steps": 7}')[0].steps == 7
    assert read("a.json", '{"quality_history": [1, 2], "n_states": 9}')[0].n_states == 9


@pytest.mark.parametrize(
    ("name", "note"),
    [
        ("excel-title.csv", "Lines 1, 8: skipped"),
        ("excel-blank-zero.csv", "1 empty cell"),
        ("excel-totals.csv", "Columns skipped: Total"),
        ("columns-reordered.csv", "matched by label"),
    ],
)
def test_what_was_skipped_or_moved_is_said(name, note):
    assert note in " ".join(read(name, samples.CHAINS[name][0])[1].notes)
