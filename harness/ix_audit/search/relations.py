"""What a relation between a subject's own answers is given. It needs no reference."""

from collections.abc import Callable
from typing import Any

from ix_audit.calls import Call, Json
from ix_audit.operations import Arguments

Ask = Callable[[str, Arguments], Json]
"""Gives the answer with non-finite floats as floats, or raises NoAnswer."""
Relation = Callable[[Call, Any, Ask], str | None]
"""Takes a call, its answer and a way to ask more, and says what is wrong, if anything."""


class NoAnswer(Exception):
    """The relation cannot be tested: the call does not suit it, or the subject refused another."""
