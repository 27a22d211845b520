from pathlib import Path

import pytest

from ix_audit.calls import Call, Outcome
from ix_audit.errors import SubjectError
from ix_audit.subjects import open_subject
from tests.subjects.fakes import HERE, fake_mcp, spec


def markov(steps):
    return Call("handler.markov", {"transition_matrix": [[1]], "steps": steps})


GOOD, REFUSED, PANICKING = markov(1), markov(0), markov(13)


def test_only_listed_tools_are_offered():
    with open_subject(fake_mcp("plain")) as subject:
        assert (subject.name, subject.evidence) == ("mcp:fake-mcp", "live")
        assert subject.ask(Call("hello")).value["operations"] == [
            "handler.markov",
            "server.session",
            "schema.markov",
            "server.schema",
        ]
        assert subject.ask(Call("handler.viterbi")).kind == "unsupported"
        assert subject.ask(Call("chain.new", {"transition": [[1]]})).kind == "unsupported"


@pytest.mark.parametrize(("habit", "limit"), [("plain", 10), ("strict", 2)])
def test_the_loop_detector_never_shows(habit, limit):
    with open_subject(fake_mcp(habit)) as subject:
        replies = [subject.ask(markov(steps)).value for steps in range(1, 13)]
    assert [reply["n_states"] for reply in replies] == list(range(1, 13))
    assert [reply["call"] for reply in replies] == [i % limit + 1 for i in range(12)]


@pytest.mark.parametrize("habit", ["shut", "blocks", "unreadable"])
def test_a_refusal_before_the_tool_is_not_the_tools(habit):
    with open_subject(fake_mcp(habit)) as subject:
        assert subject.ask(GOOD).kind == "unsupported"


def test_the_tools_own_refusal_is_an_error():
    with open_subject(fake_mcp("plain")) as subject:
        subject.ask(GOOD)
        assert subject.ask(REFUSED) == Outcome("error", "Error: execution failed: bad steps")
    with open_subject(fake_mcp("validates")) as subject:
        assert subject.ask(GOOD) == Outcome("error", "steps: too large")


@pytest.mark.parametrize("habit", ["plain", "aborts"])
def test_a_panic_is_unanswered_and_spoils_no_later_call(habit):
    unanswered = Outcome("panic", "panicked at a.rs:1:2: index out of bounds", unanswered=True)
    with open_subject(fake_mcp(habit), timeout=3600) as subject:
        assert subject.ask(GOOD).kind == "ok"
        assert subject.ask(PANICKING) == unanswered
        assert subject.ask(GOOD).kind == "ok"


def test_a_late_reply_after_a_caught_panic_counts():
    with open_subject(fake_mcp("catches")) as subject:
        assert subject.ask(PANICKING) == Outcome("error", "Error: index out of bounds")
        assert subject.ask(GOOD).kind == "ok"


def test_a_panic_told_as_an_internal_error_is_a_panic_with_a_reply():
    with open_subject(fake_mcp("apologises")) as subject:
        outcome = subject.ask(PANICKING)
    assert (outcome.kind, outcome.unanswered) == ("panic", False)


@pytest.mark.parametrize("habit", ["pages", "several-blocks", "structured"])
def test_every_form_that_the_specification_allows(habit):
    with open_subject(fake_mcp(habit)) as subject:
        assert subject.ask(markov(4)).value["n_states"] == 4


@pytest.mark.parametrize(
    ("habit", "deliveries"),
    [
        ("plain", [(False, "result"), (True, "none"), (True, "none")]),
        ("catches", [(False, "result"), (True, "error"), (False, "result")]),
        ("aborts", [(False, "result"), (True, "none"), (False, "none")]),
    ],
)
def test_a_session_shows_what_a_panic_does_to_the_next_call(habit, deliveries):
    calls = [{"tool": "ix_markov", "arguments": each.args} for each in (GOOD, PANICKING, GOOD)]
    with open_subject(fake_mcp(habit)) as subject:
        seen = subject.ask(Call("server.session", {"calls": calls})).value
        assert subject.ask(GOOD).kind == "ok"
    assert [(each["panicked"], each["reply"]) for each in seen] == deliveries


def test_the_servers_own_requests_are_answered():
    with open_subject(fake_mcp("talkative")) as subject:
        ping, sampling = subject.ask(GOOD).value["answers"]
    assert (ping["id"], ping["result"]) == (3, {})
    assert (sampling["id"], sampling["error"]["code"]) == (4, -32601)


def test_the_server_touches_nothing_of_the_users(monkeypatch):
    monkeypatch.chdir(HERE)
    monkeypatch.setenv("IX_SESSION_LOG", "my.log")
    with open_subject(spec("mcp", "fake_mcp.py", "plain")) as subject:
        reply = subject.ask(GOOD).value
        assert [path.name for path in Path(reply["folder"]).iterdir()] == ["litter"]
    assert reply["log"] is None
    assert not Path(reply["folder"]).exists()


@pytest.mark.parametrize(
    ("habit", "message"),
    [
        ("stranger", "does not speak MCP"),
        ("ancient", "speaks MCP '1999'"),
        ("stillborn", "panicked before answering initialize"),
        ("hangs", "did not answer ix_markov within"),
        ("notifies-forever", "did not answer ix_markov within"),
        ("dies", "exited with status 5"),
        ("noise", "warming up"),
        ("wrong-id", "out of order"),
        ("wrong-shape", "wrong shape"),
        ("prose", "wrong shape"),
        ("no-content", "wrong shape"),
    ],
)
def test_a_fault_is_named(habit, message):
    with pytest.raises(SubjectError, match=message):
        open_subject(fake_mcp(habit), timeout=2 if "within" in message else 20).ask(GOOD)


def test_the_real_server_outlasts_its_loop_detector_and_a_bad_symbol(ix_mcp):
    model = {"initial": [1], "transition": [[1]], "emission": [[1]]}
    with open_subject(f"mcp:'{ix_mcp}'") as subject:
        assert subject.ask(Call("handler.viterbi", model | {"observations": [1]})).kind != "ok"
        answers = [subject.ask(GOOD).value["stationary_distribution"] for _ in range(25)]
    assert answers == [[1.0]] * 25
