"""The items of IX's crates, and which of them an operation can reach.

Calls are followed by name, without types, so more may be reached than ever runs.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath
from typing import TYPE_CHECKING, NamedTuple

from ix_audit.caching import cached_method
from ix_audit.operations import Operation
from ix_audit.pin.checkout import Checkout
from ix_audit.pin.pin_file import Lines
from ix_audit.pin.syntax import field, is_public, text_of, tokens, trait_of
from ix_audit.subjects.built import SERVER_CRATE

if TYPE_CHECKING:
    from tree_sitter import Node

_NOT_CODE = re.compile(
    r"""//[^\n]* | /\*.*?\*/ | '\\?"' | \bb?r(\#*)".*?"\1 | "(?:\\.|[^"\\])*" """,
    re.DOTALL | re.VERBOSE,
)
"""Comments, a quotation mark as a character, raw strings and other strings."""
_WORD = re.compile(r"[A-Za-z_]\w*")
_NOT_A_MEMBER = re.compile(r"(?<![\w.])[A-Za-z_]\w*|(?<=\.\.)[A-Za-z_]\w*")
_VARIABLE = re.compile(r"\blet (?:mut )?([a-z_]\w*)|\b([a-z_]\w*):(?!:)")
_CALLED = re.compile(r"(?<![\w.])(\w+)(?=\(|!|::)|::(\w+)")
_STATIC = re.compile(r"\bstatic (?:ref |mut )?(\w+)")
_SKILL = re.compile(r'ix_skill\b[^\]]*?\bname\s*=\s*"([\w.]+)"')
_LISTED_TOOL = re.compile(r'\bname: "(ix_\w+)".*?\bhandler: (?:\w+::)*(\w+)', re.DOTALL)


class Mentions(NamedTuple):
    words: frozenset[str]
    """All of them. Any may be the name of a method."""
    names: frozenset[str]
    """Those that may be a function, a type or a constant."""


def mentions_in(code: str) -> Mentions:
    code = _NOT_CODE.sub("", code)
    variables = {a or b for a, b in _VARIABLE.findall(code)}
    variables -= {a or b for a, b in _CALLED.findall(code)}
    return Mentions(
        frozenset(_WORD.findall(code)), frozenset(_NOT_A_MEMBER.findall(code)) - variables
    )


@dataclass(eq=False)
class Item:
    """A function, method, type, constant, macro or import, outside the tests."""

    path: str
    name: str
    """As in `RustSource.items`."""
    node: Node
    attributes: list[Node]

    @property
    def crate(self) -> str:
        return crate_of(self.path)

    @property
    def word(self) -> str:
        return self.name.replace("::", " ").split()[-1]

    @cached_property
    def owner(self) -> str:
        """The type of which it is a method or a constant."""
        holder = self.node.parent and self.node.parent.parent
        written = field(holder, "type") if holder and holder.type == "impl_item" else ""
        return written.partition("<")[0].rpartition("::")[2]

    @property
    def lines(self) -> Lines:
        return self.node.start_point[0] + 1, self.node.end_point[0] + 1

    @property
    def is_public_function(self) -> bool:
        return self.node.type == "function_item" and is_public(self.node)

    @property
    def is_import(self) -> bool:
        return self.node.type == "use_declaration"

    @cached_property
    def code(self) -> str:
        """Its tokens without its own name, so that a renamed item keeps its code."""
        found = (token for node in (*self.attributes, self.node) for token in tokens(node))
        word = self.word
        return " ".join(token for token in found if token != word)

    @cached_property
    def mentions(self) -> Mentions:
        """An attribute may name a function in quotes, as serde's do."""
        attributes = " ".join(map(text_of, self.attributes)).replace('"', " ")
        return mentions_in(f"{text_of(self.node)}\n{attributes}")

    def is_visible_from(self, path: str) -> bool:
        first, home = self.node.child(0), PurePosixPath(self.path)
        if path == self.path or self.node.type == "macro_definition":
            return True
        if first and first.type == "visibility_modifier":
            return True
        inside = home.parent if home.stem in ("lib", "mod", "main") else home.with_suffix("")
        return not self.is_import and PurePosixPath(path).is_relative_to(inside)


def crate_of(path: str) -> str:
    return path.split("/")[1]


class Crates:
    """Those of a checkout. Each is parsed when it is first reached."""

    def __init__(self, checkout: Checkout) -> None:
        self._checkout = checkout

    @cached_property
    def files(self) -> list[str]:
        return self._checkout.glob("crates/*/src/**/*.rs")

    @cached_method
    def items_in(self, path: str) -> list[Item]:
        source = self._checkout.rust(path)
        named = [(name, node) for name, nodes in source.items.items() for node in nodes]
        for node in source.root.named_children:
            if node.type in ("macro_invocation", "expression_statement"):  # As in thread_local!
                named += [(name, node) for name in _STATIC.findall(text_of(node))]
        return [
            Item(path, name, node, list(_attributes(node)))
            for name, node in named
            if node.type != "mod_item" and not _is_test(node)
        ]

    @cached_property
    def tools(self) -> dict[str, str]:
        """For each tool that the server's source declares, the function that handles it."""
        tools: dict[str, str] = {}
        for path in (each for each in self.files if crate_of(each) == SERVER_CRATE):
            for item in self.items_in(path):
                tools |= dict(_LISTED_TOOL.findall(text_of(item.node)))
                for skill in _SKILL.findall(" ".join(map(text_of, item.attributes))):
                    tools[f"ix_{skill.replace('.', '_')}"] = item.word
        return tools

    def reached_by(self, operation: Operation) -> list[Item]:
        """Nearest first. A method is reached once its type is, and anything reached names it."""
        crates, start = self._start(operation)
        pending = [item for crate in crates for item in self._named(crate, start.names, "")]
        words, reached = set(start.words), dict[Item, None]()
        methods: list[Item] = []
        while pending:
            fresh = [item for item in dict.fromkeys(pending) if item not in reached]
            reached |= dict.fromkeys(fresh)
            pending = [used for item in fresh for used in self._used_by(item)]
            for item in fresh:
                words |= item.mentions.words
                methods += self._index(item.crate)[1].get(item.word, ())
            # The methods of a trait are called without being named, as by a comparison.
            pending += [each for each in methods if each.word in words or trait_of(each.node)]
            methods = [each for each in methods if each not in reached]
        return list(reached)

    def _start(self, operation: Operation) -> tuple[list[str], Mentions]:
        crates, code = set(), []
        if rust := operation.rust:
            paths = [each.path for each in rust.functions.values()]
            paths += [self._checkout.api.path_of(path) for path in paths]
            paths += [*rust.uses, *rust.imports]
            code += [rust.code, *(part.expression for part in rust.parts.values())]
            code += [value for each in rust.functions.values() for value in each.values.values()]
            code += [re.sub(r"\b[a-z_0-9]+::", "", path) + "(" for path in paths]
            crates |= {rust.crate, *self._crates_among(_WORD.findall(" ".join(paths + code)))}
        if operation.tool:
            crates.add(SERVER_CRATE)
            code.append(self.tools.get(operation.tool.name, "") + "(")
        return sorted(crates), mentions_in(re.sub(r"\$\w+", "", "\n".join(code)))

    @cached_method
    def _used_by(self, item: Item) -> list[Item]:
        names = item.mentions.names
        if item.is_import and "as" not in names:
            names = frozenset([item.word])  # And not the others of its group.
        crates = self._crates_among(item.mentions.words) | self._imported_by(item.path)
        return [
            used
            for crate in sorted({item.crate, *crates})
            for used in self._named(crate, names, item.path)
        ]

    def _named(self, crate: str, names: frozenset[str], path: str) -> list[Item]:
        """`path` is the file that names them, and is empty for an adapter."""
        free = self._index(crate)[0]
        found = (item for name in sorted(names & free.keys()) for item in free[name])
        return [item for item in found if item.is_visible_from(path or item.path)]

    @cached_method
    def _index(self, crate: str) -> tuple[dict[str, list[Item]], dict[str, list[Item]]]:
        """The free items by their names, and the methods by the names of their types or traits."""
        free, methods = defaultdict(list), defaultdict(list)
        paths = (each for each in self.files if crate_of(each) == crate)
        items = [item for path in paths for item in self.items_in(path)]
        defined = {item.word for item in items if not (item.owner or item.is_import)}
        for item in items:
            if not item.owner:
                free[item.word].append(item)
            elif item.owner in defined:
                methods[item.owner].append(item)
            elif trait_of(item.node) in defined:  # For a type from elsewhere.
                methods[trait_of(item.node)].append(item)
        return dict(free), dict(methods)

    @cached_method
    def _imported_by(self, path: str) -> set[str]:
        imports = (item for item in self.items_in(path) if item.is_import)
        return self._crates_among(item.word for item in imports)

    def _crates_among(self, words: Iterable[str]) -> set[str]:
        return {self._by_word[word] for word in words if word in self._by_word}

    @cached_property
    def _by_word(self) -> dict[str, str]:
        return {crate_of(path).replace("-", "_"): crate_of(path) for path in self.files}


def _attributes(node: Node) -> Iterator[Node]:
    before = node.prev_named_sibling
    while before and before.type in ("attribute_item", "line_comment", "block_comment"):
        if before.type == "attribute_item":
            yield before
        before = before.prev_named_sibling


def _is_test(node: Node | None) -> bool:
    while node:
        if node.type.endswith("_item") and any(map(_marks_a_test, _attributes(node))):
            return True
        node = node.parent
    return False


def _marks_a_test(attribute: Node) -> bool:
    return "".join(text_of(attribute).split()) in ("#[test]", "#[cfg(test)]")
