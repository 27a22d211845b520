import pytest

from ix_audit.pin.syntax import RustSource
from tests.pin.miniature import FILES, LIBRARY

CODE = FILES[LIBRARY]


def is_same(name, old, new):
    assert old in CODE
    return RustSource(CODE).fingerprint(name) == RustSource(CODE.replace(old, new)).fingerprint(
        name
    )


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("for face", "// Each in turn.\n/* all */ for\n\tface"),
        ("seed: u64)", "seed: u64, // why\n)"),
        ("face, seed)", "face, seed,)"),
        ("bet * 2", "{\nbet * 2\n}"),
        ("Rolls are fair", "Rolls are just"),
        ("pub fn roll", "#[must_use]\npub fn roll"),
        ("(1,)", "(2,)"),
    ],
)
def test_layout_comments_and_namesakes_leave_a_fingerprint_alone(old, new):
    assert is_same("Die::roll", old, new)


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("Die::roll", "0..FACES", "0..=FACES"),
        ("Die::roll", "bet * 2", "{ bet * 2; }"),
        ("Die::roll", '"a  b"', '"a b"'),
        ("Die::roll", "&self", "&mut self"),
        ("Die::roll", "note(", "// note("),
        ("roll", "(1,)", "(1)"),
        ("roll", "fn roll() ->", "#[cfg(unix)]\nfn roll() {}\nfn roll() ->"),
        ("FACES", "= 6", "= 8"),
        ("Die", "f64", "f32"),
    ],
)
def test_any_other_token_changes_it(name, old, new):
    assert not is_same(name, old, new)


def test_braces_around_a_match_arm_are_layout():
    short, long = (
        "fn f() { match x { A => 1, B => 2 } }",
        "fn f() { match x { A => { 1 } B => 2, } }",
    )
    assert RustSource(short).fingerprint("f") == RustSource(long).fingerprint("f")


def test_items_are_named_by_their_owner():
    source = RustSource("impl<T> Show for Cup<T> { fn show() {} }\nmod tests {\nfn show() {}\n}")
    assert list(source.items) == ["Cup::show", "tests", "tests::show"]
    assert source.lines("tests::show") == (3, 3)


def test_deep_nesting_is_no_trouble():
    assert RustSource("fn f() { " + "(" * 5000 + "1" + ")" * 5000 + " }").fingerprint("f")
