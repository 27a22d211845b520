"""What a run of the mutants found: mutation.json."""

from typing import Literal

from msgspec import Struct

from ix_audit.calls import Json

Status = Literal["caught", "gap", "not told apart"]


class TellingCall(Struct):
    """A call on which a survivor differs from the original."""

    op: str
    args: Json
    original: Json
    mutant: Json


class MutantResult(Struct, omit_defaults=True):
    name: str
    kind: Literal["named", "systematic"]
    status: Status
    failing_tests: list[str]
    operation: str | None = None
    """For a systematic mutant: the first operation that runs its line."""
    witness: TellingCall | None = None
    added_tests: list[str] = []
    """Those that catch this gap."""
    no_fair_test: str | None = None
    """Why none does."""


class AddedTest(Struct):
    name: str
    op: str
    args: Json
    select: str
    expect: Json


class Mutation(Struct):
    format: Literal[1]
    commit: str
    tests: list[str]
    mutants: list[MutantResult]
    added_tests: list[AddedTest]
    snapshot_tests: list[AddedTest]
    """Empty: a test that expects IX's present answer, right or not, would fail under a fix."""
    files: list[str] = []
