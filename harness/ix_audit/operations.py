"""The seam: one record for each operation and each module. The engine knows nothing else of them.

A record names its code as `file:object` within its module, so that nothing loads until needed.
"""

import importlib
import pkgutil
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Struct

from ix_audit.calls import Call, Json, from_wire
from ix_audit.errors import InputError
from ix_audit.rust_calls import RustCall

MODULES_PACKAGE = "ix_audit.modules"

Unsigned = Annotated[int, msgspec.Meta(ge=0)]
Vector = list[float]
Matrix = list[list[float]]
Arguments = dict[str, Any]


class Tool(Struct, frozen=True):
    """A tool of IX's MCP server. It gets `args` untouched, since its parsing is audited too."""

    name: str
    integers: tuple[str, ...] = ()
    """The parameters that its JSON Schema calls integers, or lists of them."""


class ToolCall(Struct):
    tool: str
    arguments: Json


class Session(Struct):
    calls: list[ToolCall]


class Delivery(Struct):
    panicked: bool
    """Whether the server's stderr told of a panic during this call."""
    reply: Literal["result", "error", "none"]


class Operation(Struct, frozen=True, kw_only=True):
    arguments: Any
    """The type of `args`."""
    answer: Any
    """The type of `ok`."""
    sample: Json = None
    """Small, valid `args` in which a transposed or swapped argument would show."""
    awkward: Mapping[str, Json] = {}
    """`args` on which an adapter tends to break, each under a few words that describe it."""

    rule: str = ""
    """(valid arguments, the answer: None for a refusal and UNSET for null) -> Judgement."""
    validity: str = ""
    """(arguments) -> Validity. Without it, all arguments of the right type are valid."""
    panic_cause: str = ""
    """(valid arguments, the panic or silence) -> its known cause and a clause on why, or None."""
    exact_facts: str = ""
    """(args) -> named values that explain the true answer."""
    estimates: tuple[str, ...] = ()
    """The fields of the answer that are simulated; "" stands for the whole answer."""
    same: str = ""
    """(Call, one `ok` value, another) -> whether the same code may give both. By default: equal."""

    transcribed: str = ""
    """(arguments) -> Outcome."""
    rust: RustCall | None = None
    tool: Tool | None = None
    is_session: bool = False
    """Whether it is several tool calls to one MCP server: a `Session`, answered by `Delivery`s."""
    processor_seconds: str = ""
    """(args) -> after how much work the call counts as hung, or None to wait for the timeout."""

    generator: str = ""
    """(Sampler) -> args."""
    suite: str = ""
    """() -> fixed args that the gate asks besides the generator's: known causes and large sizes."""
    simplifier: str = ""
    """(args) -> ways to simplify them. By default, lists get shorter and numbers plainer."""
    budgets: Mapping[str, float] = {}
    """What a careful caller would pass: counts as ints, and tolerances as floats."""
    costs: Mapping[str, int] = {}
    """For each argument that makes a call slow, how much of it is worth one small call."""
    symptom: str = ""
    """(the `ok` value, Judgement) -> a word for how this wrong value harms a caller."""
    relations: Mapping[str, str] = {}
    """By name: (call, answer, ask) -> what is amiss between the subject's own answers, or None."""

    module: str = ""
    """Filled in when the modules are listed."""

    def load(self, name: str) -> Any:
        return _load(self.module, name)


class Page(Struct, frozen=True):
    title: str
    introduction: str
    translations: "Mapping[str, Page]" = {}
    """By language; the words of the tables are known in `es`."""


class Module(Struct, frozen=True, kw_only=True):
    name: str
    """That of its folder."""
    title: str
    operations: Mapping[str, Operation]
    sources: tuple[str, ...] = ()
    """The files of IX that it audits."""
    audited: tuple[str, ...] = ()
    """Their public functions that it audits, besides those that its operations call in Rust."""
    not_audited: Mapping[str, str] = {}
    """Their other public functions, each with the reason."""
    lesson: str = ""
    """A sentence that names the lesson which read this code."""
    pages: Mapping[str, Page] = {}
    """Those that its experiments name."""
    causes: str = ""
    """The conditions that its rules name, each with a sentence."""
    repairs: str = ""
    """The ids of the findings whose remedies can be applied to its transcription."""
    repaired: str = ""
    """(such ids) -> by operation, a function to use in place of `transcribed`."""
    charts: str = ""
    """Functions (Ask, what to call the subject) -> Chart."""
    commands: Mapping[str, str] = {}
    """Subcommands of `ix-audit` that it adds."""

    def load(self, name: str) -> Any:
        return _load(self.name, name)


def _load(module: str, name: Any) -> Any:
    if not isinstance(name, str):
        return name
    file, attribute = name.split(":")
    return getattr(importlib.import_module(f"{MODULES_PACKAGE}.{module}.{file}"), attribute)


class _Operations(Mapping[str, Operation]):
    """Every module's operations. Listed on first use, since each record imports this file."""

    @cached_property
    def modules(self) -> list[Module]:
        folders = pkgutil.iter_modules(importlib.import_module(MODULES_PACKAGE).__path__)
        return [_load(folder.name, "record:MODULE") for folder in folders]

    @cached_property
    def _records(self) -> dict[str, Operation]:
        records: dict[str, Operation] = {}
        for module in self.modules:
            for op, operation in module.operations.items():
                if op in records:
                    raise RuntimeError(f"both {records[op].module} and {module.name} define {op}")
                records[op] = msgspec.structs.replace(operation, module=module.name)
        return records

    def __getitem__(self, op: str) -> Operation:
        return self._records[op]

    def __iter__(self) -> Iterator[str]:
        return iter(self._records)

    def __len__(self) -> int:
        return len(self._records)


OPERATIONS = _Operations()


def modules() -> list[Module]:
    return OPERATIONS.modules


def sample_calls() -> list[Call]:
    return [Call(op, each.sample) for op, each in OPERATIONS.items() if each.sample is not None]


def parse_arguments(call: Call) -> Any:
    """The typed arguments of a call, or an InputError naming the field. A tool's stay JSON."""
    operation = OPERATIONS[call.op]
    if operation.tool:
        return call.args
    return _convert(call.args, operation.arguments, f"arguments of {call.op}")


def parse_packed_arguments(call: Call) -> Any:
    """The same, but the list that their type calls `packable` comes as bytes if it fits them.

    Checking a long list and then packing it would take as long as most work on it.
    """
    operation = OPERATIONS[call.op]
    name = "" if operation.tool else getattr(operation.arguments, "packable", "")
    if name and isinstance(call.args, dict) and (packed := _as_bytes(call.args.get(name))):
        others = parse_arguments(Call(call.op, call.args | {name: []}))
        return msgspec.structs.replace(others, **{name: packed})
    return parse_arguments(call)


def _as_bytes(value: Json) -> bytes | None:
    """A list of whole numbers from 0 to 127, checked and packed in one pass.

    MessagePack writes each such number as that byte, and starts all else with a higher one.
    """
    if not isinstance(value, list):
        return None
    header = 1 if len(value) < 2**4 else 3 if len(value) < 2**16 else 5
    try:
        items = msgspec.msgpack.encode(value)[header:]
    except (OverflowError, TypeError, UnicodeError):
        return None
    return items if items.isascii() else None


def parse_answer(op: str, value: Json) -> Any:
    """The typed `ok` value of one of OPERATIONS, or an InputError naming the field."""
    return _convert(value, OPERATIONS[op].answer, f"answer to {op}")


def _convert(value: Json, shape: Any, what: str) -> Any:
    try:
        return msgspec.convert(value, shape)
    except msgspec.ValidationError:
        pass  # Non-finite floats are rare, so only now is it worth walking the value for them.
    try:
        return msgspec.convert(from_wire(value), shape)
    except msgspec.ValidationError as error:
        raise InputError(f"malformed {what}: {error}") from None
