"""Causes: short predicates that name the condition under which a known fault shows."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import cache, wraps
from typing import Any

from ix_audit.kit.shapes import wire_name

Cause = Callable[..., object]
"""Its name, with hyphens, is the cause's, and its docstring is the cause's sentence.

It takes any of the call's arguments and of FACTS by name, and is tried only where all are at hand,
but for those to which it gives a default.
"""
FACTS = {
    "answer": "the answer, if one was given",
    "answer_in_doubles": "the same with floats for its exact numbers, which is quicker",
    "truth": "the value that the specification returned",
    "part": "what the failed `expect` is of, the failed `demand`'s clause, or the answer's field",
    "error": "the text of a refusal",
    "panic": "the text of a panic, or how a program fell silent",
    "silence": "how a program fell silent, as after a hang or an overflow of its stack",
    "defect": "why no answer exists. For such a call, only causes that take this are tried",
}


def name_of(cause: Cause) -> str:
    return wire_name(cause.__name__).replace("_", "-")


def sentence_of(cause: Cause) -> str:
    return " ".join((cause.__doc__ or "").partition("\n\n")[0].split())


@cache
def needs_of(cause: Cause) -> frozenset[str]:
    declared = inspect.signature(cause).parameters.values()
    return frozenset(each.name for each in declared if each.default is each.empty)


@cache
def taken_by(cause: Cause) -> frozenset[str]:
    return frozenset(inspect.signature(cause).parameters)


def first_that_holds(causes: Iterable[Cause], facts: Mapping[str, Any]) -> Cause | None:
    for cause in causes:
        needs = needs_of(cause)
        if needs <= facts.keys() and ("defect" in needs or "defect" not in facts):
            # A cause may assume an answer of the usual shape; another one stays unexplained.
            with suppress(ArithmeticError, LookupError, TypeError, ValueError):
                if cause(**{name: facts[name] for name in facts.keys() & taken_by(cause)}):
                    return cause
    return None


def renamed(causes: Iterable[Cause], **names: str) -> list[Cause]:
    """The same causes for an operation whose arguments have other names, as in `x="x_train"`."""

    def adapted(cause: Cause) -> Cause:
        own = inspect.signature(cause).parameters

        @wraps(cause)
        def holds(**facts: Any) -> object:
            keys = {name: names.get(name, name) for name in own}
            return cause(**{name: facts[key] for name, key in keys.items() if key in facts})

        others = [each.replace(name=names.get(name, name)) for name, each in own.items()]
        vars(holds)["__signature__"] = inspect.Signature(others)
        return holds

    return list(map(adapted, causes))
