"""scope.yaml: the order of the modules, and the tools of IX's MCP server."""

from functools import cache
from typing import Literal

from ix_audit import bundled
from ix_audit.catalog.load import load_file
from ix_audit.catalog.schema import Entry, Text


class Scope(Entry):
    format: Literal[1]
    modules: list[str]
    mathematical_tools: dict[str, Text]
    """Each with what it computes."""
    other_tools: dict[str, Text]
    """Each with what it does."""
    judged_by: dict[str, str]
    """For a tool that cannot be called alone, the operation that calls it and judges it."""

    @property
    def tools(self) -> list[str]:
        return [*self.mathematical_tools, *self.other_tools]

    def position(self, module: str) -> int:
        return self.modules.index(module) if module in self.modules else len(self.modules)


@cache
def scope() -> Scope:
    return load_file(bundled.PREDICTIONS / "scope.yaml", Scope)


def operation_of(tool: str) -> str:
    """The operation that judges a tool's answers, if a module has it."""
    return scope().judged_by.get(tool, f"handler.{tool.removeprefix('ix_')}")
