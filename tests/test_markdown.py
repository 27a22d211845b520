from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from ix_audit.report.markdown import escape, fenced
from ix_audit.text import one_line

GITHUB = MarkdownIt("commonmark").enable(["table", "strikethrough"])
PIECES = [*"|`<>*_[]()!#&\\~\n a1-", "<script>", "&amp;", "```", "\x1b[31m", "](x)"]
hostile = st.lists(st.sampled_from(PIECES), max_size=12).map("".join)


@given(hostile)
@example("a|b `c|d` <script>alert(1)</script>\n# x [y](z) __w__")
def test_text_stays_in_its_cell_as_text(text):
    tokens = GITHUB.parse(f"| a | b |\n|---|---|\n| x{escape(text)}x | end |")
    *_, cell, last = (token for token in tokens if token.type == "inline")
    assert last.content == "end"
    assert {child.type for child in cell.children} <= {"text", "code_inline"}
    shown = "".join(child.content for child in cell.children)
    assert "".join(shown.replace("`", "").split()) == "".join(
        f"x{one_line(text)}x".replace("`", "").split()
    )


@given(hostile)
def test_a_block_cannot_be_closed_from_inside(text):
    assert [token.type for token in GITHUB.parse(fenced(text))] == ["fence"]


def test_ordinary_prose_is_left_alone():
    prose = "`max_iter` of mean_first_passage gives [1, -0.5]"
    assert escape(prose) == prose
