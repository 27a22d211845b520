"""A specification's few lines of Rust, completed from IX's own signatures.

In a script, `$function(…)`, `$Type::function(…)` and `$variable.method(…)` call IX, `$Type` names
one of its types or traits, and `$argument` is an argument of the call. A parameter that is not
passed takes the argument of its name. See docs/specifications.md.
"""

import re
from collections import Counter
from collections.abc import Mapping
from pathlib import PurePosixPath
from textwrap import dedent
from typing import NamedTuple

from msgspec import inspect

from ix_audit.rust import conversions
from ix_audit.rust.conversions import Named, Unconvertible, split_list, taken_apart
from ix_audit.rust.declarations import Declaration, Declarations, Undeclared
from ix_audit.rust.shapes import is_optional, part_of_shape, rust_type, without_none
from ix_audit.rust_calls import Function, Part, RustCall

_MENTION = re.compile(r"\$(\w+(?:::\w+)*)(?:\.(\w+)(?=\())?")
_BINDING = re.compile(r"let (?:mut )?(\w+)(?:: ([^=]+?))? = ")
_READ_AS_DECLARED = ("Array1<f64>", "Array2<f64>", *conversions.UNSIGNED, *conversions.SIGNED)


class _Typed(NamedTuple):
    kind: str
    near: str
    """A file in which the names in it can be looked up."""


def rust_call(
    path: str,
    script: str,
    arguments: inspect.StructType,
    answer: inspect.Type,
    declarations: Declarations,
    feature: str | None = None,
) -> RustCall:
    """Raises Undeclared or Unconvertible. `path` names the function under audit."""
    audited = declarations.find(path)
    script = dedent(script).strip() or _usual_script(audited, declarations)
    shapes = {field.name: field.type for field in arguments.fields}
    # The first pass finds the arguments that IX takes in one type only, to be read as that type.
    trial = _Script(audited, shapes, {}, declarations)
    trial.translate(script, answer)
    types = {
        name: kind
        for name, (kind, *others) in trial.wanted.items()
        if not others and kind in _READ_AS_DECLARED and kind != rust_type(shapes[name])
    }
    final = _Script(audited, shapes, types, declarations)
    code = final.translate(script, answer)
    parts = final.parts(answer)
    functions = dict(sorted(final.functions.items(), key=lambda pair: pair[1].path == audited.path))
    crate = PurePosixPath(audited.file).parts[1]
    return RustCall(crate, code, functions, parts, types, (), feature, tuple(sorted(final.imports)))


def _usual_script(audited: Declaration, declarations: Declarations) -> str:
    """A method's object is made by `new`, and fitted if it has `fit`."""
    *_, owner, name = audited.path.split("::")
    if not audited.receiver:
        return f"let answer = ${audited.path}();"
    try:
        fitting = "$model.fit();\n" if declarations.find(f"{owner}::fit", audited.file) else ""
    except Undeclared:
        fitting = ""
    mutable = "mut " if fitting or "mut" in audited.receiver else ""
    return f"let {mutable}model = ${owner}::new();\n{fitting}let answer = $model.{name}();"


class _Script:
    def __init__(
        self,
        audited: Declaration,
        shapes: Mapping[str, inspect.Type],
        types: Mapping[str, str],
        declarations: Declarations,
    ) -> None:
        self._audited, self._shapes, self._types = audited, shapes, types
        self._declarations = declarations
        self._variables: dict[str, _Typed | None] = {}
        self._count: Counter[str] = Counter()
        self.functions: dict[str, Function] = {}
        self.imports: set[str] = set()
        self.wanted: dict[str, set[str]] = {}
        """The types in which each argument is used; "" stands for the script's own use of it."""

    def translate(self, text: str, answer: inspect.Type) -> str:
        code, at = "", 0
        while True:
            mention, binding = _MENTION.search(text, at), _BINDING.search(text, at)
            if binding and (not mention or binding.start() < mention.start()):
                code += text[at : binding.start()] + self._without_marks(binding[0])
                variable, kind = binding[1], binding[2] and binding[2].replace("$", "")
                typed, at = _Typed(kind, self._audited.file) if kind else None, binding.end()
                if (mention := _MENTION.match(text, at)) and self._is_call(mention, text):
                    keeps_none = variable != "answer" or is_optional(answer)
                    call, at, returned = self._call(mention, text, keeps_none)
                    code += call
                    typed = typed or (returned if text.startswith(";", at) else None)
                self._variables[variable] = typed
            elif mention and self._is_call(mention, text):
                code += text[at : mention.start()]
                call, at, _ = self._call(mention, text)
                code += call
            elif mention:
                code += text[at : mention.start()] + self._without_marks(mention[0])
                at = mention.end()
            else:
                return code + text[at:]

    def _is_call(self, mention: re.Match[str], text: str) -> bool:
        is_function = mention[1].rpartition("::")[2][0].islower()
        is_called = text.startswith("(", mention.end()) and is_function
        return is_called and (mention[1] not in self._shapes or not mention[2])

    def _without_marks(self, text: str) -> str:
        """Arguments keep their mark, and types lose it and are imported."""

        def unmarked(mention: re.Match[str]) -> str:
            if mention[1] in self._shapes:
                self.wanted.setdefault(mention[1], set()).add("")
                return mention[0]
            path, name, rest = re.split(r"(?:^|::)([A-Z]\w*)", mention[0][1:] + "::End", maxsplit=1)
            if name == "End":
                raise Undeclared(f"{mention[0]} is neither an argument, a call nor a type")
            self._import(f"{path}::{name}" if path else name, self._audited.file)
            return name + rest.removesuffix("::End")

        return _MENTION.sub(unmarked, text)

    def _import(self, name: str, near: str) -> Declaration:
        declaration = self._declarations.find(name, near)
        self.imports.add(declaration.path)
        return declaration

    def _call(
        self, mention: re.Match[str], text: str, keeps_none: bool = True
    ) -> tuple[str, int, _Typed]:
        """The placeholder of a call, where the call ends in the text, and what it returns."""
        declared, variable = self._callee(mention), mention[1] if mention[2] else ""
        end = _after_brackets(text, mention.end())
        passed = split_list(text[mention.end() + 1 : end - 1], "([{")
        passed += self._by_name(declared, len(passed))
        if len(passed) != len(declared.parameters):
            raise Unconvertible(f"{declared.path} takes {', '.join(declared.parameters)}")
        values = {
            name: self._value(value, kind, declared.file)
            for (name, kind), value in zip(declared.parameters.items(), passed, strict=True)
        }
        if declared.trait:
            self._import(declared.trait, declared.file)
        *_, owner, name = declared.path.split("::")
        function = Function(
            declared.path, declared.parameters, declared.returns, "", variable, values
        )
        if declared.is_result:
            function = function._replace(fallible="Result")
        elif declared.returns.startswith("Option<") and not keeps_none:
            function = function._replace(returns=declared.returns[7:-1], fallible="Option")
        self._count[name] += 1
        key = f"call_{name}_{self._count[name]}"
        self.functions[key] = function
        returns = re.sub(r"\bSelf\b", owner, function.returns)
        return f"${{{key}}}", end, _Typed(returns, declared.file)

    def _callee(self, mention: re.Match[str]) -> Declaration:
        if not mention[2]:
            return self._declarations.find(mention[1], self._audited.file)
        if not (typed := self._variables.get(mention[1])):
            raise Undeclared(
                f"the type of {mention[1]} is unknown: write `let {mention[1]}: $Type`"
            )
        return self._declarations.find(f"{taken_apart(typed.kind)[0]}::{mention[2]}", typed.near)

    def _by_name(self, declared: Declaration, given: int) -> list[str]:
        """The arguments of the parameters' names, or else all of them in their order."""
        names = list(declared.parameters)[given:]
        if not given and not self._shapes.keys() >= set(names) and len(names) == len(self._shapes):
            names = list(self._shapes)
        return [f"${name}" for name in names if name in self._shapes]

    def _value(self, passed: str, kind: str, near: str) -> str:
        """What to pass, without the `&`, which is added wherever a signature has one."""
        passed = re.sub(r"^&(mut )?", "", passed)
        name, owned = passed.removeprefix("$"), re.sub(r"^&(mut )?", "", kind)
        if not passed.startswith("$") or name not in self._shapes:
            if any(self._is_call(mention, passed) for mention in _MENTION.finditer(passed)):
                raise Unconvertible(f"give {passed} a `let` of its own")
            return self._without_marks(passed)
        self.wanted.setdefault(name, set()).add(owned)
        held = self._types.get(name) or rust_type(self._shapes[name])
        if kind.startswith("&") and owned in (held, "str", f"[{held[4:-1]}]"):
            return passed if kind[1:] == owned else f"{passed}.clone()"
        if owned == held and name in self._types:
            return f"{passed}.clone()" if owned.startswith("Array") else passed
        value = conversions.into(passed, self._shapes[name], owned, self._lookup(near, True))
        return value if kind.startswith("&") else conversions.bare(value)

    def _lookup(self, near: str, is_written: bool = False) -> conversions.Lookup:
        def lookup(name: str) -> Named:
            declared = (self._import if is_written else self._declarations.find)(name, near)
            return Named(declared.fields, declared.variants)

        return lookup

    def parts(self, answer: inspect.Type) -> dict[str, Part]:
        """A field of the answer is the variable of its name, or else that member of `answer`."""
        if not isinstance(answer, inspect.StructType):
            if "answer" not in self._variables:
                raise Unconvertible("the script has no variable `answer`")
            return {"": self._part("answer", self._variables["answer"], answer)}
        return {
            name: self._part(name, self._variables[name], field.type)
            if name in self._variables
            else self._member(field, place)
            for place, field in enumerate(answer.fields)
            for name in [field.encode_name]
        }

    def _member(self, field: inspect.Field, place: int) -> Part:
        if not (typed := self._variables.get("answer")):
            raise Unconvertible(f"no variable holds the answer's {field.name}")
        lookup = self._lookup(typed.near)
        container, inside = taken_apart(typed.kind)
        record = inside[0] if container == "Vec" else typed.kind
        members = conversions.members(record, lookup)
        member = str(place) if "0" in members else field.encode_name
        if member not in members:
            raise Unconvertible(f"{record} has no {member}, and no variable has that name")
        if container == "Vec":
            return conversions.column_of("answer", record, member, lookup)
        return self._part(f"answer.{member}", _Typed(members[member], typed.near), field.type)

    def _part(self, value: str, typed: _Typed | None, shape: inspect.Type) -> Part:
        if typed is None:
            return part_of_shape(value, without_none(shape))._replace(optional=is_optional(shape))
        convert = conversions.optional_out_of if is_optional(shape) else conversions.out_of
        return convert(value, typed.kind, self._lookup(typed.near))


def _after_brackets(text: str, opening: int) -> int:
    depth = 0
    for place in range(opening, len(text)):
        depth += (text[place] == "(") - (text[place] == ")")
        if not depth:
            return place + 1
    raise Unconvertible("a bracket of the script is not closed")


def handler_call(path: str, replies: list[inspect.Type], declarations: Declarations) -> RustCall:
    """A tool's handler, which takes and returns JSON. The parts are the reply's plainer fields."""
    declared = declarations.find(path)
    values = dict.fromkeys(declared.parameters, "$params")
    handler = Function(declared.path, declared.parameters, declared.returns, "Result", "", values)
    parts = dict(pair for reply in replies for pair in _json_parts("answer", reply))
    crate = PurePosixPath(declared.file).parts[1]
    return RustCall(crate, "let answer = $handler;", {"handler": handler}, WHOLE_REPLY | parts)


WHOLE_REPLY = {"*": Part("answer.to_string()", "String")}
"""It comes first, as what a test shows of an answer that should have been a refusal."""
_JSON_READERS = {
    "f64": "as_f64().unwrap_or(f64::NAN)",
    "usize": 'as_u64().expect("a count") as usize',
    "i64": 'as_i64().expect("an integer")',
    "bool": 'as_bool().expect("a boolean")',
    "String": 'as_str().expect("a text").to_string()',
}


def _is_a_number(shape: inspect.Type) -> bool:
    return isinstance(without_none(shape), inspect.FloatType | inspect.IntType)


def _numbered_entries(value: str) -> Part:
    """An object whose keys are whole numbers, as a list with NaN in its gaps."""
    keys = f'{value}.as_object().expect("an object").keys()'
    last = f"{keys}.filter_map(|key| key.parse::<usize>().ok()).max().unwrap_or(0)"
    entry = f"{value}[key.to_string()].{_JSON_READERS['f64']}"
    return Part(f"(0..={last}).map(|key| {entry}).collect::<Vec<_>>()", "f64", 1)


def _json_parts(value: str, shape: inspect.Type, key: str = "") -> list[tuple[str, Part]]:
    """The key of a field inside a field is as a probe selects it, with a dot."""
    shape = without_none(shape)
    if isinstance(shape, inspect.StructType):
        return [
            pair
            for each in shape.fields
            for name in [each.encode_name]
            for pair in _json_parts(f'{value}["{name}"]', each.type, f"{key}.{name}".lstrip("."))
        ]
    if isinstance(shape, inspect.DictType):
        return [(key, _numbered_entries(value))] if _is_a_number(shape.value_type) else []
    try:
        part = part_of_shape(value, shape)
    except TypeError:
        return []
    reader = _JSON_READERS[part.scalar]
    for _ in range(part.depth):
        reader = f'as_array().expect("a list").iter().map(|item| item.{reader}).collect::<Vec<_>>()'
    return [(key, part._replace(expression=f"{value}.{reader}"))]
