"""Whole tests, and the files that hold a finding's."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from msgspec import UNSET

from ix_audit.calls import Call, OutcomeKind
from ix_audit.catalog.schema import Expectation, Finding
from ix_audit.report.rust.assertions import assertions
from ix_audit.report.rust.invocations import invocation
from ix_audit.report.rust.literals import Inexpressible, indent, sentence, sequence, string
from ix_audit.rust_calls import RustCall

# Each import, under a pattern for the code that needs it. Rust warns of unused ones.
_IMPORTS = {
    r"array!": "ndarray::array",
    r"Array1::": "ndarray::Array1",
    r"Array2::": "ndarray::Array2",
    r"StdRng::": "rand::{rngs::StdRng, Rng, SeedableRng}",
    r"from_value::": "serde_json::from_value",
    r"json!": "serde_json::json",
    r"Value::": "serde_json::Value",
}
_STRING_LITERAL = re.compile(r'"(?:[^"\\]|\\.)*"', re.DOTALL)
# Clippy refuses ln 2 and ln 10 written in digits, and they are common log-probabilities.
_NAMED_CONSTANT = re.compile(r"\b(0\.693|2\.30[23])")


class RustTest(NamedTuple):
    crate: str
    """The crate in whose tests folder it belongs."""
    feature: str | None
    """The crate's feature that it needs."""
    source: str


class RustFile(NamedTuple):
    path: str
    """From the top of an IX checkout."""
    feature: str | None
    source: str


def rust_test(
    name: str, call: Call, select: str, expect: Expectation, reason: str = ""
) -> RustTest | None:
    """A `#[test]` that passes when the call meets `expect`, and otherwise fails giving `reason`.

    None if Rust cannot say it: the judge's opinion, a ragged matrix, a value of the wrong type.
    """
    if expect.judged is not UNSET:
        return None
    try:
        invoked, variables = invocation(call)
        if expect.outcome is not UNSET:
            kinds = expect.outcome if isinstance(expect.outcome, list) else [expect.outcome]
            checks = _outcome_checks(invoked, kinds)
        else:
            checks = [*_answer(invoked), *assertions(invoked.parts, select, expect)]
    except Inexpressible:
        return None
    inputs = [f"let {variable} = {value};" for variable, value in variables.items()]
    body = "\n".join([f"let why = {sentence(reason or name)};", *inputs, *checks])
    code = _STRING_LITERAL.sub("", body)
    needs = {rf"\b{path.rpartition('::')[2]}(::|\()": path for path in invoked.uses} | _IMPORTS
    imports = [f"use {path};" for pattern, path in needs.items() if re.search(pattern, code)]
    lines = [
        "#[test]",
        *([f'#[cfg(feature = "{invoked.feature}")]'] if invoked.feature else []),
        *(["#[allow(clippy::approx_constant)]"] if _NAMED_CONSTANT.search(code) else []),
        f"fn {_snake_case(f'test {name}')}() {{",
        indent("\n".join([*imports, "", body])),
        "}\n",
    ]
    return RustTest(invoked.crate, invoked.feature, "\n".join(lines))


def rust_files(name: str, tests: Iterable[RustTest]) -> list[RustFile]:
    """One file for each crate that the tests belong in."""
    by_crate: dict[str, list[RustTest]] = {}
    for test in tests:
        by_crate.setdefault(test.crate, []).append(test)
    return [
        RustFile(
            f"crates/{crate}/tests/{_snake_case(name)}.rs",
            members[0].feature,
            "\n".join(test.source for test in members),
        )
        for crate, members in by_crate.items()
    ]


def finding_files(finding: Finding) -> list[RustFile]:
    """A test for each witness that is a call. They fail while the finding is open."""
    tests = (
        rust_test(
            f"{finding.id} {number}",
            witness.call.as_call(),
            witness.select,
            witness.expect,
            f"{finding.title} ({witness.label})" if witness.label else finding.title,
        )
        for number, witness in enumerate(finding.witnesses, 1)
        if witness.call
    )
    return rust_files(finding.id, filter(None, tests))


def _snake_case(name: str) -> str:
    return "_".join(re.findall(r"[a-z0-9]+", name.lower()))


def _answer(invoked: RustCall) -> list[str]:
    lines = [f"let model = {invoked.constructor}.expect(why);"] if invoked.constructor else []
    if invoked.method:
        lines.append(f"let answer = {invoked.method}{'.expect(why)' * invoked.returns_result};")
    return lines


def _outcome_checks(invoked: RustCall, kinds: list[OutcomeKind]) -> list[str]:
    if not invoked.method and kinds in (["ok"], ["error"]):
        test = "is_ok" if kinds == ["ok"] else "is_err"
        return [
            f"let result = {invoked.constructor};",
            f'assert!(result.{test}(), "{{why}}: expected {kinds[0]}, got {{result:?}}");',
        ]
    if invoked.constructor and invoked.method:
        attempt = f"{invoked.constructor}\n    .map(|model| {invoked.method})"
    else:
        attempt = invoked.constructor or invoked.method
    return [
        "let result = std::panic::catch_unwind(move || {",
        indent(attempt),
        "});",
        "// Read as text, so that this compiles whether or not the method returns a Result.",
        'let (outcome, text) = match result.map(|answer| format!("{answer:?}")) {',
        '    Ok(text) if text.contains("Err(") => ("error", text),',
        '    Ok(text) => ("ok", text),',
        '    Err(_) => ("panic", String::new()),',
        "};",
        f"let expected = {sequence(kinds, string)};",
        "assert!(",
        "    expected.contains(&outcome),",
        '    "{why}: expected {expected:?}, got {outcome} {text}",',
        ");",
    ]
