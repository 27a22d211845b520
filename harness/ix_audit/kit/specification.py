"""One specification: its body, and what its decorator said."""

import inspect
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Literal, TypedDict, get_args

import msgspec

from ix_audit.errors import AuditError, InputError
from ix_audit.kit import causes
from ix_audit.kit.causes import Cause
from ix_audit.kit.drawing import Draw, Sizes
from ix_audit.kit.parameters import Parameters
from ix_audit.kit.relations import Relation
from ix_audit.kit.shapes import builder, wire_type
from ix_audit.operations import Arguments
from ix_audit.search.sampler import Sampler
from ix_audit.search.simplifying import Way

OWN_PACKAGE = "ix_audit_own"
"""The name under which a maintainer's own specifications are imported."""


class Options(TypedDict, total=False):
    """What a decorator can say. docs/specifications.md explains each."""

    name: str
    family: str
    rust: str | Callable[[str], str]
    feature: str
    causes: Sequence[Cause]
    accuracy: float | Mapping[str, float]
    scale: int
    keeps_ties: bool
    keeps_constants: Sequence[str]
    sizes: Mapping[str, Sizes]
    amend: Callable[[Draw], None]
    simplify: Sequence[Way]
    varies_in: Literal["rounding", "order"]
    has_rule: bool
    relations: Sequence[Relation]
    examples: Sequence[Arguments] | Callable[[], Sequence[Arguments]]
    fields: Mapping[str, Any]
    """Further fields of the Operation, such as `processor_seconds`."""


class FaultySpecification(InputError):
    """Of a maintainer's own. The message names the file and the line."""


@contextmanager
def blaming(file: str, line: int, is_own: bool) -> Iterator[None]:
    """A fault inside a maintainer's specification is bad input, never a finding."""
    try:
        yield
    except AuditError:
        raise
    except Exception as error:
        if not is_own:
            raise
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == file]
        at = error.lineno if isinstance(error, SyntaxError) else lines[-1] if lines else line
        fault = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
        raise FaultySpecification(f"{file}, line {at}: {fault}") from None


class Specification:
    def __init__(self, body: Callable[..., Any], path: str, tool: str, options: Options) -> None:
        """`path` is that of IX's function, or of the handler if this is of a `tool`."""
        if misspelt := options.keys() - Options.__optional_keys__:
            raise TypeError(f"there is no option `{min(misspelt)}`")
        self.body, self.path, self.tool, self.options = body, path, tool, options
        self.parameters = Parameters(
            body, options.get("sizes", {}), bool(tool), options.get("amend")
        )
        self.causes = options.get("causes", ())
        signature = inspect.signature(body, eval_str=True)
        self.is_certificate = "answer" in signature.parameters
        if self.is_certificate:
            (annotation,) = get_args(signature.parameters["answer"].annotation)
        elif (annotation := signature.return_annotation) in (None, signature.empty):
            raise TypeError(f"{body.__name__} neither returns a value nor takes `answer`")
        self.answer_type = wire_type(annotation, has_nulls=bool(tool))
        self.build_answer = builder(annotation)
        known = {*causes.FACTS, *signature.parameters}
        self.taken_by_causes = {name for each in self.causes for name in causes.taken_by(each)}
        arguments = signature.parameters.keys() - {"answer"}
        self.causes_take_arguments = bool(arguments & self.taken_by_causes)
        for cause in self.causes:
            if unknown := causes.needs_of(cause) - known:
                raise TypeError(f"{cause.__name__} takes `{min(unknown)}`, which is no argument")
            if not causes.sentence_of(cause):
                raise TypeError(f"the cause {cause.__name__} needs a docstring")

    @property
    def op(self) -> str:
        """By default the name of IX's file and that of the body; for a tool, the tool's name."""
        if self.tool:
            return f"handler.{self.tool.removeprefix('ix_')}"
        file = next(step for step in reversed(self.path.split("::")[:-1]) if step.islower())
        family = self.options.get("family") or file.removeprefix("ix_")
        return self.options.get("name") or f"{family}.{self.body.__name__}"

    def blamed(self) -> Any:
        code = self.body.__code__
        is_own = self.body.__module__.startswith(OWN_PACKAGE)
        return blaming(code.co_filename, code.co_firstlineno, is_own)

    def draw(self, sampler: Sampler, is_plain: bool = False) -> Arguments:
        with self.blamed():
            return self.parameters.draw(sampler, is_plain)

    def is_for(self, args: Any) -> bool:
        """Whether its Literal parameters allow the call, which tells a tool's variants apart."""
        return isinstance(args, dict) and all(
            args.get(each.key, each.default) in each.choices
            for each in self.parameters.all
            if each.choices
        )

    def examples(self) -> Sequence[Arguments]:
        examples = self.options.get("examples", ())
        with self.blamed():
            return examples() if callable(examples) else examples

    def shapes(self) -> tuple[msgspec.inspect.StructType, msgspec.inspect.Type]:
        """Of the arguments and of the answer, as they travel."""
        arguments = msgspec.inspect.type_info(self.parameters.wire)
        assert isinstance(arguments, msgspec.inspect.StructType)
        return arguments, msgspec.inspect.type_info(self.answer_type)
