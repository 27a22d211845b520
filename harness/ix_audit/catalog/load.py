"""Reading the files under predictions/."""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from ix_audit import bundled
from ix_audit.caching import cached_method
from ix_audit.catalog.schema import Claim, ClaimFile, Experiment, Finding, FindingFile, Root
from ix_audit.catalog.severity import SEVERITIES
from ix_audit.errors import InputError
from ix_audit.files import parse_stored, read_text
from ix_audit.yaml_text import parse_yaml

MAX_CATALOG_FILE_BYTES = 16 * 2**20
_SHAPES: dict[str, Any] = {"experiments": Experiment, "claims": ClaimFile, "findings": FindingFile}
PARTS = (*_SHAPES, "lock.json")
_ID = re.compile(r"\bid\W+([a-z0-9-]+)")
Shape = TypeVar("Shape")


def load_file(path: Path, shape: type[Shape]) -> Shape:
    """Read one YAML file; an InputError gives its path, the field and the cause."""
    return parse_stored(path, read_text(path, MAX_CATALOG_FILE_BYTES), _parse, shape)


def _parse(text: str) -> object:
    document = parse_yaml(text)
    _require_text_keys(document)
    return document


def _require_text_keys(value: object) -> None:
    """YAML allows other keys, but arguments and expectations travel as JSON."""
    if isinstance(value, dict):
        if keys := [key for key in value if not isinstance(key, str)]:
            raise InputError(f"the key {keys[0]!r} is not a text; put it in quotes")
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            _require_text_keys(item)


def _mentions(text: str, glob: str) -> bool:
    """Whether a file has an id that matches, or names this very id, tool or experiment."""
    if not set(glob).isdisjoint("*?["):
        return any(fnmatchcase(entry_id, glob) for entry_id in _ID.findall(text))
    number = glob.removeprefix("experiment-")
    pattern = rf"{re.escape(glob)}(?![\w-])|\bexperiment\W+{re.escape(number)}\b"
    return number in text and bool(re.search(pattern, text))


def _yaml_files(folder: Path) -> list[Path]:
    return [path for path in sorted(folder.glob("[!.]*")) if path.suffix in (".yaml", ".yml")]


class Catalog:
    """A predictions folder, and those of the modules in it. Each part is read when needed."""

    def __init__(
        self,
        folder: Path | None = None,
        added: Path | None = None,
        *,
        modules: Collection[str] | None = None,
    ) -> None:
        """`added` is a further folder, with a checkout's own claims and findings.

        If `modules` are named, the folders of the others are left out.
        """
        self.folder, self.added, self.modules = folder or bundled.PREDICTIONS, added, modules

    @cached_property
    def is_bundled(self) -> bool:
        return self.folder.resolve() == bundled.PREDICTIONS.resolve()

    @cached_property
    def folders(self) -> list[Path]:
        inside = {path.parent for part in PARTS for path in self.folder.glob(f"[!.]*/{part}")}
        wanted = (each for each in inside if self.modules is None or each.name in self.modules)
        return [self.folder, *sorted(wanted), *filter(None, [self.added])]

    def experiments_in(self, folder: Path) -> list[Experiment]:
        return self._files(folder, "experiments")

    @cached_property
    def experiments(self) -> list[Experiment]:
        experiments = self._load("experiments")
        self._require_unique("experiments", (p.id for e in experiments for p in e.predictions))
        return sorted(experiments, key=lambda experiment: experiment.experiment)

    @cached_property
    def claim_files(self) -> list[ClaimFile]:
        files = self._load("claims")
        self._require_unique("claims", (claim.id for file in files for claim in file.claims))
        return files

    @cached_property
    def claims(self) -> dict[str, Claim]:
        return {claim.id: claim for file in self.claim_files for claim in file.claims}

    @cached_property
    def findings(self) -> dict[str, Finding]:
        """By severity, and within one in the order of their files, which is the order of harm."""
        findings = [f for file in self._load("findings") for f in file.findings]
        self._require_unique("findings", (finding.id for finding in findings))
        findings.sort(key=lambda finding: SEVERITIES.index(finding.severity))
        return {finding.id: finding for finding in findings}

    @cached_property
    def roots(self) -> dict[str, Root]:
        """Its own, and those that all the bundled modules share."""
        roots = [root for file in self._load("findings") for root in file.roots]
        self._require_unique("findings", [*(root.id for root in roots), *self.findings])
        shared = self._files(bundled.PREDICTIONS, "findings")
        roots = [root for file in shared for root in file.roots] + roots
        named = {finding.part_of for finding in self.findings.values() if finding.part_of}
        if unknown := named - {root.id for root in roots}:
            raise InputError(f"{self.folder / 'findings'}: there is no root {min(unknown)}")
        return {root.id: root for root in roots}

    @cached_property
    def dropped_leads(self) -> dict[str, str]:
        files = [*self.claim_files, *self._load("findings")]
        return {lead.id: lead.reason for file in files for lead in file.dropped}

    @cached_property
    def why_undecided(self) -> dict[str, str]:
        return {
            op: why for file in self._load("findings") for op, why in file.why_undecided.items()
        }

    def narrowed_to(self, *globs: str) -> "Catalog":
        """Without the modules that mention no id like these, found without parsing their files."""
        modules = {
            folder.name
            for folder in self.folders[1:]
            for part in PARTS
            for path in _yaml_files(folder / part)
            for text in [read_text(path, MAX_CATALOG_FILE_BYTES)]
            if any(_mentions(text, glob) for glob in globs)
        }
        return Catalog(self.folder, self.added, modules=modules)

    def module_of(self, entry_id: str) -> str:
        """The folder of a claim, a finding or an experiment; empty if that is the top one."""
        return self._modules.get(entry_id, "")

    @property
    def added_ids(self) -> set[str]:
        folder = self.added.name if self.added else None
        return {entry_id for entry_id, module in self._modules.items() if module == folder}

    @cached_property
    def _modules(self) -> dict[str, str]:
        modules: dict[str, str] = {}
        for folder in self.folders[1:]:
            ids = [c.id for file in self._files(folder, "claims") for c in file.claims]
            ids += [f.id for x in self._files(folder, "findings") for f in x.findings]
            ids += [experiment.name for experiment in self.experiments_in(folder)]
            modules |= dict.fromkeys(ids, folder.name)
        return modules

    @cached_method
    def _files(self, folder: Path, part: str) -> list[Any]:
        return [load_file(path, _SHAPES[part]) for path in _yaml_files(folder / part)]

    def _load(self, part: str) -> list[Any]:
        return [file for folder in self.folders for file in self._files(folder, part)]

    def _require_unique(self, part: str, ids: Iterable[str]) -> None:
        for entry_id, count in Counter(ids).items():
            if count > 1:
                raise InputError(f"{self.folder / part}: the id {entry_id} is used {count} times")
