"""A small invented IX, with a catalog and a pin of its own, and builds of it to gate."""

import shutil
from contextlib import nullcontext
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from ix_audit import bundled, operations
from ix_audit.catalog import scope
from ix_audit.catalog.load import Catalog
from ix_audit.cli import main
from ix_audit.pin.checkout import Checkout
from ix_audit.pin.facts import measure_facts
from ix_audit.pin.facts.store import facts_asked
from ix_audit.subjects.several import SeveralSubjects
from ix_audit.suite import pinned
from tests.gate import little_ix
from tests.pin.miniature import write

REAL = SimpleNamespace(PREDICTIONS=bundled.PREDICTIONS)


def invoke(*args):
    return CliRunner().invoke(main, list(map(str, args)), catch_exceptions=False)


def bundle(patch, folder):
    for user in (pinned, operations, scope):
        patch.setattr(user, "bundled", REAL)
    patch.setattr(bundled, "PREDICTIONS", folder / "predictions")
    patch.setattr(bundled, "PIN", folder / "ix-pin.toml")
    facts = measure_facts(facts_asked(Catalog()), Checkout(folder.parent / "ix"))
    patch.setattr("ix_audit.pin.facts.store._facts_in", lambda _: facts)
    patch.setattr("ix_audit.audit.run.has_suite", little_ix.OPERATIONS.__contains__)
    patch.setattr("ix_audit.audit.context.Context.operations", little_ix.OPERATIONS)
    patch.setattr(type(operations.OPERATIONS), "module_names", ["markov", "memristive"])
    patch.setattr("ix_audit.gate.aiming.EFFORT", 12)
    patch.setattr("ix_audit.suite.marking.blocks_of", little_ix.some_blocks)
    patch.setattr("ix_audit.gate.examples.TRIES_TO_SHRINK", 60)
    patch.setattr("ix_audit.report.changes.gettempdir", lambda: folder.parent)
    for name in ("GITHUB_ACTIONS", "GITHUB_STEP_SUMMARY"):
        patch.delenv(name, raising=False)


@pytest.fixture(scope="session")
def initialised(tmp_path_factory):
    top = tmp_path_factory.mktemp("little")
    write(top / "ix", little_ix.FILES)
    little_ix.write_bundle(top / "bundle", top / "ix")
    with pytest.MonkeyPatch.context() as patch:
        bundle(patch, top / "bundle")
        assert invoke("init", top / "ix").exit_code == 0
    return top


@pytest.fixture
def ix(initialised, tmp_path, monkeypatch):
    """The checkout, after `init`. It is the current folder."""
    shutil.copytree(initialised, tmp_path, dirs_exist_ok=True)
    bundle(monkeypatch, tmp_path / "bundle")
    monkeypatch.chdir(tmp_path / "ix")
    return tmp_path / "ix"


@pytest.fixture
def command(ix, monkeypatch):
    """Run a command with a build, which is the pin's but for some twists, or with no subject."""

    def run(*args, twists=(), live=True, then=None, base=None, **options):
        with monkeypatch.context() as patch:
            if live:
                run.build = build = little_ix.Build(twists, **options)
                if then:
                    build = SeveralSubjects([build, then])
                patch.setattr("ix_audit.cli._context.open_subject", lambda *_: nullcontext(build))
            if base is not None:
                earlier = nullcontext(little_ix.Build(base))
                patch.setattr("ix_audit.cli.gate.open_subject", lambda *_: earlier)
                args = (*args, "--against", "command:base")
            return invoke(*args)

    return run


@pytest.fixture
def gate(command):
    def run(*twists, accept=False, allow=None, only=None, **options):
        args = ["--accept"] if accept else []
        args += ["--allow", allow, "--reason", "Meant, for now."] if allow else []
        args += ["--only", only] if only else []
        return command("gate", "--jobs", 1, *args, twists=twists, **options)

    return run
