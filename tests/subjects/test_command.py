import shlex
import sys
from types import SimpleNamespace

import pytest

from ix_audit.calls import Call, Outcome
from ix_audit.errors import InputError, SubjectError
from ix_audit.subjects import child, command, open_subject
from ix_audit.subjects.program import allowing, processor_seconds
from tests.subjects.fakes import fake_command, spec

NEW = Call("chain.new", {"transition": [[1, 0], [0, 1]]}, id="mine")
TWO_STATES = Outcome("ok", {"n_states": 2})
WRAPPERS = ["", "{}; exit $?", "cat | ({}; exit $?)", "exec 3<&0; {} <&3 &"]


@pytest.mark.parametrize("manner", ["plain", "chatty"])
def test_a_sound_subject_answers_call_after_call(manner):
    with open_subject(fake_command(manner)) as subject:
        assert [subject.ask(NEW) for _ in range(3)] == [TWO_STATES] * 3
        assert subject.ask(Call("hello")).value["name"] == "fake"
        assert subject.name == "command:fake"


@pytest.mark.parametrize(
    ("manner", "evidence"), [("plain", "live"), ("model", "transcribed"), ("boastful", "live")]
)
def test_evidence_comes_from_hello(manner, evidence):
    with open_subject(fake_command(manner)) as subject:
        assert subject.evidence == evidence


@pytest.mark.parametrize(
    "call",
    [
        Call("chain.absorbing_states", NEW.args),
        Call("no.such", {}),
        Call("chain.new", {"transition": "rows"}),
        Call("chain.new", {}),
    ],
)
def test_an_unlisted_or_malformed_call_is_never_sent(call):
    with open_subject(fake_command("refuses")) as subject:
        assert subject.ask(call).kind == "unsupported"
        assert subject.ask(NEW) == Outcome("error", "no")


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("dies", r"exited with status 1 before answering chain.new\n.*out of \\x1b\[31mcheese"),
        ("closes", "closed its output"),
        ("floods", "longer than the limit of 4 MiB"),
        ("noise", "printed 'loading...', which is not valid JSON"),
        ("binary", "not valid JSON"),
        ("bare-nan", "not valid JSON"),
        ("list", "not a JSON object"),
        ("wrong-id", "out of order"),
        ("twice", "out of order"),
        ("wrong-shape", r"wrong shape.*n_states"),
        ("two-kinds", "exactly one of"),
    ],
)
def test_a_fault_is_named_and_ends_the_subject(fault, message, monkeypatch):
    monkeypatch.setattr(child, "MAX_REPLY_BYTES", 4 * 2**20)
    with open_subject(fake_command(fault)) as subject:
        with pytest.raises(SubjectError, match=message):
            subject.ask(NEW)
            subject.ask(NEW)
        with pytest.raises(SubjectError, match="stopped"):
            subject.ask(NEW)


@pytest.mark.parametrize("fault", ["hangs", "deaf", "floods-blank-lines"])
def test_silence_ends_at_the_timeout(fault):
    more_than_a_pipe_holds = Call("chain.new", {"transition": [[0.5] * 500] * 500})
    with pytest.raises(SubjectError, match="within the limit of 1 s"):
        open_subject(fake_command(fault), timeout=1).ask(more_than_a_pipe_holds)


@pytest.mark.parametrize("fault", ["future", "nameless"])
def test_a_wrong_hello_is_refused(fault):
    with pytest.raises(SubjectError, match="does not speak protocol 1"):
        open_subject(fake_command(fault))


def test_no_shell_reads_the_command(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    echo = spec("command", "-c", "import sys; sys.exit(' '.join(sys.argv[1:]))")
    with pytest.raises(SubjectError, match=r"\$HOME > made ; \*"):
        open_subject(echo + " $HOME > made ; *")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("kind", ["command", "mcp"])
def test_a_missing_program_is_named(kind):
    with pytest.raises(SubjectError, match=r"cannot start '\./no-such-program'"):
        open_subject(f"{kind}:./no-such-program --flag")


@pytest.mark.parametrize(
    "text",
    ["", "ix", "command", "command:", "mcp: ", "command:'open", "recording:", "transcription:x"],
)
def test_a_misspelt_subject_is_bad_usage(text):
    with pytest.raises(InputError):
        open_subject(text)


def test_a_death_that_a_fresh_subject_repeats_is_the_calls_outcome():
    fatal = Call("chain.new", {"transition": [[1]]})
    died = Outcome("panic", "it exited with status 7 before answering chain.new", unanswered=True)
    with open_subject(fake_command("picky")) as subject:
        assert [subject.ask(call) for call in (fatal, NEW, fatal)] == [died, TWO_STATES, died]


def test_a_death_that_a_fresh_subject_does_not_repeat_is_the_subjects_fault():
    with open_subject(fake_command("wears-out")) as subject:
        assert subject.ask(NEW) == TWO_STATES
        with pytest.raises(SubjectError, match="Started afresh, it answered"):
            subject.ask(NEW)


def test_an_operation_can_cut_a_hang_short(monkeypatch):
    monkeypatch.setattr(command, "processor_seconds", lambda _: 0.2)
    with open_subject(fake_command("picky"), timeout=3600) as subject:
        outcome = subject.ask(Call("chain.new", {"transition": [[1]] * 4}))
        assert outcome.value == "it did not answer chain.new within 0.2 s of processor time"
        assert subject.ask(NEW) == TWO_STATES


def test_an_allowance_for_calls_does_not_cut_short_the_hello_of_a_restart():
    with allowing(0.001):
        assert (processor_seconds(NEW), processor_seconds(Call("hello"))) == (0.001, None)


def test_a_call_that_still_works_gets_its_processor_time_past_the_timeout(monkeypatch):
    with open_subject(fake_command("picky")) as subject:
        assert subject.ask(NEW) == TWO_STATES
        monkeypatch.setattr(command, "processor_seconds", lambda _: 0.8)
        monkeypatch.setattr(subject, "_timeout", 0.6)
        monkeypatch.setattr(subject, "_restart", lambda: None)
        outcome = subject.ask(Call("chain.new", {"transition": [[1]] * 4}))
        assert outcome.value == "it did not answer chain.new within 0.8 s of processor time"


def wrapped(script, habit):
    """A fake subject that a shell starts, where the script says {}."""
    if not script:
        return fake_command(habit)
    if sys.platform == "win32":
        pytest.skip("needs a POSIX shell")
    line = fake_command(habit).removeprefix("command:")
    return "command:" + shlex.join(["sh", "-c", script.format(line)])


@pytest.mark.parametrize("script", WRAPPERS)
def test_no_wrapper_escapes_the_limit_on_processor_time(script, monkeypatch):
    with open_subject(wrapped(script, "picky")) as subject:
        subject.ask(NEW)
        monkeypatch.setattr(command, "processor_seconds", lambda _: 0.2)
        outcome = subject.ask(Call("chain.new", {"transition": [[1]] * 4}))
        assert outcome.value == "it did not answer chain.new within 0.2 s of processor time"


@pytest.mark.parametrize("script", WRAPPERS)
def test_a_hang_ends_at_the_cap_on_memory(script, monkeypatch):
    monkeypatch.setattr(child, "MAX_MEMORY_BYTES", 2**26)
    with open_subject(wrapped(script, "picky")) as subject:
        subject.ask(NEW)
        assert "of memory" in subject.ask(Call("chain.new", {"transition": [[1]] * 5})).value


def test_windows_finds_a_program_named_without_its_ending(tmp_path, monkeypatch):
    (tmp_path / "ix-mcp.exe").touch(0o755)
    monkeypatch.setattr(child, "sys", SimpleNamespace(platform="win32"))
    assert child.split_command(f"{tmp_path.as_posix()}/ix-mcp") == [str(tmp_path / "ix-mcp.exe")]
