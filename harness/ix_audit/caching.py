"""Remembering what a method returned, for as long as its object lives."""

from collections.abc import Callable
from functools import cache, cached_property, partial
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

Given = ParamSpec("Given")
Result = TypeVar("Result")


def cached_method(
    method: Callable[Concatenate[Any, Given], Result],
) -> "cached_property[Callable[Given, Result]]":
    return cached_property(lambda self: cast(Any, cache(partial(method, self))))
