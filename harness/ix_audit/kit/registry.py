"""The decorators, and the records that the engine reads in place of specifications."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar, Unpack

from ix_audit.calls import Call, Json, Outcome, to_wire
from ix_audit.errors import InputError
from ix_audit.judge.sameness import same_but_for_order, same_but_for_rounding
from ix_audit.kit.judging import Hearing
from ix_audit.kit.specification import Options, Specification
from ix_audit.operations import Arguments, Operation, Tool
from ix_audit.rust.declarations import Declarations
from ix_audit.rust.scripts import handler_call, rust_call
from ix_audit.rust_calls import RustCall
from ix_audit.search.relations import Ask, NoAnswer
from ix_audit.search.sampler import Sampler, SuiteSampler
from ix_audit.search.simplifying import Way
from ix_audit.verdicts import Judgement

Body = TypeVar("Body", bound=Callable[..., Any])
GENERATED = 48
EDGES = (((1, 2), ()), ((17, 33), ()), ((64, 65, 257), ()), ((), (1e-14, 1e-8)), ((), (1e8, 1e14)))
"""The sizes and magnitudes at which the suite aims, beside its generated calls."""
CALLS_AT_AN_EDGE = 2


class Specifications(list[Specification]):
    """The specifications of one file.

    `within` is the path that theirs start with, and `shared` are the options that they have unless
    they say otherwise.
    """

    def __init__(self, within: str = "", **shared: Unpack[Options]) -> None:
        self._within, self._shared = within, shared

    def of(self, path: str = "", **options: Unpack[Options]) -> Callable[[Body], Body]:
        """Specifies a function or a method of IX. By default, it is the one of the body's name."""
        return partial(self._add, path, "", options)

    def tool(
        self, tool: str, handler: str = "", is_held: bool = False, **options: Unpack[Options]
    ) -> Callable[[Body], Body]:
        """Specifies an MCP tool, or those of its calls that the body's Literal parameters allow.

        `handler` is the path of its function, if that is not named after the tool. A tool that
        the server holds for approval is reached through that function.
        """
        path = handler or f"ix_agent::handlers::{tool.removeprefix('ix_')}"
        options["fields"] = {"is_held": is_held, **options.get("fields", {})}
        return partial(self._add, path, tool, options)

    def _add(self, path: str, tool: str, options: Options, body: Body) -> Body:
        if self._within and not path.startswith("ix_"):
            path = f"{self._within}::{path or body.__name__}"
        options["fields"] = {**self._shared.get("fields", {}), **options.get("fields", {})}
        self.append(Specification(body, path, tool, self._shared | options))
        return body


@dataclass
class Specified:
    """The specifications of one operation: one, or a tool's variants."""

    variants: Sequence[Specification]
    rust: RustCall | None = None

    def read_signatures(self, declarations: Declarations) -> None:
        first = self.variants[0]
        if first.tool:
            replies = [each.shapes()[1] for each in self.variants]
            self.rust = handler_call(first.path, replies, declarations)
        else:
            script, feature = first.options.get("rust", ""), first.options.get("feature")
            script = script(first.path.rpartition("::")[2]) if callable(script) else script
            self.rust = rust_call(first.path, script, *first.shapes(), declarations, feature)

    def record(self) -> Operation:
        first = self.variants[0]
        fields = {k: v for each in self.variants for k, v in each.options.get("fields", {}).items()}
        is_held = fields.pop("is_held", False)
        integers = {key for each in self.variants for key in each.parameters.integers}
        relations = {r.name for each in self.variants for r in each.options.get("relations", ())}
        derived = {
            "arguments": first.parameters.wire,
            "answer": dict[str, Json] if first.tool else first.answer_type,
            "sample": to_wire(first.draw(SuiteSampler(first.op), is_plain=True)),
            "rule": self.judge,
            "specification": self,
            "rust": self.rust,
            "tool": Tool(first.tool, tuple(sorted(integers)), is_held) if first.tool else None,
            "generator": self.draw,
            "generated": GENERATED + GENERATED // 4 * (len(self.variants) - 1),
            "suite": self.suite,
            "simplifier": self.ways_to_simplify,
            "relations": {name: partial(self.test_relation, name) for name in sorted(relations)},
        }
        if any("varies_in" in each.options for each in self.variants):
            derived["same"] = self.are_the_same
        if not first.options.get("has_rule", True):
            derived |= {"rule": "", "generator": "", "suite": "", "sample": None}
        return Operation(**(derived | fields))

    def variant_for(self, args: Json) -> Specification:
        for each in self.variants:
            if len(self.variants) == 1 or each.is_for(args):
                return each
        raise InputError("no specification covers this use of the tool")

    def judge(
        self, call: Call, typed: Any, outcome: Outcome, needs_truth: bool = True
    ) -> Judgement:
        specification = self.variant_for(call.args)
        functions = self.rust.functions.values() if self.rust else ()
        can_refuse = bool(specification.tool) or any(each.fallible for each in functions)
        return Hearing(specification, typed, outcome, can_refuse).judgement(needs_truth)

    def are_the_same(self, call: Call, a: Json, b: Json) -> bool:
        varies_in = self.variant_for(call.args).options.get("varies_in")
        same = same_but_for_order if varies_in == "order" else same_but_for_rounding
        return bool(varies_in) and same(call, a, b)

    def draw(self, sampler: Sampler) -> Arguments:
        return sampler.choice(self.variants).draw(sampler)

    def suite(self) -> Iterator[Arguments]:
        for each in self.variants:
            yield from each.examples()
            for number, aim in enumerate(EDGES * (1 if each.tool else CALLS_AT_AN_EDGE)):
                sampler = SuiteSampler(f"edge {each.op} {each.body.__name__} {number}")
                sampler.aimed_sizes, sampler.aimed_magnitudes = aim
                yield each.draw(sampler)

    def ways_to_simplify(self, args: Arguments) -> list[Way]:
        variant = self.variant_for(args)
        return [*variant.options.get("simplify", ()), *variant.parameters.ways_to_simplify()]

    def test_relation(self, name: str, call: Call, answer: Json, ask: Ask) -> str | None:
        specification = self.variant_for(call.args)
        for relation in specification.options.get("relations", ()):
            if relation.name == name:
                return relation.test(specification, call, answer, ask)
        raise NoAnswer


def by_operation(files: Sequence[Specifications]) -> Mapping[str, Specified]:
    variants: dict[str, list[Specification]] = {}
    for specification in (each for file in files for each in file):
        earlier = variants.setdefault(specification.op, [])
        if earlier and not specification.tool:
            with specification.blamed():
                raise ValueError(f"there are two specifications of {specification.op}")
        earlier.append(specification)
    return {op: Specified(each) for op, each in variants.items()}
