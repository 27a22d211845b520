import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ix_audit.errors import InputError
from ix_audit.pin.anchors import find_anchor, make_anchor
from ix_audit.pin.words import Words
from tests.pin.miniature import FILES, LIBRARY, PAGE

TEXT, CODE = FILES[PAGE], FILES[LIBRARY]
TWIN = "Shake the cup well.\n"


def follow(text, lines, edited, is_rust=False):
    anchor = make_anchor("file", Words(text, is_rust=is_rust), lines)
    return find_anchor(anchor, Words(edited, is_rust=is_rust))


@pytest.mark.parametrize(
    ("old", "new", "lines"),
    [
        ("# Dice", "# Dice\n\nNew.", (5, 6)),
        ("# Dice", "# Bones", (3, 4)),
        ("faces. It", "faces.\n   It", (3, 5)),
        ("one\ntime", "one time", (3, 3)),
        ("\ntime", "\n> time", (3, 4)),
        ("six", "seven", None),
        ("six", "Six", None),
        ("10,000", "10.000", None),
        ("tries.", "tries. Or not.", None),
        ("A die", "Not true: A die", None),
        ("time in 10,000 tries.\n", "", None),
    ],
)
def test_a_sentence_is_followed_until_it_is_edited(old, new, lines):
    assert follow(TEXT, (3, 4), TEXT.replace(old, new)) == lines


@given(st.integers(20, 200), st.sampled_from(["/// ", "\t///", "    //! "]))
def test_part_of_a_comment_survives_any_rewrapping(width, mark):
    lines = CODE.split("\n")
    words = " ".join(line.removeprefix("    ///") for line in lines[7:11])
    lines[7:11] = [mark + line for line in textwrap.wrap(words, width)]
    first, last = follow(CODE, (9, 10), "\n".join(lines), is_rust=True)
    assert "A" in lines[first - 1].removeprefix(mark).split()
    assert "lightest." in lines[last - 1]


def test_code_may_be_reformatted_but_not_commented_out():
    spread = CODE.replace('note("a  b", face, seed)', 'note(\n"a  b",\nface,\nseed,\n)')
    assert follow(CODE, (15, 15), spread, is_rust=True) == (15, 19)
    assert follow(CODE, (15, 15), CODE.replace("note(", "// note("), is_rust=True) is None


def test_the_last_entry_of_a_list_may_gain_a_successor():
    assert follow("[\n1 + 1\n]", (2, 2), "[\n1 + 1,\n3\n]") == (2, 2)


def test_each_twin_is_found_even_when_the_other_takes_its_line():
    assert follow(TEXT, (7, 7), "\n" * 4 + TEXT) == (11, 11)
    assert follow(TEXT, (11, 11), "\n" * 4 + TEXT) == (15, 15)


def test_editing_a_twin_changes_that_twin_alone():
    edited = TEXT.replace(TWIN, "Shake the cup gently.\n", 1)
    assert follow(TEXT, (7, 7), edited) is None
    assert follow(TEXT, (11, 11), edited) == (11, 11)


def test_twins_with_the_same_neighbours_are_told_apart():
    block = f"one two three four five six\n{TWIN}seven eight nine ten eleven\n"
    text = f"First\n{block}Second\n{block}End\n"
    edited = text.replace(TWIN, "Rest.\n", 1)
    assert follow(text, (3, 3), edited) is None
    assert follow(text, (7, 7), edited) == (7, 7)


def test_twins_that_lost_their_neighbours_go_by_order():
    assert follow(TEXT, (11, 11), f"{TWIN}other\n{TWIN}") == (3, 3)


def test_a_new_copy_does_not_lure_the_anchor_away():
    copied = "\n\nA die has six faces. It lands on each one\ntime in 10,000 tries.\nso\n" + TEXT
    assert follow(TEXT, (3, 4), copied) == (8, 9)


@given(
    st.lists(st.sampled_from(["a", "a b", "b,", "]", "// a"]), min_size=1, max_size=12), st.data()
)
def test_any_span_of_a_repetitive_file_is_found_after_a_shift(lines, data):
    first = data.draw(st.integers(1, len(lines)))
    last = data.draw(st.integers(first, len(lines)))
    text = "\n".join(lines)
    assert follow(text, (first, last), f"new\n\n{text}", is_rust=True) == (first + 2, last + 2)


@pytest.mark.parametrize("lines", [(2, 2), (4, 3), (1, 999), (0, 1)])
def test_blank_or_absent_lines_cannot_be_anchored(lines):
    with pytest.raises(InputError, match="lines"):
        follow(TEXT, lines, TEXT)


def test_a_comment_added_to_anchored_code_is_no_change():
    remarked = CODE.replace("FACES {", "FACES { // All of them.\n// In turn.")
    assert follow(CODE, (14, 16), remarked, is_rust=True) == (14, 17)


def test_a_comment_that_ends_an_anchored_line_is_part_of_it():
    line = 'get("http://a"); // Never fails.'
    assert follow(line, (1, 1), line.replace("Never", "Often"), is_rust=True) is None
    assert follow(line, (1, 1), line.replace("//a", "//b"), is_rust=True) is None


def test_continued_strings_and_tables_may_be_laid_out_anew():
    assert follow('"a b \\\n c"', (1, 2), '"a \\\n b c"', is_rust=True) == (1, 2)
    assert follow("|a|\n|---|\n|b|", (1, 3), "| a    |\n| ---- |\n| b    |") == (1, 3)
