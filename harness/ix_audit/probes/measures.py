"""Named Python functions that a probe may call."""

from collections.abc import Callable
from typing import Any, NamedTuple

from ix_audit.verdicts import Evidence


class Measure(NamedTuple):
    function: Callable[..., Any]
    evidence: Evidence


def measure(evidence: Evidence = "read") -> Callable[[Callable[..., Any]], Measure]:
    """Offer `function(ask, **given)` to probes. It returns what it saw, never a verdict.

    `evidence` is that of a result reached without calls.
    """
    return lambda function: Measure(function, evidence)
