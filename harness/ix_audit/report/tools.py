"""What the audit can tell a user of each of IX's MCP tools."""

from typing import Literal, NamedTuple

from ix_audit.audit.results import Audit, FindingResult
from ix_audit.catalog.scope import operation_of, scope
from ix_audit.operations import OPERATIONS
from ix_audit.report.counts import Score, ordinary_score

_HELD = "The server holds it for approval, so we called its Rust function."


class ToolRow(NamedTuple):
    name: str
    purpose: str
    status: Literal["audited", "not audited", "no mathematics"]
    ordinary: Score
    findings: list[FindingResult]


def is_audited(name: str) -> bool:
    op = operation_of(name)
    return (
        name in scope().mathematical_tools
        and op in OPERATIONS.names()
        and bool(OPERATIONS[op].rule)
    )


def is_held(name: str) -> bool:
    tool = OPERATIONS[operation_of(name)].tool if is_audited(name) else None
    return bool(tool and tool.is_held)


def introduction(name: str) -> str:
    if name in scope().other_tools:
        return (
            f"This tool {scope().other_tools[name]}. It does no mathematics, and was not audited."
        )
    gives = f"This tool gives {scope().mathematical_tools[name]}."
    if is_held(name):
        return f"{gives} {_HELD} We compared those answers with exact ones."
    if is_audited(name):
        return f"{gives} We compared its answers with exact ones."
    return f"{gives} Its answers were not audited, so we cannot say whether they are right."


def tool_row(name: str, audit: Audit) -> ToolRow:
    findings = _reaching(name, audit.findings) or _reaching(name, audit.notes)
    if name in scope().other_tools:
        return ToolRow(name, scope().other_tools[name], "no mathematics", Score(), findings)
    op, purpose = operation_of(name), scope().mathematical_tools[name]
    if not is_audited(name):
        return ToolRow(name, purpose, "not audited", Score(), findings)
    purpose += f". {_HELD}" if is_held(name) else ""
    score = ordinary_score(result for result in audit.suite if result.op == op)
    return ToolRow(name, purpose, "audited", score, findings)


def _reaching(name: str, findings: list[FindingResult]) -> list[FindingResult]:
    return [
        each
        for each in findings
        if name in each.tools
        if not each.rating or each.rating.reached_by == "tool-user" or is_held(name)
    ]


def tool_rows(audit: Audit) -> list[ToolRow]:
    return [tool_row(name, audit) for name in scope().tools]
