"""Facts of IX's source: measured in a checkout, or recalled from the pinned commit.

A fact is a function of a checkout and some texts. It returns what it saw, never a verdict.
"""

import inspect
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from ix_audit.calls import Json
from ix_audit.errors import InputError
from ix_audit.pin.checkout import Checkout
from ix_audit.pin.facts import cargo, code, documents, store

FACTS: dict[str, Callable[..., Json]] = {
    fact.__name__: fact
    for fact in (
        code.signature,
        code.fields,
        code.constant,
        code.cost,
        code.resolves,
        code.fields_read_from_result,
        documents.count,
        cargo.example_packages,
        cargo.feature_users,
        documents.setting,
        documents.broken_links,
        documents.differences,
    )
}


def read_fact(
    name: str, given: dict[str, Json], checkout: Checkout | None, folders: Sequence[Path] = ()
) -> Json:
    """A LookupError says that the thing asked about is gone, or was never measured."""
    if name not in FACTS:
        raise InputError(f"there is no fact {name!r}; the facts are {', '.join(FACTS)}")
    try:
        inspect.signature(FACTS[name]).bind(checkout, **given)
    except TypeError as error:
        raise InputError(f"fact {name}: {error}") from None
    if not all(isinstance(value, str) for value in given.values()):
        raise InputError(f"fact {name}: every argument is a text")
    if checkout is None:
        return store.recall(name, given, folders)
    return FACTS[name](checkout, **given)


def followed(
    given: dict[str, Json], checkout: Checkout, moved_files: dict[str, str]
) -> dict[str, Json]:
    """The arguments of a fact, with each file where its content now is."""
    if not all(isinstance(value, str) for value in given.values()):
        return given
    moved: dict[str, Json] = {key: moved_files.get(value, value) for key, value in given.items()}
    holder = "library" if "library" in moved else "path"
    if moved.get("item") and "*" not in moved.get(holder, "*"):
        moved[holder] = checkout.home_of(moved["item"], moved[holder])
    return moved


def measure_facts(asked: Iterable[store.Question], checkout: Checkout) -> list[store.Fact]:
    return [store.Fact(name, given, read_fact(name, given, checkout)) for name, given in asked]
