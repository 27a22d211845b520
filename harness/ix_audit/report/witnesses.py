"""What one check saw, said once: as a small table, or as a sentence."""

from typing import NamedTuple

import msgspec

from ix_audit.audit.matchers import matches
from ix_audit.audit.results import Observation
from ix_audit.calls import Json, rounded
from ix_audit.catalog.schema import Expectation
from ix_audit.report.wording import (
    ALL_DIGITS,
    name_in_ix,
    show_expected,
    show_input,
    show_outcome,
    show_value,
)
from ix_audit.text import DIGITS, counted

LONGEST_VALUE = 160
"""Beyond this many characters, the judge's sentence says more than the two values would."""
_YES_OR_NO = {"true": "yes", "false": "no"}


class Account(NamedTuple):
    asked: str
    """A noun phrase, or empty if the input says it all."""
    input: str
    """Empty for what was read in the source."""
    seen: str
    right: str
    why: str
    sentence: str
    """If given, it stands in place of `seen` and `right`."""
    is_direct: bool
    """Whether `seen` is an answer itself, and not something worked out from answers."""
    passed: bool | None
    name: str


def account_of(observation: Observation) -> Account:
    probe, ruling = observation.probe, observation.judgement
    diverges = ruling if ruling and ruling.verdict == "diverges" else None
    seen, right = show_observed(observation), probe.get("right") or _right(observation)
    if "label" in probe and isinstance(observation.observed.get("ok"), bool):
        seen, right = (_YES_OR_NO.get(text, text) for text in (seen, right))
    if probe.get("may_give_up"):
        right += "; or else a reply which says that the work was cut short"
    sentence = probe.get("finds", "") if observation.passed is False else ""
    why = probe.get("why") or (diverges.why if diverges and not sentence else "")
    if diverges and not sentence and _says_too_little(probe, seen, right):
        sentence, why = diverges.reason, probe.get("why", "")
    calls = observation.calls
    name = f"`{name_in_ix(calls[0]['op'], calls[0]['args'])}`" if calls else ""
    if name and probe.get("select") and "call" in probe:
        name = f"`{probe['select']}` in the answer of {name}"
    return Account(
        asked=_capitalised(probe.get("label", "")),
        input=_input(observation),
        seen=seen,
        right=right,
        why=why,
        sentence=sentence,
        is_direct="call" in probe,
        passed=observation.passed,
        name=name or "In the source",
    )


def show_observed(observation: Observation) -> str:
    """With as many digits as it takes to see why it failed."""
    outcome, digits = observation.observed, DIGITS
    if observation.passed is False and "ok" in outcome:
        digits = next(
            (n for n in range(DIGITS, ALL_DIGITS) if _fails_at(observation, n)), ALL_DIGITS
        )
        if "outcome" in observation.probe["expect"] or _is_unanswerable(observation):
            shown = show_outcome(outcome)
            return f"{shown} (no error)" if len(shown) <= LONGEST_VALUE else "no error"
    return show_outcome(outcome, digits)


def _fails_at(observation: Observation, digits: int) -> bool:
    expect, value = observation.probe["expect"], rounded(observation.observed["ok"], digits)
    if "judged" in expect:
        truth = observation.judgement.truth if observation.judgement else None
        return show_value(value, digits) != show_value(truth, digits)
    return "outcome" in expect or not matches(value, msgspec.convert(expect, Expectation))


def _is_unanswerable(observation: Observation) -> bool:
    ruling = observation.judgement
    kinds = ("invalid_input_accepted", "answer_where_none_exists")
    return "judged" in observation.probe["expect"] and bool(ruling and ruling.kind in kinds)


def _right(observation: Observation) -> str:
    expect, ruling = observation.probe["expect"], observation.judgement
    if expect == {"judged": "agrees"} and ruling:
        if _is_unanswerable(observation) or (
            ruling.truth is None and "panic" in observation.observed
        ):
            return "an error"
        if ruling.truth is not None:
            return show_value(ruling.truth, 10)
    return show_expected(expect)


def _says_too_little(probe: Json, seen: str, right: str) -> bool:
    if "judged" not in probe["expect"] or probe.get("right"):
        return False
    return max(len(seen), len(right)) > LONGEST_VALUE or "…" in seen + right or "select" in probe


def _input(observation: Observation) -> str:
    if not observation.calls:
        return ""
    first = show_input(observation.calls[0])
    count = observation.call_count
    return first if count == 1 else f"{first}; and {counted(count - 1, 'more call')}"


def _capitalised(label: str) -> str:
    return label[0].upper() + label[1:] if label and label.split()[0].isalpha() else label
