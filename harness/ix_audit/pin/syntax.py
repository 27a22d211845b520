"""The items of a Rust file, found by name, and their tokens without comments or layout."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from ix_audit.pin.pin_file import Lines
from ix_audit.pin.words import digest

if TYPE_CHECKING:
    from tree_sitter import Node

_COMMENTS = ("line_comment", "block_comment")
_LITERALS = ("string_literal", "raw_string_literal", "char_literal")
_CLOSERS = (")", "]", "}", ">")


class RustSource:
    def __init__(self, text: str) -> None:
        import tree_sitter_rust
        from tree_sitter import Language, Parser

        self.root = Parser(Language(tree_sitter_rust.language())).parse(text.encode()).root_node
        self.items: dict[str, list[Node]] = {}
        """By name: `free`, `Type::method`, `module::item`, `use Name`. A name can have several."""
        for name, node in _items_in(self.root, ""):
            self.items.setdefault(name, []).append(node)

    def definitions(self, name: str) -> list[Node]:
        if name not in self.items:
            raise LookupError(f"{name} is not defined there")
        return self.items[name]

    def item(self, name: str) -> Node:
        return self.definitions(name)[0]

    def lines(self, name: str) -> Lines:
        nodes = self.definitions(name)
        # A point is indexed, since tree-sitter 0.26.0 crashes when its row is read by name.
        return nodes[0].start_point[0] + 1, nodes[-1].end_point[0] + 1

    def fingerprint(self, name: str) -> str:
        return digest(" ".join(token for node in self.definitions(name) for token in tokens(node)))


def text_of(node: Node | None) -> str:
    return node.text.decode() if node and node.text else ""


def field(node: Node, name: str) -> str:
    return text_of(node.child_by_field_name(name))


def descendants(node: Node, *kinds: str) -> Iterator[Node]:
    """The nodes of these kinds under a node, in the order of the text."""
    pending = [node]
    while pending:
        node = pending.pop()
        if node.type in kinds:
            yield node
        pending += reversed(node.named_children)


def is_public(item: Node) -> bool:
    return text_of(item.child(0)) == "pub"


def trait_of(method: Node) -> str:
    """The name of the trait that a method implements; empty for any other item."""
    holder = method.parent and method.parent.parent
    return field(holder, "trait").partition("<")[0].rpartition("::")[2] if holder else ""


def tokens(node: Node) -> Iterator[str]:
    """The tokens under a node, less those that rustfmt adds and removes as lines grow."""
    pending = [node]
    while pending:
        node = pending.pop()
        if node.child_count and node.type not in _LITERALS:
            pending += reversed(_significant_children(node))
        else:
            yield text_of(node)


def _significant_children(node: Node) -> list[Node]:
    children = [child for child in node.children if child.type not in _COMMENTS]
    kinds = [child.type for child in children]
    holder = node.parent.type if node.type == "block" and node.parent else ""
    if holder in ("closure_expression", "match_arm") and len(children) == 3:
        return children[1:2]
    if node.type in ("match_arm", "where_clause") and kinds[-1] == ",":
        return children[:-1]
    is_single_tuple = node.type.startswith("tuple_") and kinds.count(",") == 1
    if kinds[-2:-1] == [","] and kinds[-1] in _CLOSERS and not is_single_tuple:
        del children[-2]
    return children


def _items_in(scope: Node, prefix: str) -> Iterator[tuple[str, Node]]:
    pending = [(node, prefix) for node in reversed(scope.named_children)]
    while pending:
        node, prefix = pending.pop()
        if node.type == "impl_item":
            name = field(node, "type").partition("<")[0]
        elif node.type == "use_declaration":
            names = [text_of(leaf) for leaf in descendants(node, "identifier")]
            yield from ((f"use {prefix}{name}", node) for name in dict.fromkeys(names))
        elif name := field(node, "name"):
            yield prefix + name, node
        body = node.child_by_field_name("body")
        if body and node.type in ("impl_item", "mod_item"):
            pending += [(inner, f"{prefix}{name}::") for inner in reversed(body.named_children)]
