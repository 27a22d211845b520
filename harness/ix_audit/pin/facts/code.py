"""Facts of Rust items."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from ix_audit.calls import Json
from ix_audit.pin.checkout import Checkout
from ix_audit.pin.syntax import RustSource, descendants, field, is_public, text_of, tokens, trait_of

if TYPE_CHECKING:
    from tree_sitter import Node

_LOOPS = ("for_expression", "while_expression", "loop_expression")
_BINDERS = ("let_declaration", "let_condition", "match_arm")
_WORD_GAP = re.compile(r"(?<![\w,]) | (?![\w(\[&])|(?<=\w) (?=[(\[])")


def signature(checkout: Checkout, path: str, item: str) -> dict[str, Json]:
    """How a function is called: `public`, `receiver`, `names`, `parameters`, `returns`, `error`.

    The parameters are types without a leading `&`. A Result is split into the last two.
    """
    function = checkout.rust(path).item(item)
    parameter_list = function.child_by_field_name("parameters")
    if parameter_list is None:
        raise LookupError(f"{item} is not a function")
    declared = parameter_list.named_children
    parameters = [node for node in declared if node.type == "parameter"]
    receivers = [_spelled(node) for node in declared if node.type == "self_parameter"]
    returns, error = _returned(function, owner=item.rpartition("::")[0])
    return {
        "public": is_public(function) or bool(trait_of(function)),
        "receiver": receivers[0].removeprefix("mut ") if receivers else None,
        "names": [field(node, "pattern") for node in parameters],
        "parameters": [kind.removeprefix("&") for kind in parameter_types(checkout, path, item)],
        "returns": returns,
        "error": error,
    }


def parameter_types(checkout: Checkout, path: str, item: str) -> list[str]:
    """As they are written, with the `&` that `signature` leaves out."""
    declared = checkout.rust(path).item(item).child_by_field_name("parameters")
    nodes = declared.named_children if declared else []
    return [_type_of(node) for node in nodes if node.type == "parameter"]


def fields(checkout: Checkout, path: str, item: str) -> dict[str, str]:
    """The type of each field of a struct."""
    declared = descendants(checkout.rust(path).item(item), "field_declaration")
    return {field(node, "name"): _type_of(node) for node in declared}


def constant(checkout: Checkout, path: str, item: str) -> int | float:
    """The value of a constant that is written as one number."""
    value = checkout.rust(path).item(item).child_by_field_name("value")
    digits = text_of(value).replace("_", "")
    try:
        if value and value.type == "integer_literal":
            return int(re.sub(r"[iu](\d+|size)$", "", digits), 0)
        return float(re.sub(r"f\d+$", "", digits))
    except ValueError:
        raise LookupError(f"{item} is not written as a number") from None


def cost(checkout: Checkout, path: str, item: str) -> dict[str, int]:
    """The `loop_depth` of a function, and the most `array_axes` of any ndarray that it names."""
    function = checkout.rust(path).item(item)
    loops = [loop.byte_range for loop in descendants(function, *_LOOPS)]
    depths = [sum(start <= inner < end for start, end in loops) for inner, _ in loops]
    axes = [int(token[-1]) for token in tokens(function) if re.fullmatch(r"Array\d", token)]
    return {"loop_depth": max(depths, default=0), "array_axes": max(axes, default=0)}


def resolves(checkout: Checkout, name: str) -> bool:
    """Whether a path such as `ix_graph::hmm::HiddenMarkovModel` names something public."""
    crate, *steps = name.split("::")
    folder = f"crates/{crate.replace('_', '-')}/src"
    return _resolves(checkout, checkout.rust(f"{folder}/lib.rs"), folder, steps)


def _resolves(checkout: Checkout, source: RustSource, folder: str, steps: list[str]) -> bool:
    if not steps:
        return True
    if "::".join(steps) in source.items:
        return is_public(source.item("::".join(steps)))
    head, *rest = steps
    for node in source.items.get(head, []):
        if node.type == "mod_item" and is_public(node) and not field(node, "body"):
            path = f"{folder}/{head}.rs"
            path = path if checkout.file(path).is_file() else f"{folder}/{head}/mod.rs"
            return _resolves(checkout, checkout.rust(path), f"{folder}/{head}", rest)
    for export in filter(is_public, descendants(source.root, "use_declaration")):
        spelled = " ".join(tokens(export))
        is_named = re.search(rf" {re.escape(head)} [,;}}]", spelled)
        if is_named and not rest:
            return True
        if is_named or "*" in spelled:
            raise LookupError(f"{head} may come through a re-export that only rustc can follow")
    return False


def fields_read_from_result(checkout: Checkout, path: str, library: str, item: str) -> list[str]:
    """Fields that a file reads off the Result of a library's method. Each is error E0609."""
    if signature(checkout, library, item)["error"] is None:
        return []
    root = checkout.rust(path).root
    method = item.rpartition("::")[2]
    read: list[str] = []
    for binding in descendants(root, "let_declaration"):
        value = binding.child_by_field_name("value")
        callee = value.child_by_field_name("function") if value else None
        if callee and field(callee, "field") == method and binding.parent:
            later = [n for n in binding.parent.named_children if n.start_byte >= binding.end_byte]
            read += _fields_read(field(binding, "pattern"), later)
    return read


def _fields_read(variable: str, statements: list[Node]) -> list[str]:
    # Tokens rather than nodes, since the arguments of a macro are not parsed.
    access = re.compile(rf"(?<!\. )\b{re.escape(variable)} \. (\w+)\b(?! \(| ::)")
    read = []
    for statement in statements:
        binders = descendants(statement, *_BINDERS)
        if any(variable in re.findall(r"\w+", field(node, "pattern")) for node in binders):
            break
        read += access.findall(" ".join(tokens(statement)))
    return read


def _returned(function: Node, owner: str) -> tuple[str, str | None]:
    node = function.child_by_field_name("return_type")
    arguments = node.child_by_field_name("type_arguments") if node else None
    error = None
    if node and arguments and field(node, "type").rpartition("::")[2] == "Result":
        node, *errors = arguments.named_children
        error = _spelled(errors[0]) if errors else "set by an alias"
    returns = _spelled(node) if node else "()"
    return "Self" if returns == owner else returns, error


def _type_of(node: Node) -> str:
    return _spelled(node.child_by_field_name("type") or node)


def _spelled(node: Node) -> str:
    """A type as rustfmt would write it on one line, without the paths before its names."""
    return re.sub(r"\w+::", "", _WORD_GAP.sub("", " ".join(tokens(node))))
