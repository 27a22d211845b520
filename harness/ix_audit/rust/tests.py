"""Whole tests, and the files that hold a finding's."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec import UNSET

from ix_audit.calls import Call, OutcomeKind
from ix_audit.catalog.schema import Expectation, Finding, Probe
from ix_audit.operations import OPERATIONS, Operation
from ix_audit.pin.checkout import Checkout
from ix_audit.rust.assertions import assertions
from ix_audit.rust.invocations import imports, spelled_arguments, statements, without_strings
from ix_audit.rust.literals import Inexpressible, indent, sentence, sequence, snake_case, string
from ix_audit.rust.shapes import argument_types, rust_type
from ix_audit.rust.signatures import CannotFollow, followed
from ix_audit.rust_calls import RustCall
from ix_audit.subjects.program import processor_seconds

SECONDS_OF_A_HANG = 5
_WAS_RIGHT = "This was right before the fix"
_REFUSAL = """fn refusal(error: impl std::fmt::Debug) -> String {
    format!("{error:?}")
}"""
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
    name: str,
    call: Call,
    select: str,
    expect: Expectation,
    reason: str = "",
    checkout: Checkout | None = None,
    *,
    may_give_up: bool = False,
) -> RustTest | None:
    """A `#[test]` that passes when the call meets `expect`, and otherwise fails giving `reason`.

    None if Rust cannot say it: the judge's opinion, a ragged matrix, a value of the wrong type,
    or a function whose signature in the checkout cannot be followed.
    """
    operation = OPERATIONS.get(call.op)
    if expect.judged is not UNSET or operation is None or operation.rust is None:
        return None
    try:
        rust = followed(operation.rust, checkout)
        numbers, others = spelled_arguments(rust, call)
        if operation.specification:  # Its script may do anything with a number, so it needs a type.
            numbers, others = {}, numbers | others
        arguments = numbers | {variable: variable for variable in others}
        if expect.outcome is not UNSET:
            kinds = expect.outcome if isinstance(expect.outcome, list) else [expect.outcome]
            checks = _outcome_checks(rust, arguments, kinds, processor_seconds(call) is not None)
        elif may_give_up:
            checks = _unless_it_gives_up(rust, arguments, assertions(rust.parts, select, expect))
        else:
            checks = [statements(rust, arguments, ".expect(why)")]
            checks += assertions(rust.parts, select, expect)
    except (Inexpressible, CannotFollow):
        return None
    used = re.findall(r"\w+", without_strings("\n".join(checks)))
    inputs = [_binding(operation, each, others[each]) for each in others if each in used]
    body = "\n".join([f"let why = {sentence(reason or name)};", *inputs, *checks])
    has_constant = _NAMED_CONSTANT.search(without_strings(body))
    lines = [
        "#[test]",
        *(["#[allow(unused_variables)]"] if _has_unused_variable(body) else []),
        *([f'#[cfg(feature = "{rust.feature}")]'] if rust.feature else []),
        *(["#[allow(clippy::approx_constant)]"] if has_constant else []),
        f"fn {snake_case(f'test {name}')}() {{",
        indent("\n".join([*imports(rust, body), "", body])),
        "}\n",
    ]
    return RustTest(rust.crate, rust.feature, "\n".join(lines))


def _has_unused_variable(body: str) -> bool:
    """As when the test looks at one part of the answer only."""
    words = re.findall(r"\w+", body)
    return any(words.count(name) == 1 for name in re.findall(r"let (?:mut )?(\w+)", body))


def _binding(operation: Operation, variable: str, value: str) -> str:
    # Rust cannot tell the type of an empty list, and would take a tuple's numbers for i32.
    needs_type = operation.specification or value.startswith(("[]", "[(", "[\n", "vec!["))
    if needs_type and operation.rust and not operation.tool:
        shape = next(each.type for each in argument_types(operation) if each.name == variable)
        kind = operation.rust.types.get(variable) or rust_type(shape)
        return f"let {variable}: {kind} = {_as_vec(value)};"
    return f"let {variable} = {value};"


def _as_vec(value: str) -> str:
    return f"vec!{value}" if value.startswith("[") and value.endswith("]") else value


def rust_files(name: str, tests: Iterable[RustTest]) -> list[RustFile]:
    """One file for each crate that the tests belong in."""
    by_crate: dict[str, list[RustTest]] = {}
    for test in tests:
        by_crate.setdefault(test.crate, []).append(test)
    return [
        RustFile(
            f"crates/{crate}/tests/{snake_case(name)}.rs",
            members[0].feature,
            "\n".join(test.source for test in members),
        )
        for crate, members in by_crate.items()
    ]


def finding_files(finding: Finding, checkout: Checkout | None = None) -> list[RustFile]:
    """A test for each witness, which fails while the finding is open, and for each control."""
    failing = list(_tests_of(finding.id, finding.witnesses, finding.title, checkout))
    controls = _tests_of(f"{finding.id} control", finding.controls, _WAS_RIGHT, checkout)
    crates = {test.crate for test in failing}
    return rust_files(finding.id, failing + [test for test in controls if test.crate in crates])


def _tests_of(
    name: str, probes: list[Probe], reason: str, checkout: Checkout | None
) -> Iterator[RustTest]:
    for number, probe in enumerate(probes, 1):
        why = f"{reason} ({probe.label})" if probe.label else reason
        if probe.call:
            call = probe.call.as_call()
            asked = call, probe.select, probe.expect, why, checkout
            if test := rust_test(f"{name} {number}", *asked, may_give_up=probe.may_give_up):
                yield test


def _unless_it_gives_up(rust: RustCall, arguments: dict[str, str], checks: list[str]) -> list[str]:
    attempt = statements(rust, arguments, ".map_err(drop)?")
    if "params" in arguments and "let answer = " in attempt:
        attempt += '\nif answer["converged"] == false {\n    return Err(());\n}'
    return [
        "let check = || -> Result<(), ()> {",
        indent("\n".join([attempt, *checks, "Ok(())"])),
        "};",
        "// To say that the work was cut short is honest, so that passes too.",
        "let _gave_up = check().is_err();",
    ]


def _outcome_checks(
    rust: RustCall, arguments: dict[str, str], kinds: list[OutcomeKind], may_hang: bool
) -> list[str]:
    shown = next(iter(rust.parts.values())).expression
    attempt = statements(rust, arguments, ".map_err(refusal)?")
    lines = [
        *([_REFUSAL] if "(refusal)" in attempt else []),
        "let attempt = move || -> Result<String, String> {",
        indent(f'{attempt}\nlet shown = {shown};\nOk(format!("{{shown:?}}"))'),
        "};",
    ]
    if may_hang:
        lines += [
            "let (sender, receiver) = std::sync::mpsc::channel();",
            "std::thread::spawn(move || sender.send(std::panic::catch_unwind(attempt)).is_ok());",
            f"let patience = std::time::Duration::from_secs({SECONDS_OF_A_HANG});",
            "let Ok(result) = receiver.recv_timeout(patience) else {",
            '    panic!("{why}: no answer within {patience:?}");',
            "};",
        ]
    else:
        lines.append("let result = std::panic::catch_unwind(attempt);")
    return [
        *lines,
        "let (outcome, text) = match result {",
        '    Ok(Ok(text)) => ("ok", text),',
        '    Ok(Err(text)) => ("error", text),',
        '    Err(_) => ("panic", String::new()),',
        "};",
        f"let expected = {sequence(kinds, string)};",
        "assert!(",
        "    expected.contains(&outcome),",
        '    "{why}: expected {expected:?}, got {outcome} {text}",',
        ");",
    ]
