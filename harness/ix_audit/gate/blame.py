"""Whether a change is to blame for how one call is answered."""

from collections.abc import Collection, Mapping
from enum import Enum
from typing import NamedTuple

from ix_audit.suite.marks import Mark, Ruling

DOUBLINGS_OF_A_WORSE_ERROR = 2


class Difference(Enum):
    """Each value completes the words "These calls are"."""

    NOW_WRONG = "wrong now, and were not before"
    FIXED_FAULT = "wrong by a fault that was accepted as fixed"
    NEW_WAY = "wrong in a new way"
    WORSE = "further from the truth than before"
    UNEXPLAINED = "wrong in a way that no open finding explains, and have no earlier answer"
    LOST = "no longer answered"
    DOUBTFUL = "undecided now, and were right before"
    TOO_LARGE = "unusually large, undecided, and alone in being answered otherwise than before"
    IMPROVED = "right now, and were wrong before"
    INHERITED = "wrong in the base build too, though not at the pin"
    CHANGED = "answered differently, and still right"
    STILL_WRONG = "wrong with another answer than before, which may be better or worse"
    UNJUDGED = "answered differently, and undecided before or now"


class KnownFaults(NamedTuple):
    """Of one operation."""

    open: Mapping[str, str]
    """The finding, by the cause that it covers."""
    fixed: Mapping[str, str]
    rulings: Collection[Ruling] = ()
    """The ways in which it was wrong at the pin."""


def difference(now: Mark, before: Mark | None, known: KnownFaults) -> Difference | None:
    """`before` is None where nothing is known of the earlier answer."""
    if before and before.verdict == "unsupported":
        before = None
    if before and before.kind == "no_reply" and now.kind == "panic":
        before = now  # A panic that is now caught is no new fault.
    if now.verdict == "unsupported":
        return Difference.LOST if before else None
    if now.is_wrong and now.cause in known.fixed:
        return Difference.FIXED_FAULT
    if before is None:
        return Difference.UNEXPLAINED if now.is_wrong and now.cause not in known.open else None
    if now.is_wrong:
        return _of_a_wrong_answer(now, before, known)
    if before.is_wrong and now.verdict == "agrees":
        return None if before.cause in known.fixed else Difference.IMPROVED
    if before.verdict == "agrees" and now.verdict == "undecided":
        return Difference.DOUBTFUL
    return None if now.resembles(before) or before.cause in known.fixed else Difference.CHANGED


def kind_of_change(now: Mark, before: Mark | None) -> Difference:
    """`difference` calls every other answer CHANGED if it cannot blame it, but few are cleared."""
    if now.is_wrong:
        return Difference.STILL_WRONG
    was_right = before is not None and before.verdict == "agrees"
    return Difference.CHANGED if was_right and now.verdict == "agrees" else Difference.UNJUDGED


def _of_a_wrong_answer(now: Mark, before: Mark, known: KnownFaults) -> Difference | None:
    if not before.is_wrong:
        return Difference.NOW_WRONG
    if now.ruling != before.ruling:
        return Difference.CHANGED if _is_laid_bare(now, before, known) else Difference.NEW_WAY
    if before.error and now.error >= before.error + DOUBLINGS_OF_A_WORSE_ERROR:
        return Difference.WORSE
    return None if now.resembles(before) else Difference.CHANGED


def _is_laid_bare(now: Mark, before: Mark, known: KnownFaults) -> bool:
    """Whether the call now meets another open finding, as it may once the first is fixed."""
    if now.cause not in known.open:
        return False
    if before.is_of_invalid_input and now.is_of_invalid_input:
        return now.ruling in known.rulings and now.kind in (before.kind, "panic")
    is_smaller = not before.error or now.error <= before.error
    return now.cause != before.cause and now.kind in (before.kind, "wrong_value") and is_smaller
