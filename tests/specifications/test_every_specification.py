"""One test for all: IX's recorded answers, altered answers, and those of an independent library.

A module's file under peers/ holds
- PEERS: for each operation, a function of the call's arguments. It raises to pass over a call.
- SHOWN_WRONG, if need be: (args, the peer's answer) -> whether exact arithmetic faults the peer.
- UNJUDGED, if need be: for an operation, the fields of its answer that state nothing, with why.
"""

import copy
import importlib
import warnings
from functools import cache

import numpy as np
import pytest

from ix_audit.calls import Outcome, from_wire, to_wire
from ix_audit.judge import judge
from ix_audit.judge.causes import UNEXPLAINED
from ix_audit.kit import parameters, shapes
from ix_audit.operations import OPERATIONS
from tests.specifications.recorded_answers import recorded, specifications, valid_calls

CALLS_TO_A_PEER = 20
pytestmark = pytest.mark.parametrize(
    "specification",
    [
        pytest.param(each, id=f"{module}-{each.op}-{each.body.__name__}")
        for module in OPERATIONS.module_names
        for each in specifications(module)
    ],
)


def peers_of(specification):
    module = OPERATIONS[specification.op].module
    return importlib.import_module(f"tests.specifications.peers.{module}")


def as_json(value, is_reply):
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, dict):
        return {key: as_json(item, is_reply) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [as_json(item, is_reply) for item in value]
    is_null = is_reply and isinstance(value, float) and not np.isfinite(value)
    return None if is_null else to_wire(value)


@cache
def judged_peer(specification):
    peer, judged = peers_of(specification).PEERS[specification.op], []
    for call in valid_calls(specification, "peer", CALLS_TO_A_PEER):
        try:
            with warnings.catch_warnings(action="ignore"):
                answer = peer(**from_wire(call.args))
        except Exception:
            continue
        outcome = Outcome("ok", as_json(answer, bool(specification.tool)))
        judged.append((call, outcome, judge(call, outcome)))
    return judged


def test_rust_reaches_it(specification):
    assert OPERATIONS[specification.op].rust, "run `ix-audit signatures`"


def test_what_ix_answered_is_right_or_has_a_known_cause(specification):
    judgements = [judge(call, outcome) for call, outcome in recorded(specification)]
    assert [each.reason for each in judgements if each.cause == UNEXPLAINED] == []
    assert {each.verdict for each in judgements} - {"undecided"}


def test_an_independent_library_is_not_accused(specification):
    is_shown_wrong = getattr(peers_of(specification), "SHOWN_WRONG", {}).get(specification.op)
    judged = judged_peer(specification)
    accused = [
        (judgement.reason, call.args)
        for call, outcome, judgement in judged
        if judgement.verdict == "diverges" and judgement.kind != "answer_where_none_exists"
        if not (is_shown_wrong and is_shown_wrong(call.args, outcome.value))
    ]
    assert accused == []
    assert any(judgement.verdict == "agrees" for *_, judgement in judged)


def fields_of(answer, path=()):
    if isinstance(answer, dict) and answer and not all(map(str.isdecimal, answer)):
        return [each for key in answer for each in fields_of(answer[key], (*path, key))]
    return [path]


def slightly_off(value):
    """With every real number off by 0.1%, and all else changed a little."""
    if isinstance(value, bool):
        return not value
    if isinstance(value, float):
        return value * 1.001 or 0.001
    if isinstance(value, list):
        return list(map(slightly_off, value))
    if isinstance(value, dict):
        return {key: slightly_off(item) for key, item in value.items()}
    return value + 1 if isinstance(value, int) else value and f"{value}x"


def far_off(value):
    if isinstance(value, list) and value:
        return [far_off(value[0]), *value[1:]]
    if type(value) in (int, float):
        return type(value)(1000 * abs(value) + 1000)
    return slightly_off(value)


def cut_short(value):
    return value[:-1] if isinstance(value, list) else value


def altered(answer, path, alter):
    if not path:
        return alter(answer)
    return copy.copy(answer) | {path[0]: altered(answer[path[0]], path[1:], alter)}


def test_an_altered_answer_is_charged(specification):
    """A value is charged for an error of 0.1%, and a certificate at least for a gross one."""
    right = [
        (call, outcome.value)
        for call, outcome, judgement in [
            *((*pair, judge(*pair)) for pair in recorded(specification)),
            *judged_peer(specification),
        ]
        if outcome.kind == "ok" and judgement.verdict == "agrees"
    ]
    alterations = [slightly_off, far_off] if specification.is_certificate else [slightly_off]
    unjudged = getattr(peers_of(specification), "UNJUDGED", {}).get(specification.op, {})

    def is_charged(call, answer, path, alter):
        return judge(call, Outcome("ok", altered(answer, path, alter))).verdict == "diverges"

    for path in {path for _, answer in right for path in fields_of(answer)}:
        holders = [(call, answer) for call, answer in right if path in fields_of(answer)]
        is_charged(*holders[0], path, cut_short)  # Whatever the verdict, the body must not raise.
        charges = (is_charged(*each, path, alter) for each in holders for alter in alterations)
        assert any(charges) != (".".join(path) in unjudged), path


def test_enclosures_change_no_ruling(specification, monkeypatch):
    """Here they are tried even on short calls."""
    call, outcome = recorded(specification)[0]
    outcomes = (outcome, Outcome(outcome.kind, slightly_off(outcome.value)))

    def rulings():
        judgements = [judge(call, each, needs_truth=False) for each in outcomes]
        return [(each.verdict, each.kind, each.cause) for each in judgements]

    monkeypatch.setattr(parameters, "LONG", np.inf)
    exact = rulings()
    monkeypatch.setattr(parameters, "LONG", 2)
    monkeypatch.setattr(shapes, "LONG", 2)
    assert rulings() == exact
