"""Making an anchor of some lines, and finding its text again in another version of the file."""

from msgspec.structs import asdict, replace

from ix_audit.errors import InputError
from ix_audit.pin.pin_file import Anchor, Comments, Lines, Twins
from ix_audit.pin.words import Words, digest, short_digest

REACH = 4
"""How many words on each side of a span are its surroundings."""
UNMISTAKABLE = 12
"""So many words are the same text wherever they stand."""


def make_anchor(path: str, words: Words, lines: Lines) -> Anchor:
    if not 1 <= lines[0] <= lines[1] <= words.line_count:
        raise InputError(f"{path} has lines 1-{words.line_count}, not {lines[0]}-{lines[1]}")
    span = words.on_lines(lines)
    if not span:
        raise InputError(f"{path} has no text on lines {lines[0]}-{lines[1]}")
    content = digest(words.between(span.start, span.stop))
    head = short_digest(words.items[span.start])
    copies = _occurrences(words, head, len(span), content)
    reach = REACH
    while any(
        _sides_in_common(_surroundings(words, span, reach), _surroundings(words, copy, reach))
        for copy in copies
        if copy != span
    ) and reach < len(words.items):
        reach *= 2
    before, after = _surroundings(words, span, reach)
    return Anchor(
        path,
        words.lines_of(span),
        content,
        words=len(span),
        edges=f"{before} {head} {after}",
        twins=Twins(copies.index(span) + 1, len(copies), reach) if len(copies) > 1 else None,
    )


def with_comments(anchor: Anchor, words: Words, lines: Lines) -> Anchor:
    """If those lines hold both comments and code, the anchor also knows its comments alone."""
    span = words.on_lines(lines)
    is_comment = {words.items[position].startswith("//") for position in span}
    if len(span) != anchor.words or is_comment != {True, False}:
        return anchor
    alone = make_anchor(anchor.path, words.comments_alone, lines)
    return replace(anchor, comments=Comments(alone.hash, alone.words, alone.edges))


def find_comments(anchor: Anchor, words: Words) -> Lines | None:
    """Where the anchor's comments are, whatever has become of its code."""
    if anchor.comments is None:
        return None
    return _find(replace(anchor, **asdict(anchor.comments), twins=None), words.comments_alone)


def find_elsewhere(anchor: Anchor, words: Words) -> Lines | None:
    """In another file, where a few words may recur by chance unless a neighbour came along."""
    before, head, after = anchor.edges.split()
    for view in (words, words.without_comments):
        for span in _occurrences(view, head, anchor.words, anchor.hash):
            around = _surroundings(view, span, anchor.twins.reach if anchor.twins else REACH)
            if anchor.words >= UNMISTAKABLE or _sides_in_common(around, (before, after)):
                return view.lines_of(span)
    return None


def find_anchor(anchor: Anchor, words: Words) -> Lines | None:
    """The lines that now hold the anchor's text, or None if it was edited or removed."""
    # A span of code alone is the same code when someone adds a comment to it.
    return _find(anchor, words) or _find(anchor, words.without_comments)


def _find(anchor: Anchor, words: Words) -> Lines | None:
    before, head, after = anchor.edges.split()
    twins = anchor.twins
    copies = _occurrences(words, head, anchor.words, anchor.hash)
    ranked = []
    for rank, span in enumerate(copies, start=1):
        around = _surroundings(words, span, twins.reach if twins else REACH)
        lines = words.lines_of(span)
        whole_lines = words.on_lines(lines)
        # Sharing a line with its old neighbours is a re-wrap; with other words, it is an edit.
        if span.start > whole_lines.start and around[0] != before:
            continue
        if span.stop < whole_lines.stop and around[1] != after:
            continue
        familiar = _sides_in_common(around, (before, after))
        if twins is None or familiar or (rank, len(copies)) == (twins.rank, twins.count):
            ranked.append((-familiar, abs(lines[0] - anchor.expected_lines[0]), lines))
    return min(ranked)[-1] if ranked else None


def _occurrences(words: Words, head: str, length: int, content: str) -> list[range]:
    return [
        range(start, start + length)
        for start in words.positions(head)
        if start + length <= len(words.items)
        and digest(words.between(start, start + length)) == content
    ]


def _surroundings(words: Words, span: range, reach: int) -> tuple[str, str]:
    return (
        short_digest(words.between(span.start - reach, span.start)),
        short_digest(words.between(span.stop, span.stop + reach)),
    )


def _sides_in_common(one: tuple[str, str], other: tuple[str, str]) -> int:
    return sum(1 for side, its_like in zip(one, other, strict=True) if side == its_like)
