"""Named Python functions that a probe may call."""

from collections.abc import Callable
from typing import Any, NamedTuple

from ix_audit.verdicts import Evidence


class Measure(NamedTuple):
    function: Callable[..., Any]
    evidence: Evidence
    rests_on: tuple[str, ...]
    is_study: bool


def measure(
    evidence: Evidence = "read", rests_on: tuple[str, ...] = (), *, is_study: bool = False
) -> Callable[[Callable[..., Any]], Measure]:
    """Offer `function(ask, **given)` to probes. It returns what it saw, never a verdict.

    `evidence` is that of a result reached without calls, and `rests_on` the operations whose
    transcription it used all the same. A study's whole table is printed with its experiment.
    """
    return lambda function: Measure(function, evidence, rests_on, is_study)
