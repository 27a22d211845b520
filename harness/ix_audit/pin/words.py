"""A file as a sequence of words, which stays the same when it is re-wrapped or re-indented."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from functools import cached_property
from hashlib import blake2b

from ix_audit.pin.pin_file import Lines

CODE = "<code>"
_WORD = re.compile(r"\w+|\S")
_CODE_THEN_COMMENT = re.compile(r'((?:[^"/]|/(?!/)|"(?:\\.|[^"\\])*+")*+)//[/!]?(.*)')
_TABLE_RULE = re.compile(r"-{3,}")
_QUOTATION_MARK = re.compile(r"\s*(>\s*)+")
_CLOSERS = frozenset(")]}")


def digest(text: str, size: int = 8) -> str:
    return blake2b(text.encode(), digest_size=size).hexdigest()


def short_digest(text: str) -> str:
    return digest(text, size=3)


class Words:
    """Words and single punctuation marks, each with its line."""

    def __init__(self, text: str, *, is_rust: bool, comments: bool = True) -> None:
        self._text, self._has_comments = text, is_rust and comments
        self.items: list[str] = []
        self.line_of: list[int] = []
        self.line_count = text.removesuffix("\n").count("\n") + 1
        for number, line in enumerate(text.split("\n"), start=1):
            for word in _words_of_rust(line, comments) if is_rust else _words_of_text(line):
                # Formatters add and remove a comma before a closing bracket.
                if word in _CLOSERS and self.items and self.items[-1] == ",":
                    del self.items[-1], self.line_of[-1]
                self.items.append(word)
                self.line_of.append(number)

    @cached_property
    def without_comments(self) -> "Words":
        return Words(self._text, is_rust=True, comments=False) if self._has_comments else self

    @cached_property
    def comments_alone(self) -> "Words":
        """With one and the same word for each stretch of code."""
        words = Words("", is_rust=False)
        words.line_count = self.line_count
        for word, line in zip(self.items, self.line_of, strict=True):
            if word.startswith("//") or words.items[-1:] != [CODE]:
                words.items.append(word if word.startswith("//") else CODE)
                words.line_of.append(line)
        return words

    def on_lines(self, lines: Lines) -> range:
        """The positions of the words on these lines, less a final comma."""
        start, stop = bisect_left(self.line_of, lines[0]), bisect_right(self.line_of, lines[1])
        if self.items[stop - 1 : stop] == [","]:
            stop -= 1
        return range(start, stop)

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


def _words_of_rust(line: str, comments: bool) -> list[str]:
    parts = _CODE_THEN_COMMENT.match(line) if "//" in line else None
    code, comment = parts.groups() if parts else (line.removesuffix("\\"), "")
    # The mark goes with each word, not with the line: commenting code out must be a change.
    return _WORD.findall(code) + [f"//{word}" for word in _WORD.findall(comment) if comments]


def _words_of_text(line: str) -> list[str]:
    mark = _QUOTATION_MARK.match(line)
    return _WORD.findall(_TABLE_RULE.sub("---", line), mark.end() if mark else 0)
