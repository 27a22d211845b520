"""source-facts.json: the facts at the pinned commit, for runs without a checkout."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Literal

import msgspec

from ix_audit.calls import Json, decode_json
from ix_audit.catalog.load import Catalog
from ix_audit.catalog.schema import Probe
from ix_audit.files import parse_stored, read_text, write_atomically

FACTS_FILE = "source-facts.json"
Question = tuple[str, dict[str, Json]]


class Fact(msgspec.Struct, frozen=True):
    fact: str
    given: dict[str, Json]
    value: Json


class FactFile(msgspec.Struct, frozen=True):
    format: Literal[1]
    commit: str
    facts: list[Fact]


def facts_asked(catalog: Catalog) -> list[Question]:
    """What the catalog's probes ask, each once, in a stable order."""
    probes: list[Probe] = [
        *(probe for experiment in catalog.experiments for probe in experiment.predictions),
        *(probe for claim in catalog.claims.values() for probe in claim.probes),
        *(probe for each in catalog.findings.values() for probe in each.witnesses + each.controls),
    ]
    asked = {json.dumps([p.fact, p.given], sort_keys=True) for p in probes if p.fact}
    return [(name, given) for name, given in map(json.loads, sorted(asked))]


def recall(name: str, given: dict[str, Json], folders: Sequence[Path] = ()) -> Json:
    """From the facts stored in these folders, or else from the bundled ones."""
    for folder in (*folders, *Catalog().folders):
        for fact in _facts_in(folder):
            if (fact.fact, fact.given) == (name, given):
                return fact.value
    raise LookupError(f"this {name} fact was not read at the pinned commit; give a checkout")


@cache
def _facts_in(folder: Path) -> list[Fact]:
    return load_facts(folder / FACTS_FILE).facts if (folder / FACTS_FILE).is_file() else []


def load_facts(path: Path) -> FactFile:
    return parse_stored(path, read_text(path), decode_json, FactFile)


def save_facts(facts: list[Fact], commit: str, path: Path) -> None:
    """One fact a line, so that a change shows in a diff."""
    rows = ",\n".join(json.dumps(msgspec.to_builtins(fact)) for fact in facts)
    text = f'{{"format": 1, "commit": "{commit}", "facts": [\n{rows}\n]}}\n'
    write_atomically(path, text.encode())
