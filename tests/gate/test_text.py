"""The gate follows sentences and files."""

from tests.gate import twists
from tests.gate.little_ix import ACCUSED, CHAINS, FILES, GUIDE, HANDLERS, LIBRARY
from tests.gate.test_behaviour import UNCHANGED
from tests.pin.miniature import edit, write


def test_a_corrected_sentence_retires_its_claim_until_it_comes_back(gate, command, ix):
    edit(ix, GUIDE, ACCUSED, "NaN is let through.")
    result = gate()
    assert (
        result.exit_code,
        f"stale: claim no-nonsense (false -> stale) at {GUIDE}:3" in result.stdout,
    ) == (1, True)
    accepted = gate(accept=True).stdout
    assert "retired: claim no-nonsense" in accepted
    assert "fixed: finding guide-boasts" in accepted
    assert gate().stdout == UNCHANGED
    assert "is retired" in command("explain", "no-nonsense", "--ix", ix).stdout
    write(ix, FILES)
    assert "regressed: finding guide-boasts" in gate().stdout


def test_an_edited_comment_is_stale_though_the_code_under_it_may_change(gate, ix):
    edit(ix, LIBRARY, "comes back.\n", "comes back.\n    /// Unless it is pruned.\n")
    assert "stale: claim best-path" in gate().stdout


def test_a_sentence_about_a_method_is_read_again_once_that_changes(gate, ix):
    edit(ix, CHAINS, "throw_dice", "solve")
    result = gate(twists.OTHER_DRAWS)
    assert (result.exit_code, "stale: claim dice (holds -> stale)" in result.stdout) == (1, True)
    gate(twists.OTHER_DRAWS, accept=True)
    assert gate(twists.OTHER_DRAWS).exit_code == 0


def test_moved_files_are_followed(gate, ix):
    (ix / LIBRARY).rename(ix / "crates/ix-graph/src/decoder.rs")
    (ix / "docs/models").mkdir()
    (ix / GUIDE).rename(ix / "docs/models/hidden.md")
    edit(ix, "crates/ix-graph/src/lib.rs", "hmm", "decoder")
    assert gate().stdout == gate(live=False).stdout == UNCHANGED
    assert "at crates/ix-graph/src/decoder.rs:7" in gate(twists.BEAM).stdout


def test_a_sentence_is_followed_to_another_page(gate, ix):
    edit(ix, GUIDE, ACCUSED, "")
    write(ix, {"docs/limits.md": f"# Limits\n\n{ACCUSED}\n"})
    assert gate().stdout == UNCHANGED


def test_a_new_function_or_tool_gets_a_notice_once_and_is_not_called(gate, ix):
    edit(ix, LIBRARY, "    fn trace", "    pub fn filter() {}\n    fn hidden() {}\n    fn trace")
    edit(ix, HANDLERS, "#[ix", '#[ix_skill(name = "new.tool")]\nfn added() {}\n#[ix')
    result = gate()
    assert result.exit_code == 0
    for notice in ("calls: HiddenMarkovModel::filter.", "calls: ix_new_tool."):
        assert notice in result.stdout
    gate(accept=True)
    assert gate().stdout == UNCHANGED
