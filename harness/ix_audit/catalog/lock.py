"""The lock that keeps a prediction as it was registered."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import Literal

import msgspec

from ix_audit import bundled
from ix_audit.calls import to_wire
from ix_audit.catalog.load import Catalog, load_file
from ix_audit.catalog.schema import Entry, Text
from ix_audit.errors import InputError, LockError
from ix_audit.files import write_atomically

LOCK = "lock.json"


class Amendment(Entry):
    date: str
    reason: Text
    hash: str | None
    """None when the prediction was withdrawn."""


class Registration(Entry):
    date: str
    hash: str
    amendments: list[Amendment] = msgspec.field(default_factory=list)

    @property
    def current_hash(self) -> str | None:
        return self.amendments[-1].hash if self.amendments else self.hash


class Lock(Entry):
    format: Literal[1]
    predictions: dict[str, Registration]


def check_lock(catalog: Catalog) -> Lock:
    """The locks of all its folders as one, if every prediction matches."""
    registrations: dict[str, Registration] = {}
    for folder in catalog.folders:
        registrations |= _check_folder(catalog, folder).predictions
    return Lock(1, registrations)


def _check_folder(catalog: Catalog, folder: Path) -> Lock:
    hashes, lock = _hashes(catalog, folder), _read(folder)
    problems = []
    for name in sorted(hashes.keys() | lock.predictions.keys()):
        if name not in lock.predictions:
            problems.append(f"{name} is new. Lock it with `ix-audit register {name}`.")
        elif hashes.get(name) != lock.predictions[name].current_hash:
            change = "edited" if name in hashes else "removed"
            problems.append(
                f"{name} was {change} after it was locked. Undo that, or record why with "
                f"`ix-audit amend {name} --reason TEXT`."
            )
    if problems:
        raise LockError("\n  ".join([f"the predictions do not match {folder / LOCK}", *problems]))
    return lock


def register(catalog: Catalog, name: str) -> None:
    """Lock one new prediction."""
    with _editing(catalog, name) as (hashes, registrations):
        if name not in hashes:
            raise InputError(f"there is no prediction {name} in {catalog.folder}")
        if name in registrations:
            raise InputError(f"{name} is already registered; to change it, use ix-audit amend")
        registrations[name] = Registration(date.today().isoformat(), hashes[name])


def amend(catalog: Catalog, name: str, reason: str) -> None:
    """Record why one prediction was edited or withdrawn. Its earlier hashes stay."""
    if not reason.strip():
        raise InputError("an amendment needs a reason")
    with _editing(catalog, name) as (hashes, registrations):
        if name not in registrations:
            raise InputError(f"{name} is not registered")
        if hashes.get(name) == registrations[name].current_hash:
            raise InputError(f"{name} matches the lock; edit it first")
        amendment = Amendment(date.today().isoformat(), reason.strip(), hashes.get(name))
        registrations[name].amendments.append(amendment)


@contextmanager
def _editing(
    catalog: Catalog, name: str
) -> Iterator[tuple[dict[str, str], dict[str, Registration]]]:
    """The hashes and the registrations of the folder that holds this prediction, or held it."""
    homes = (f for f in catalog.folders if name in _hashes(catalog, f) | _read(f).predictions)
    folder = next(homes, catalog.folder)
    bundled.require_editable(folder)
    lock = _read(folder)
    yield _hashes(catalog, folder), lock.predictions
    write_atomically(folder / LOCK, msgspec.json.format(msgspec.json.encode(lock)) + b"\n")


def _hashes(catalog: Catalog, folder: Path) -> dict[str, str]:
    """Of the parsed entries, so that comments, layout and the order of keys do not count."""
    hashes = {}
    for experiment in catalog.experiments_in(folder):
        for prediction in experiment.predictions:
            entry = to_wire([experiment.experiment, msgspec.to_builtins(prediction, str_keys=True)])
            text = msgspec.json.encode(entry, order="sorted")
            hashes[prediction.id] = hashlib.sha256(text).hexdigest()
    return hashes


def _read(folder: Path) -> Lock:
    return load_file(folder / LOCK, Lock) if (folder / LOCK).exists() else Lock(1, {})
