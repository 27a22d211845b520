"""The seam: one record for each operation and each module. The engine knows nothing else of them.

Most records are made by the kit, from specifications. A module is loaded when it is needed.
"""

import importlib
import os
import pkgutil
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Struct

from ix_audit import bundled
from ix_audit.calls import Call, Json, from_wire
from ix_audit.errors import InputError
from ix_audit.rust_calls import RustCall
from ix_audit.text import listed

MODULES_PACKAGE = "ix_audit.modules"
OWN = "own"
"""The module that a maintainer's own specifications make."""
_OWN_CHECKOUT = "IX_AUDIT_OWN_CHECKOUT"
COLUMN_MAJOR = "column_major"
"""A key among a call's arguments that has our adapters store its matrices by columns."""

Unsigned = Annotated[int, msgspec.Meta(ge=0)]
Vector = list[float]
Matrix = list[list[float]]
Arguments = dict[str, Any]
Code = Callable[..., Any] | str
"""A function, or its name as `file:object` if it is slow to import."""


class Tool(Struct, frozen=True):
    """A tool of IX's MCP server. It gets `args` untouched, since its parsing is audited too."""

    name: str
    integers: tuple[str, ...] = ()
    """The parameters that its JSON Schema calls integers, or lists of them."""
    is_held: bool = False
    """Whether the server holds it for approval, so that an adapter has to call its handler."""


class ToolCall(Struct):
    tool: str
    arguments: Json


class Session(Struct):
    calls: list[ToolCall]


class SchemaRequest(Struct):
    """Answered by the tool's input schema, without its descriptions. The tool is not called."""

    tool: str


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

    rule: Code = ""
    """(valid arguments, the answer: None for a refusal and UNSET for null) -> Judgement."""
    specification: Any = None
    """The kit's. Its rule takes (Call, valid arguments, Outcome), and so sees panics too."""
    validity: Code = ""
    """(arguments) -> Validity. Without it, all arguments of the right type are valid."""
    panic_cause: Code = ""
    """(valid arguments, the panic or silence) -> its known cause and a clause on why, or None."""
    exact_facts: Code = ""
    """(args) -> named values that explain the true answer."""
    estimates: tuple[str, ...] = ()
    """The fields of the answer that are simulated; "" stands for the whole answer."""
    same: Code = ""
    """(Call, one `ok` value, another) -> whether the same code may give both. By default: equal."""

    transcribed: Code = ""
    """(arguments) -> Outcome."""
    rust: RustCall | None = None
    tool: Tool | None = None
    is_session: bool = False
    """Whether it is put to the MCP server as a whole: a `Session` or a `SchemaRequest`."""
    processor_seconds: Code = ""
    """(args) -> after how much work the call counts as hung, or None to wait for the timeout."""

    generator: Code = ""
    """(Sampler) -> args."""
    generated: int = 0
    """How many generated calls its suite has, if not the usual number."""
    suite: Code = ""
    """() -> fixed args that the gate asks besides the generator's: known causes and large sizes."""
    simplifier: Code = ""
    """(args) -> ways to simplify them. By default, lists get shorter and numbers plainer."""
    budgets: Mapping[str, float] = {}
    """What a careful caller would pass: counts as ints, and tolerances as floats."""
    costs: Mapping[str, int] = {}
    """For each argument that makes a call slow, how much of it is worth one small call."""
    symptom: Code = ""
    """(the `ok` value, Judgement) -> a word for how this wrong value harms a caller."""
    relations: Mapping[str, Code] = {}
    """By name: (call, answer, ask) -> what is amiss between the subject's own answers, or None."""

    module: str = ""
    """Filled in when the modules are listed."""

    def load(self, name: Any) -> Any:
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
    causes: Mapping[str, str] | str = ""
    """The conditions that its rules name, each with a sentence."""
    repairs: str = ""
    """The ids of the findings whose remedies can be applied to its transcription."""
    repaired: str = ""
    """(such ids) -> by operation, a function to use in place of `transcribed`."""
    charts: str = ""
    """Functions (Ask, what to call the subject) -> Chart."""
    commands: Mapping[str, str] = {}
    """Subcommands of `ix-audit` that it adds. A module made by the kit cannot add any."""

    def load(self, name: Any) -> Any:
        return _load(self.name, name)


def _load(module: str, name: Any) -> Any:
    if not isinstance(name, str):
        return name
    file, attribute = name.split(":")
    return getattr(importlib.import_module(f"{MODULES_PACKAGE}.{module}.{file}"), attribute)


def signatures_file(module: str) -> Path:
    return bundled.PREDICTIONS / module / "signatures.json"


def own_folder(checkout: Path) -> Path:
    return checkout / ".ix-audit" / "specifications"


def use_own_specifications(start: Path) -> None:
    """Add those of the checkout that holds this folder, here and in the processes we start."""
    for folder in (start, *start.absolute().parents):
        if own_folder(folder).parent.is_dir():
            if any(own_folder(folder).glob("[!.]*.py")):
                os.environ[_OWN_CHECKOUT] = str(folder.absolute())
                OPERATIONS.module(OWN)
            return


class _Listing(Struct):
    operations: list[str]


class _Operations(Mapping[str, Operation]):
    """Every module's operations. Looking one up loads its module alone, and iterating loads all."""

    def __init__(self) -> None:
        self._modules: dict[str, Module] = {}
        self._records: dict[str, Operation] = {}

    @cached_property
    def _bundled(self) -> dict[str, list[str] | None]:
        """The operations of each module, where its stored signatures list them."""
        folders = pkgutil.iter_modules(importlib.import_module(MODULES_PACKAGE).__path__)
        files = {folder.name: signatures_file(folder.name) for folder in folders}
        return {
            name: msgspec.json.decode(path.read_bytes(), type=_Listing).operations
            if path.is_file()
            else None
            for name, path in files.items()
        }

    @property
    def module_names(self) -> list[str]:
        return [*self._bundled, *([OWN] if _OWN_CHECKOUT in os.environ else [])]

    def module(self, name: str) -> Module:
        if name not in self._modules:
            module = _own_module() if name == OWN else _load(name, "record:MODULE")
            for op, operation in module.operations.items():
                if op in self._records:
                    raise InputError(f"both {self._records[op].module} and {name} define {op}")
                self._records[op] = msgspec.structs.replace(operation, module=name)
            self._modules[name] = module
        return self._modules[name]

    def names(self, modules: list[str] | None = None) -> list[str]:
        """Of all operations, or of these modules', without loading a module that lists its own."""
        return [
            op
            for name in modules or self.module_names
            for op in self._bundled.get(name) or self.module(name).operations
        ]

    def chosen_modules(self, names: Collection[str]) -> list[str]:
        """The modules that a user has named, or all if none."""
        if unknown := set(names).difference(self.module_names):
            known = listed(self.module_names)
            raise InputError(f"there is no module {min(unknown)}; the modules are {known}")
        return list(dict.fromkeys(names)) or self.module_names

    def written_by_hand(self) -> list[Module]:
        """The modules that the kit did not make. Only they have transcriptions and commands."""
        return [self.module(name) for name, held in self._bundled.items() if held is None]

    def transcribed(self) -> list[str]:
        modules = self.written_by_hand()
        return [op for each in modules for op in each.operations if self[op].transcribed]

    def __getitem__(self, op: str) -> Operation:
        if op not in self._records and op != "hello":

            def unlikeliness(name: str) -> tuple[bool, bool]:
                held = self._bundled.get(name)
                return op not in (held or ()), held is not None

            for name in sorted(self.module_names, key=unlikeliness):
                if op in self.module(name).operations:
                    break
        return self._records[op]

    def __iter__(self) -> Iterator[str]:
        return (op for module in modules() for op in module.operations)

    def __len__(self) -> int:
        return sum(len(module.operations) for module in modules())


OPERATIONS = _Operations()


def _own_module() -> Module:
    kit = importlib.import_module("ix_audit.kit.modules")
    module: Module = kit.own_module(Path(os.environ[_OWN_CHECKOUT]))
    return module


def modules() -> list[Module]:
    return list(map(OPERATIONS.module, OPERATIONS.module_names))


def sample_calls(offered: Collection[str]) -> list[Call]:
    calls = (Call(op, OPERATIONS[op].sample) for op in OPERATIONS.names() if op in offered)
    return [call for call in calls if call.args is not None]


def parse_arguments(call: Call) -> Any:
    """The typed arguments of a call, or an InputError naming the field. A tool's stay JSON."""
    operation = OPERATIONS[call.op]
    if operation.tool:
        return call.args
    args = call.args
    if isinstance(args, dict) and COLUMN_MAJOR in args:
        args = {key: value for key, value in args.items() if key != COLUMN_MAJOR}
    return _convert(args, operation.arguments, f"arguments of {call.op}")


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


def convert(value: Json, shape: Any) -> Any:
    """The typed value, or msgspec's ValidationError."""
    try:
        return msgspec.convert(value, shape)
    except msgspec.ValidationError:
        pass  # Non-finite floats are rare, so only now is it worth walking the value for them.
    return msgspec.convert(from_wire(value), shape)


def _convert(value: Json, shape: Any, what: str) -> Any:
    try:
        return convert(value, shape)
    except msgspec.ValidationError as error:
        raise InputError(f"malformed {what}: {error}") from None
