"""No line that holds a number is dropped or cut short because of its words."""

from fractions import Fraction

import pytest

from ix_audit.check.inputs.models import ReadOptions
from ix_audit.errors import InputError
from tests.inputs.samples import dense, fractions, read

DATED = "date,quality\n2024-01-01,400\n2024-01-02,500\n2024-01-03,300\n"
NAMED = "name,quality\nalpha,400\nbeta,500\ngamma,300\n"
MARKET = "%%MatrixMarket matrix "


@pytest.mark.parametrize("label", ["Total", "Average", "Max", "Fix moving average", "Sum of parts"])
@pytest.mark.parametrize("score", [1200, 400, 500, 7])
def test_a_row_with_its_own_date_is_a_score_whatever_it_is_called(label, score):
    text = "change,date,quality\nx,2024-01-01,400\ny,2024-01-02,500\nz,2024-01-03,300\n"
    assert read("csv", f"{text}{label},2024-01-04,{score}")[0].scores == [400, 500, 300, score]


@pytest.mark.parametrize("label", ["Max", "Min", "All", "Total rewrite", "Mean Girls"])
def test_a_row_that_the_arithmetic_shows_to_be_no_summary_is_a_score(label):
    assert read("csv", f"{NAMED}{label},7")[0].scores == [400, 500, 300, 7]


@pytest.mark.parametrize(
    "text",
    [
        NAMED + "Total,1200",
        NAMED + "Total:,1200\nAverage,400",
        NAMED.replace("alpha", "Total,1200\nalpha"),
        DATED + 'TOTAL (3 runs),"1,200"\nMin,300\nMax,500\nMedian,400',
        DATED.replace("2024-01-03", "Subtotal,900\n2024-01-03") + "Subtotal,300\nGrand total,1200",
    ],
)
def test_a_summary_that_the_arithmetic_confirms_is_skipped(text):
    model, remarks = read("csv", text)
    assert model.scores == [400, 500, 300]
    assert "Skipped as a summary" in " ".join(remarks.notes)


@pytest.mark.parametrize(
    ("text", "score"),
    [
        (NAMED + "Total,1100", 1100),
        (NAMED + "Max,500", 500),
        (NAMED + "Fix moving average,400", 400),
        (",quality\n0,400\n1,500\n2,300\nStd dev,100", 100),
    ],
)
def test_a_doubtful_row_is_refused_and_either_option_settles_it(text, score):
    with pytest.raises(InputError, match=r"line 5.*--skip-lines 5.*--as history"):
        read("csv", text)
    assert read("csv", text, ReadOptions(skip_lines=(range(5, 6),)))[0].scores == [400, 500, 300]
    kept = read("csv", text, ReadOptions(kind="history", order="oldest-first"))[0]
    assert kept.scores == [400, 500, 300, score]


@pytest.mark.parametrize(
    "text",
    [
        *(f"quality\n80\n70\n{last}" for last in ("10 approx", "about 10", "\n10 (est.)", "x: 10")),
        *(f"{first}\n80\n70" for first in ("10 approx", "approx 1500", "quality\nscore 10")),
        *(NAMED + last for last in ("delta 10", "\ndelta,10 approx", "name,quality\ndelta,10")),
        "alpha,0.8 approx\nbeta,0.7\ngamma,0.1",
        "Add parser 80\nbeta,70\ngamma,10",
        DATED + "2024-01-04 10",
    ],
)
def test_a_score_among_words_is_refused(text):
    with pytest.raises(InputError, match="line"):
        read("csv", text)


@pytest.mark.parametrize(
    ("text", "option", "value"),
    [
        ('quality\n"1,200"\n"1,350"\n980', "decimal", "."),
        ("quality\n1,200\n1,350\n980", "decimal", "."),
        ("quality\n1.200\n1.350\n980", "decimal", ","),
        ("a;1,200\nb;1,350\nc;980", "decimal", "."),
        ("quality\n1 200\n1 350\n980", "delimiter", "\t"),
    ],
)
def test_thousands_are_never_taken_for_decimals_or_cells(text, option, value):
    with pytest.raises(InputError, match=f"--{option}"):
        read("csv", text)
    assert read("csv", text, ReadOptions(**{option: value}))[0].scores == [1200, 1350, 980]


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("coordinate real general\n2 2 3\n1 1 2/3\n1 2 1/3\n2 1 1", "2/3"),
        ("coordinate integer general\n2 2 3\n1 1 0.25\n1 2 0.75\n2 1 1", "0.25"),
        ("array real general\n2 2\n9.9D-01\n1\n1.0d-02\n0", "0.99"),
        ("array real general\n2 2\n0.99999999999999999999\n1\n1e-20\n0", "0.99999999999999999999"),
    ],
)
def test_matrix_market_entries_mean_what_is_written(text, first):
    rows = dense(read("mtx", MARKET + text)[0].transition, 2)
    assert rows == [[Fraction(first), 1 - Fraction(first)], [1, 0]]


def test_a_symmetric_matrix_market_file_gives_both_triangles():
    model, _ = read("mtx", MARKET + "array real symmetric\n2 2\n.25\n.75\n.25")
    assert dense(model.transition, 2) == fractions([[".25", ".75"], [".75", ".25"]])


@pytest.mark.parametrize(
    "entry", ["1 2 1x", "1 2 1,0", "1 2 1 0", "0 2 1", "2 1 1", "1 2 1\n1 1 0"]
)
def test_a_damaged_matrix_market_entry_is_refused(entry):
    with pytest.raises(InputError):
        read("mtx", f"{MARKET}coordinate real general\n2 2 2\n2 1 1\n{entry}")
