"""A file as a sequence of words, which stays the same when it is re-wrapped or re-indented."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from functools import cached_property
from hashlib import blake2b

from ix_audit.source.pin import Lines

_WORD = re.compile(r"\w+|\S")
_COMMENT_MARK = re.compile(r"\s*//[/!]?")
_QUOTATION_MARK = re.compile(r"\s*(>\s*)+")
_CLOSERS = frozenset(")]}")


def digest(text: str, size: int = 8) -> str:
    return blake2b(text.encode(), digest_size=size).hexdigest()


def short_digest(text: str) -> str:
    return digest(text, size=3)


class Words:
    """Words and single punctuation marks, each with its line."""

    def __init__(self, text: str, *, is_rust: bool) -> None:
        self.items: list[str] = []
        self.line_of: list[int] = []
        self.line_count = text.removesuffix("\n").count("\n") + 1
        for number, line in enumerate(text.split("\n"), start=1):
            for word in _words_of(line, is_rust):
                # Formatters add and remove a comma before a closing bracket.
                if word in _CLOSERS and self.items and self.items[-1] == ",":
                    del self.items[-1], self.line_of[-1]
                self.items.append(word)
                self.line_of.append(number)

    def on_lines(self, lines: Lines) -> range:
        """The positions of the words on these lines, less a final comma."""
        start, stop = bisect_left(self.line_of, lines[0]), bisect_right(self.line_of, lines[1])
        return range(start, stop - (self.items[stop - 1 : stop] == [","]))

    def lines_of(self, span: range) -> Lines:
        return self.line_of[span[0]], self.line_of[span[-1]]

    def between(self, start: int, stop: int) -> str:
        return " ".join(self.items[max(start, 0) : stop])

    def positions(self, head: str) -> list[int]:
        """Where the word with this short digest stands."""
        return self._index.get(head, [])

    @cached_property
    def _index(self) -> dict[str, list[int]]:
        by_word = defaultdict(list)
        for position, word in enumerate(self.items):
            by_word[word].append(position)
        index: dict[str, list[int]] = {}
        for word, positions in by_word.items():
            key = short_digest(word)
            index[key] = sorted(index.get(key, []) + positions)
        return index


def _words_of(line: str, is_rust: bool) -> list[str]:
    mark = (_COMMENT_MARK if is_rust else _QUOTATION_MARK).match(line)
    words = _WORD.findall(line, mark.end() if mark else 0)
    # The mark goes with each word, not with the line: commenting code out must be a change.
    return [f"//{word}" for word in words] if mark and is_rust else words
