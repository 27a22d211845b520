"""Which programs a run needs, and how they prove what they were built from."""

import os

import pytest

from ix_audit.gate.answers import Task
from ix_audit.gate.blame import KnownFaults
from ix_audit.gate.workers import Programs, in_parallel
from ix_audit.pin.checkout import Checkout
from ix_audit.pin.edits import checksum
from ix_audit.processes import descendants_of
from tests.gate import twists
from tests.gate.little_ix import CHAINS, HANDLERS, LIBRARY
from tests.gate.test_behaviour import UNCHANGED
from tests.pin.miniature import edit, write

SERVER, PASSAGE = ["handler.viterbi"], ["chain.mean_first_passage"]


def test_an_adapter_that_was_built_from_other_source_is_refused(gate, ix):
    sources = {LIBRARY: checksum(Checkout(ix), LIBRARY)}
    write(ix, {LIBRARY: (ix / LIBRARY).read_text().replace("\n", "\r\n")})
    assert gate(sources=sources).stdout == UNCHANGED
    edit(ix, LIBRARY, "no rows", "none")
    result = gate(sources=sources)
    assert (result.exit_code, f"built from another {LIBRARY}" in result.stderr) == (3, True)


def test_the_adapter_compiles_in_every_file_that_it_reaches(ix):
    source = (ix / "crates/ix-graph/examples/ix_audit_graph.rs").read_text()
    assert all(f'include_bytes!("../../../{path}")' in source for path in (LIBRARY, CHAINS))


@pytest.mark.skipif(os.name == "nt", reason="the program has no extension")
@pytest.mark.parametrize(("name", "status"), [("ix-mcp", 3), ("ix_audit_graph", 3), ("mine", 0)])
def test_a_program_of_ours_that_proves_nothing_is_held_to_the_times(command, ix, name, status):
    program = ix / "my build" / name
    write(ix, {f"my build/{name}": ""})
    program.chmod(0o755)
    args = ("gate", "--jobs", 1, "--subject", f"command:'{program.as_posix()}'")
    assert command(*args).exit_code == 0
    os.utime(program, (0, 0))
    assert command(*args).exit_code == status


@pytest.mark.skipif(os.name == "nt", reason="the program has no extension")
def test_an_older_server_from_elsewhere_serves_until_its_code_is_edited(command, ix):
    program = ix.parent / "ix-mcp"
    program.touch(0o755)
    os.utime(program, (0, 0))
    args = ("gate", "--jobs", 1, "--subject", f"mcp:'{program}'")
    assert command(*args).exit_code == 0
    edit(ix, HANDLERS, "reply(", "answer(")
    assert f"before the last change to {HANDLERS}" in command(*args).stderr


def test_unedited_code_needs_no_program_even_after_an_accept_with_it(gate):
    gate(twists.TOOL_REFUSES, accept=True)
    result = gate(without=SERVER)
    assert (result.exit_code, result.stdout.startswith("left out: suite 1 op")) == (0, True)
    assert gate(live=False).stdout == UNCHANGED


def test_edited_code_that_nothing_ran_fails_and_names_the_program(gate, ix):
    edit(ix, LIBRARY, "step(symbol)", "step(symbol + 1)")
    assert gate(without=SERVER).exit_code == 0
    result = gate(live=False, accept=True)
    assert (result.exit_code, "edited: code HiddenMarkovModel::trace" in result.stdout) == (
        1,
        True,
    )
    edit(ix, HANDLERS, "reply(", "answer(")
    result = gate(without=SERVER)
    assert (result.exit_code, "Build ix-mcp (binary" in result.stdout) == (1, True)


def test_only_leaves_out_the_server_and_the_other_modules_and_says_so(gate, ix):
    edit(ix, HANDLERS, "reply(", "answer(")
    result = gate(without=SERVER, only="markov")
    assert result.exit_code == 0
    assert all(f"left out: {what}" in result.stdout for what in ("code viterbi", "module "))
    edit(ix, CHAINS, "throw_dice", "roll")
    assert gate(without=SERVER + PASSAGE, only="markov").exit_code == 1
    assert "the modules are" in gate(only="markoff").stderr


def test_an_operation_that_its_adapter_drops_fails(gate):
    assert "undecided: suite hmm.new" in gate(without=["hmm.new"], sources={}).stdout


def test_an_adapter_that_lacks_its_feature_says_so(gate, monkeypatch):
    operations = ["hmm.new", "code.model_code_evolution"]
    monkeypatch.setattr("ix_audit.audit.context.Context.operations", operations)
    result = gate(name="ix-code", sources={}, lacks_features=["physics"])
    assert "which was built without physics" in result.stdout
    result = gate(name="ix-code", without=["hmm.new"], lacks_features=["physics"])
    assert (result.exit_code, "which was built without physics" in result.stderr) == (3, True)


@pytest.mark.parametrize(
    ("old", "new", "line", "call"),
    [
        ("fn mean_first_passage", "fn wait", '.name = "NEW_NAME"', "model.wait(from_state,"),
        ("seed: u64,", "seed: u64, lazy: bool", '.pass.lazy = "RUST_EXPRESSION"', "seed, wait);"),
    ],
)
def test_the_line_that_a_message_shows_follows_the_api(gate, command, ix, old, new, line, call):
    edit(ix, CHAINS, old, new)
    line = f'"ix_graph::markov::MarkovChain::mean_first_passage"{line}'
    assert line in command("init", ix).stdout
    result = gate(without=PASSAGE)
    assert (result.exit_code, line in result.stdout) == (1, True)
    with (ix / ".ix-audit/api.toml").open("a") as file:
        file.write(line.replace("NEW_NAME", "wait").replace("RUST_EXPRESSION", "wait"))
    command("init", ix)
    assert call in (ix / "crates/ix-graph/examples/ix_audit_graph.rs").read_text()
    edit(ix, LIBRARY, "no rows", "none")
    assert gate().stdout == UNCHANGED
    assert f"at {CHAINS}:3" in gate(twists.WRONG_SOLVER).stdout


def test_workers_compare_as_this_process_does_and_leave_nothing_running():
    before = {each.pid for each in descendants_of(os.getpid())}
    task = Task("chain.absorbing_states", KnownFaults({}, {}), {}, {})
    programs = Programs(("repaired",), ("transcription",), 20)
    with in_parallel([task], programs, 1) as awaited:
        result = awaited[task.op]()
    assert result.marks.all() and not any(change.fails for change in result.changes)
    assert "improved" in [change.event for change in result.changes]
    left = [each for each in descendants_of(os.getpid()) if each.pid not in before]
    assert [each for each in left if "resource_tracker" not in str(each.cmdline())] == []
