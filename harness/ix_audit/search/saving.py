"""Storing new counterexamples as exploratory predictions."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

import msgspec
import yaml
from filelock import FileLock

from ix_audit.catalog.load import Catalog
from ix_audit.catalog.lock import check_lock, register
from ix_audit.catalog.schema import Bilingual, Expectation, Experiment, Prediction, Request
from ix_audit.files import write_atomically
from ix_audit.search.witnesses import BROKEN_RELATION, Witness
from ix_audit.text import one_line

FIRST_EXPERIMENT = 101


def prepare(folder: Path) -> None:
    """Fail before the search, rather than after it, if the folder cannot take predictions."""
    (folder / "experiments").mkdir(parents=True, exist_ok=True)
    with _turn(folder):
        check_lock(Catalog(folder))


def save(folder: Path, witnesses: Iterable[Witness], subject: str, seed: int) -> list[str]:
    """Add one experiment with the new witnesses that the folder lacks, and return their ids."""
    new = (w for w in witnesses if not w.group.finding and w.group.kind != BROKEN_RELATION)
    with _turn(folder):
        experiments = Catalog(folder).experiments
        held = {prediction.id for each in experiments for prediction in each.predictions}
        predictions = [each for each in map(_prediction, new) if each.id not in held]
        if not predictions:
            return []
        number = max([FIRST_EXPERIMENT, *(each.experiment + 1 for each in experiments)])
        experiment = Experiment(
            format=1,
            experiment=number,
            title=Bilingual(f"Counterexamples of the search with seed {seed}"),
            setup=Bilingual(f"Generated calls on which {one_line(subject)} diverged."),
            predictions=predictions,
        )
        text = yaml.safe_dump(
            msgspec.to_builtins(experiment),
            sort_keys=False,
            default_flow_style=None,
            allow_unicode=True,
            width=100,
        )
        path = folder / "experiments" / f"{number}-{predictions[0].id}.yaml"
        write_atomically(path, text.encode())
        catalog = Catalog(folder)
        for prediction in predictions:
            register(catalog, prediction.id)
    return [prediction.id for prediction in predictions]


def _turn(folder: Path) -> FileLock:
    """Searches with different seeds may share a folder."""
    return FileLock(folder / "experiments" / ".search.lock")


def _prediction(witness: Witness) -> Prediction:
    call = witness.call
    name = call.op.replace(".", "-").replace("_", "-")
    return Prediction(
        id=f"search-{name}-{hashlib.sha256(witness.rank.text).hexdigest()[:8]}",
        origin="exploratory",
        says=Bilingual(one_line(witness.reason)),
        # Through JSON, so that equal rows are not one object, which YAML would write as an alias.
        call=Request(call.op, msgspec.json.decode(witness.rank.text)),
        expect=Expectation(judged="diverges"),
    )
