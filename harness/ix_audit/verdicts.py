"""The words in which results are given."""

from collections.abc import Iterable
from typing import Literal, get_args

import msgspec

from ix_audit.calls import Json

Evidence = Literal["live", "recorded", "transcribed", "read"]
Severity = Literal["high", "medium", "low", "note"]
"""A note is no finding: a last digit, a convention, or input outside IX's documented limits."""
InputClass = Literal["ordinary", "unusual", "invalid"]
"""Ordinary input is what people have every day. Unusual input is valid, but extreme or rare."""
INPUT_CLASSES: tuple[InputClass, ...] = get_args(InputClass)
PredictionVerdict = Literal["confirmed", "refuted", "undecided"]
ClaimVerdict = Literal["holds", "false", "misleading", "stale", "undecided"]
DivergenceKind = Literal[
    "wrong_value",
    "nan",
    "panic",
    "no_reply",
    "invalid_input_accepted",
    "valid_input_refused",
    "answer_where_none_exists",
]
_WEAKEST_FIRST: tuple[Evidence, ...] = ("transcribed", "recorded", "live", "read")


class Judgement(msgspec.Struct, frozen=True, omit_defaults=True):
    """The judge's ruling on one outcome."""

    verdict: Literal["agrees", "diverges", "undecided"]
    kind: DivergenceKind | None = None
    reason: str = ""
    """A plain sentence: what differs and why, or why nothing was decided."""
    cause: str = ""
    """For a divergence, a stable name for the condition under which it arose."""
    truth: Json = None
    """The true answer in the shape of `ok`, where one exists; short fractions are strings."""
    notes: tuple[str, ...] = ()
    why: str = ""
    """The part of `reason` that explains a divergence, without the values that differ."""


def answerer(subject: str) -> str:
    """What to call a subject in a sentence: IX only if it is known to answer as IX at the pin."""
    return "IX" if subject in ("transcription", "recording") else subject


def weakest(evidence: Iterable[Evidence]) -> Evidence:
    """A result is as strong as its weakest call; one that made no call was read."""
    return min(evidence, key=_WEAKEST_FIRST.index, default="read")
